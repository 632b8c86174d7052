/* The usual solution: search at startup, then scanf and puts. */
#include "support/oracle.h"

#include <stdio.h>

int main(void)
{
    char start[9];
    char goal[9];

    oracle_search(ORACLE_CLASSIC);
    while (scanf("%8s %8s", start, goal) == 2)
        (void)puts(oracle_line(start, goal));
    return 0;
}
