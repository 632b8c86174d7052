/* Tokens: finds the boards among the words, whether whole or spelt as eight single digits, and
 * steps over a title. */
#ifndef SCANNER_H
#define SCANNER_H

#include "input/board.h"

enum token_kind {
    TOKEN_BOARD,
    TOKEN_LINE_END,
    TOKEN_FILE_END,
    TOKEN_BAD,
    TOKEN_SURPLUS /* bad: spare single digits, which also cast doubt on the board before them */
};

struct token {
    enum token_kind kind;
    struct place place;
    bool shares_line; /* with an earlier board */
    bool after_comma;
    bool spelt; /* as single digits */
    char board[TILES];
};

struct scanner {
    enum format format;
    bool seen_board;
    bool seen_comma;
    bool board_on_line;
    uint64_t single_digits; /* in a row, up to here */
    struct place title;     /* line 0 if there is none */
    char cause[CAUSE_SIZE]; /* of the last bad token */
    struct text text;
};

void scanner_open(struct scanner *scanner, const char *path, enum format format);
void scanner_next(struct scanner *scanner, struct token *token);

/* Abandons the line, and steps over its end. */
void scanner_skip_line(struct scanner *scanner);

#endif
