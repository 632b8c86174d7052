/* Tables: rows of cells, where a header names the start and goal columns. Two formats use them. */
#ifndef TABLE_H
#define TABLE_H

#include "input/cell.h"
#include "input/reader.h"

/* Looks for a header from here to the first board. If there is one, this sets up the reader's table
 * and returns true; the header's row is then the next after that many bytes of titles. */
bool table_find_header(struct reader *reader, size_t *title_bytes);

/* Whether the cell holds this word, in any letter case, and nothing else. */
bool cell_is_word(const struct source *source, const struct cell *cell, const char *word);

/* Uses up bytes that make whole lines, and makes them a run of this kind. */
enum reading table_pass(struct reader *reader, size_t size, enum run_kind kind, struct run *run);

/* Reads one row, which must exist. A bad row is reported, and makes a run of RUN_BAD. */
enum reading table_read_row(struct reader *reader, struct run *run);

#endif
