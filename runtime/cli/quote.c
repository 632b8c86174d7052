#include "quote.h"

#include "utf8.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_unprintable(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x0000, 0x001F}, {0x007F, 0x009F}, /* controls */
        {0x00AD, 0x00AD}, {0x061C, 0x061C}, {0x200B, 0x200F},
        {0x2028, 0x202E}, {0x2060, 0x206F}, /* invisible, or turning the text round */
        {0xD800, 0xDFFF},                   /* half of a UTF-16 pair */
        {0xFEFF, 0xFEFF},
    };

    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

/* Returns false after ending the text with "...", if the character does not fit. */
static bool append(uint32_t character, size_t limit, char *out)
{
    const size_t used = strlen(out);
    char shown[sizeof "\\uFFFFFFFF"] = "";

    if (character >= RAW_BYTE)
        (void)snprintf(shown, sizeof shown, "\\x%02" PRIX32, character - RAW_BYTE);
    else if (is_unprintable(character))
        (void)snprintf(shown, sizeof shown, character < 0x80 ? "\\x%02" PRIX32 : "\\u%04" PRIX32,
                       character);
    else
        utf8_encode(character, shown);

    const bool fits = used + strlen(shown) <= limit;
    const char *const added = fits ? shown : "...";
    memcpy(out + used, added, strlen(added) + 1);
    return fits;
}

const char *quote(const uint32_t *characters, size_t count, size_t limit, char *out)
{
    out[0] = '\0';
    for (size_t i = 0; i < count && append(characters[i], limit, out); i++)
        continue;
    return out;
}

const char *quote_string(const char *string, size_t limit, char *out)
{
    out[0] = '\0';
    while (*string != '\0' && append(utf8_take(&string), limit, out))
        continue;
    return out;
}
