#include "common/quote.h"

#include "common/unicode.h"

#include <inttypes.h>
#include <stdio.h>

const char *quote(struct span text, size_t limit, char *out)
{
    size_t used = 0;

    for (out[0] = '\0'; text.start < text.end && used <= limit;) {
        char shown[sizeof "\\uFFFFFFFF"] = "";
        uint32_t character = 0;
        const size_t size = utf8_decode(text.start, span_size(text), &character);

        if (!is_unprintable(character))
            memcpy(shown, text.start, size);
        else if (character < 0x80 || character >= RAW_BYTE)
            (void)sprintf(shown, "\\x%02X", *text.start);
        else
            (void)sprintf(shown, "\\u%04" PRIX32, character);
        (void)sprintf(out + used, "%s", used + strlen(shown) <= limit ? shown : "...");
        used += strlen(shown);
        text.start += MOST(size, 1);
    }
    return out;
}
