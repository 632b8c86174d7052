/* A whole game on an ATtiny85 at 8 MHz: levels, hints and undo. Build it with the tiny layout.
 *
 * The chip has no serial port, so this makes one: 9600 baud, in on PB0 and out on PB1. Type one key
 * at each prompt: a move, ? for a hint, < to undo, or a digit for that level. */
#define F_CPU 8000000UL

#include "magicboard.h"

#include <avr/io.h>
#include <avr/pgmspace.h>
#include <util/delay.h>

#define BIT_MICROSECONDS 103 /* of 104; the loop takes the rest */
#define HISTORY          32

static const char goal[] = "12345678";
static char board[8];
static char history[HISTORY];
static uint8_t played;
static uint8_t remembered;
static uint8_t level;
static uint32_t seed; /* counts while the player thinks */

/* A start bit of 0, eight bits from the lowest, and a stop bit of 1. */
static void put(char character)
{
    for (uint16_t bits = (uint16_t)((uint8_t)character << 1 | 0x200); bits != 0; bits >>= 1) {
        PORTB = bits & 1 ? _BV(PB1) | _BV(PB0) : _BV(PB0);
        _delay_us(BIT_MICROSECONDS);
    }
}

static char get(void)
{
    uint8_t byte = 0;

    while (bit_is_set(PINB, PB0))
        seed++;
    _delay_us(BIT_MICROSECONDS / 2.0);
    for (uint8_t i = 0; i < 8; i++) {
        _delay_us(BIT_MICROSECONDS);
        byte = (uint8_t)(byte >> 1 | (bit_is_set(PINB, PB0) ? 0x80 : 0));
    }
    _delay_us(BIT_MICROSECONDS);
    return (char)byte;
}

static void print(const char *flash_text)
{
    for (char next; (next = (char)pgm_read_byte(flash_text)) != '\0'; flash_text++)
        put(next);
}

static void print_number(uint8_t number)
{
    if (number > 9)
        put((char)('0' + number / 10));
    put((char)('0' + number % 10));
    print(PSTR("\r\n"));
}

static void start_level(uint8_t wanted)
{
    level = wanted < MAGICBOARD_MAX_MOVES ? wanted : MAGICBOARD_MAX_MOVES;
    remembered = 0;
    (void)magicboard_scramble(goal, level, seed, board);
    print(PSTR("Level "));
    print_number(level);
}

static void obey(char key)
{
    const char move = (char)(key & ~('a' - 'A'));

    if (key >= '1' && key <= '9') {
        start_level((uint8_t)(key - '0'));
    } else if (key == '?') {
        print(PSTR("Try "));
        put((char)magicboard_next_move(board, goal));
        print(PSTR(". Moves to go: "));
        print_number((uint8_t)magicboard_distance(board, goal));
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
    PORTB = _BV(PB1) | _BV(PB0); /* both lines rest high */
    DDRB = _BV(PB1);
    _delay_ms(2);
    for (start_level(1);;) {
        for (uint8_t i = 0; i < 8; i++) {
            put(board[i < 4 ? i : 11 - i]); /* the bottom row runs from right to left */
            print(i % 4 == 3 ? PSTR("\r\n") : PSTR(" "));
        }
        put('>');
        const char key = get();
        print(PSTR("\r\n"));
        obey(key);
        if (magicboard_distance(board, goal) == 0) {
            print(PSTR("Solved!\r\n"));
            start_level((uint8_t)(level + 1));
        }
    }
}
