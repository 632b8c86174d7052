/* Runs each release beside this program, on generated and lightly damaged files. Where a release
 * ends with status 0, the output must be the same, unless it was wrong in a way that is listed
 * here.
 *
 * usage: releases BUILD_OF_1.0 BUILD_OF_1.1 FILES */
#define _POSIX_C_SOURCE 200809L

#include "support/check.h"
#include "support/child.h"
#include "support/harness.h"
#include "support/oracle.h"
#include "support/pattern.h"
#include "support/sheet.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PICK(array) ((array)[random_below(COUNT(array))])

enum release { VERSION_1_0, VERSION_1_1, RELEASES };

struct trial {
    enum release release;
    const char *format;
    const char *file;  /* in lower case, with no NUL bytes */
    const char *known; /* the right output, or NULL */
    const char *old;
    const char *old_err;
    struct result now;
};

static bool has(const char *text, const char *part)
{
    return strstr(text, part) != NULL;
}

/* Copies the file's line that has this number, or else the first that has both names. */
static const char *find_line(const struct trial *trial, unsigned long number, char *line,
                             size_t room)
{
    for (const char *next = trial->file; *next != '\0'; next += *next != '\0') {
        const int size = (int)strcspn(next, "\r\n");

        (void)snprintf(line, room, "%.*s", size, next);
        if (number == 0 ? has(line, "start") && has(line, "goal") && strncmp(line, "# ", 2) != 0 &&
                              !has(line, " and ")
                        : number == 1)
            return line;
        number -= number > 0;
        next += size + (strncmp(next + size, "\r\n", 2) == 0);
    }
    return "";
}

static const char *header_of(const struct trial *trial)
{
    static char line[256];

    return find_line(trial, 0, line, sizeof line);
}

/* The line that today's last warning or error is about, or nothing. */
static const char *named_line(const struct trial *trial)
{
    static char line[256];
    unsigned long number = 0;

    for (const char *next = trial->now.err; (next = strstr(next, "<stdin>:")) != NULL; next++)
        if (strncmp(strchr(next, ' '), " note", 5) != 0)
            number = strtoul(next + strlen("<stdin>:"), NULL, 10);
    return number == 0 ? "" : find_line(trial, number, line, sizeof line);
}

static size_t count_of(const char *text, const char *wanted)
{
    size_t count = 0;

    for (; *text != '\0'; text++)
        count += strchr(wanted, *text) != NULL;
    return count;
}

static bool missed_the_header(const struct trial *trial)
{
    return *header_of(trial) != '\0' &&
           (has(trial->old_err, "taken as the start") || has(header_of(trial), "#\t"));
}

static bool differed_from_known_answers(const struct trial *trial)
{
    return trial->known != NULL && trial->now.status == 0 &&
           strcmp(trial->now.out, trial->known) == 0;
}

static bool swapped_the_sides(const struct trial *trial)
{
    const char *const header = header_of(trial);

    return missed_the_header(trial) && strstr(header, "goal") < strstr(header, "start");
}

/* Under a header that begins with the two names, a pair with no separator is still to be read. */
static bool ignored_other_columns(const struct trial *trial)
{
    const char *const header = header_of(trial);
    const char *const row = named_line(trial);
    const size_t letters = count_of(header, "abcdefghijklmnopqrstuvwxyz(#1");
    const bool is_bare = strncmp(header, "start,goal,note", 15) == 0 && !has(row, ",") &&
                         count_of(row, "12345678") == 16;

    return missed_the_header(trial) && letters != strlen("startgoal") &&
           strcmp(header, "start,goal,start,goal") != 0 && *row != '\0' && !is_bare;
}

static bool merged_two_rows(const struct trial *trial)
{
    const char *const row = named_line(trial);

    return missed_the_header(trial) && count_of(row, "12345678") % 16 >= 8 &&
           count_of(row, ",;\t") > 0;
}

static bool skipped_a_table(const struct trial *trial)
{
    return trial->release == VERSION_1_1 && has(trial->old_err, "down to line") &&
           has(header_of(trial), "|") && trial->known != NULL;
}

static bool skipped_an_error(const struct trial *trial)
{
    return trial->release == VERSION_1_0 && has(named_line(trial), "#ref!");
}

static bool dropped_a_pair(const struct trial *trial)
{
    const char *const header = header_of(trial);

    return trial->release == VERSION_1_1 && trial->now.status == 0 &&
           count_of(header, ",;\t") > 1 &&
           count_of(trial->now.out, "\n") > count_of(trial->old, "\n");
}

static const struct {
    bool (*explains)(const struct trial *trial);
    const char *text;
} corrections[] = {
    {differed_from_known_answers,
     "the output was not that of the pairs which the file was made from"},
    {swapped_the_sides, "a header with goal first was taken for a title"},
    {ignored_other_columns,
     "a header with other columns was taken for a title, and a row does not fit it"},
    {merged_two_rows, "below a header, two rows with an empty cell each were taken for one pair"},
    {skipped_an_error, "a row of spreadsheet errors was taken for a title"},
    {skipped_a_table, "a table with bars, joined above another table, was taken for titles"},
    {dropped_a_pair, "the second pair of a row was dropped"},
};

/* A file as someone might type it, whether or not its rows suit its header. */
static void type_file(struct buffer *file)
{
    static const char *const above[] = {
        "Levels",  "(1) easy", "[2026]", "2026",    "# note",
        "",        ",,",       "sep=;",  "from,to", "# a\xE2\x80\xA8more words",
        "#TYPE X", "\"Set 3",  "|1|"};
    static const char *const headers[] = {"",
                                          "",
                                          "",
                                          "start,goal",
                                          "start goal",
                                          "start\tgoal",
                                          "start\t\tgoal",
                                          "Start;Goal",
                                          "goal,start",
                                          "goal start",
                                          "start,goal,",
                                          ",start,goal",
                                          "start,goal,note",
                                          "id,start,goal",
                                          "start,goal,start,goal",
                                          "#\tstart\tgoal",
                                          "# start,goal",
                                          "\"start\",\"goal\"",
                                          "start|goal",
                                          "start,goal # two"};
    static const char *const below[] = {
        "--------  --------", "(board),(board)", "-,-", "# 1,12345678,17245368", "", ",",
        "#REF!,#REF!"};
    static const char *const rows[] = {"abcdefgh ijklmnop",
                                       "abcdefgh,ijklmnop",
                                       "abcdefgh\tijklmnop",
                                       "abcdefgh;ijklmnop",
                                       "abcdefgh, ijklmnop,",
                                       "abcdefgh\nijklmnop",
                                       "\"abcdefgh\",\"ijklmnop\"",
                                       "7,abcdefgh,ijklmnop",
                                       "abcdefgh,ijklmnop,x",
                                       "abcdefgh,ijklmnop,ijklmnop,abcdefgh",
                                       "abcd/hgfe  ijkl/ponm # x, y",
                                       ",abcdefgh,ijklmnop",
                                       "a b c d e f g h\ti j k l m n o p",
                                       "(abcdefgh.0, ijklmnop.0)",
                                       "abcdefgh ijklmnop # x\xC2\x85y"};
    const char *const end = random_below(4) == 0 ? "\r\n" : "\n";
    const char *row = PICK(rows);

    file->size = 0;
    for (uint32_t left = random_below(2) * random_below(3); left > 0; left--)
        append(file, "%s%s", PICK(above), end);
    append(file, "%s%s", PICK(headers), end);
    if (random_below(4) == 0)
        append(file, "%s%s", PICK(below), end);
    for (uint32_t left = 1 + random_below(4); left > 0; left--) {
        char boards[2][8];
        char line[100];

        random_board(boards[0]);
        random_board(boards[1]);
        row = random_below(8) == 0 ? PICK(rows) : row;
        *fill_pattern(row, boards[0], boards[1], line) = '\0';
        append(file, "%s%s", line, end);
    }
}

static void damage(struct buffer *file)
{
    static const char strays[] = "\"',;\t \n\r#(x1\032";
    char *const at = file->bytes + random_below((uint32_t)file->size);
    const size_t rest = file->size - (size_t)(at - file->bytes);
    const uint32_t how = random_below(3); /* take a byte out, put one in, or change one */

    append(file, " ");
    memmove(at + (how == 1), at + (how == 0), rest);
    file->size -= 1U + (how == 0) - (how == 1);
    if (how > 0)
        *at = strays[random_below(sizeof strays - 1)];
}

static char old[16384];
static char old_err[4096];

/* Returns whether it ended with status 0. */
static bool run_release(const char *build, const char *format, const struct buffer *file)
{
    (void)setenv("BUILD", build, 1);
    struct child child =
        child_start((const char *const[]){"magicboard", "--format", format, NULL}, NULL);

    (void)child_send(&child, file->bytes, file->size);
    (void)close(child.in);
    child.in = -1;
    (void)child_receive(child.out, old, sizeof old - 1);
    (void)child_receive(child.err, old_err, sizeof old_err - 1);
    return child_finish(&child) == 0;
}

static unsigned alike[RELEASES];
static unsigned corrected[COUNT(corrections)];

static void compare(const struct trial *trial)
{
    size_t kind = 0;

    if (trial->now.status == 0 && strcmp(trial->now.out, trial->old) == 0) {
        alike[trial->release]++;
        return;
    }
    while (kind < COUNT(corrections) && !corrections[kind].explains(trial))
        kind++;
    if (EXPECT(kind < COUNT(corrections)))
        corrected[kind]++;
    else
        printf("  1.%d, %s, differs on:\n%.200s  %s", (int)trial->release, trial->format,
               trial->file, trial->now.err);
}

static void try_file(char *const *builds, const struct buffer *file, const char *format,
                     const char *known)
{
    static char text[16384];
    char arguments[32];
    size_t size = 0;

    for (size_t i = 0; i < file->size && size + 1 < sizeof text; i++)
        if (file->bytes[i] != '\0')
            text[size++] = (char)tolower((unsigned char)file->bytes[i]);
    text[size] = '\0';
    (void)snprintf(arguments, sizeof arguments, "--format %s", format);
    struct trial trial = {VERSION_1_0,
                          format,
                          text,
                          known,
                          old,
                          old_err,
                          run_program((struct setup){.arguments = arguments,
                                                     .input = file->bytes,
                                                     .input_size = file->size})};

    for (trial.release = strcmp(format, "csv") == 0; trial.release < RELEASES; trial.release++)
        if (run_release(builds[trial.release], format, file))
            compare(&trial);
    result_free(trial.now);
}

int main(int argc, char **argv)
{
    static const char *const formats[] = {"hdu", "hdu", "hdu",   "hdu",
                                          "csv", "csv", "usaco", "lines"};
    static struct sheet sheet;
    const unsigned long files = argc == 4 ? strtoul(argv[3], NULL, 10) : 0;

    oracle_search(ORACLE_CLASSIC);
    for (unsigned long turn = 0; turn < files; turn++) {
        const char *const format = formats[random_below(turn % 3 == 0 ? 6 : COUNT(formats))];
        const char *known = NULL;

        if (turn % 3 == 0) {
            sheet_make(&sheet, 1 + random_below(4));
            known = *format == 'c' ? sheet.answered.bytes : sheet.answers.bytes;
        } else {
            type_file(&sheet.file);
        }
        if (random_below(2) == 0)
            damage(&sheet.file);
        try_file(argv + 1, &sheet.file, format, known);
    }
    printf("  %u runs were as in 1.0, and %u as in 1.1. These were corrected:\n",
           alike[VERSION_1_0], alike[VERSION_1_1]);
    for (size_t kind = 0; kind < COUNT(corrections); kind++)
        printf("  %5u %s\n", corrected[kind], corrections[kind].text);
    EXPECT(alike[VERSION_1_0] > files / 10 && alike[VERSION_1_1] > files / 10);
    conclude("files read as the releases read them");
    return 0;
}
