/* The tiny layout. A key is a distance. A move is the first letter that lowers it by one. */
#ifndef MAGICBOARD_LAYOUT_TINY_H
#define MAGICBOARD_LAYOUT_TINY_H

#include "magicboard_records.h"
#include "magicboard_table.h"

#define LAYOUT_NAME            "tiny"
#define LAYOUT_KEY_IS_DISTANCE 1

static unsigned layout_key(const uint8_t *places)
{
    return magicboard_look_up(magicboard_table, MAGICBOARD_TABLE_BYTES, MAGICBOARD_TINY_VIEWS,
                              MAGICBOARD_TINY_COUNT_BITS, MAGICBOARD_TINY_LENGTH_UNIT, places);
}

/* Some moves never follow others in an answer: BA is never one, since AB does the same. To save
 * those lookups, the table ends with the first move that can follow each move, and then a 0. */
#define FIRST_MOVE_AFTER (MAGICBOARD_TABLE_BYTES - MAGICBOARD_MOVE_COUNT - 1)

static inline uint_fast8_t layout_step(unsigned *key, uint8_t *places, uint_fast8_t previous)
{
    uint_fast8_t index = MAGICBOARD_ROM_BYTE(&magicboard_table[FIRST_MOVE_AFTER + previous]);

    if (--*key >= MAGICBOARD_MAX_MOVES) /* no record, or a damaged one */
        return MAGICBOARD_MOVE_COUNT;
    /*@ split *key; */
    for (; index < MAGICBOARD_MOVE_COUNT; index++) {
        uint8_t neighbour[MAGICBOARD_TILES];

        /* The last move needs no lookup, except to make sure that the walk ends at distance 0. */
        play_on_case(&magicboard_moves[index], places, neighbour);
        if ((index == MAGICBOARD_MOVE_COUNT - 1 && *key > 0) || layout_key(neighbour) == *key) {
            play_on_case(&magicboard_moves[index], places, places);
            break;
        }
    }
    return index;
}

#endif
