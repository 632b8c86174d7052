#include "utf8.h"

/* The first character that needs 1, 2, 3 or 4 bytes, and the first that has no encoding. */
static const uint32_t first_of_size[] = {0, 0, 0x80, 0x800, 0x10000, 0x110000};

size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *character)
{
    const uint32_t lead = bytes[0];

    *character = lead < 0x80 ? lead : RAW_BYTE + lead;
    if (lead < 0xC2 || lead > 0xF4)
        return 1;

    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t value = lead & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (i == size)
            return 0;
        if ((bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < first_of_size[length] || value >= first_of_size[length + 1])
        return 1;
    *character = value;
    return length;
}

uint32_t utf8_take(const char **string)
{
    uint32_t character = 0;

    /* The string's NUL stops a cut-off sequence, so no size is needed. */
    *string += utf8_decode((const uint8_t *)*string, SIZE_MAX, &character);
    return character;
}

void utf8_encode(uint32_t character, char *bytes)
{
    size_t length = 1;

    while (length < 4 && character >= first_of_size[length + 1])
        length++;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(length == 1 ? character : 0xF00U >> length | character);
}
