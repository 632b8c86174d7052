/* The pair reader: boards that follow one another, with any separators and line ends. */
#ifndef PAIRS_H
#define PAIRS_H

#include "readers/file.h"

/* Private to the pair reader, and all zeros at the start of a file. */
struct pairs {
    bool has_ahead;
    struct token ahead;
    bool seen_cells;       /* a pair on one line, parted as cells are */
    struct location split; /* the start of the last pair that took two lines */
    uint64_t split_line;   /* the line of its goal, or 0 */
};

/* Reads a pair, or else the end of a line. Returns false at the end of the file. Bad input ends the
 * program. */
bool pairs_read(struct pairs *pairs, struct file *file, struct run *run);

/* The same for the lines format, where each line is one run, and a bad line stops nothing. */
bool pairs_read_line(struct file *file, struct run *run);

/* Takes note of a row that has its boards in cells. */
void pairs_note_cells(struct pairs *pairs, struct file *file, const struct location *at);

static inline bool pairs_at_line_start(const struct pairs *pairs, const struct file *file)
{
    return !pairs->has_ahead && file->scanner.text.at.column == 1;
}

#endif
