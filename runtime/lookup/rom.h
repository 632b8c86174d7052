/* How const data is kept in flash, and read from there. Private to the library.
 *
 * Where const data needs a section or special loads, define either or both of these yourself:
 * - MAGICBOARD_ROM follows the name of each array where it is defined.
 * - MAGICBOARD_ROM_BYTE(address) reads one byte of such an array. */
#ifndef MAGICBOARD_ROM_H
#define MAGICBOARD_ROM_H

/* The ESP8266's Arduino core keeps plain const data in RAM. */
#if defined(ESP8266) && defined(ARDUINO)
#define MAGICBOARD_ESP8266_CORE
#elif defined(ESP8266) && defined(__has_include)
#if __has_include(<pgmspace.h>)
#define MAGICBOARD_ESP8266_CORE
#endif
#endif

/* A user's attribute may change how an array is addressed, so its declaration gets it too. But the
 * ESP8266's PROGMEM names a new section at each use, and an array can have only one. */
#if defined(MAGICBOARD_ROM) && !defined(ESP8266)
#define MAGICBOARD_ROM_DECLARED MAGICBOARD_ROM
#else
#define MAGICBOARD_ROM_DECLARED
#endif

/* There, the compiler adds the flash's offset only to an array that has its own attribute. */
#if defined(__AVR_TINY__) && !(defined(MAGICBOARD_ROM) && defined(MAGICBOARD_ROM_BYTE))
#error "a reduced AVR, such as the ATtiny40, needs your own MAGICBOARD_ROM and MAGICBOARD_ROM_BYTE"
#endif

#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif defined(MAGICBOARD_ESP8266_CORE)
#include <pgmspace.h>
#endif

#ifndef MAGICBOARD_ROM
#if defined(__AVR__)
/* The linker puts .progmem.gcc* before all other data. The line number gives each array its own
 * section, so that an unused one can be dropped. */
#define MAGICBOARD_ROM                                                                             \
    __attribute__((section(".progmem.gcc_magicboard." MAGICBOARD_QUOTE(__LINE__))))
#elif defined(MAGICBOARD_ESP8266_CORE)
#define MAGICBOARD_ROM PROGMEM
#elif defined(__IMXRT1062__) /* Teensy 4, whose linker script copies plain const data to RAM */
#define MAGICBOARD_ROM __attribute__((section(".progmem")))
#else
#define MAGICBOARD_ROM
#endif
#endif

/* MAGICBOARD_READ(array, address) is how the library reads. An AVR's pointers have 16 bits, so on
 * a chip with over 64 KiB of flash, the rest of the address must come from the array's name. */
#if defined(MAGICBOARD_ROM_BYTE)
#define MAGICBOARD_READ(array, address) MAGICBOARD_ROM_BYTE(address)
#elif defined(__AVR_HAVE_ELPM__)
#define MAGICBOARD_READ(array, address)                                                            \
    pgm_read_byte_far(__extension__ pgm_get_far_address(array) +                                   \
                      (uint16_t)((uint16_t)(address) - (uint16_t)(array)))
#elif defined(__AVR__) || defined(MAGICBOARD_ESP8266_CORE)
#define MAGICBOARD_READ(array, address) pgm_read_byte(address)
#else
#define MAGICBOARD_READ(array, address) (*(address))
#define MAGICBOARD_ROM_IS_PLAIN
#endif

#define MAGICBOARD_TABLE_BYTE(address) MAGICBOARD_READ(magicboard_table, address)

#endif
