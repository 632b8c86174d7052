/* A game with levels, hints and undo in the 4 KB of an ATtiny45. Build it with the micro layout.
 *
 * attiny_serial.h says how to connect a terminal. Type one key at each prompt: a move, ? for a
 * hint, < to undo, or ! to skip a level. */
#include "attiny_serial.h"
#include "magicboard.h"

#define HISTORY 32

/* From "magicboard levels -n 12 --format c": up to 12 at each distance, nearest first. */
static const uint16_t levels[] PROGMEM = {
#include "attiny45_levels.inc"
};

static const char goal[] = "12345678";
static char board[8];
static char history[HISTORY];
static uint8_t played;
static uint8_t remembered;
static uint8_t level; /* from 1 */

/* After the last level, the game starts again. */
static void start_next_level(void)
{
    if (level == sizeof levels / sizeof levels[0])
        level = 0;
    (void)magicboard_unpack(pgm_read_word(&levels[level++]), board);
    remembered = 0;
    print(PSTR("Level "));
    print_number(level);
}

static void obey(char key)
{
    const char move = (char)(key & ~('a' - 'A'));

    if (key == '!') {
        start_next_level();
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
    for (start_next_level();;) {
        obey(ask(board));
        if (magicboard_next_move(board, goal) == 0) {
            print(PSTR("Solved!\r\n"));
            start_next_level();
        }
    }
}
