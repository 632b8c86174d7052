/* ATmega328P under simavr. */
#include "chip.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#define COARSE_STEP    256
#define RETURN_ADDRESS 2

void chip_put(char character)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)character;
}

void chip_start_clock(bool coarse)
{
    TCCR1B = coarse ? _BV(CS12) : _BV(CS10);
    TCNT1 = 0;
    TIFR1 = _BV(TOV1);
}

uint32_t chip_read_clock(void)
{
    const uint32_t count = TCNT1;

    if (bit_is_set(TIFR1, TOV1))
        return UINT32_MAX;
    return bit_is_set(TCCR1B, CS12) ? (count + 1) * COARSE_STEP : count;
}

/* SP points at the first free byte. */
volatile uint8_t *chip_stack_top(void)
{
    return (volatile uint8_t *)(SP + 1 + RETURN_ADDRESS);
}

int main(void)
{
    UCSR0B = _BV(TXEN0);
    firmware();
    cli();
    sleep_enable();
    sleep_cpu();
    return 0;
}
