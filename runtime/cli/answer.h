/* Writes the answer to a pair, in any of the program's styles. */
#ifndef ANSWER_H
#define ANSWER_H

#include "cli.h"

enum style { STYLE_MOVES, STYLE_LENGTH, STYLE_USACO, STYLE_ALL, STYLE_SHOW };

/* Writes nothing and returns false if a board is bad. */
bool answer(const char *start, const char *goal, enum style style);

/* Writes one or two digits, with no NUL, and returns their end. */
char *format_length(unsigned length, char *out);

#endif
