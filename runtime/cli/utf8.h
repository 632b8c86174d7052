/* UTF-8, one character at a time. */
#ifndef UTF8_H
#define UTF8_H

#include <stddef.h>
#include <stdint.h>

/* A byte that is not UTF-8 travels as this plus its value, which no real character has. */
#define RAW_BYTE 0x110000U

/* Decodes from size > 0 bytes. Returns how many it used, or 0 if the character goes on past them;
 * in that case, as for a bad sequence, character is the first byte, raw. */
size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *character);

/* Takes the next character from a string that is not at its end. */
uint32_t utf8_take(const char **string);

/* Writes 1 to 4 bytes, and no NUL. */
void utf8_encode(uint32_t character, char *bytes);

#endif
