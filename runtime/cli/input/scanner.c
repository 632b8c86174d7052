#include "input/scanner.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define TITLE_DIGITS 5 /* this many, and the line may be a mistyped board */
#define COUNT_DIGITS 6

void scanner_open(struct scanner *scanner, const char *path, enum format format)
{
    text_open(&scanner->text, path, format == FORMAT_LINES);
    scanner->format = format;
    scanner->seen_board = false;
    scanner->seen_comma = false;
    scanner->board_on_line = false;
    scanner->single_digits = 0;
    scanner->title.line = 0;
}

void scanner_skip_line(struct scanner *scanner)
{
    word_skip_rest(&scanner->text);
    if (text_peek(&scanner->text) == '\n')
        text_skip(&scanner->text);
    scanner->board_on_line = false;
    scanner->single_digits = 0;
}

static void read_word(struct scanner *scanner, struct word *word)
{
    word_read(&scanner->text, word);
    scanner->seen_comma = scanner->seen_comma || word->after_comma;
}

static enum token_kind end_line(struct scanner *scanner, struct token *token)
{
    if (text_peek(&scanner->text) == '\n') {
        scanner_skip_line(scanner);
        return TOKEN_LINE_END;
    }
    if (scanner->seen_board || scanner->title.line == 0)
        return TOKEN_FILE_END;
    token->place = scanner->title;
    (void)snprintf(scanner->cause, CAUSE_SIZE,
                   "a title but no board; a board is the tiles 1 to 8, as in 12345678");
    return TOKEN_BAD;
}

static bool may_open_title(const struct scanner *scanner, const struct word *word)
{
    return !scanner->seen_board && scanner->format != FORMAT_LINES &&
           (word->characters[0] < '0' || word->characters[0] > '9');
}

static enum token_kind skip_title(struct scanner *scanner, const struct word *first,
                                  struct token *token)
{
    static const struct word nothing;
    size_t digits = 0;

    for (struct word word = *first; word.length > 0; word_read(&scanner->text, &word)) {
        const bool binary = word_holds(&word, '\0');

        digits += word_count_digits(&word);
        if (binary || digits >= TITLE_DIGITS) {
            token->place = binary ? word.place : first->place;
            board_explain(binary ? &word : first, &nothing, scanner->cause);
            if (!binary && word_count_digits(first) < TITLE_DIGITS) {
                const size_t used = strlen(scanner->cause);

                (void)snprintf(
                    scanner->cause + used, CAUSE_SIZE - used,
                    " (a title has under 5 digits; start this line with '# ' to skip it)");
            }
            return TOKEN_BAD;
        }
    }
    if (scanner->title.line == 0)
        scanner->title = first->place;
    return end_line(scanner, token);
}

/* A short number that stands alone, or before a board, and is not just a few of the tiles. */
static bool is_case_count(const struct word *word, const struct word *next)
{
    size_t tiles = 0;

    for (uint32_t tile = '1'; tile <= '8'; tile++)
        tiles += word_holds(word, tile);
    return word_is_number(word) && word->length <= COUNT_DIGITS &&
           (tiles < ROW || tiles < word->length) && (next->length == 0 || next->length >= TILES);
}

static enum token_kind refuse(struct scanner *scanner, const struct word *word,
                              const struct word *next)
{
    if (!scanner->seen_board && is_case_count(word, next))
        (void)snprintf(scanner->cause, CAUSE_SIZE,
                       "'%s' looks like a case count or a row number, not a board; remove it",
                       QUOTED(word->characters, word->length));
    else
        board_explain(word, next, scanner->cause);
    return TOKEN_BAD;
}

static bool is_single_digit(const struct word *word)
{
    return word->length == 1 && word_is_number(word);
}

/* Gathers single digits onto the word. If they run out, next is what came instead. */
static bool spell(struct scanner *scanner, struct word *word, struct word *next)
{
    while (word->length < TILES) {
        read_word(scanner, next);
        if (!is_single_digit(next))
            break;
        word->characters[word->length++] = next->characters[0];
    }
    scanner->single_digits += word->length;
    return word->length == TILES;
}

static enum token_kind refuse_spelling(struct scanner *scanner, const struct word *word)
{
    (void)snprintf(scanner->cause, CAUSE_SIZE,
                   "%" PRIu64 " single digits in a row, but a board has 8 tiles on one line%s",
                   scanner->single_digits, word->length == ROW ? ADVICE_ON_ROWS : "");
    return scanner->single_digits > TILES ? TOKEN_SURPLUS : TOKEN_BAD;
}

static enum token_kind read_board(struct scanner *scanner, struct word *word, struct token *token)
{
    struct word next;

    token->spelt = is_single_digit(word);
    if (!token->spelt)
        scanner->single_digits = 0;
    else if (!spell(scanner, word, &next))
        return scanner->single_digits == 1 ? refuse(scanner, word, &next)
                                           : refuse_spelling(scanner, word);
    if (!board_parse(word, token->board)) {
        next.length = 0;
        if (word->length < TILES) /* the only kind that its neighbour can explain */
            read_word(scanner, &next);
        return refuse(scanner, word, &next);
    }
    if (!scanner->seen_board && scanner->title.line > 0)
        report(&scanner->title, "note: skipped as a title; the first board is taken as the %s",
               scanner->format == FORMAT_USACO ? "goal" : "start");
    scanner->seen_board = true;
    scanner->board_on_line = true;
    return TOKEN_BOARD;
}

void scanner_next(struct scanner *scanner, struct token *token)
{
    struct word word;

    read_word(scanner, &word);
    token->place = word.place;
    token->after_comma = word.after_comma;
    token->shares_line = scanner->board_on_line;
    if (word.length == 0)
        token->kind = end_line(scanner, token);
    else if (may_open_title(scanner, &word))
        token->kind = skip_title(scanner, &word, token);
    else
        token->kind = read_board(scanner, &word, token);
}
