/* levels, against the oracle, for whichever puzzle and layout the program was built. */
#include "magicboard.h"
#include "support/check.h"
#include "support/harness.h"
#include "support/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GOAL   "82754631"
#define HEADER "level,start,goal,distance\n"
#define BOARDS 40320

struct level {
    char start[9];
    unsigned distance;
};

static struct level levels[BOARDS];
static unsigned boards_at[MAGICBOARD_MAX_MOVES + 1];

/* Checks every row, leaves them in levels, and returns how many there are. */
static unsigned read_pack(const char *format, unsigned number)
{
    static bool seen[BOARDS];
    char arguments[100] = "levels --goal " GOAL " ";
    unsigned count = 0;

    (void)sprintf(strchr(arguments, '\0'), format, number);
    const struct result pack = run_program((struct setup){.arguments = arguments});

    memset(seen, 0, sizeof seen);
    EXPECT(pack.status == 0 && strncmp(pack.out, HEADER, strlen(HEADER)) == 0);
    for (const char *row = strchr(pack.out, '\n'); row != NULL && *++row != '\0';
         row = strchr(row, '\n')) {
        struct level *const level = &levels[count++];
        char expected[64];

        memcpy(level->start, strchr(row, ',') + 1, 8);
        level->distance = (unsigned)strlen(oracle_line(level->start, GOAL));
        (void)sprintf(expected, "%u,%.8s," GOAL ",%u\n", count, level->start, level->distance);
        EXPECT(oracle_answer(level->start, GOAL) != NULL &&
               strncmp(row, expected, strlen(expected)) == 0);
        EXPECT(!seen[magicboard_pack(level->start)] &&
               (count == 1 || level[-1].distance <= level->distance));
        seen[magicboard_pack(level->start)] = true;
    }
    result_free(pack);
    return count;
}

static void each_start_is_there_once_at_its_distance(void)
{
    unsigned wanted = 0;

    EXPECT(read_pack("--all", 0) == oracle_reached() - 1);
    for (unsigned distance = 1; distance <= MAGICBOARD_MAX_MOVES; distance++)
        wanted += boards_at[distance] < 10 ? boards_at[distance] : 10;
    EXPECT(read_pack("-n 10 --seed %u", 7) == wanted);
    EXPECT(read_pack("-n 5 --distance %u", 0) == 1 && strcmp(levels[0].start, GOAL) == 0);
}

static void a_larger_pack_keeps_the_smaller_ones_starts(void)
{
    static struct level all[BOARDS];
    const struct level *next = all;

    (void)read_pack("--all --seed 3 --distance 1-%u", MAGICBOARD_MAX_MOVES);
    memcpy(all, levels, sizeof all);
    for (unsigned distance = 1; distance <= MAGICBOARD_MAX_MOVES; next += boards_at[distance++]) {
        if (distance % 7 != 1)
            continue;
        const unsigned count = read_pack("-n 4 --seed 3 --distance %u", distance);

        EXPECT(count > 0 && memcmp(levels, next, count * sizeof *next) == 0);
    }
}

/* With 9 draws expected for each start, chi-squared stays within five deviations of its mean. */
static void draws_are_even(void)
{
    static unsigned draws[BOARDS];
    const unsigned distance = MAGICBOARD_MAX_MOVES - 1;
    const unsigned total = boards_at[distance];
    const unsigned seeds = 36;
    const unsigned each = total / 4;
    const double expected = (double)seeds * each / total;
    char format[60];
    double sum = 0;

    (void)sprintf(format, "-n %u --distance %u --seed %%u", each, distance);
    for (unsigned seed = 0; seed < seeds; seed++)
        for (unsigned i = read_pack(format, seed); i > 0; i--)
            draws[magicboard_pack(levels[i - 1].start)]++;
    for (unsigned i = read_pack("--all --distance %u", distance); i > 0; i--) {
        const double off = draws[magicboard_pack(levels[i - 1].start)] - expected;

        sum += off * off / (expected * (1 - (double)each / total));
    }
    EXPECT((sum - total) * (sum - total) < 5 * 5 * 2 * total);
}

static void the_c_format_has_the_same_starts(void)
{
    static char expected[MAGICBOARD_MAX_MOVES * 80 + 1];
    char *end = expected;

    for (unsigned i = 0, count = read_pack("-n %u", 2); i < count; i++)
        end += sprintf(end, "%ld, /* %.8s: %u %s */\n", (long)magicboard_pack(levels[i].start),
                       levels[i].start, levels[i].distance,
                       levels[i].distance == 1 ? "move" : "moves");
    const struct result pack =
        run_program((struct setup){.arguments = "levels -n 2 --format c --goal 8275/1364"});
    const char *const end_of_guard = strstr(pack.out, "#endif\n");

    EXPECT(pack.status == 0 && strstr(pack.out, "/* Levels for the goal 82754631.") == pack.out);
    EXPECT(end_of_guard != NULL && strcmp(end_of_guard + strlen("#endif\n"), expected) == 0);
    result_free(pack);
}

static void the_program_reads_a_pack_back(void)
{
    const struct result pack = run_program((struct setup){.arguments = "levels -n 1 --distance 1"});

    EXPECT(strstr(pack.out, "," IN_ORDER ",1\n") != NULL);
    EXPECT(result_is(run_program((struct setup){.arguments = "--length", .input = pack.out}), 0,
                     "1\n", ""));
    result_free(pack);
}

static void bad_usage_prints_nothing(void)
{
    static const char *const examples[][2] = {
        {"levels", "either --all or -n"},
        {"levels --all -n 1", "either --all or -n"},
        {"levels -n 0", "a whole number from 1"},
        {"levels -n ten", "a whole number from 1"},
        {"levels --all --seed -1", "a whole number from 0"},
        {"levels --all --goal 12345677", "tile 7 is repeated"},
        {"levels --all --goal 3", "takes one board"},
        {"levels --all --goal 12345678,87654321", "takes one board"},
        {"levels --all --distance 100", "D or LOW-HIGH, from 0 to a maximum of"},
        {"levels --all --distance 0-4294967296", "D or LOW-HIGH"},
        {"levels --all --distance 1-0", "D or LOW-HIGH"},
        {"levels --all --distance 0-", "D or LOW-HIGH"},
        {"levels --all --distance -0", "D or LOW-HIGH"},
        {"levels --all --distance 0-0-0", "D or LOW-HIGH"},
        {"levels --all --format hdu", "csv or c"},
        {"levels --all --start 12345678", "does not go with levels"},
        {"levels --all file", "no operands"}};

    for (size_t i = 0; i < COUNT(examples); i++)
        EXPECT(result_is(run_program((struct setup){.arguments = examples[i][0]}), 2, "",
                         examples[i][1]));
    if (MAGICBOARD_MAX_MOVES == 0)
        EXPECT(result_is(run_program((struct setup){.arguments = "levels --all"}), 2, "",
                         "maximum of 0"));
}

int main(void)
{
    oracle_search(NULL);
    for (unsigned i = 0; i < oracle_reached(); i++)
        boards_at[strlen(oracle_answer(IN_ORDER, oracle_goal(i)))]++;
    RUN(bad_usage_prints_nothing);
    if (MAGICBOARD_MAX_MOVES == 0)
        return 0;
    RUN(each_start_is_there_once_at_its_distance);
    RUN(a_larger_pack_keeps_the_smaller_ones_starts);
    RUN(the_c_format_has_the_same_starts);
    RUN(the_program_reads_a_pack_back);
    if (getenv("MOVES") == NULL) /* the classic puzzle, which has 328 starts to draw from there */
        RUN(draws_are_even);
    return 0;
}
