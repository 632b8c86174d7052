/* Chooses the header that reads the generated table. Private to the product. Each defines:
 *
 *     MAGICBOARD_LAYOUT_NAME                   the layout's name, as a string
 *     layout_walk(start, goal, moves, size)    the answer's length, or an error. If the length is
 *                                              under size, the moves are written, with no NUL.
 *     layout_distance(start, goal)             as magicboard_distance
 *     layout_next_move(start, goal)            as magicboard_next_move
 *
 * Whatever bytes the table holds, these end, and read nothing outside it. */
#ifndef MAGICBOARD_LAYOUT_H
#define MAGICBOARD_LAYOUT_H

#include "magicboard_table.h"

#if defined(MAGICBOARD_MICRO)
#include "magicboard_layout_micro.h"
#elif defined(MAGICBOARD_TINY)
#include "magicboard_layout_tiny.h"
#elif MAGICBOARD_COMPACT
#include "magicboard_layout_compact.h"
#elif defined(MAGICBOARD_MOVE_BITS)
#include "magicboard_layout_parent.h"
#else
#include "magicboard_layout_plain.h"
#endif

#endif
