/* Finds where rows are cut into cells or words, 64 bytes at a time, with a bit for each byte. Each
 * kernel compiles this file after it has defined TARGET, INLINE and match(block, byte). */
#ifndef CUTS_H
#define CUTS_H

#include "kernels/kernel.h"

#ifdef __GNUC__
#define count_bits(bits) (size_t) __builtin_popcountll(bits)
#define lowest_bit(bits) (size_t) __builtin_ctzll((bits) | UINT64_C(1) << 63)
#else
static inline size_t count_bits(uint64_t bits)
{
    return bits == 0 ? 0 : 1 + count_bits(bits & (bits - 1));
}
#define lowest_bit(bits) count_bits(~(bits) & ((bits)-1))
#endif

/* Lists the bits' offsets. It writes a few too many, so that the loop's end is easy to predict. */
INLINE uint16_t *list_bits(uint64_t bits, size_t at, size_t at_once, uint16_t *list)
{
    uint16_t *const end = list + count_bits(bits);

    do {
        UNROLLED
        for (size_t i = 0; i < at_once; i++, bits &= bits - 1)
            *list++ = (uint16_t)(at + lowest_bit(bits));
    } while (list < end);
    return end;
}

/* The bits moved one byte on. The carry brings in the last of the block before. */
INLINE uint64_t after(uint64_t bits, uint64_t *carry)
{
    const uint64_t moved = bits << 1 | *carry;

    *carry = bits >> 63;
    return moved;
}

/* Each bit becomes the XOR of itself and all before it, which marks the text from an opening quote
 * up to its closing one:   a,"b,c",d
 *                          001000100  ->  001111000 */
INLINE uint64_t between_pairs(uint64_t bits)
{
    UNROLLED
    for (unsigned step = 0; step < 6; step++)
        bits ^= bits << (1U << step);
    return bits;
}

/* Cuts are the separators and line ends outside quotes. This stops at a quote that does not open a
 * cell, close one or stand doubled in one. */
INLINE void cut_cells(const uint8_t *text, size_t size, char separator, struct cuts *cuts)
{
    uint16_t *outer = cuts->outer + 1;
    uint16_t *inner = cuts->inner;
    uint64_t carries[] = {0, 1, 0};
    uint64_t inside = 0;

    for (size_t at = 0; at < size; at += CUT_BLOCK) {
        const uint64_t crs = match(text + at, '\r');
        const uint64_t lfs = match(text + at, '\n');
        const uint64_t quotes = match(text + at, '"');
        const uint64_t separators = match(text + at, separator);
        const uint64_t line_ends = crs | (lfs & ~after(crs, &carries[0]));
        const uint64_t marks = separators | crs | lfs | quotes;

        inside = between_pairs(quotes ^ inside >> 63);
        outer = list_bits((separators | line_ends) & ~inside, at, 10, outer);
        if (line_ends & inside)
            inner = list_bits(line_ends & inside, at, 1, inner);

        const uint64_t odd = (quotes & inside & ~after(marks, &carries[1])) |
                             (after(quotes & ~inside, &carries[2]) & ~marks);
        if (odd != 0)
            size = LEAST(size, at + lowest_bit(odd));
    }
    cuts->size = size;
    cuts->outer_end = outer;
    cuts->inner_end = inner;
}

/* Cuts are the line ends and the starts of words. This stops after a CR that no LF follows. */
INLINE void cut_words(const uint8_t *text, size_t size, char blank, struct cuts *cuts)
{
    uint16_t *outer = cuts->outer + 1;
    uint64_t carries[] = {0, 1};

    for (size_t at = 0; at < size; at += CUT_BLOCK) {
        const uint64_t crs = match(text + at, '\r');
        const uint64_t lfs = match(text + at, '\n');
        const uint64_t gaps = match(text + at, ' ') | match(text + at, blank) | crs | lfs;
        const uint64_t after_cr = after(crs, &carries[0]);

        outer =
            list_bits(crs | (lfs & ~after_cr) | (~gaps & after(gaps, &carries[1])), at, 10, outer);
        if (after_cr & ~lfs)
            size = LEAST(size, at + lowest_bit(after_cr & ~lfs));
    }
    cuts->size = size;
    cuts->outer_end = outer;
    cuts->inner_end = cuts->inner;
}

TARGET static void cut(const uint8_t *text, size_t size, char separator, bool words,
                       struct cuts *cuts)
{
    if (words)
        cut_words(text, size, separator, cuts);
    else
        cut_cells(text, size, separator, cuts);
}

#endif
