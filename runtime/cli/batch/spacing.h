/* The shape that all pairs of a clean run share: start, gap, goal, line end. */
#ifndef SPACING_H
#define SPACING_H

#include "cli.h"

/* One or two bytes, matched in one comparison. */
struct separator {
    size_t size;
    unsigned bytes;
    unsigned mask;
};

struct spacing {
    size_t goal;   /* the goal's offset */
    size_t stride; /* the next pair's offset */
    size_t lines;  /* in a pair */
    struct separator gap;
    struct separator end;
};

static inline unsigned two_bytes(const uint8_t *bytes)
{
    return bytes[0] | (unsigned)bytes[1] << 8;
}

static inline struct separator separator_at(const uint8_t *bytes, size_t size)
{
    const unsigned mask = size == 1 ? 0xFF : 0xFFFF;

    return (struct separator){size, two_bytes(bytes) & mask, mask};
}

static inline bool is_spaced(const uint8_t *pair, const struct spacing *spacing)
{
    return (two_bytes(pair + TILES) & spacing->gap.mask) == spacing->gap.bytes &&
           (two_bytes(pair + spacing->goal + TILES) & spacing->end.mask) == spacing->end.bytes;
}

#endif
