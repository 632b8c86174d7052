/* Reads the rows of a table. */
#include "formats/table.h"

#include <inttypes.h>
#include <stdio.h>

enum { START, GOAL };
static const char *const names[] = {"start", "goal"};

struct row {
    struct cell cells[2]; /* the start and the goal; empty if the row ends before them */
    struct cell last;
    size_t width;
    uint64_t line_ends; /* inside quotes */
};

static void split_row(struct source *source, const struct table *table, struct row *row)
{
    *row = (struct row){.last = CELL_BEFORE(0)};
    for (; row->last.kind == CELL_NOT_LAST; row->width++) {
        cell_next(source, table->separator, &row->last);
        row->line_ends += row->last.line_ends;
        for (size_t side = START; side <= GOAL; side++) {
            if (row->width <= table->columns[side]) {
                row->cells[side].start =
                    row->width == table->columns[side] ? row->last.start : row->last.end;
                row->cells[side].end = row->last.end;
            }
        }
    }
}

static enum token_kind read_cell(const struct source *source, const struct cell *cell,
                                 struct scanner *scanner, struct token *token)
{
    scanner_read_board(scanner, source->next + cell->start, cell->end - cell->start, token);
    return token->kind;
}

static size_t count_filled_cells(struct source *source, char separator)
{
    struct cell cell = CELL_BEFORE(0);
    struct scanner scanner;
    struct token token;
    size_t count = 0;

    while (cell.kind == CELL_NOT_LAST) {
        cell_next(source, separator, &cell);
        count += read_cell(source, &cell, &scanner, &token) != TOKEN_FILE_END;
    }
    return count;
}

/* Where the byte at this offset is. */
static struct location locate(const struct text *text, size_t offset)
{
    struct location at = text->at;
    const uint8_t *const bytes = text->source.next;

    for (size_t i = 0; i < offset; i++) {
        if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n'))
            at = (struct location){at.name, at.line + 1, 1};
        else
            at.column += (bytes[i] & 0xC0) != 0x80; /* not the rest of a character */
    }
    return at;
}

/* A spreadsheet's row numbers do not count the line ends inside cells. */
static void report_cell(struct reader *reader, size_t offset, size_t column, const char *cause)
{
    const struct text *const text = &reader->scanner.text;
    const struct location at = locate(text, offset);

    report(reader_output(reader), &at, "row %" PRIu64 ", column %" PRIu64 ": %s",
           text->at.line - reader->file.table.line_ends, (uint64_t)column + 1, cause);
}

static void refuse_if_unfinished(struct reader *reader, const struct row *row)
{
    if (row->last.kind == CELL_UNCLOSED)
        report_cell(reader, row->last.start, row->width - 1,
                    row->last.end > ROW_LIMIT
                        ? "this quote is not closed within 1 MiB, the limit for a row"
                        : "this quote is not closed; a quote inside quotes is written twice");
    else if (row->last.kind == CELL_PAST_LIMIT)
        report_cell(reader, 0, row->width - 1, "this row is longer than the limit of 1 MiB");
    else
        return;
    output_exit(reader_output(reader), STATUS_BAD);
}

static void use_up(struct reader *reader, size_t size, uint64_t lines, struct run *run)
{
    struct text *const text = &reader->scanner.text;

    run->rows = text->source.next;
    run->row_size = size;
    text->source.next += size;
    text->at.line += lines;
}

enum reading table_pass(struct reader *reader, size_t size, enum run_kind kind, struct run *run)
{
    const struct text *const text = &reader->scanner.text;

    use_up(reader, size, locate(text, size).line - text->at.line, run);
    return reader_pass(reader, kind, run);
}

static bool is_comment(struct source *source, char separator)
{
    if (source->next[0] > '#' && source->next[0] < 0x80) /* as in most rows */
        return false;
    size_t at = source_matches(source, 0, "\xEF\xBB\xBF") ? 3 : 0;

    while (at < ROW_LIMIT && (source_matches(source, at, " ") ||
                              (separator != '\t' && source_matches(source, at, "\t"))))
        at++;
    return source_matches(source, at, "#") &&
           (!source_has(source, at + 2) || source->next[at + 1] <= ' ');
}

/* A first cell such as "# 7" makes a whole row look like a comment. */
static enum reading skip_comment(struct reader *reader, struct run *run)
{
    struct source *const source = &reader->scanner.text.source;
    const size_t end = find_line_end(source, 0);
    struct scanner scanner;
    struct token token;
    struct text line;
    struct row row;

    if (end > ROW_LIMIT)
        refuse_if_unfinished(reader, &(struct row){.last.kind = CELL_PAST_LIMIT, .width = 1});
    text_of_bytes(&line, source->next, end);
    split_row(&line.source, &reader->file.table, &row);
    if (read_cell(source, &row.cells[START], &scanner, &token) == TOKEN_BOARD &&
        read_cell(source, &row.cells[GOAL], &scanner, &token) == TOKEN_BOARD &&
        reader_learn(reader, FACT_WARNED_OF_COMMENT))
        report_cell(reader, 0, 0,
                    "warning: skipped as a comment; if it is a row, put its first cell in quotes");
    return table_pass(reader, after_line_end(source, end), RUN_TEXT, run);
}

/* Says why a row gives no pair, unless it is one that may be skipped. */
static enum run_kind explain_row(struct reader *reader, const struct row *row)
{
    const struct table *const table = &reader->file.table;
    struct source *const source = &reader->scanner.text.source;
    struct scanner scanner;
    struct token token;
    char cause[CAUSE_SIZE + 100];

    if (count_filled_cells(source, table->separator) == 0)
        return row->width > 1 ? RUN_EMPTY_CELLS : RUN_TEXT;
    if (table->width > 0 && cell_is_word(source, &row->cells[START], names[START]) &&
        cell_is_word(source, &row->cells[GOAL], names[GOAL]))
        return RUN_HEADER;

    const size_t side = read_cell(source, &row->cells[START], &scanner, &token) == TOKEN_BOARD;
    const enum token_kind kind = read_cell(source, &row->cells[side], &scanner, &token);
    if (kind == TOKEN_BOARD)
        (void)snprintf(cause, sizeof cause,
                       "more than two cells; add a header that names the start and goal columns");
    else if (kind == TOKEN_FILE_END)
        (void)snprintf(cause, sizeof cause, "the %s is missing", names[side]);
    else
        (void)snprintf(cause, sizeof cause, "bad %s: %s%s", names[side], scanner.cause,
                       table->width == 0 && !reader->scanner.seen_board
                           ? " (a header must name the start and goal columns)"
                           : "");
    report_cell(reader, row->cells[side].start, table->columns[side], cause);
    return RUN_BAD;
}

enum reading table_read_row(struct reader *reader, struct run *run)
{
    struct table *const table = &reader->file.table;
    struct source *const source = &reader->scanner.text.source;
    struct scanner scanner;
    struct token tokens[2];
    struct row row;
    bool is_pair = true;

    if (is_comment(source, table->separator))
        return skip_comment(reader, run);
    split_row(source, table, &row);
    refuse_if_unfinished(reader, &row);
    const size_t size = after_line_end(source, row.last.end);

    for (size_t side = START; side <= GOAL && is_pair; side++) {
        is_pair = read_cell(source, &row.cells[side], &scanner, &tokens[side]) == TOKEN_BOARD;
        if (is_pair && tokens[side].in_halves)
            tokens[side].at = locate(&reader->scanner.text, row.cells[side].start);
    }
    if (table->width == 0 && row.width > 2) /* with no header, any of the cells could be an id */
        is_pair = is_pair && count_filled_cells(source, table->separator) == 2;
    if (is_pair && reader->format->keeps_rows && table->width > 0 && row.width != table->width &&
        reader_learn(reader, FACT_WARNED_OF_WIDTH))
        report_cell(reader, row.last.end, row.width,
                    "warning: this row and the header have different numbers of cells, so the "
                    "answer is not under its heading");

    const enum run_kind kind = is_pair ? RUN_PAIRS : explain_row(reader, &row);
    use_up(reader, size, 1 + row.line_ends, run);
    table->line_ends += row.line_ends;
    reader->scanner.seen_board = reader->scanner.seen_board || is_pair;
    return is_pair ? reader_accept(reader, &tokens[START], &tokens[GOAL], run)
                   : reader_pass(reader, kind, run);
}
