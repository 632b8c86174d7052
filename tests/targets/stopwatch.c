/* Runs firmware on a simulated ATtiny85, and serves the registers that attiny85.c uses.
 * usage: stopwatch FIRMWARE */
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

#include <stdio.h>

enum { OUTPUT_AT = 0x31, CLOCK_AT, COUNT_AT };

static void on_write(avr_t *chip, avr_io_addr_t address, uint8_t value, void *unused)
{
    static avr_cycle_count_t started;
    static avr_cycle_count_t count;

    (void)unused;
    if (address == OUTPUT_AT) {
        (void)putchar(value);
    } else if (value == 0) {
        started = chip->cycle;
    } else {
        count = value == 4 ? chip->cycle - started : count;
        chip->data[COUNT_AT] = (uint8_t)(count >> 8 * (value - 1));
    }
}

int main(int argc, char **argv)
{
    static elf_firmware_t firmware;
    avr_t *const chip = avr_make_mcu_by_name("attiny85");
    int state = cpu_Running;

    if (argc != 2 || chip == NULL || elf_read_firmware(argv[1], &firmware) != 0 ||
        avr_init(chip) != 0)
        return 2;
    avr_load_firmware(chip, &firmware);
    avr_register_io_write(chip, OUTPUT_AT, on_write, NULL);
    avr_register_io_write(chip, CLOCK_AT, on_write, NULL);
    while (state != cpu_Done && state != cpu_Crashed)
        state = avr_run(chip);
    return state != cpu_Done;
}
