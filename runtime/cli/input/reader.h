/* Pairs: groups a file's boards as its format says, in one pass and constant memory. Bad input
 * ends the program, except in the lines format. */
#ifndef READER_H
#define READER_H

#include "input/scanner.h"

enum reading {
    READ_PAIR,
    READ_LINE_END, /* between pairs: nothing to answer, but a chance for the batch path */
    READ_BAD_LINE, /* lines format only; already reported */
    READ_END
};

struct reader {
    bool has_ahead;
    bool warned;
    struct token ahead;
    struct place split;  /* the start of the last pair that took two lines */
    uint64_t split_line; /* and the line of its goal */
    struct scanner scanner;
};

void reader_open(struct reader *reader, const char *path, enum format format);
void reader_close(const struct reader *reader);
enum reading reader_next(struct reader *reader, struct pair *pair);

/* Whether clean lines from here on can be taken without the reader, leaving it none the wiser. */
bool reader_is_idle(const struct reader *reader);

#endif
