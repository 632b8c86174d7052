/* The damage test adds this to the library, so that it sees every read of const data. */
#include <stdint.h>

uint8_t read_flash(const uint8_t *address);

#define MAGICBOARD_ROM_BYTE(address) read_flash(address)
