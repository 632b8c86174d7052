#include "input/scanner.h"

#include "input/cell.h"

#include <inttypes.h>
#include <stdio.h>

void scanner_of_bytes(struct scanner *scanner, const void *bytes, size_t size)
{
    text_of_bytes(&scanner->text, bytes, size);
    scanner->title_note = NULL;
    scanner->seen_board = true; /* so that nothing looks like a title or a count */
    scanner->seen_comma = false;
    scanner->board_on_line = false;
    scanner->single_digits = 0;
}

void note_titles(struct output *output, const struct location *first, uint64_t last_line,
                 const char *ending)
{
    char others[64] = "";

    if (last_line > first->line)
        (void)snprintf(others, sizeof others, ", as is all text down to line %" PRIu64, last_line);
    report(output, first, "note: skipped as a title%s%s", others, ending);
}

void scanner_next_line(struct scanner *scanner)
{
    text_next_line(&scanner->text);
    scanner->board_on_line = false;
    scanner->single_digits = 0;
}

static void read_word(struct scanner *scanner, struct word *word)
{
    word_read(&scanner->text, word);
    scanner->seen_comma = scanner->seen_comma || (word->gap & GAP_COMMA);
}

static enum token_kind end_line(struct scanner *scanner, struct token *token)
{
    if (text_peek(&scanner->text) == '\n') {
        scanner_next_line(scanner);
        return TOKEN_LINE_END;
    }
    if (scanner->seen_board || scanner->title.length == 0)
        return TOKEN_FILE_END;
    token->at = scanner->title.at;
    advise_on_lone_title(&scanner->title, scanner->cause);
    return TOKEN_BAD;
}

/* Looks ahead, and uses nothing up. */
static size_t count_digits_on_line(struct source *source)
{
    struct text line;
    struct word word;
    size_t digits = 0;
    const size_t size = find_line_end(source, 0);

    text_of_bytes(&line, source->next, size);
    for (word_read(&line, &word); word.length > 0; word_read(&line, &word))
        digits += word_count_digits(&word);
    return digits;
}

/* A title starts with something other than a digit. If that is a bracket, the line may also be a
 * board, so its digits decide. */
static bool may_be_title(struct scanner *scanner, const struct word *first)
{
    if (scanner->seen_board || scanner->title_note == NULL || is_spreadsheet_error(first))
        return false;
    if (!is_digit(first->characters[0]))
        return true;
    return (first->gap & GAP_BRACKET) &&
           word_count_digits(first) + count_digits_on_line(&scanner->text.source) < TITLE_DIGITS;
}

static enum token_kind skip_title(struct scanner *scanner, const struct word *first,
                                  struct token *token)
{
    size_t digits = 0;

    for (struct word word = *first; word.length > 0; word_read(&scanner->text, &word)) {
        if (word_holds(&word, '\0')) {
            token->at = word.at;
            advise_on_word(&word, NULL, false, scanner->cause);
            return TOKEN_BAD;
        }
        digits += word_count_digits(&word);
        if (digits >= TITLE_DIGITS) {
            advise_on_title(first, scanner->cause);
            return TOKEN_BAD;
        }
    }
    if (scanner->title.length == 0)
        scanner->title = *first;
    scanner->last_title_line = first->at.line;
    return end_line(scanner, token);
}

static bool is_single_digit(const struct word *word)
{
    return word->length == 1 && is_digit(word->characters[0]);
}

/* Adds single digits to the word. If there are too few, next is what came in their place. */
static bool join_digits(struct scanner *scanner, struct word *word, struct word *next,
                        bool *in_halves)
{
    uint32_t first_gap = 0;

    *in_halves = true;
    while (word->length < TILES) {
        read_word(scanner, next);
        if (!is_single_digit(next))
            break;
        first_gap = word->length == 1 ? next->gap_hash : first_gap;
        *in_halves = *in_halves && (next->gap_hash == first_gap) == (word->length != COLUMNS);
        word->characters[word->length++] = next->characters[0];
    }
    scanner->single_digits += word->length;
    return word->length == TILES;
}

static enum token_kind read_board(struct scanner *scanner, struct word *word, struct token *token)
{
    struct word next;

    next.length = 0;
    token->in_halves = false;
    token->single_digits = is_single_digit(word);
    if (!token->single_digits) {
        scanner->single_digits = 0;
    } else if (!join_digits(scanner, word, &next, &token->in_halves) &&
               scanner->single_digits > 1) {
        advise_on_digits(scanner->single_digits, scanner->cause);
        return scanner->single_digits > TILES ? TOKEN_EXTRA_DIGITS : TOKEN_BAD;
    }
    if (!word_to_board(word, token->board.tiles)) {
        if (!token->single_digits && word->length < TILES) /* the next word may be the rest */
            read_word(scanner, &next);
        advise_on_word(word, &next, !scanner->seen_board, scanner->cause);
        return TOKEN_BAD;
    }
    token->board.bytes = word->bytes;
    token->board.end = scanner->text.source.next;
    if (!scanner->seen_board && scanner->title.length > 0)
        note_titles(scanner->text.source.output, &scanner->title.at, scanner->last_title_line,
                    scanner->title_note);
    scanner->seen_board = true;
    scanner->board_on_line = true;
    return TOKEN_BOARD;
}

void scanner_next(struct scanner *scanner, struct token *token)
{
    struct word word;

    read_word(scanner, &word);
    token->at = word.at;
    token->gap = word.gap;
    token->after_board = scanner->board_on_line;
    if (word.length == 0)
        token->kind = end_line(scanner, token);
    else if (may_be_title(scanner, &word))
        token->kind = skip_title(scanner, &word, token);
    else
        token->kind = read_board(scanner, &word, token);
}

void scanner_read_board(struct scanner *scanner, const void *bytes, size_t size,
                        struct token *token)
{
    struct token next;

    scanner_of_bytes(scanner, bytes, size);
    do
        scanner_next(scanner, token);
    while (token->kind == TOKEN_LINE_END);
    next.kind = text_peek(&scanner->text) == TEXT_END ? TOKEN_FILE_END : TOKEN_LINE_END;
    while (token->kind == TOKEN_BOARD && next.kind == TOKEN_LINE_END)
        scanner_next(scanner, &next);
    if (token->kind != TOKEN_BOARD || next.kind == TOKEN_FILE_END)
        return;
    token->kind = TOKEN_BAD;
    if (next.kind == TOKEN_BOARD)
        (void)snprintf(scanner->cause, CAUSE_SIZE, "this holds more than one board");
}
