#include "input/reader.h"

#include <inttypes.h>
#include <string.h>

void reader_open(struct reader *reader, const char *path, enum format format)
{
    scanner_open(&reader->scanner, path, format);
    reader->has_ahead = false;
    reader->warned = false;
    reader->split_line = 0;
}

void reader_close(const struct reader *reader)
{
    source_close(&reader->scanner.text.source);
}

bool reader_is_idle(const struct reader *reader)
{
    return reader->scanner.seen_board && !reader->has_ahead &&
           reader->scanner.text.place.column == 1;
}

static void warn_of_split_pair(struct reader *reader)
{
    if (!reader->warned)
        report(&reader->split,
               "warning: a board may be missing: this start is paired with a goal on line %" PRIu64,
               reader->split_line);
    reader->warned = true;
}

/* Free-flowing boards are legal, but this is also how a row with an empty cell looks. */
static void doubt_split_pair(struct reader *reader)
{
    if (reader->scanner.seen_comma)
        fail(STATUS_BAD, &reader->split,
             "this start has no goal on its line, so a board is missing; put one pair on each row");
    warn_of_split_pair(reader);
}

static const struct token *peek(struct reader *reader)
{
    if (!reader->has_ahead) {
        scanner_next(&reader->scanner, &reader->ahead);
        reader->has_ahead = true;
        if (reader->ahead.kind == TOKEN_BOARD && reader->ahead.place.line == reader->split_line)
            doubt_split_pair(reader);
    }
    return &reader->ahead;
}

static struct token take(struct reader *reader)
{
    const struct token token = *peek(reader);

    reader->has_ahead = false;
    if (token.kind == TOKEN_BAD || token.kind == TOKEN_SURPLUS)
        fail(STATUS_BAD, &token.place, "%s", reader->scanner.cause);
    return token;
}

static struct token take_goal(struct reader *reader, const struct token *start)
{
    struct token goal;
    bool comma_between = false;

    do {
        goal = take(reader);
        comma_between = comma_between || goal.after_comma;
    } while (goal.kind == TOKEN_LINE_END);
    if (goal.kind == TOKEN_FILE_END)
        fail(STATUS_BAD, &start->place, "the start %.8s has no goal%s", start->board,
             start->spelt && !start->shares_line ? "; for goals alone, use --format usaco" : "");
    if (goal.place.line != start->place.line) {
        reader->split = start->place;
        reader->split_line = goal.place.line;
        if (start->shares_line)
            doubt_split_pair(reader);
        /* In a table, see the rest of the row before answering what may be the wrong pair. */
        if (reader->scanner.seen_comma || text_peek(&reader->scanner.text) != ' ')
            (void)peek(reader);
        if (comma_between) /* a list, or two rows that each have an empty cell */
            warn_of_split_pair(reader);
    }
    return goal;
}

static enum reading read_flowing(struct reader *reader, struct pair *pair)
{
    const bool goals_only = reader->scanner.format == FORMAT_USACO;
    const struct token first = take(reader);

    if (first.kind != TOKEN_BOARD)
        return first.kind == TOKEN_LINE_END ? READ_LINE_END : READ_END;
    const struct token goal = goals_only ? first : take_goal(reader, &first);
    if (goal.spelt && peek(reader)->kind == TOKEN_SURPLUS)
        (void)take(reader);
    memcpy(pair->start, goals_only ? IN_ORDER : first.board, TILES);
    memcpy(pair->goal, goal.board, TILES);
    return READ_PAIR;
}

static enum reading read_line(struct scanner *scanner, struct pair *pair)
{
    static const char *const too_few[] = {"no boards on this line; it needs a start and a goal",
                                          "the start has no goal on this line"};
    struct token token;
    size_t count = 0;

    if (text_peek(&scanner->text) == TEXT_END)
        return READ_END;
    for (scanner_next(scanner, &token); token.kind == TOKEN_BOARD && count < 2; count++) {
        memcpy(count == 0 ? pair->start : pair->goal, token.board, TILES);
        scanner_next(scanner, &token);
    }
    if (token.kind != TOKEN_LINE_END && token.kind != TOKEN_FILE_END) {
        report(&token.place, "%s",
               token.kind == TOKEN_BOARD ? "more than two boards on this line" : scanner->cause);
        scanner_skip_line(scanner);
        return READ_BAD_LINE;
    }
    if (count == 2)
        return READ_PAIR;
    report(&token.place, "%s", too_few[count]);
    return READ_BAD_LINE;
}

enum reading reader_next(struct reader *reader, struct pair *pair)
{
    if (reader->scanner.format == FORMAT_LINES)
        return read_line(&reader->scanner, pair);
    return read_flowing(reader, pair);
}
