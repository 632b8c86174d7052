/* The default format: starts and goals follow one another, with any separators and line ends.
 * A header makes the file a table. */
#include "formats/formats.h"
#include "formats/table.h"

#include <inttypes.h>

#define GAP_BETWEEN_CELLS (GAP_COMMA | GAP_TAB)

/* A split pair has its start and its goal on different lines. */
static void warn_of_split(struct reader *reader)
{
    if (reader_learn(reader, FACT_WARNED_OF_SPLIT))
        report(reader_output(reader), &reader->file.split,
               "warning: a board may be missing: this start is paired with a goal on line %" PRIu64,
               reader->file.split_line);
}

/* A split pair may have other boards on its lines, but a row with an empty cell looks the same. */
static void doubt_split(struct reader *reader)
{
    if (reader->scanner.seen_comma)
        fail(reader_output(reader), STATUS_BAD, &reader->file.split,
             "this start has no goal on its line, so a board is missing; put one pair on each row");
    warn_of_split(reader);
}

static const struct token *checked(struct reader *reader, const struct token *token)
{
    if (token->kind == TOKEN_BOARD && token->at.line == reader->file.split_line)
        doubt_split(reader);
    return token;
}

static void check_split(struct reader *reader, const struct token *start, const struct token *goal,
                        unsigned gap)
{
    reader->file.split = start->at;
    reader->file.split_line = goal->at.line;
    if (start->after_board)
        doubt_split(reader);

    /* Where there are commas, see the rest of the line before answering what may be the wrong pair.
     */
    if (reader->scanner.seen_comma || !is_blank(text_peek(&reader->scanner.text)))
        (void)checked(reader, reader_peek(reader));
    (void)reader_learn(reader, FACT_SPLIT_PAIR);
    if ((gap & GAP_BETWEEN_CELLS) || (reader->file.facts & FACT_CELLS))
        warn_of_split(reader); /* these may be two rows that each have an empty cell */
}

static void note_cells(struct reader *reader, const struct token *start)
{
    if (reader_learn(reader, FACT_CELLS) && (reader->file.facts & FACT_SPLIT_PAIR) &&
        reader_learn(reader, FACT_WARNED_OF_SPLIT))
        report(reader_output(reader), &start->at,
               "warning: a board may be missing: this row has two, but an earlier pair took two "
               "lines");
}

static enum reading read_pair(struct reader *reader, struct run *run)
{
    struct token start;
    struct token goal;
    unsigned gap = 0;

    reader_take(reader, &start);
    if (checked(reader, &start)->kind != TOKEN_BOARD)
        return start.kind == TOKEN_LINE_END ? READ_NOTHING : READ_END;
    do {
        reader_take(reader, &goal);
        gap |= goal.gap;
    } while (goal.kind == TOKEN_LINE_END);
    if (goal.kind == TOKEN_FILE_END)
        fail(reader_output(reader), STATUS_BAD, &start.at, "the start %.8s has no goal%s",
             start.board.tiles,
             start.single_digits && !start.after_board ? "; for goals alone, use --format usaco"
                                                       : "");
    if (goal.at.line != start.at.line)
        check_split(reader, &start, &goal, gap);
    else if (gap & GAP_BETWEEN_CELLS)
        note_cells(reader, &start);
    if (goal.single_digits && checked(reader, reader_peek(reader))->kind == TOKEN_EXTRA_DIGITS)
        reader_take(reader, &goal);
    if (reader->file.table.columns[0] >
        reader->file.table.columns[1]) /* the header is "goal start" */
        return reader_accept(reader, &goal, &start, run);
    return reader_accept(reader, &start, &goal, run);
}

/* Under a header of just the two names, a line of boards needs no cells. But a comma or a tab makes
 * it a row if it has a lone board, or if the header has empty cells too. */
static bool is_bare_line(struct source *source, const struct table *table)
{
    const size_t size = find_line_end(source, 0);
    struct scanner scanner;
    struct token token = {.kind = TOKEN_BOARD};
    unsigned boards = 0;
    unsigned gaps = 0;

    scanner_of_bytes(&scanner, source->next, size);
    for (; token.kind == TOKEN_BOARD && boards <= 2; boards += token.kind == TOKEN_BOARD) {
        scanner_next(&scanner, &token);
        gaps |= token.gap;
    }
    if (token.kind == TOKEN_BAD || token.kind == TOKEN_EXTRA_DIGITS)
        return false;
    return (boards != 1 && table->width == 2) || !(gaps & GAP_BETWEEN_CELLS);
}

static enum reading read_next(struct reader *reader, struct run *run)
{
    struct text *const text = &reader->scanner.text;
    const struct table *const table = &reader->file.table;
    size_t title_bytes = 0;

    if ((table->width == 0 && !reader_may_find_header(reader)) || !reader_at_line_start(reader) ||
        text_peek(text) == TEXT_END)
        return read_pair(reader, run);
    if (table->width == 0 && table_find_header(reader, &title_bytes)) {
        (void)table_pass(reader, title_bytes, RUN_TEXT, run);
        reader->scanner.seen_board = true; /* nothing below a header is a title */
        if (table->separator == ' ') {
            text_next_line(text);
            return READ_NOTHING;
        }
    }
    if (table->width == 0 || (table->only_names && is_bare_line(&text->source, table)))
        return read_pair(reader, run);
    (void)table_read_row(reader, run);
    if (run->kind == RUN_BAD)
        output_exit(reader_output(reader), STATUS_BAD);
    return run->kind == RUN_PAIRS ? READ_RUN : READ_NOTHING;
}

const struct format hdu_format = {
    .name = "hdu",
    .read = read_next,
    .title_note = "; the first board is taken as the start",
};
