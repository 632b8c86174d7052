/* The table reader: rows of cells, where the boards have columns of their own. */
#ifndef TABLE_H
#define TABLE_H

#include "readers/file.h"

/* Whether the next line is boards that need no cells, so that the pair reader should have it. */
bool table_line_is_bare(struct file *file);

/* Reads one row, which must exist. A bad row is reported, and makes a run of RUN_BAD. */
void table_read_row(struct file *file, struct run *run);

#endif
