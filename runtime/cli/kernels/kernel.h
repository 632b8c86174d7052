/* A kernel is the inner loops for one kind of processor. To add one, write its file and name it in
 * kernel.c. */
#ifndef KERNEL_H
#define KERNEL_H

#include "base/common.h"

#include <string.h>

#define SHAPE_LIMIT 128 /* bytes */
#define SHAPE_PIECE 16  /* a kernel may read whole pieces of this size, past the end of a row */

/* What rows have in common when only their tiles differ. A row fits if (row ^ bytes) & mask is 0
 * for each byte: the mask is 0xFF between tiles, 0xF0 on a tile, and 0 after the row's end. */
struct shape {
    size_t size;
    bool goal_only;             /* the start is IN_ORDER, and is not in the row */
    uint8_t offsets[2 * TILES]; /* of the tile at each place of the start, then of the goal */
    uint8_t bytes[SHAPE_LIMIT];
    uint8_t mask[SHAPE_LIMIT];
};

/* Copying may go this far past the end of a line. */
#define LINE_EXCESS 32

/* Each case's line. Only the form that is in use takes up memory. */
struct lines {
    uint8_t sizes[MAGICBOARD_CASES]; /* the moves and a newline; 0 until the line is stored */
    char lengths[MAGICBOARD_MAX_MOVES + 2][4]; /* by size: the number of moves and a newline */
    union {
        char text[MAGICBOARD_CASES * MAGICBOARD_MAX_MOVES + LINE_EXCESS];
        uint64_t packed[MAGICBOARD_CASES];
    } as;
};

struct kernel {
    bool (*available)(void);

    /* Ranks the cases of rows, and returns how many. It stops at a row that does not fit the shape
     * or has a bad board, and any kernel but the portable one may stop sooner. */
    size_t (*rank)(const struct shape *shape, const uint8_t *rows, size_t count, uint16_t *ranks);

    /* Keeps a line, in the form that write reads: the move with this index, then the parent's line.
     * The solved case's line is never stored. It is all zeros. */
    void (*store)(struct lines *lines, unsigned rank, unsigned move, unsigned parent);

    /* Writes stored lines, each after its length if asked. Returns their end. */
    char *(*write)(const struct lines *lines, const uint16_t *ranks, size_t count, bool lengths,
                   char *out);
};

extern const struct kernel portable_kernel;

/* The fastest that this processor can run. Asking takes time, so small jobs do not. */
const struct kernel *kernel_choose(void);

/* The rank of a pair of valid boards. */
uint16_t rank_of_pair(const struct pair *pair);

/* Writes the length of the line that has this size. */
static inline char *write_length(const struct lines *lines, size_t size, char *out)
{
    memcpy(out, lines->lengths[size], sizeof lines->lengths[0]);
    return out + 2 + (size > 10);
}

#endif
