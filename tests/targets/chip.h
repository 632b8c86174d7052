/* What the firmware needs from each chip. */
#ifndef CHIP_H
#define CHIP_H

#include <stdint.h>

void chip_put(char character);

static inline void chip_print(const char *text)
{
    while (*text != '\0')
        chip_put(*text++);
    chip_put('\n');
}

/* Counts cycles on AVR and instructions elsewhere. */
void chip_start_clock(void);
uint32_t chip_read_clock(void);

/* The lowest byte of stack that the caller is using, or NULL where that is not measured. */
volatile uint8_t *chip_stack_top(void);

/* The chip's start-up code calls this, then stops the emulator. */
void firmware(void);

#endif
