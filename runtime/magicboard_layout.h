/* Chooses the header that reads the generated table. Private to the product.
 *
 * A layout knows a case by its key, a number that is 0 for the solved case alone. Each header
 * defines these names:
 *
 *     LAYOUT_NAME             the layout's name, as a string
 *     LAYOUT_KEY_IS_DISTANCE  1 if the key is the length of the answer, so that each step lowers it
 *     layout_key(places)      the key of a case
 *     layout_step(&key, places, previous)
 *                             the index of the first move of the case's answer, or at least
 *                             MAGICBOARD_MOVE_COUNT if the table has none. It leaves key and places
 *                             ready for the next step. previous is what the step before returned,
 *                             or MAGICBOARD_MOVE_COUNT for the first.
 *
 * Whatever bytes the table holds, both functions end, and read nothing outside it. */
#ifndef MAGICBOARD_LAYOUT_H
#define MAGICBOARD_LAYOUT_H

#include "magicboard_table.h"

#if defined(MAGICBOARD_TINY)
#include "magicboard_layout_tiny.h"
#elif MAGICBOARD_COMPACT
#include "magicboard_layout_compact.h"
#else
#include "magicboard_layout_parent.h"
#endif

#endif
