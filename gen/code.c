#include "code.h"

#include "heap.h"
#include "lookup/unrank.h"

#include <stdarg.h>
#include <stdio.h>

void put(struct code *out, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (out->size + size >= out->room) {
        out->room = 2 * (out->size + size + 1);
        out->text = checked(realloc(out->text, out->room));
    }
    va_start(values, format);
    out->size += (size_t)vsnprintf(out->text + out->size, size + 1, format, values);
    va_end(values);
}

void put_goal(struct code *out, const char *format, unsigned rank)
{
    uint8_t goal[MAGICBOARD_TILES + 1] = {0};

    magicboard_unrank(rank, '1', goal);
    put(out, format, goal);
}
