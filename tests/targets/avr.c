/* ATmega328P or ATmega2560, under simavr. */
#include "chip.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#define RETURN_ADDRESS 2

void chip_put(char character)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)character;
}

/* Timer 1 counts every cycle in 16 bits, and this counts its turns. */
static volatile uint16_t overflows;

ISR(TIMER1_OVF_vect)
{
    overflows++;
}

void chip_start_clock(void)
{
    TCCR1B = _BV(CS10);
    TCNT1 = 0;
    TIFR1 = _BV(TOV1);
    overflows = 0;
    sei();
}

/* The count includes the interrupts: about 40 cycles in each 65,536. */
uint32_t chip_read_clock(void)
{
    cli();
    const uint16_t count = TCNT1;
    const uint8_t pending = bit_is_set(TIFR1, TOV1) && count < 0x8000;

    return (uint32_t)(overflows + pending) << 16 | count;
}

/* SP points at the first free byte. */
volatile uint8_t *chip_stack_top(void)
{
    return (volatile uint8_t *)(SP + 1 + RETURN_ADDRESS);
}

int main(void)
{
    UCSR0B = _BV(TXEN0);
    TIMSK1 = _BV(TOIE1);
    firmware();
    cli();
    sleep_enable();
    sleep_cpu();
    return 0;
}
