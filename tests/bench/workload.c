/* Writes uniformly random pairs, the same ones in every form. usage: workload COUNT FORM
 *
 * A form is one of the names below, or else a pattern for a row, which then gets a newline. */
#include "support/check.h"
#include "support/oracle.h"
#include "support/pattern.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char notes[] =
    "\"checked, twice\"\0ok\0\0\"a \"\"hard\"\" one, from the second set\"\0"
    "see the drawing\0\"two\nlines\"\0the last level of its world\0easy";

static const char *note_for(uint32_t dice)
{
    const char *note = notes;

    for (dice %= 8; dice > 0; dice--)
        note += strlen(note) + 1;
    return note;
}

static void write_row(const char *form, unsigned long number, uint32_t dice, const char *start,
                      const char *goal)
{
    const char *const answer = oracle_line(start, goal);
    const char *const from_order = oracle_line(IN_ORDER, goal);
    char row[256];

    if (strcmp(form, "=answers") == 0)
        printf("%s\n", answer);
    else if (strcmp(form, "=lengths") == 0)
        printf("%zu\n", strlen(answer));
    else if (strcmp(form, "=usaco") == 0)
        printf("%zu\n%s\n", strlen(from_order), from_order);
    else if (strcmp(form, "=ragged") == 0)
        printf("%*s%*s%*s\n", (int)(8 + dice % 4), start, (int)(9 + dice / 4 % 4), goal,
               (int)(dice / 16 % 4), "");
    else if (strcmp(form, "=table") == 0)
        printf("%s%lu,%s,%s,%s\n", number == 0 ? "id,start,goal,note\n" : "", number, start, goal,
               note_for(dice));
    else if (strcmp(form, "=csv") == 0)
        printf("%s%lu,%s,%s,%s,%s\n", number == 0 ? "id,start,goal,note,moves\n" : "", number,
               start, goal, note_for(dice), answer);
    else
        printf("%.*s\n", (int)(fill_pattern(form, start, goal, row) - row), row);
}

int main(int argc, char **argv)
{
    static char buffer[65536];

    if (argc != 3 || strlen(argv[2]) > 255 || setvbuf(stdout, buffer, _IOFBF, sizeof buffer) != 0)
        return 2;
    oracle_search(ORACLE_CLASSIC);
    const unsigned long count = strtoul(argv[1], NULL, 10);
    for (unsigned long number = 0; number < count; number++) {
        const uint32_t dice = random_below(64);
        char start[9] = "";
        char goal[9] = "";

        random_board(start);
        random_board(goal);
        write_row(argv[2], number, dice, start, goal);
    }
    return fflush(stdout) != 0;
}
