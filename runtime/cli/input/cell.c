#include "input/cell.h"

#define NO_BYTE (-1)

static inline int byte_at(struct source *source, size_t at)
{
    return at <= ROW_LIMIT && source_has(source, at + 1) ? source->next[at] : NO_BYTE;
}

static inline bool ends_row(int byte)
{
    return byte == '\n' || byte == '\r' || byte == NO_BYTE;
}

/* The offset of the next such byte, CR or LF; or else of the file's end, or one past the limit. */
static inline size_t find(struct source *source, size_t at, uint8_t wanted)
{
    while (byte_at(source, at) != NO_BYTE) {
        const uint8_t *next = source->next + at;

        while (next < source->end && *next != wanted && *next != '\n' && *next != '\r')
            next++;
        at = (size_t)(next - source->next);
        if (next < source->end)
            break;
    }
    return at <= ROW_LIMIT ? at : ROW_LIMIT + 1;
}

size_t find_line_end(struct source *source, size_t start)
{
    return find(source, start, '\n');
}

size_t after_line_end(struct source *source, size_t end)
{
    if (byte_at(source, end) == '\n')
        return end + 1;
    return end + (source_matches(source, end, "\r\n") ? 2 : source_has(source, end + 1));
}

static size_t skip_spaces(struct source *source, size_t at)
{
    while (byte_at(source, at) == ' ')
        at++;
    return at;
}

/* Moves the cell's end from its opening quote to just after its closing one. Inside, two quotes
 * stand for one. Returns false if there is no closing quote. */
static bool skip_quoted(struct source *source, struct cell *cell)
{
    for (;;) {
        cell->end = find(source, cell->end + 1, '"');
        const int byte = byte_at(source, cell->end);

        if (byte == NO_BYTE)
            return false;
        if (byte == '"' && byte_at(source, ++cell->end) != '"')
            return true;
        cell->line_ends += byte == '\n' || (byte == '\r' && byte_at(source, cell->end + 1) != '\n');
    }
}

void cell_next(struct source *source, char separator, struct cell *cell)
{
    const size_t start = cell->end + 1;
    const bool has_mark =
        byte_at(source, start) == 0xEF && source_matches(source, start, "\xEF\xBB\xBF");

    *cell = (struct cell){start, skip_spaces(source, start + (has_mark ? 3 : 0)), 0, CELL_UNCLOSED};
    if (byte_at(source, cell->end) == '"') {
        if (!skip_quoted(source, cell))
            return;

        /* People type "Big" level as a cell-> But across lines, text after the closing quote means
         * that this quote opens a later cell, and the rows between would be lost. */
        const int after = byte_at(source, skip_spaces(source, cell->end));
        if (cell->line_ends > 0 && after != separator && !ends_row(after))
            return;
    }
    cell->end = find(source, cell->end, (uint8_t)separator);
    cell->kind = byte_at(source, cell->end) == separator ? CELL_NOT_LAST : CELL_LAST;
    if (cell->end > ROW_LIMIT)
        cell->kind = CELL_PAST_LIMIT;
}
