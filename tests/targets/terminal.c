/* A serial terminal on two pins of a simulated ATtiny. It types one key at each prompt, prints
 * what the chip sends, and ends with the most RAM that was in use. usage: terminal PART FIRMWARE
 * KEYS */
#include "simulated.h"

#include <stdio.h>

#define BIT_CYCLES  (8000000 / 9600)
#define CYCLE_LIMIT 400000000

static avr_t *chip;

static void run_for(unsigned cycles)
{
    for (const avr_cycle_count_t end = chip->cycle + cycles; chip->cycle < end;) {
        if (avr_run(chip) == cpu_Crashed || chip->cycle > CYCLE_LIMIT)
            exit(1);
    }
}

static unsigned line_out(void)
{
    return chip->data[PORTB_AT] >> 1 & 1;
}

static int receive(void)
{
    unsigned byte = 0;

    while (line_out())
        run_for(1);
    run_for(BIT_CYCLES / 2);
    for (unsigned i = 0; i < 9; i++) {
        run_for(BIT_CYCLES);
        byte |= line_out() << i;
    }
    return (int)(byte & 0xFF);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    chip = start_chip(argv[1], argv[2]);
    avr_irq_t *const line_in = avr_io_getirq(chip, AVR_IOCTL_IOPORT_GETIRQ('B'), 0);
    while (!line_out())
        run_for(1);

    for (const char *key = argv[3];; key++) {
        while (putchar(receive()) != '>')
            continue;
        if (*key == '\0')
            break;
        run_for(2 * BIT_CYCLES);
        for (unsigned bits = (unsigned)*key << 1 | 0x200; bits != 0; bits >>= 1) {
            avr_raise_irq(line_in, bits & 1);
            run_for(bits == 1 ? 1 : BIT_CYCLES);
        }
    }
    printf("\nRAM %u\n", most_ram(chip));
    return 0;
}
