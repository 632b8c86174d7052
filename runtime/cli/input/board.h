/* What makes a word a board, and what to tell someone whose word is not one. */
#ifndef BOARD_H
#define BOARD_H

#include "input/word.h"

#define CAUSE_SIZE     256
#define ADVICE_ON_ROWS "; join two rows with a slash, as in 1234/8765"

/* Takes 12345678 or 1234/8765. */
bool board_parse(const struct word *word, char *board);

/* For a word that board_parse refused. The word after it helps to guess what was meant. */
void board_explain(const struct word *word, const struct word *next, char *cause);

/* Reads a board from the command line, or ends the program. next may be empty. */
void board_from_operand(const char *name, const char *operand, const char *next, char *board);

#endif
