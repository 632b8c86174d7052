/* The model is the text that gave the reader's last pair, with any lines of nothing before it; or
 * else one of many empty rows. Rows like it would each be of its kind, and give no message. */
#ifndef MODEL_H
#define MODEL_H

#include "readers/state.h"

/* A point in a file. */
struct mark {
    const uint8_t *next;
    uint64_t line;
    uint64_t inner_lines;
    uint64_t changes; /* the source's; after another, the pointer means nothing */
};

struct model {
    bool exists;
    enum run_kind kind;
    struct span text;
    uint64_t lines;
    struct slot slot;          /* of the csv format's new cell, in the text */
    struct span fields[SIDES]; /* the word or cell of each board; empty for a fixed one */

    struct mark start;  /* of the next model */
    uint64_t next_line; /* that the reader had come to */
    size_t empty_rows;  /* since the last other */
};

/* Call after each run that the reader has read. */
void model_learn(struct model *model, const struct reader *reader, const struct run *run);

/* The next model starts where the reader is now. */
void model_restart(struct model *model, const struct reader *reader);

#endif
