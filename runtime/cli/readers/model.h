/* A model is a row that a reader has turned into one pair. Shortcuts look for more like it. */
#ifndef MODEL_H
#define MODEL_H

#include "base/common.h"

/* What else a row may differ in, besides its tiles, and still be read as the model was. */
struct leeway {
    char separator; /* 0 if there is no leeway */
    bool words;     /* they may have any spaces and separators round them; otherwise, cells */
    bool empty_lines;
    size_t columns[SIDES]; /* from 1; 0 for a fixed board */
    size_t fewest_cells;
    size_t most_cells;
    size_t longest; /* in bytes, without the line end */
};

struct model {
    const uint8_t *text; /* with its line end */
    size_t size;
    uint64_t lines;
    struct pair pair;
    struct leeway leeway;
    struct {
        size_t start;
        size_t size; /* 0 for a fixed board, which is not in the row */
    } fields[SIDES]; /* the word or the cell that each board came from */
};

#endif
