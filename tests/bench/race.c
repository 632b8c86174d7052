/* Times commands round after round, and prints each as a ratio to a baseline.
 *
 *     race ROUNDS [LABEL INPUT EXPECTED COMMAND]...
 *
 * Commands with the first one's label are all baselines, and the fastest of them counts. Output
 * goes to the file "out", and must equal the file EXPECTED, unless that is -. */
#define _POSIX_C_SOURCE 200809L

#include "bench/clock.h"
#include "support/check.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_ROUNDS  1001
#define MAX_RUNNERS 12
#define MAX_WORDS   8

extern char **environ;

struct runner {
    const char *label;
    const char *input;
    char *expected;
    char *argv[MAX_WORDS + 1];
    double times[MAX_ROUNDS];
};

/* A shell would drown the start-up figures, so only a pipeline gets one. */
static void split_command(char *command, char **argv)
{
    if (strchr(command, '|') != NULL) {
        argv[0] = "sh";
        argv[1] = "-c";
        argv[2] = command;
        return;
    }
    for (int i = 0; i < MAX_WORDS; i++)
        argv[i] = strtok(i == 0 ? command : NULL, " ");
}

static bool succeeds(char *const *argv, const posix_spawn_file_actions_t *actions)
{
    pid_t child = 0;
    int status = 0;

    return posix_spawnp(&child, argv[0], actions, NULL, argv, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

/* Opening and deleting files stay outside the timing. */
static bool run_once(const struct runner *runner, double *time)
{
    posix_spawn_file_actions_t actions;

    (void)unlink("out");
    const int in = open(runner->input, O_RDONLY);
    const int out = open("out", O_WRONLY | O_CREAT, 0666);
    if (in < 0 || out < 0 || posix_spawn_file_actions_init(&actions) != 0)
        return false;
    (void)posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    (void)posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    const double began = now();
    const bool ran = succeeds(runner->argv, &actions);
    *time = now() - began;
    (void)posix_spawn_file_actions_destroy(&actions);
    return close(in) == 0 && close(out) == 0 && ran;
}

static bool output_is_right(const struct runner *runner)
{
    char *const compare[] = {"cmp", "out", runner->expected, NULL};

    return strcmp(runner->expected, "-") == 0 || succeeds(compare, NULL);
}

/* The order is shuffled. Each command is timed on its second run, since the first to touch fresh
 * page cache pays extra. */
static bool run_round(struct runner *runners, size_t count, size_t round)
{
    size_t order[MAX_RUNNERS] = {0};

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = random_below(i + 1);

        order[i] = order[other];
        order[other] = i;
    }
    for (size_t i = 0; i < count; i++) {
        struct runner *const runner = &runners[order[i]];
        double *const time = &runner->times[round];

        if (!run_once(runner, time) || (round == 0 && !output_is_right(runner)) ||
            !run_once(runner, time)) {
            (void)fprintf(stderr, "race: %s failed, or gave wrong output\n", runner->label);
            return false;
        }
    }
    return true;
}

/* The median time, or with a baseline the median of each round's ratio. */
static double typical(const struct runner *runner, const struct runner *baseline, size_t rounds)
{
    double values[MAX_ROUNDS];

    for (size_t i = 0; i < rounds; i++)
        values[i] = runner->times[i] / (baseline != NULL ? baseline->times[i] : 1);
    return median(values, rounds);
}

int main(int argc, char **argv)
{
    static struct runner runners[MAX_RUNNERS];
    const size_t rounds = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    const size_t count = (size_t)(argc - 2) / 4;
    const struct runner *baseline = runners;

    if (rounds < 1 || rounds > MAX_ROUNDS || argc % 4 != 2 || count < 1 || count > MAX_RUNNERS)
        return 2;
    for (size_t i = 0; i < count; i++) {
        char **const words = argv + 2 + 4 * i;

        runners[i] = (struct runner){.label = words[0], .input = words[1], .expected = words[2]};
        split_command(words[3], runners[i].argv);
    }
    for (size_t round = 0; round < rounds; round++)
        if (!run_round(runners, count, round))
            return 1;
    for (const struct runner *runner = runners; runner < runners + count; runner++)
        if (strcmp(runner->label, baseline->label) == 0 &&
            typical(runner, NULL, rounds) < typical(baseline, NULL, rounds))
            baseline = runner;
    for (const struct runner *runner = runners; runner < runners + count; runner++)
        if (runner == baseline || strcmp(runner->label, baseline->label) != 0)
            printf("  %-50s %9.2f ms %7.2fx\n", runner->label, typical(runner, NULL, rounds) * 1e3,
                   typical(runner, baseline, rounds));
    return 0;
}
