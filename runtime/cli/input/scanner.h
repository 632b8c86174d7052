/* Tokens: finds the boards among the words, whether each is one word or eight single digits. */
#ifndef SCANNER_H
#define SCANNER_H

#include "input/advice.h"

enum token_kind {
    TOKEN_BOARD,
    TOKEN_LINE_END,
    TOKEN_FILE_END,
    TOKEN_BAD,
    TOKEN_EXTRA_DIGITS, /* bad, and the single digits of the board before it may be wrong too */
    TOKEN_SECOND_BOARD  /* bad, where there should be only one */
};

struct token {
    enum token_kind kind;
    struct location at;
    uint64_t start; /* its position in the source */
    uint64_t end;
    unsigned gap;     /* before it */
    bool after_board; /* on the same line */
    bool single_digits;
    bool in_halves; /* single digits, evenly spaced but for the gap in the middle */
    char tiles[TILES];
};

struct scanner {
    struct text text;
    unsigned gaps; /* all so far, even those inside a board */
    bool board_on_line;
    bool comment_on_line;
    uint64_t single_digits; /* one after another, up to here */
    struct location hidden; /* the last text that may be boards, but was read as a comment */
    struct word word;       /* of the last token */
    struct word next;       /* after that one, if it is bad; or else empty */
};

void scanner_start(struct scanner *scanner, struct text text);
void scanner_next(struct scanner *scanner, struct token *token);

/* Leaves the line, and steps over its end. */
void scanner_next_line(struct scanner *scanner);

/* Reads text that should be one board. The token is that, or TOKEN_FILE_END for none, or bad. */
enum token_kind scanner_one_board(struct scanner *scanner, struct text text, struct token *token);

/* Says what is wrong with the last token. Only the first word of a file can be a count. */
void scanner_explain(const struct scanner *scanner, const struct token *token, bool may_be_count,
                     char *cause);

/* What a line holds, up to the first word that is not a board. */
struct line {
    bool only_boards; /* if any; a comment may follow */
    size_t boards;
    unsigned gaps; /* outside the boards */
    size_t end;    /* the offset where the look ahead ended */
    struct token first[SIDES];
};

struct line look_at_line(struct text text);

/* What a line holds, with no look for boards. */
struct words {
    struct word first; /* empty if there is none */
    size_t digits;
    unsigned gaps;
    bool has_nul;
    bool has_error; /* from a spreadsheet */
};

/* Leaves the line's end unread. */
struct words scanner_rest_of_line(struct scanner *scanner);

#endif
