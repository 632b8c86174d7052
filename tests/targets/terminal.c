/* A serial terminal on two pins of a simulated ATtiny. It types one key at each prompt, prints
 * what the chip sends, and ends with the most RAM that was in use. usage: terminal PART FIRMWARE
 * KEYS */
#include <simavr/avr_ioport.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIT_CYCLES  (8000000 / 9600)
#define CYCLE_LIMIT 400000000
#define PORTB_AT    0x38
#define RAM_START   0x60
#define PAINT       0xA5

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
    static elf_firmware_t firmware;

    chip = argc == 4 ? avr_make_mcu_by_name(argv[1]) : NULL;
    if (chip == NULL || elf_read_firmware(argv[2], &firmware) != 0 || avr_init(chip) != 0)
        return 2;
    avr_load_firmware(chip, &firmware);
    const unsigned ram_size = chip->ramend + 1U - RAM_START;
    memset(chip->data + RAM_START, PAINT, ram_size);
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

    unsigned untouched = 0;
    while (chip->data[RAM_START + firmware.datasize + firmware.bsssize + untouched] == PAINT)
        untouched++;
    printf("\nRAM %u\n", ram_size - untouched);
    return 0;
}
