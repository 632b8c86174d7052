/* Forced into the library by the damage test, so that every read of const data passes through it.
 */
#include <stdint.h>

uint8_t read_flash(const uint8_t *address);

#define MAGICBOARD_ROM_BYTE(address) read_flash(address)
