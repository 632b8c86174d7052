/* The reader owns the input, and turns it into runs. A row is the text that gives one pair.
 *
 * A format reads the ordinary way, one pair at a time, and alone decides what input means. After a
 * row that gave one pair and changed nothing else, the reader takes that row's shape. The format
 * would treat later rows of that shape in the same way, so those go to a kernel. */
#ifndef READER_H
#define READER_H

#include "input/scanner.h"
#include "kernels/run.h"

struct reader;

enum reading {
    READ_RUN,
    READ_NOTHING, /* such as the end of a line */
    READ_END
};

struct format {
    const char *name;
    enum reading (*read)(struct reader *reader, struct run *run);
    enum text_rule text_rule;
    const char *title_note; /* as in a scanner */
    bool goal_only;
    bool keeps_rows;          /* the output has each row of the input */
    enum style style;         /* unless an option asks for another */
    enum style refused_style; /* if refusal is not NULL */
    const char *refusal;
};

/* Things that a file has shown, and that change how the rest of it is read. */
enum fact {
    FACT_SPLIT_PAIR = 1 << 0, /* a pair on two lines */
    FACT_CELLS = 1 << 1,      /* a pair on one line, parted by a comma, semicolon or tab */
    FACT_WARNED_OF_SPLIT = 1 << 2,
    FACT_WARNED_OF_HALVES = 1 << 3,
    FACT_WARNED_OF_COMMENT = 1 << 4,
    FACT_WARNED_OF_WIDTH = 1 << 5
};

struct table {
    char separator;
    bool only_names;    /* the header has no other words than start and goal */
    size_t width;       /* of the header, in cells; 0 if there is no header */
    size_t columns[2];  /* of the start and the goal, from 0 */
    uint64_t line_ends; /* inside cells, so far */
};

/* What the reader knows of one file. */
struct progress {
    unsigned facts;
    bool has_ahead;
    struct token ahead;
    struct location split; /* the start of the last pair that took two lines */
    uint64_t split_line;   /* and the line of its goal */
    struct table table;
    uint64_t next_search; /* the first line that has not been searched for a header */

    /* The row that is being read the ordinary way. */
    const uint8_t *row; /* NULL if it cannot give a shape */
    uint64_t row_line;
    uint64_t row_changes;
    unsigned row_pairs;
    struct found_board start;
    struct found_board goal;

    uint64_t shape_lines; /* 0 if there is no shape */
};

struct reader {
    const struct format *format;
    const struct kernel *kernel; /* NULL until the job is large */
    uint64_t ordinary_pairs;     /* these three count over all files */
    uint64_t portable_pairs;
    uint64_t vector_pairs;
    struct scanner scanner;
    struct progress file;
    struct shape shape;
    struct source_memory memory;
};

void reader_open(struct reader *reader, struct output *output, const char *path,
                 const struct format *format);
void reader_close(struct reader *reader);

/* Returns false at the end of the file. Bad input ends the program, if the format says so. */
bool reader_next(struct reader *reader, struct run *run);

/* The rest is for formats. */

const struct token *reader_peek(struct reader *reader);

/* Ends the program at a bad token. */
void reader_take(struct reader *reader, struct token *token);

/* Makes a run of one pair, and returns READ_RUN. The start is NULL in a format of goals. */
enum reading reader_accept(struct reader *reader, const struct token *start,
                           const struct token *goal, struct run *run);

/* Makes a run of one row that has no pair, and returns READ_RUN. */
enum reading reader_pass(struct reader *reader, enum run_kind kind, struct run *run);

/* Notes the fact, and returns whether it is new. */
bool reader_learn(struct reader *reader, enum fact fact);

static inline bool reader_at_line_start(const struct reader *reader)
{
    return !reader->file.has_ahead && reader->scanner.text.at.column == 1;
}

static inline bool reader_may_find_header(const struct reader *reader)
{
    return !reader->scanner.seen_board && reader->scanner.text.at.line >= reader->file.next_search;
}

static inline struct output *reader_output(const struct reader *reader)
{
    return reader->scanner.text.source.output;
}

#endif
