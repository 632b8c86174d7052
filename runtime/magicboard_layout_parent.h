/* The parent layout. A key is a rank, and the entry at that rank has three bytes: the parent's
 * rank, low byte first, and then the move. */
#ifndef MAGICBOARD_LAYOUT_PARENT_H
#define MAGICBOARD_LAYOUT_PARENT_H

#include "magicboard_table.h"

#define LAYOUT_NAME            "parent"
#define LAYOUT_KEY_IS_DISTANCE 0

static inline unsigned layout_key(const uint8_t *places)
{
    return magicboard_rank(places);
}

static inline uint_fast8_t layout_step(unsigned *key, const uint8_t *places, uint_fast8_t previous)
{
    (void)places;
    (void)previous;
    if (*key >= MAGICBOARD_CASES) /* a damaged parent */
        return MAGICBOARD_MOVE_COUNT;
    const uint8_t *const entry = &magicboard_table[(size_t)*key * 3];

    *key = MAGICBOARD_ROM_BYTE(entry) | (unsigned)MAGICBOARD_ROM_BYTE(entry + 1) << 8;
    return (uint_fast8_t)(MAGICBOARD_ROM_BYTE(entry + 2) - 1);
}

#endif
