/* The compact layout. A key is a rank, and the entry at that rank is the move alone, packed from
 * the low bits of each byte. Playing the move gives the parent. */
#ifndef MAGICBOARD_LAYOUT_COMPACT_H
#define MAGICBOARD_LAYOUT_COMPACT_H

#include "magicboard_table.h"

#define LAYOUT_NAME            "compact"
#define LAYOUT_KEY_IS_DISTANCE 0

#define ENTRIES_PER_BYTE (MAGICBOARD_CASES / MAGICBOARD_TABLE_BYTES)
#define ENTRY_BITS       (8 / ENTRIES_PER_BYTE)

static inline unsigned layout_key(const uint8_t *places)
{
    return magicboard_rank(places);
}

static inline uint_fast8_t layout_step(unsigned *key, uint8_t *places, uint_fast8_t previous)
{
    const uint8_t byte = MAGICBOARD_ROM_BYTE(&magicboard_table[*key / ENTRIES_PER_BYTE]);
    const uint8_t entry =
        (uint8_t)(byte >> *key % ENTRIES_PER_BYTE * ENTRY_BITS) & ((1U << ENTRY_BITS) - 1);
    const uint_fast8_t index = (uint_fast8_t)(entry - 1);

    (void)previous;
    if (index < MAGICBOARD_MOVE_COUNT) {
        play_on_case(&magicboard_moves[index], places, places);
        *key = layout_key(places);
    }
    return index;
}

#endif
