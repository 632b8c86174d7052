// Just enough of Arduino to play the example sketch on the host, from stdin.
#include <algorithm>
#include <cctype>
#include <iostream>

#define F(text)                     (text)
#define constrain(value, low, high) std::min(std::max(value, low), high)
#define isDigit(character)          (isdigit(character) != 0)
#define isSpace(character)          (isspace(character) != 0)
#define micros()                    1430U

static const struct {
    static void begin(long /*baud*/)
    {
    }
    template <typename T> static void print(T value)
    {
        std::cout << value;
    }
    template <typename T = const char *> static void println(T value = "")
    {
        std::cout << value << '\n';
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
