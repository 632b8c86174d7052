/* The lines that say how a table is laid out. Nothing here uses up any input. */
#ifndef HEADER_H
#define HEADER_H

#include "readers/file.h"

/* Whether the line at this offset is sep=X, which this notes, or PowerShell's #TYPE. */
bool header_read_directive(struct file *file, size_t start);

/* If the line that the text is at starts a header, sets up the file's table, sets last to the
 * header's last cell and returns true. */
bool header_read(struct file *file, struct text line, struct cell *last);

/* The same where columns have numbers. The first row that fills one of them is the header, unless
 * it has a board there: then the table gets no width. */
bool header_read_numbered(struct file *file, struct text line, struct cell *last);

/* With no names to go by, takes the separator that suits the next row best. */
void header_guess_separator(struct file *file);

#endif
