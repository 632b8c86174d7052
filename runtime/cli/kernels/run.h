/* A run is what the reader gives to the answer writer: one row, or many rows of one shape. */
#ifndef RUN_H
#define RUN_H

#include "kernels/kernel.h"

#define RUN_LIMIT 512 /* rows */

enum run_kind {
    RUN_PAIRS,

    /* These have one row, and no pair. */
    RUN_BAD, /* it has been reported */
    RUN_HEADER,
    RUN_EMPTY_CELLS,
    RUN_TEXT /* titles, a comment or an empty line */
};

/* Its pointers are good until the reader is called again. */
struct run {
    enum run_kind kind;
    size_t count;
    const struct kernel *kernel; /* NULL while the job is small */
    const struct shape *shape;   /* of the rows; NULL if there is only the one pair below */
    const uint8_t *rows;         /* set if there is a shape or a separator */
    size_t row_size;
    char separator; /* if not 0, each row is written back, with this and one more cell */
    struct pair pair;
    uint16_t ranks[RUN_LIMIT]; /* set if there is a kernel */
};

static inline struct pair run_pair(const struct run *run, size_t index)
{
    const struct shape *const shape = run->shape;
    struct pair pair = run->pair;

    for (size_t i = 0; shape != NULL && i < TILES; i++) {
        const uint8_t *const row = run->rows + index * shape->size;

        pair.start[i] = (char)(shape->goal_only ? (uint8_t)IN_ORDER[i] : row[shape->offsets[i]]);
        pair.goal[i] = (char)row[shape->offsets[TILES + i]];
    }
    return pair;
}

#endif
