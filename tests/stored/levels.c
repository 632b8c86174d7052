/* Prints each start of the pack in levels.inc, and its distance from GOAL. */
#include "magicboard.h"

#include <stdio.h>

static const uint16_t levels[] = {
#include "levels.inc"
};

int main(void)
{
    char board[8];

    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++)
        if (magicboard_unpack(levels[i], board) == 0)
            printf("%.8s %d\n", board, magicboard_distance(board, GOAL));
    return 0;
}
