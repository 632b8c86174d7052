/* Spans of text, and the other small things that the generator and the program share. */
#ifndef SPAN_H
#define SPAN_H

#include "lookup/case.h"

#include <stdbool.h>
#include <string.h>

#define TILES    MAGICBOARD_TILES
#define HALF     (TILES / 2) /* the tiles in the top of a board */
#define IN_ORDER "12345678"

#if __GNUC__ >= 8 || defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 12")
#else
#define UNROLLED
#endif

#define LEAST(a, b) ((a) < (b) ? (a) : (b))
#define MOST(a, b)  ((a) > (b) ? (a) : (b))

/* Some bytes of text, which belong to someone else. */
struct span {
    const uint8_t *start;
    const uint8_t *end;
};

static inline size_t span_size(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline struct span span_of(const char *string)
{
    return (struct span){(const uint8_t *)string, (const uint8_t *)string + strlen(string)};
}

static inline bool span_equals(struct span a, struct span b)
{
    return span_size(a) == span_size(b) && memcmp(a.start, b.start, span_size(a)) == 0;
}

static inline bool has_byte(struct span span, char byte)
{
    return memchr(span.start, byte, span_size(span)) != NULL;
}

/* Goes past printable ASCII, which most text is, and which cannot end a line. */
static inline const uint8_t *skip_plain(const uint8_t *at, const uint8_t *end)
{
    while (at < end && *at >= ' ' && *at < 0x80)
        at++;
    return at;
}

static inline bool starts_with(struct span span, const char *text)
{
    return span_size(span) >= strlen(text) && memcmp(span.start, text, strlen(text)) == 0;
}

#endif
