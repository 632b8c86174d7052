/* Reads an entry, in the layout that the generated configuration names. Neither function leaves
 * the table, whatever the table holds. Private to the product.
 *
 * entry_move gives a case's first move, counted from 1. entry_parent gives the rank of the case
 * that the move leaves; places must hold the case, and is good for the next call. */
#ifndef MAGICBOARD_ENTRY_H
#define MAGICBOARD_ENTRY_H

#include "magicboard_table.h"

#if MAGICBOARD_COMPACT /* the move alone, packed from the low bits of each byte */

#define ENTRIES_PER_BYTE (MAGICBOARD_CASES / MAGICBOARD_TABLE_BYTES)
#define ENTRY_BITS       (8 / ENTRIES_PER_BYTE)

static inline uint8_t entry_move(unsigned rank)
{
    const uint8_t byte = MAGICBOARD_ROM_BYTE(&magicboard_table[rank / ENTRIES_PER_BYTE]);

    return (uint8_t)(byte >> rank % ENTRIES_PER_BYTE * ENTRY_BITS) & ((1U << ENTRY_BITS) - 1);
}

/* Playing the move gives the parent. A case lists places, so that needs no second copy. */
static inline unsigned entry_parent(unsigned rank, const struct magicboard_move *move,
                                    uint8_t *places)
{
    (void)rank;
    for (uint8_t *place = places; place != places + MAGICBOARD_TILES; place++)
        *place = MAGICBOARD_ROM_BYTE(&move->sends[*place]) % MAGICBOARD_TILES;
    return magicboard_rank(places);
}

#else /* three bytes: the parent's rank, low byte first, then the move */

static inline uint8_t entry_move(unsigned rank)
{
    if (rank >= MAGICBOARD_CASES) /* a damaged parent */
        return MAGICBOARD_NO_MOVE;
    return MAGICBOARD_ROM_BYTE(&magicboard_table[(size_t)rank * 3 + 2]);
}

static inline unsigned entry_parent(unsigned rank, const struct magicboard_move *move,
                                    const uint8_t *places)
{
    const uint8_t *const entry = &magicboard_table[(size_t)rank * 3];

    (void)move;
    (void)places;
    return MAGICBOARD_ROM_BYTE(entry) | (unsigned)MAGICBOARD_ROM_BYTE(entry + 1) << 8;
}

#endif

#endif
