/* Calls the library with every input, for Frama-C's Eva. prove.sh runs each function here that is
 * not static. Bytes that must not be read are left unset, so that reading one is an alarm. */
#ifdef __FRAMAC__
#include <__fc_builtin.h>
#else
int Frama_C_interval(int least, int most); /* for other tools that read this file */
#endif
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

volatile uint8_t any_byte;
volatile char any_char;
volatile int any_int;
volatile size_t any_size;
volatile uint32_t any_seed;

/* The address is checked, and the result is any byte: even another one each time. */
#define MAGICBOARD_ROM_BYTE(address) ((uint8_t)(*(address) ^ any_byte))

#include "contracts.h"
#include "magicboard_config.h"

/* Every loop counts its turns. No loop takes more turns than the table has bytes, or than a
 * scramble has tries. */
#define MOST_TURNS (MAGICBOARD_TABLE_BYTES + 160L)

/* Eva prints the name of such a function if a call to it can be reached. */
void Frama_C_show_each_endless_loop(void);
void Frama_C_show_each_returned(void);

/* clang-format off */
#ifndef NO_COUNTING
#define COUNT_TURN(turns) if (++turns > MOST_TURNS) Frama_C_show_each_endless_loop(); else
#define for(...) for (long turns = 0, once = 1; once; once = 0) for (__VA_ARGS__) COUNT_TURN(turns)
#define do       long do_turns = 0; do COUNT_TURN(do_turns)
#endif
/* clang-format on */
#include "library.c" /* NOLINT(bugprone-suspicious-include): prove.sh joins runtime/ into this */
#undef for
#undef do

/* Eight of '1'..'8', which may repeat; or fewer, then a bad character, and nothing after it. */
static void any_board(char *board)
{
    for (int i = 0; i < 8; i++) {
        if (any_int) {
            board[i] = (char)Frama_C_interval(CHAR_MIN, '0');
            return;
        }
        if (any_int) {
            board[i] = (char)Frama_C_interval('9', CHAR_MAX);
            return;
        }
        board[i] = (char)Frama_C_interval('1', '8');
    }
}

void prove_locate_tiles(void)
{
    char board[8];
    uint8_t place_of[8];

    any_board(board);
    (void)locate_tiles(board, place_of);
    Frama_C_show_each_returned();
}

void prove_layout_key(void)
{
    uint8_t places[8];

    for (int i = 0; i < 8; i++)
        places[i] = any_byte % 8;
    (void)layout_key(places);
    Frama_C_show_each_returned();
}

/* The buffer always ends where the size says, or else the size is larger than any answer needs. */
static void solve_with_any_size(const char *start, const char *goal)
{
    char moves[MAGICBOARD_ANSWER_SIZE];
    size_t size = any_size;

    if (size > sizeof moves) {
        (void)magicboard_solve(start, goal, moves, size);
    } else {
        /*@ split size; */
        (void)magicboard_solve(start, goal, moves + (sizeof moves - size), size);
    }
}

void prove_library(void)
{
    char start[8];
    char goal[8];

    any_board(goal);
    if (any_int) {
        (void)magicboard_apply(goal, any_char);
    } else if (any_int) {
        (void)magicboard_undo(goal, any_char);
    } else if (any_int) {
        (void)magicboard_scramble(goal, any_int, any_seed, any_int ? start : goal);
    } else if (any_int) {
        any_char = *magicboard_strerror(any_int);
    } else {
        any_board(start);
        if (any_int)
            (void)magicboard_distance(start, goal);
        else if (any_int)
            (void)magicboard_next_move(start, goal);
        else if (any_int)
            (void)magicboard_solve(start, goal, NULL, 0);
        else
            solve_with_any_size(start, goal);
    }
    Frama_C_show_each_returned();
}
