/* The vector path, the portable path and the ordinary reader must be impossible to tell apart. */
#include "support/check.h"
#include "support/harness.h"
#include "support/oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WARM  2100 /* clean pairs that bring the cache and the vector code into play */
#define BLOCK 65536

struct spacing {
    const char *gap;
    const char *end;
};

static const struct spacing spacings[] = {{" ", "\n"},  {" ", "\r\n"}, {"\r\n", "\r\n"},
                                          {"\n", "\n"}, {"\t", "\n"},  {"\r\n", "\n"}};

struct job {
    char input[50000 * 20];
    char answers[50000 * 64];
    size_t input_size;
    size_t answers_size;
    bool lengths;
};

static struct job job;

static void start_job(bool lengths)
{
    job.input_size = job.answers_size = 0;
    job.lengths = lengths;
}

/* A random start, and the goal that makes the pair this case, or a random case. */
static void add_pair(const struct spacing *spacing, const char *wanted_case)
{
    char start[8];
    char goal[8];

    random_board(start);
    random_board(goal);
    for (int i = 0; wanted_case != NULL && i < 8; i++)
        goal[i] = start[wanted_case[i] - '1'];
    job.input_size += (size_t)sprintf(job.input + job.input_size, "%.8s%s%.8s%s", start,
                                      spacing->gap, goal, spacing->end);
    const char *const line = oracle_line(start, goal);
    char *const end = job.answers + job.answers_size;
    job.answers_size += (size_t)(job.lengths && *line != '-' ? sprintf(end, "%zu\n", strlen(line))
                                                             : sprintf(end, "%s\n", line));
}

static void add_pairs(const struct spacing *spacing, size_t count)
{
    while (count-- > 0)
        add_pair(spacing, NULL);
}

static void expect_answers(struct setup setup)
{
    setup.input = job.input;
    EXPECT(result_is(run_program(setup), 0, job.answers, ""));
    setup.portable = true;
    EXPECT(result_is(run_program(setup), 0, job.answers, ""));
}

static void every_case_on_each_path(void)
{
    for (int lengths = 0; lengths < 2; lengths++) {
        char wanted_case[] = "12345678";

        start_job(lengths);
        add_pairs(&spacings[0], WARM);
        do
            add_pair(&spacings[0], wanted_case);
        while (next_board(wanted_case));
        add_pairs(&spacings[0], WARM);
        expect_answers((struct setup){.arguments = lengths ? "--length" : "", .regular = lengths});
    }
}

static void spacings_may_change_at_any_line(void)
{
    start_job(false);
    for (size_t run = 0; run < 200; run++)
        add_pairs(&spacings[random_below(COUNT(spacings))], run);
    expect_answers((struct setup){.regular = true});
    expect_answers((struct setup){.each_read = 4099});
}

static void a_block_may_end_at_any_byte_of_a_pair(void)
{
    for (size_t i = 0; i < 3; i++) {
        start_job(false);
        add_pairs(&spacings[i], WARM + 100);
        for (size_t back = 0; back <= 20; back++)
            expect_answers((struct setup){.first_read = job.input_size - 40 * 20 - back,
                                          .regular = back % 2 == i % 2});
    }
}

/* A byte at a time from a pipe, the batch path never sees a whole pair. */
static void expect_paths_to_agree(const char *arguments)
{
    struct setup setup = {.arguments = arguments, .input = job.input, .input_size = job.input_size};
    const struct result vector = run_program(setup);

    setup.portable = setup.regular = true;
    const struct result portable = run_program(setup);
    setup.regular = false;
    setup.each_read = 1;
    const struct result ordinary = run_program(setup);

    EXPECT(results_equal(vector, ordinary));
    EXPECT(results_equal(portable, ordinary));
    result_free(vector);
    result_free(portable);
    result_free(ordinary);
}

/* The lines format goes on after an error, so one run can try them all. The number of clean pairs
 * between spoilt ones varies, to put them in every lane of a vector. */
static void every_offset_of_a_pair_is_checked(void)
{
    for (size_t i = 0; i < 2; i++) {
        const size_t stride = 16 + strlen(spacings[i].gap) + strlen(spacings[i].end);

        start_job(false);
        add_pairs(&spacings[i], WARM);
        for (size_t offset = 0; offset < stride; offset++) {
            for (unsigned turn = 0; turn < 32; turn++) {
                char *const spoilt = job.input + job.input_size + offset;

                add_pairs(&spacings[i], 1 + (turn + offset) % 32 + (turn % 2 == 0 ? 32 : 0));
                *spoilt = (char)(turn < 8    ? (unsigned)*spoilt ^ 1U << turn
                                 : turn < 18 ? '0' + turn - 8
                                             : random_below(256));
            }
        }
        expect_paths_to_agree("--format lines");
    }
}

/* The default format stops at the error, and must name the same line and column on every path. */
static void dirt_near_a_block_boundary(void)
{
    static const char dirt[] = " \n\r#,x\0325\xC3";

    for (size_t turn = 0; turn < 24; turn++) {
        start_job(false);
        add_pairs(&spacings[turn % 4], BLOCK / 18 + 100);
        job.input[BLOCK - 12 + turn] = dirt[turn % (sizeof dirt - 1)];
        expect_paths_to_agree("");
    }
}

static void two_line_pairs_are_not_lines(void)
{
    start_job(false);
    add_pairs(&spacings[0], WARM);
    add_pairs(&spacings[3], 100);
    expect_paths_to_agree("--format lines");
    expect_paths_to_agree("--format usaco --length");
}

int main(void)
{
    oracle_search(NULL);
    RUN(every_case_on_each_path);
    RUN(spacings_may_change_at_any_line);
    RUN(a_block_may_end_at_any_byte_of_a_pair);
    RUN(every_offset_of_a_pair_is_checked);
    RUN(dirt_near_a_block_boundary);
    RUN(two_line_pairs_are_not_lines);
    return 0;
}
