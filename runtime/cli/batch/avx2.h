/* The batch path's two inner loops, for x86-64 processors that have AVX2. */
#ifndef AVX2_H
#define AVX2_H

#include "batch/spacing.h"

/* Not on Windows, where gcc misaligns vectors on the stack. */
#if defined(__x86_64__) && (__GNUC__ >= 8 || defined(__clang__)) && !defined(_WIN32) &&            \
    !defined(MAGICBOARD_NO_SIMD)
#define AVX2_BUILT 1
#else
#define AVX2_BUILT 0
#endif

/* These functions exist only #if AVX2_BUILT, and the others run only if this one says so. */
bool avx2_available(void);

/* As portable_rank, but in groups of 32: it leaves a group that is short or not all clean. Reads
 * up to 8 bytes past the last pair. */
size_t avx2_rank(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                 uint16_t *ranks);

/* A packed line is a third the size of its text, so that all 40320 stay in the L2 cache. It has
 * two bits a character, 0 for the newline and 1 to 3 for the moves. Character i is in byte i % 8,
 * at bit i / 8 * 2, so that one shift and mask bring out eight in a row. */
#define AVX2_CAN_PACK (MAGICBOARD_MOVE_COUNT <= 3 && MAGICBOARD_MAX_MOVES < 32)

static inline uint64_t avx2_prepend(uint8_t move, uint64_t line)
{
    return line << 8 | (uint8_t)(line >> 56 << 2) | move;
}

/* Writes the line of each rank, and up to 32 bytes of excess. Returns the end of the lines. */
char *avx2_unpack(const uint16_t *ranks, size_t count, const uint64_t *lines, const uint8_t *sizes,
                  char *out);

#endif
