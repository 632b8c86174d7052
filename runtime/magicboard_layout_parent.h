/* The parent layout. A key is a rank, and the entry at that rank has three bytes: the parent's
 * rank, low byte first, and then the move. */
#ifndef MAGICBOARD_LAYOUT_PARENT_H
#define MAGICBOARD_LAYOUT_PARENT_H

#include "magicboard_table.h"

#define LAYOUT_NAME "parent"

static inline unsigned layout_key(const uint8_t *places)
{
    return magicboard_rank(places);
}

static inline const struct magicboard_move *layout_step(unsigned *key, const uint8_t *places)
{
    (void)places;
    if (*key >= MAGICBOARD_CASES) /* a damaged parent */
        return NULL;
    const uint8_t *const entry = &magicboard_table[(size_t)*key * 3];
    const uint_fast8_t index = (uint_fast8_t)(MAGICBOARD_ROM_BYTE(entry + 2) - 1);

    if (index >= MAGICBOARD_MOVE_COUNT)
        return NULL;
    *key = MAGICBOARD_ROM_BYTE(entry) | (unsigned)MAGICBOARD_ROM_BYTE(entry + 1) << 8;
    return &magicboard_moves[index];
}

#endif
