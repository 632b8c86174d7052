/* The inverse of magicboard_rank, for code that lists cases. The library never divides. */
#ifndef MAGICBOARD_UNRANK_H
#define MAGICBOARD_UNRANK_H

#include "magicboard_case.h"

/* Writes a case with its places counted from first: 0 for places, '1' for a goal board. */
MAGICBOARD_INLINE void magicboard_unrank(unsigned rank, uint8_t first, uint8_t *places)
{
    for (unsigned base = 1; base <= MAGICBOARD_TILES; base++) {
        const unsigned i = MAGICBOARD_TILES - base;

        places[i] = (uint8_t)(first + rank % base);
        rank /= base;
        for (unsigned later = i + 1; later < MAGICBOARD_TILES; later++)
            places[later] = (uint8_t)(places[later] + (places[later] >= places[i]));
    }
}

#endif
