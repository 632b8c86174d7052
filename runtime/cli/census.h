/* Every reachable case, grouped by distance. Made by lookups, in a few milliseconds. */
#ifndef CENSUS_H
#define CENSUS_H

#include "cli.h"

struct census {
    /* Distance d has ranks[first[d]] up to, but not including, ranks[first[d + 1]]. */
    unsigned first[MAGICBOARD_MAX_MOVES + 2];
    uint16_t ranks[MAGICBOARD_CASES];
};

const struct census *census_take(void);

/* The goal that has this rank when the start is IN_ORDER. */
void goal_of_rank(unsigned rank, char *goal);

#endif
