#include "readers/pairs.h"

#include <inttypes.h>

#define NEEDS_ONE_BOARD "the other side is fixed, so a line needs just one board"

static void warn_of_split(const struct pairs *pairs, struct file *file)
{
    if (warn_once(file, WARN_SPLIT_PAIR))
        report(file->source.output, &pairs->split,
               "warning: a board may be missing: this start is paired with a goal on line %" PRIu64,
               pairs->split_line);
}

/* A pair on two lines may share them with other boards, but a row with an empty cell looks the
 * same. */
static void doubt_split(const struct pairs *pairs, struct file *file)
{
    if (file->scanner.gaps & GAP_PUNCTUATION)
        file_refuse(
            file, &pairs->split,
            "this start has no goal on its line, so a board is missing; put one pair on each row");
    warn_of_split(pairs, file);
}

static const struct token *peek(struct pairs *pairs, struct file *file)
{
    if (pairs->has_ahead)
        return &pairs->ahead;
    scanner_next(&file->scanner, &pairs->ahead);
    pairs->has_ahead = true;
    if (file->scanner.hidden.line > 0 && warn_once(file, WARN_HIDDEN))
        report(file->source.output, &file->scanner.hidden,
               "warning: the comment goes on past this line end, since what follows is not just "
               "boards");
    if (pairs->ahead.kind == TOKEN_BOARD && pairs->ahead.at.line == pairs->split_line)
        doubt_split(pairs, file);
    return &pairs->ahead;
}

static enum token_kind take(struct pairs *pairs, struct file *file, struct token *token)
{
    char cause[CAUSE_SIZE];

    *token = *peek(pairs, file);
    pairs->has_ahead = false;
    if (token->kind <= TOKEN_FILE_END)
        return token->kind;
    scanner_explain(&file->scanner, token, !file->table.has_pairs && !token->after_board, cause);
    if (!file->table.has_pairs && !token->after_board && !file->looks_like_table)
        advise_on_title(&file->scanner.word, cause);
    file_refuse(file, &token->at, cause);
}

void pairs_note_cells(struct pairs *pairs, struct file *file, const struct location *at)
{
    pairs->seen_cells = true;
    if (pairs->split_line > 0 && warn_once(file, WARN_SPLIT_PAIR))
        report(file->source.output, at,
               "warning: a board may be missing: this row has two, but an earlier pair took two "
               "lines");
}

static NO_RETURN void refuse_lone_start(const struct file *file, const struct token *start)
{
    const char *advice = "";

    if (!start->after_board && start->single_digits)
        advice = "; for goals alone, use --format usaco";
    else if (!start->after_board && start->at.column == 1)
        advice = "; if all starts have one goal, give it with --goal";
    fail(file->source.output, STATUS_BAD, &start->at, "the start %.8s has no goal%s", start->tiles,
         advice);
}

static void take_second(struct pairs *pairs, struct file *file, const struct token *first,
                        struct token *second)
{
    unsigned gap = 0;

    for (; take(pairs, file, second) == TOKEN_LINE_END; gap |= second->gap)
        continue;
    gap |= second->gap;
    if (second->kind == TOKEN_FILE_END)
        refuse_lone_start(file, first);
    if (second->at.line == first->at.line) {
        if (gap & GAP_BETWEEN_CELLS)
            pairs_note_cells(pairs, file, &first->at);
        return;
    }
    pairs->split = first->at;
    pairs->split_line = second->at.line;
    if (first->after_board)
        doubt_split(pairs, file);

    /* With commas, see the rest of the line before answering what may be a wrong pair. */
    if ((file->scanner.gaps & GAP_PUNCTUATION) || !is_blank(text_peek(&file->scanner.text)))
        (void)peek(pairs, file);
    if ((gap & GAP_BETWEEN_CELLS) || pairs->seen_cells) /* two rows may each have an empty cell */
        warn_of_split(pairs, file);
}

/* For a row on one line. The row's own separator has had its effect, so it may come again. */
static void allow_spacing(struct file *file, const struct token *boards, bool goal_first)
{
    const struct table *const table = &file->table;
    const size_t count = boards_in_a_row(file->request);
    struct leeway *const leeway = &file->row.model.leeway;

    *leeway = (struct leeway){' ',   true,    file->request->format != FORMAT_LINES, {0, 0}, count,
                              count, SIZE_MAX};
    leeway->columns[goal_first] = 1;
    if (count == 1)
        return;
    leeway->columns[!goal_first] = 2;
    for (const char *next = SEPARATORS; *next != '\0'; next++)
        if ((boards[!goal_first].gap & gap_of((uint8_t)*next)) &&
            (table->separator == '\0' || (table->only_names && table->width == 2)))
            leeway->separator = *next;
    if (boards[START].at.line != boards[GOAL].at.line)
        leeway->separator = '\0';
}

bool pairs_read(struct pairs *pairs, struct file *file, struct run *run)
{
    const struct request *const request = file->request;
    const bool is_one_sided = boards_in_a_row(request) == 1;
    const bool goal_first = is_one_sided ? is_fixed(request, START)
                                         : file->table.columns[START] > file->table.columns[GOAL];
    struct token boards[SIDES];
    struct token *const first = &boards[goal_first];
    struct token *const last = is_one_sided ? first : &boards[!goal_first];

    if (take(pairs, file, first) != TOKEN_BOARD)
        return first->kind == TOKEN_LINE_END;
    if (!is_one_sided)
        take_second(pairs, file, first, last);
    else if (request->chosen && request->format != FORMAT_USACO &&
             peek(pairs, file)->kind == TOKEN_BOARD)
        file_refuse(file, &pairs->ahead.at, NEEDS_ONE_BOARD);
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Branch): take_second has set it */
    if (last->single_digits && peek(pairs, file)->kind == TOKEN_EXTRA_DIGITS)
        (void)take(pairs, file, last);
    file_accept(file, boards, run);
    allow_spacing(file, boards, goal_first);
    return true;
}

bool pairs_read_line(struct file *file, struct run *run)
{
    struct scanner *const scanner = &file->scanner;
    const size_t wanted = boards_in_a_row(file->request);
    struct token tokens[SIDES + 1];
    struct token *last = &tokens[is_fixed(file->request, START)];
    char explained[CAUSE_SIZE];
    const char *cause = explained;
    size_t count = 0;

    if (text_peek(&scanner->text) == TEXT_END)
        return false;
    for (scanner_next(scanner, last); last->kind == TOKEN_BOARD && count < wanted; count++)
        scanner_next(scanner, ++last);

    const bool at_end = last->kind == TOKEN_LINE_END || last->kind == TOKEN_FILE_END;
    if (at_end && count == wanted) {
        file_accept(file, tokens, run);
        allow_spacing(file, tokens, is_fixed(file->request, START));
        return true;
    }
    if (wanted == 1 && (at_end || last->kind == TOKEN_BOARD))
        cause = NEEDS_ONE_BOARD;
    else if (at_end)
        cause = count == 0 ? "no boards on this line; it needs a start and a goal"
                           : "the start has no goal on this line";
    else if (last->kind == TOKEN_BOARD)
        cause = "more than two boards on this line";
    else
        scanner_explain(scanner, last, !file->table.has_pairs && count == 0, explained);
    report(file->source.output, &last->at, "%s", cause);
    if (!at_end)
        scanner_next_line(scanner);
    run->kind = RUN_BAD;
    file_start_row(file);
    return true;
}
