/* Rows as programs write them, from a form. In a form, these stand for parts of a row:
 *
 *     %s %g  the start, the goal      %i %p  the row's number: plain, or padded to 8 digits
 *     %S %G  the same, by rows        %w %n  a name; a note, which may be in quotes
 *     %d     the goal's digits apart  %q     a note for between quotes
 *     %a %l  the answer, its length   %_     up to three spaces
 *     %u     USACO's two lines        %f     the answer from 12345678 to the goal */
#ifndef ROWS_H
#define ROWS_H

#include <stdint.h>

#define ROW_ROOM 1024

struct facts {
    unsigned long number;
    uint32_t dice; /* choose the name, the note and the spaces */
    char start[9];
    char goal[9];
};

/* Makes the facts those of the next row. */
void next_facts(struct facts *facts);

/* Returns the end of the row, and writes no NUL. The oracle must have searched. */
char *fill_form(const char *form, const struct facts *facts, char *out);

#endif
