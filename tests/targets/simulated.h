/* An ATtiny under simavr, with its RAM painted to show how much is ever used. */
#ifndef SIMULATED_H
#define SIMULATED_H

#include <simavr/avr_ioport.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#include <stdlib.h>
#include <string.h>

#define PORTB_AT  0x38
#define RAM_START 0x60
#define PAINT     0xA5

static elf_firmware_t firmware;

/* Ends the program if it cannot. */
static avr_t *start_chip(const char *part, const char *path)
{
    avr_t *const chip = avr_make_mcu_by_name(part);

    if (chip == NULL || elf_read_firmware(path, &firmware) != 0 || avr_init(chip) != 0)
        exit(2);
    avr_load_firmware(chip, &firmware);
    memset(chip->data + RAM_START, PAINT, chip->ramend + 1U - RAM_START);
    return chip;
}

static unsigned most_ram(const avr_t *chip)
{
    unsigned untouched = 0;

    while (chip->data[RAM_START + firmware.datasize + firmware.bsssize + untouched] == PAINT)
        untouched++;
    return chip->ramend + 1U - RAM_START - untouched;
}

#endif
