/* A game with hints and undo in the 4 KB of an ATtiny45. Build it with the micro layout.
 *
 * attiny_serial.h says how to connect a terminal. Type one key at each prompt: a move, ? for a
 * hint, < to undo, or ! for a new board. */
#include "attiny_serial.h"
#include "magicboard.h"

#define HISTORY 32

static const char goal[] = "12345678";
static char board[8];
static char history[HISTORY];
static uint8_t played;
static uint8_t remembered;

/* Any board can be solved, so a random one will do. Not every number is a board, though. */
static void deal(void)
{
    while (magicboard_unpack(idle, board) != 0 || magicboard_next_move(board, goal) == 0)
        idle = (uint16_t)(idle * 5 + 1);
    remembered = 0;
}

static void obey(char key)
{
    const char move = (char)(key & ~('a' - 'A'));

    if (key == '!') {
        deal();
    } else if (key == '?') {
        print(PSTR("Try "));
        put((char)magicboard_next_move(board, goal));
        print(PSTR("\r\n"));
    } else if (key == '<' && remembered > 0) {
        remembered--;
        (void)magicboard_undo(board, history[--played % HISTORY]);
    } else if (magicboard_apply(board, move) == 0) {
        history[played++ % HISTORY] = move;
        if (remembered < HISTORY)
            remembered++;
    }
}

int main(void)
{
    start_serial();
    for (deal();;) {
        obey(ask(board));
        if (magicboard_next_move(board, goal) == 0) {
            print(PSTR("Solved!\r\n"));
            deal();
        }
    }
}
