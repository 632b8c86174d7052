/* Puts a user's prefix in the place of ours, so that any two libraries can share a source file.
 *
 * A public name keeps to one case: toy_solve, TOY_MOVES. A private name has the prefix in the other
 * case: TOY_rank, toy_TABLE_BYTES. The change of case shows where the prefix ends, so no other
 * prefix can spell that name. */
#ifndef PREFIX_H
#define PREFIX_H

#include "code.h"

/* Returns why this cannot be a prefix, or NULL. */
const char *prefix_refusal(const char *prefix);

/* Changes names alone, each for one other. */
struct code with_prefix(const char *text, const char *prefix);

#endif
