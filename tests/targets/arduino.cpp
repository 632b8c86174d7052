// Just enough of Arduino to play the example sketch on the host, from stdin.
#include <algorithm>
#include <cctype>
#include <iostream>

#define F(text)                     (text)
#define constrain(value, low, high) std::min(std::max(value, low), high)
#define isDigit(character)          (isdigit(character) != 0)
#define isSpace(character)          (isspace(character) != 0)
#define micros()                    1430U

// As with native USB, the port takes a while to open, and drops what is printed before that.
static int polls_until_open = 3;

static const struct {
    explicit operator bool() const
    {
        return polls_until_open == 0 || --polls_until_open == 0;
    }
    static void begin(long /*baud*/)
    {
    }
    template <typename T> static void print(T value)
    {
        if (polls_until_open == 0)
            std::cout << value;
    }
    template <typename T = const char *> static void println(T value = "")
    {
        print(value);
        print('\n');
    }
    static int peek()
    {
        return std::cin.peek();
    }
    static void read()
    {
        std::cin.get();
    }
    static long parseInt()
    {
        long value = 0;
        std::cin >> value;
        return value;
    }
} Serial;

#include "Game.ino"

int main()
{
    for (setup(); std::cin.peek() != EOF;)
        loop();
}
