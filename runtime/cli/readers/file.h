/* One input file, and what the readers of its parts share. */
#ifndef FILE_H
#define FILE_H

#include "answers/run.h"
#include "input/cell.h"
#include "input/scanner.h"
#include "readers/model.h"

#define SEPARATORS ",;\t|" /* that may part cells, in the order in which they are tried */

enum format { FORMAT_HDU, FORMAT_USACO, FORMAT_LINES, FORMAT_CSV, FORMAT_TOTAL };

/* What the user asked for. Each side has a name, a number or a fixed board. */
struct request {
    enum format format;
    const char *names[SIDES]; /* of a column, or NULL */
    size_t numbers[SIDES];    /* of a column, from 1; or 0 */
    struct pair fixed;        /* a board, or zeros */
    bool chosen;              /* by --start or --goal */
    bool needs_header;
};

struct table {
    char separator;        /* 0 unless the file is a table */
    size_t width;          /* of the header, in cells; 0 if there is none */
    size_t columns[SIDES]; /* from 1; 0 for a fixed board */
    bool only_names;       /* the header has no other words than the names of those columns */
    bool repeats_names;
    bool has_pairs; /* below the header */
    bool has_titles;
};

enum warning {
    WARN_SPLIT_PAIR,
    WARN_HALVES,
    WARN_HIDDEN,
    WARN_WIDTH,
    WARN_NARROW,
    WARN_COMMENT,
    WARN_TITLE,
    WARN_SWALLOWED,
    WARN_SECOND_PAIR,
    WARNINGS
};

/* The text that is being read for one pair. Once it has been, shortcuts look for more like it. */
struct row {
    uint64_t start; /* its position in the source */
    uint64_t total; /* the source's, at that time */
    uint64_t line;
    unsigned pairs; /* that it has given */
    struct model model;
};

struct file {
    const struct request *request;
    struct source source;
    struct scanner scanner; /* which uses the source up */
    struct table table;
    struct row row;
    char declared;         /* the separator of a sep= line, or 0 */
    bool looks_like_table; /* though it has no header */
    uint64_t inner_lines;  /* line ends inside cells, which a spreadsheet's row numbers leave out */
    uint64_t header_hash;  /* where columns have numbers */
    uint64_t searched;     /* the position up to which quoted line ends have led to no header */
    uint8_t warnings[WARNINGS]; /* how many of each have been given */
};

static inline bool is_fixed(const struct request *request, enum side side)
{
    return has_board(&request->fixed, side);
}

static inline size_t boards_in_a_row(const struct request *request)
{
    return (size_t)SIDES - is_fixed(request, START) - is_fixed(request, GOAL);
}

static inline bool has_tables(const struct request *request)
{
    return request->format != FORMAT_LINES && (request->format != FORMAT_USACO || request->chosen);
}

/* Whether columns are chosen by their numbers alone, so that no header is needed. */
static inline bool is_numbered(const struct request *request)
{
    return request->names[START] == NULL && request->names[GOAL] == NULL &&
           request->numbers[START] + request->numbers[GOAL] > 0;
}

/* A side's column where there is no header to name it. Unless chosen, the boards come first. */
static inline size_t usual_column(const struct request *request, enum side side)
{
    if (is_numbered(request) || is_fixed(request, side))
        return request->numbers[side];
    return side == START ? 1 : boards_in_a_row(request);
}

/* Returns true the first time that it is asked about this kind. */
bool warn_once(struct file *file, enum warning kind);

/* Where the byte at this offset is. */
struct location file_locate(const struct file *file, size_t offset);

/* Reports on a cell of the row that comes next. */
PRINTF_LIKE(4)
void report_cell(const struct file *file, size_t offset, size_t column, const char *format, ...);

/* Ends the program, with advice on choosing columns if the file looks like a table. */
NO_RETURN void file_refuse(const struct file *file, const struct location *at, const char *cause);

void file_start_row(struct file *file);

/* Makes a run of one pair, from the boards of the sides that are not fixed. */
void file_accept(struct file *file, const struct token *boards, struct run *run);

/* Uses up the row that ends with this cell, and its line end, as the text of the run. */
void file_pass(struct file *file, const struct cell *last, enum run_kind kind, struct run *run);

#endif
