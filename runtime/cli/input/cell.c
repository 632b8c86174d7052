#include "input/cell.h"

#define NO_BYTE (-1)

static inline int byte_at(struct source *source, size_t at, size_t stop)
{
    return at < stop && source_has(source, at + 1) ? source->next[at] : NO_BYTE;
}

static inline bool ends_row(int byte)
{
    return byte == '\n' || byte == '\r' || byte == NO_BYTE;
}

/* The offset of the next such byte, CR or LF; or else of the file's end, or the stop. */
static inline size_t find(struct source *source, size_t at, size_t stop, uint8_t wanted)
{
    while (byte_at(source, at, stop) != NO_BYTE) {
        const uint8_t *const bytes = source->next;
        const size_t end = LEAST(stop, source_in_memory(source));

        while (at < end && bytes[at] != wanted && bytes[at] != '\n' && bytes[at] != '\r')
            at++;
        if (at < end)
            break;
    }
    return at;
}

size_t find_line_end(struct source *source, size_t start)
{
    return find(source, start, WHOLE_ROW, '\n');
}

size_t after_line_end(struct source *source, size_t end)
{
    return end + (source_matches(source, end, "\r\n") ? 2 : source_has(source, end + 1));
}

size_t after_mark(struct source *source, size_t start)
{
    const bool has_mark =
        byte_at(source, start, WHOLE_ROW) == 0xEF && source_matches(source, start, "\xEF\xBB\xBF");

    return has_mark ? start + 3 : start;
}

/* Skips spaces, and this other blank. */
static inline size_t skip_blanks(struct source *source, size_t at, size_t stop, char other)
{
    while (byte_at(source, at, stop) == ' ' || byte_at(source, at, stop) == other)
        at++;
    return at;
}

bool is_comment(struct source *source, size_t start, char separator)
{
    const size_t at =
        skip_blanks(source, after_mark(source, start), WHOLE_ROW, separator == '\t' ? ' ' : '\t');

    return byte_at(source, at, WHOLE_ROW) == '#' && byte_at(source, at + 1, WHOLE_ROW) <= ' ';
}

/* Moves the cell's end from its opening quote to just after its closing one. Inside, two quotes
 * stand for one. Returns false if there is no closing quote. */
static bool skip_quoted(struct cell *cell)
{
    struct source *const source = cell->source;
    const uint64_t line_ends = cell->line_ends;

    for (int byte = 0; byte != '"' || byte_at(source, ++cell->end, cell->stop) == '"';) {
        cell->end = find(source, cell->end + 1, cell->stop, '"');
        byte = byte_at(source, cell->end, cell->stop);
        if (byte == NO_BYTE)
            return false;
        cell->line_ends += byte != '"' && !source_matches(source, cell->end, "\r\n");
    }

    /* People type "Big" level as a cell. But across lines, text after the closing quote means that
     * this quote opens a later cell, and the rows between would be lost. */
    const int after = byte_at(source, skip_blanks(source, cell->end, cell->stop, ' '), cell->stop);
    return cell->line_ends == line_ends || after == cell->separator || ends_row(after);
}

bool cell_next(struct cell *cell)
{
    struct source *const source = cell->source;

    if (cell->kind != CELL_NOT_LAST)
        return false;
    cell->count++;
    cell->start = cell->end + 1;
    cell->end = skip_blanks(source, after_mark(source, cell->start), cell->stop, ' ');
    if (byte_at(source, cell->end, cell->stop) == '"' && !skip_quoted(cell)) {
        if (cell->stop == WHOLE_ROW) {
            cell->kind = CELL_UNCLOSED;
            return true;
        }
        cell->end = skip_blanks(source, cell->start, cell->stop, ' ');
    }
    cell->end = find(source, cell->end, cell->stop, (uint8_t)cell->separator);
    if (byte_at(source, cell->end, cell->stop) != cell->separator)
        cell->kind = cell->end > ROW_LIMIT ? CELL_PAST_LIMIT : CELL_LAST;
    return true;
}
