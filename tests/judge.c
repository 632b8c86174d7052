/* judge, on the mistakes that rejected solutions really make. */
#include "support/check.h"
#include "support/harness.h"
#include "support/oracle.h"

#include <stdio.h>
#include <string.h>

#define CASE_1 "case 1: start 12345678, goal 58763214: "
#define WANTED "\n  expected AB\n  got      "

static const struct {
    const char *answers; /* to AB, then to a pair that is already solved */
    int status;
    const char *report;
} examples[] = {
    {"AB\n\n", 0, "2 of 2 right\n"},
    {"\xEF\xBB\xBF AB \r\n\r\n\r\n \r\n", 0, "2 of 2 right\n"},
    {"BA\n\n", 1,
     CASE_1 "not alphabetically first" WANTED
            "BA\n1 of 2 right, 1 wrong (not alphabetically first)\n"},
    {"AAAB\n\n", 1, CASE_1 "not shortest" WANTED "AAAB\n1 of 2 right, 1 wrong (not shortest)\n"},
    {"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB\n\n", 1,
     CASE_1 "not shortest" WANTED "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA...\n"
            "1 of 2 right, 1 wrong (not shortest)\n"},
    {"\n\n", 1,
     CASE_1 "misses the goal (ends on 12345678)" WANTED "(an empty line)\n"
            "1 of 2 right, 1 wrong (misses the goal)\n"},
    {"-\n\n", 1,
     CASE_1 "misses the goal (ends on 12345678)" WANTED
            "-\n1 of 2 right, 1 wrong (misses the goal)\n"},
    {"A B\033\n\n", 1,
     CASE_1 "unknown move (the moves are ABC)" WANTED "A B\\x1B\n"
            "1 of 2 right, 1 wrong (unknown move)\n"},
    {"\xEF\xBC\xA1"
     "B\n\n",
     1,
     CASE_1 "unknown move (the moves are ABC)" WANTED "\xEF\xBC\xA1"
            "B\n"
            "1 of 2 right, 1 wrong (unknown move)\n"},
    {"AB\xE2\x80\x8B\n\n", 1,
     CASE_1 "unknown move (the moves are ABC)" WANTED "AB\\u200B\n"
            "1 of 2 right, 1 wrong (unknown move)\n"},
    {"", 1,
     CASE_1 "no answer at all; did the solution crash?\n  expected AB\n0 of 2 right, 2 missing\n"},
    {"AB", 1,
     "case 2: start 12345678, goal 12345678: no answer; the answers stop here\n"
     "  expected (an empty line)\n1 of 2 right, 1 missing\n"},
    {"AB\n\n\nC\n\n", 1, "line 3: the answers go on after the last case\n2 of 2 right, 2 extra\n"},
};

static const char *a_for_solved(const char *start, const char *goal)
{
    return memcmp(start, goal, 8) == 0 ? "A" : oracle_answer(start, goal);
}

static const char *renamed_on_the_wrong_side(const char *start, const char *goal)
{
    char renamed[8];

    for (int i = 0; i < 8; i++)
        renamed[start[i] - '1'] = goal[i];
    return oracle_answer("12345678", renamed);
}

static void expect_diagnosis(const char *(*solution)(const char *, const char *), const char *tally)
{
    static char answers[40320 * 24];
    const struct result cases = run_program((struct setup){.arguments = "cases --all"});
    char *end = answers;
    unsigned lines = 0;

    for (const char *line = cases.out; *line != '\0'; line += 18)
        end += sprintf(end, "%s\n", solution(line, line + 9));
    const struct result report = run_program(
        (struct setup){.arguments = "judge file -", .file = cases.out, .input = answers});
    for (const char *c = report.out; *c != '\0'; c++)
        lines += *c == '\n';
    EXPECT(report.status == 1 && lines <= 10 && strstr(report.out, tally) != NULL);
    result_free(cases);
    result_free(report);
}

static void whole_runs_take_a_few_lines(void)
{
    expect_diagnosis(a_for_solved, "got      A\n40319 of 40320 right, 1 wrong (misses the goal)\n");
    expect_diagnosis(renamed_on_the_wrong_side, " wrong (misses the goal)\n");
}

static void bad_input_is_not_blamed_on_the_answers(void)
{
    const struct setup setup = {.arguments = "judge - file", .input = "12345678 1", .file = "A\n"};

    EXPECT(result_is(run_program(setup), 1, "", "<stdin>:1:10: "));
}

int main(void)
{
    oracle_search(NULL);
    for (size_t i = 0; i < COUNT(examples); i++) {
        const struct setup setup = {.arguments = "judge file -",
                                    .file = "12345678 58763214\n12345678 12345678\n",
                                    .input = examples[i].answers};

        EXPECT(result_is(run_program(setup), examples[i].status, examples[i].report, ""));
        conclude("a report");
    }
    RUN(whole_runs_take_a_few_lines);
    RUN(bad_input_is_not_blamed_on_the_answers);
    return 0;
}
