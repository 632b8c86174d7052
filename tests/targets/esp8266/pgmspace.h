/* A stand-in for the header of the ESP8266's Arduino core, with the two rules that matter here:
 * each use of PROGMEM names a new .irom.text section, and flash is read in aligned 32-bit words. */
#ifndef PGMSPACE_H
#define PGMSPACE_H

#include <stdint.h>

#define TEXT_OF(token)        #token
#define FLASH_SECTION(number) __attribute__((section(".irom.text." TEXT_OF(number))))
#define PROGMEM               FLASH_SECTION(__COUNTER__)

static inline uint8_t pgm_read_byte(const void *address)
{
    const uintptr_t offset = (uintptr_t)address % 4;
    const volatile void *const word = (const uint8_t *)address - offset;

    /* The test looks for this mark in the assembly. */
    __asm__ volatile("# aligned flash read");
    return (uint8_t)(*(const volatile uint32_t *)word >> offset * 8);
}

#endif
