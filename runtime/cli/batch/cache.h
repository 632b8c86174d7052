/* Answer lines by rank, each made from the table's entry when it is first needed. */
#ifndef CACHE_H
#define CACHE_H

#include "answer.h"
#include "output.h"

/* The most ranks in one call: whole vector groups, whose lines and excess fit the output. */
#define CACHE_RUN ((size_t)OUTPUT_ROOM / (MAGICBOARD_MAX_MOVES + 32) / 32 * 32)

/* For STYLE_MOVES or STYLE_LENGTH. */
void cache_open(enum style style, bool vector);

/* Writes the lines of these cases, stopping before one with no answer. Returns how many. */
size_t cache_write(const uint16_t *ranks, size_t count);

#endif
