/* An ATtiny85, under stopwatch.c. It has no serial port or long timer, so that program is both. */
#include "chip.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stddef.h>

void chip_put(char character)
{
    GPIOR0 = (uint8_t)character;
}

void chip_start_clock(void)
{
    GPIOR1 = 0;
}

/* A write of 4 stops the clock, and each write asks for that byte of the count. */
uint32_t chip_read_clock(void)
{
    uint32_t cycles = 0;

    for (uint8_t left = 4; left > 0; left--) {
        GPIOR1 = left;
        cycles = cycles << 8 | GPIOR2;
    }
    return cycles;
}

volatile uint8_t *chip_stack_top(void)
{
    return NULL;
}

int main(void)
{
    firmware();
    cli();
    sleep_enable();
    sleep_cpu();
    return 0;
}
