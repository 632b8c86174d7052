/* Cells and lines, as RFC 4180 has them. They are found by their offset from the source's next
 * byte, and nothing is used up, so that a row can be written back as it came. */
#ifndef CELL_H
#define CELL_H

#include "input/text.h"

#define ROW_LIMIT SOURCE_LOOKAHEAD /* bytes */
#define WHOLE_ROW (ROW_LIMIT + 1)

struct cell {
    struct source *source;
    char separator;
    size_t stop;
    size_t start; /* quotes and blanks are included */
    size_t end;
    size_t count;       /* of the row's cells, up to and with this one */
    uint64_t line_ends; /* inside their quotes */
    enum {
        CELL_NOT_LAST, /* the next one starts at end + 1 */
        CELL_LAST,
        CELL_UNCLOSED, /* its quote is not closed, or not where a cell can end */
        CELL_PAST_LIMIT
    } kind;
};

/* Comes before the cells of the row that starts at this offset. The stop is WHOLE_ROW, or else the
 * end of one line, in which a quote that is not closed is plain text. */
static inline struct cell cell_before(struct source *source, char separator, size_t start,
                                      size_t stop)
{
    return (struct cell){source, separator, stop, start, start - 1, 0, 0, CELL_NOT_LAST};
}

/* Returns false after the last cell, and leaves that one as it is. */
bool cell_next(struct cell *cell);

static inline struct text cell_text(const struct cell *cell)
{
    return text_between(cell->source, cell->start, cell->end);
}

/* The offset of the next CR or LF, or of the file's end. Past ROW_LIMIT, it gives up. */
size_t find_line_end(struct source *source, size_t start);

/* The offset of the next line, given that of a line's end. */
size_t after_line_end(struct source *source, size_t end);

/* The offset after any byte-order mark. Files that were joined may have one on any line. */
size_t after_mark(struct source *source, size_t start);

/* Whether the whole line is a comment. Where tabs part the cells, a tab is no blank. */
bool is_comment(struct source *source, size_t start, char separator);

#endif
