/* A run is what the reader gives to the answer writer: one row, or many rows of one shape. */
#ifndef RUN_H
#define RUN_H

#include "kernels/kernel.h"

#define RUN_LIMIT 512 /* rows */

enum run_kind {
    RUN_PAIRS,
    RUN_BAD /* one row, which has been reported */
};

/* Its pointers are good until the reader is called again. */
struct run {
    enum run_kind kind;
    size_t count;
    const struct kernel *kernel; /* NULL while the job is small */
    const struct shape *shape;   /* of the rows; NULL if there is only the one pair below */
    const uint8_t *rows;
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
