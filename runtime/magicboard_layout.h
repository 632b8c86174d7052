/* Chooses the header that reads the generated table. Private to the product.
 *
 * A layout knows a case by its key, a number that is 0 for the solved case alone. Each header
 * defines these names:
 *
 *     LAYOUT_NAME               the layout's name, as a string
 *     layout_key(places)        the key of a case
 *     layout_step(&key, places) the first move of the case's answer, or NULL if the table has none.
 *                               It leaves key and places ready for the next step.
 *
 * Whatever bytes the table holds, both functions end, and read nothing outside it. */
#ifndef MAGICBOARD_LAYOUT_H
#define MAGICBOARD_LAYOUT_H

#include "magicboard_table.h"

#if MAGICBOARD_COMPACT
#include "magicboard_layout_compact.h"
#else
#include "magicboard_layout_parent.h"
#endif

#endif
