#include "input/scanner.h"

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
    return end_line(scanner, token);
}

static bool is_single_digit(const struct word *word)
{
    return word->length == 1 && is_digit(word->characters[0]);
}

/* Adds single digits to the word. If there are too few, next is what came in their place. */
static bool join_digits(struct scanner *scanner, struct word *word, struct word *next)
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

static enum token_kind read_board(struct scanner *scanner, struct word *word, struct token *token)
{
    struct word next;

    next.length = 0;
    token->single_digits = is_single_digit(word);
    if (!token->single_digits) {
        scanner->single_digits = 0;
    } else if (!join_digits(scanner, word, &next) && scanner->single_digits > 1) {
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
        report(scanner->text.source.output, &scanner->title.at,
               "note: skipped as a title; the first board is taken as the %s",
               scanner->first_board);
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
    token->shares_line = scanner->board_on_line;
    if (word.length == 0)
        token->kind = end_line(scanner, token);
    else if (!scanner->seen_board && scanner->first_board != NULL && !is_digit(word.characters[0]))
        token->kind = skip_title(scanner, &word, token);
    else
        token->kind = read_board(scanner, &word, token);
}
