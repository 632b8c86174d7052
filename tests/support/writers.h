/* Known pairs, as a spreadsheet, Markdown, NumPy, sqlite3 or pandas would write them. A cell that
 * is a backspace is left out, with its separator. */
#ifndef WRITERS_H
#define WRITERS_H

#include <stdbool.h>
#include <stddef.h>

#define MOST_COLUMNS 6
#define MOST_ROWS    40
#define CELL_SIZE    48
#define LINE_SIZE    (MOST_COLUMNS * (CELL_SIZE + 4))

enum role { START, GOAL, ID, NAME, TIME, OTHER_BOARD, ROLES };
enum writer { CSV, MARKDOWN, NUMPY, SQLITE, PANDAS, SPACES, LIST, TWO_LINES, WRITERS };
enum choice { BY_NAME, BY_NUMBER, FIXED_GOAL };

struct table {
    enum writer writer;
    char separator;
    size_t width;
    size_t rows;
    enum role roles[MOST_COLUMNS];
    char cells[1 + MOST_ROWS][MOST_COLUMNS][CELL_SIZE]; /* the header is first */
    const char *answers[1 + MOST_ROWS];                 /* NULL once a board is gone */
    size_t hurt_row;                                    /* or 0 */
    bool has_other_boards;
    bool shows_other_boards; /* in its first row */
    bool has_goal_first;     /* in a comment, in a list or under one */
};

struct line {
    char text[LINE_SIZE];
    enum { REMARK, HEADER, HALF_ROW, ROW } kind;
    const char *answer;
};

extern struct line lines[2 * (3 * MOST_ROWS + 8)];
extern size_t line_count;
extern enum choice choice; /* of the columns, on the command line */

bool is_spaced(const struct table *table);

/* From 0, or else the width. */
size_t column_of(const struct table *table, enum role role);

/* These make a random table, and the last adds it to the lines. */
void choose_columns(struct table *table);
void fill(struct table *table);
void write_table(struct table *table, bool has_titles);

#endif
