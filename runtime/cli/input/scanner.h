/* Tokens: finds the boards among the words, whether each is one word or eight single digits, and
 * steps over titles. */
#ifndef SCANNER_H
#define SCANNER_H

#include "input/advice.h"

enum token_kind {
    TOKEN_BOARD,
    TOKEN_LINE_END,
    TOKEN_FILE_END,
    TOKEN_BAD,
    TOKEN_EXTRA_DIGITS /* bad, and the single digits of the board before it may be wrong too */
};

struct found_board {
    const uint8_t *bytes; /* where it starts in the source */
    const uint8_t *end;
    char tiles[TILES];
};

struct token {
    enum token_kind kind;
    struct location at;
    unsigned gap;     /* before it, as in a word */
    bool after_board; /* on the same line */
    bool single_digits;
    bool in_halves; /* single digits, evenly spaced but for the gap in the middle */
    struct found_board board;
};

/* Set the text and title_note, and zero the rest. */
struct scanner {
    struct text text;
    const char *title_note; /* ends the note on titles; NULL allows no titles */
    bool seen_board;
    bool seen_comma;
    bool board_on_line;
    uint64_t single_digits; /* one after another, up to here */
    struct word title;      /* the first word of the first title; empty if there is none */
    uint64_t last_title_line;
    char cause[CAUSE_SIZE]; /* of the last bad token */
};

void scanner_next(struct scanner *scanner, struct token *token);

/* Reads bytes that are already in memory, with no titles. */
void scanner_of_bytes(struct scanner *scanner, const void *bytes, size_t size);

/* Reads bytes that should be one board. The token is that, or TOKEN_FILE_END for none, or bad. */
void scanner_read_board(struct scanner *scanner, const void *bytes, size_t size,
                        struct token *token);

/* Says that the titles from first down to the last line were skipped, and adds the ending. */
void note_titles(struct output *output, const struct location *first, uint64_t last_line,
                 const char *ending);

/* Leaves the line, and steps over its end. */
void scanner_next_line(struct scanner *scanner);

#endif
