/* A model is a row that a reader has turned into one pair. Shortcuts look for more like it. */
#ifndef MODEL_H
#define MODEL_H

#include "base/common.h"

struct model {
    const uint8_t *text; /* with its line end */
    size_t size;
    uint64_t lines;
    struct pair pair;
    struct {
        size_t start;
        size_t size; /* 0 for a fixed board, which is not in the row */
    } fields[SIDES]; /* the word or the cell that each board came from */
};

#endif
