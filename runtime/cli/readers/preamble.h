/* The preamble is what comes before a file's first row or board: titles, sep= and the header. */
#ifndef PREAMBLE_H
#define PREAMBLE_H

#include "readers/file.h"

/* Uses it up. Where the output needs its text, that is the run. */
void preamble_read(struct file *file, struct run *run);

/* Whether a line of words is a title even with no header below it: it starts with anything but a
 * digit, and has too few digits to be a mistyped board. */
bool preamble_is_title(const struct words *line);

#endif
