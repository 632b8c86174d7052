/* Cells and lines, as RFC 4180 has them. They are found by their offset from the source's next
 * byte, and nothing is used up, so that a row can be written back as it came. */
#ifndef CELL_H
#define CELL_H

#include "input/source.h"

#define ROW_LIMIT SOURCE_LOOKAHEAD /* bytes */

struct cell {
    size_t start; /* quotes and blanks are included */
    size_t end;
    uint64_t line_ends; /* inside its quotes */
    enum {
        CELL_NOT_LAST, /* the next one starts at end + 1 */
        CELL_LAST,
        CELL_UNCLOSED, /* its quote is not closed, or not where a cell can end */
        CELL_PAST_LIMIT
    } kind;
};

/* To read the cells of the row at an offset, start from this and call cell_next while it is not
 * last. */
#define CELL_BEFORE(offset)                                                                        \
    {                                                                                              \
        .end = (size_t)(offset)-1, .kind = CELL_NOT_LAST                                           \
    }
void cell_next(struct source *source, char separator, struct cell *cell);

/* The offset of the next CR or LF, or of the file's end. Past ROW_LIMIT, it gives up. */
size_t find_line_end(struct source *source, size_t start);

/* The offset of the next line, given that of a line's end. */
size_t after_line_end(struct source *source, size_t end);

#endif
