/* The main function of the one-file judge submission. */
#include "magicboard.h"

#include <stdio.h>

int main(void)
{
    char start[9];
    char goal[9];
    char moves[MAGICBOARD_ANSWER_SIZE];

    while (scanf("%8s %8s", start, goal) == 2) {
        const int length = magicboard_solve(start, goal, moves, sizeof moves);

        if (length < 0 && length != MAGICBOARD_UNREACHABLE) {
            (void)fprintf(stderr, "cannot solve a pair: error %d\n", length);
            return 1;
        }
        (void)puts(length < 0 ? "-" : moves);
    }
    return fflush(stdout) != 0;
}
