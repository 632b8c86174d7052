/* Writes uniformly random pairs, the same ones in every form. usage: workload COUNT FORM */
#include "support/check.h"
#include "support/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    static char buffer[65536];
    const char *const form = argc == 3 ? argv[2] : "";
    const bool untidy = strcmp(form, "untidy") == 0;
    const bool answers = strcmp(form, "answers") == 0;
    const bool lengths = strcmp(form, "lengths") == 0;
    const char *const end = strstr(form, "crlf") != NULL ? "\r\n" : "\n";
    const char *const gap = strstr(form, "two-lines") != NULL ? end : " ";

    if (argc != 3 || setvbuf(stdout, buffer, _IOFBF, sizeof buffer) != 0)
        return 2;
    oracle_search(ORACLE_CLASSIC);
    for (unsigned long left = strtoul(argv[1], NULL, 10); left > 0; left--) {
        const uint32_t dice = random_below(200);
        char start[9] = "";
        char goal[9] = "";

        random_board(start);
        random_board(goal);
        if (answers)
            (void)puts(oracle_line(start, goal));
        else if (lengths)
            printf("%zu\n", strlen(oracle_line(start, goal)));
        else if (untidy && dice < 2)
            printf(dice == 0 ? " %s   %s \n" : "%s %s # checked twice\n", start, goal);
        else
            printf("%s%s%s%s", start, gap, goal, end);
    }
    return fflush(stdout) != 0;
}
