#include "input/scanner.h"

#include <stdio.h>

void scanner_start(struct scanner *scanner, struct text text)
{
    scanner->text = text;
    scanner->gaps = 0;
    scanner->board_on_line = false;
    scanner->comment_on_line = false;
    scanner->single_digits = 0;
    scanner->hidden.line = 0;
}

static void read_word(struct scanner *scanner, struct word *word)
{
    word_read(&scanner->text, word);
    scanner->gaps |= word->gap;
    scanner->comment_on_line = scanner->comment_on_line || word->before_comment;
}

static bool is_single_digit(const struct word *word)
{
    return word->length == 1 && is_digit(word->characters[0]);
}

/* Adds single digits to the word. If there are too few, next is what came in their place. */
static void join_digits(struct scanner *scanner, struct token *token)
{
    struct word *const word = &scanner->word;
    struct word *const next = &scanner->next;
    uint32_t first_gap = 0;

    token->in_halves = true;
    while (word->length < TILES) {
        read_word(scanner, next);
        if (!is_single_digit(next))
            break;
        first_gap = word->length == 1 ? next->gap_hash : first_gap;
        token->in_halves =
            token->in_halves && (next->gap_hash == first_gap) == (word->length != HALF);
        word->characters[word->length++] = next->characters[0];
    }
    if (word_join_at_comma(word, next))
        token->single_digits = token->in_halves = false;
}

static enum token_kind read_board(struct scanner *scanner, struct token *token)
{
    const struct word *const word = &scanner->word;

    scanner->next.length = 0;
    token->in_halves = false;
    token->single_digits = is_single_digit(word);
    if (token->single_digits)
        join_digits(scanner, token);
    scanner->single_digits = token->single_digits ? scanner->single_digits + word->length : 0;
    if (word_to_board(word, token->tiles)) {
        scanner->board_on_line = true;
        return TOKEN_BOARD;
    }
    if (word->length < TILES && !token->single_digits) /* the next word may be the rest */
        read_word(scanner, &scanner->next);
    return word->length < TILES && scanner->single_digits > TILES ? TOKEN_EXTRA_DIGITS : TOKEN_BAD;
}

/* Leaves a line's end unread. */
static enum token_kind read_token(struct scanner *scanner, struct token *token)
{
    struct word *const word = &scanner->word;

    read_word(scanner, word);
    token->at = word->at;
    token->start = word->position;
    token->gap = word->gap;
    token->after_board = scanner->board_on_line;
    if (word->length > 0)
        token->kind = read_board(scanner, token);
    else
        token->kind = text_peek(&scanner->text) == '\n' ? TOKEN_LINE_END : TOKEN_FILE_END;
    token->end = source_position(scanner->text.source) + scanner->text.offset;
    return token->kind;
}

/* Many editors show U+0085, U+2028 and U+2029 within the line, so a comment goes on after one,
 * unless boards follow. */
void scanner_next_line(struct scanner *scanner)
{
    struct text *const text = &scanner->text;

    while (text_skip_to_line_end(text) == '\n') {
        const bool may_go_on = scanner->comment_on_line && *text_bytes(text) >= 0x80;
        const struct location end = text->at;
        struct scanner ahead;

        text_next_line(text);
        if (!may_go_on || look_at_line(*text).only_boards)
            break;
        text->at = end;
        scanner_start(&ahead, text_ahead(*text));
        if (scanner_rest_of_line(&ahead).digits >= TITLE_DIGITS)
            scanner->hidden = end;
    }
    scanner->board_on_line = false;
    scanner->comment_on_line = false;
    scanner->single_digits = 0;
}

void scanner_next(struct scanner *scanner, struct token *token)
{
    if (read_token(scanner, token) == TOKEN_LINE_END)
        scanner_next_line(scanner);
}

enum token_kind scanner_one_board(struct scanner *scanner, struct text text, struct token *token)
{
    struct token next = {.kind = TOKEN_LINE_END};

    scanner_start(scanner, text);
    do
        scanner_next(scanner, token);
    while (token->kind == TOKEN_LINE_END);
    if (token->kind != TOKEN_BOARD || text_peek(&scanner->text) == TEXT_END)
        return token->kind;
    while (next.kind == TOKEN_LINE_END)
        scanner_next(scanner, &next);
    if (next.kind != TOKEN_FILE_END)
        *token = next;
    if (next.kind == TOKEN_BOARD)
        token->kind = TOKEN_SECOND_BOARD;
    return token->kind;
}

void scanner_explain(const struct scanner *scanner, const struct token *token, bool may_be_count,
                     char *cause)
{
    if (token->kind == TOKEN_SECOND_BOARD)
        (void)snprintf(cause, CAUSE_SIZE, "this holds more than one board");
    else if (scanner->single_digits > 1 && scanner->word.length < TILES)
        advise_on_digits(scanner->single_digits, cause);
    else
        advise_on_word(&scanner->word, &scanner->next, may_be_count, cause);
}

struct line look_at_line(struct text text)
{
    struct line line = {.boards = 0};
    struct scanner scanner;
    struct token token;

    scanner_start(&scanner, text_ahead(text));
    for (; read_token(&scanner, &token) == TOKEN_BOARD; line.boards++) {
        line.gaps |= token.gap;
        if (line.boards < SIDES)
            line.first[line.boards] = token;
    }
    line.gaps |= token.gap;
    line.end = scanner.text.offset;

    /* The limit may have cut a board in two. */
    line.only_boards = token.kind <= TOKEN_FILE_END || line.end >= SOURCE_LOOKAHEAD;
    return line;
}

struct words scanner_rest_of_line(struct scanner *scanner)
{
    struct words words = {.digits = 0};

    read_word(scanner, &words.first);
    for (struct word word = words.first; word.length > 0; read_word(scanner, &word)) {
        words.digits += word_count_digits(&word);
        words.gaps |= word.gap;
        words.has_nul |= word_holds(&word, '\0');
        words.has_error |= advice_on_cell(&word) != NULL;
    }
    return words;
}
