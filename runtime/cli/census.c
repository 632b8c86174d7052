#include "census.h"

#include "magicboard_unrank.h"
#include "report.h"

void goal_of_rank(unsigned rank, char *goal)
{
    magicboard_unrank(rank, '1', (uint8_t *)goal);
}

const struct census *census_take(void)
{
    static int16_t distances[MAGICBOARD_CASES];
    static struct census census;
    unsigned count = 0;

    for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++) {
        char goal[TILES];

        goal_of_rank(rank, goal);
        distances[rank] = (int16_t)trusted(magicboard_distance(IN_ORDER, goal));
    }
    for (int distance = 0; distance <= MAGICBOARD_MAX_MOVES; distance++) {
        for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++)
            if (distances[rank] == distance)
                census.ranks[count++] = (uint16_t)rank;
        /* A sound table has a case at every distance up to its maximum. */
        (void)trusted(count > census.first[distance] ? 0 : MAGICBOARD_BAD_TABLE);
        census.first[distance + 1] = count;
    }
    return &census;
}
