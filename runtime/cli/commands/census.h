/* Every reachable case, grouped by distance. It is made by lookups. */
#ifndef CENSUS_H
#define CENSUS_H

#include "base/output.h"

struct census {
    /* Distance d has ranks[first[d]] up to, but not including, ranks[first[d + 1]]. */
    unsigned first[MAGICBOARD_MAX_MOVES + 2];
    uint16_t ranks[MAGICBOARD_CASES];
    int8_t distances[MAGICBOARD_CASES]; /* by rank; negative if unreachable */
};

const struct census *census_take(struct census *census, struct output *output);

#endif
