/* Finds where rows are cut into cells or words, 64 bytes at a time, with a bit for each byte. Each
 * kernel compiles this file after defining TARGET, INLINE, match, count_bits and lowest_bit. */
#ifndef CUTS_H
#define CUTS_H

#include "kernels/kernel.h"

/* Lists the bits' offsets. It writes a few too many, so that the loop's end is easy to predict. */
INLINE uint16_t *list_bits(uint64_t bits, size_t at, size_t usual, uint16_t *list)
{
    uint16_t *const end = list + count_bits(bits);

    UNROLLED
    for (size_t i = 0; i < usual; i++, bits &= bits - 1)
        list[i] = (uint16_t)(at + lowest_bit(bits));
    for (list += usual; list < end; list += 4) {
        UNROLLED
        for (size_t i = 0; i < 4; i++, bits &= bits - 1)
            list[i] = (uint16_t)(at + lowest_bit(bits));
    }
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
#ifndef between_pairs
INLINE uint64_t between_pairs(uint64_t bits)
{
    UNROLLED
    for (unsigned step = 0; step < 6; step++)
        bits ^= bits << (1U << step);
    return bits;
}
#endif

/* Cuts are the separators and line ends outside quotes. This stops at a quote that does not open a
 * cell, close one or stand doubled in one. */
INLINE void cut_cells(const uint8_t *text, size_t size, char separator, struct cuts *cuts)
{
    uint16_t *all = cuts->all + 1;
    uint16_t *ends = cuts->ends;
    uint16_t *inner = cuts->inner;
    uint64_t carries[] = {0, 0, 0};
    uint64_t inside = 0;
    bool has_quotes = false;

    for (size_t at = 0; at < size; at += CUT_BLOCK) {
        const uint64_t crs = match(text + at, '\r');
        const uint64_t lfs = match(text + at, '\n');
        const uint64_t quotes = match(text + at, '"');
        const uint64_t separators = match(text + at, separator);
        const uint64_t line_ends = crs | (lfs & ~after(crs, &carries[0]));
        const uint64_t plain = ~(separators | crs | lfs | quotes);
        const uint64_t after_plain = after(plain, &carries[1]);

        has_quotes |= quotes != 0;
        if (has_quotes) {
            inside = between_pairs(quotes) ^ (0 - (inside >> 63));
            const uint64_t odd =
                (quotes & inside & after_plain) | (after(quotes & ~inside, &carries[2]) & plain);

            if (odd != 0)
                size = LEAST(size, at + lowest_bit(odd));
            inner = list_bits(line_ends & inside, at, 1, inner);
        }
        all = list_bits((separators | line_ends) & ~inside, at, 8, all);
        ends = list_bits(line_ends & ~inside, at, 3, ends);
    }
    cuts->size = size;
    cuts->count = (size_t)(all - cuts->all) - 1;
    *ends = *inner = UINT16_MAX;
}

/* Cuts are the line ends and the starts of words. This stops after a CR that no LF follows. */
INLINE void cut_words(const uint8_t *text, size_t size, char separator, struct cuts *cuts)
{
    uint16_t *all = cuts->all + 1;
    uint16_t *ends = cuts->ends;
    uint64_t carries[] = {0, 0};

    for (size_t at = 0; at < size; at += CUT_BLOCK) {
        const uint64_t crs = match(text + at, '\r');
        const uint64_t lfs = match(text + at, '\n');
        const uint64_t words = ~(match(text + at, ' ') | match(text + at, separator) | crs | lfs);
        const uint64_t after_cr = after(crs, &carries[0]);
        const uint64_t line_ends = crs | (lfs & ~after_cr);

        if (after_cr & ~lfs)
            size = LEAST(size, at + lowest_bit(after_cr & ~lfs));
        all = list_bits(line_ends | (words & ~after(words, &carries[1])), at, 11, all);
        ends = list_bits(line_ends, at, 4, ends);
    }
    cuts->size = size;
    cuts->count = (size_t)(all - cuts->all) - 1;
    *ends = cuts->inner[0] = UINT16_MAX;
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
