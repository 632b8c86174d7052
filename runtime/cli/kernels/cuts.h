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

/* The bits moved one byte on. The carry brings in the last of the stripe before. */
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

/* Outside quotes, cuts are the line ends, and the separators or else the starts of words. This
 * stops at a quote that does not open a cell, close one or stand doubled in one. Among words it
 * also stops at a line end in quotes, and after a CR that no LF follows. */
INLINE void cut_text(const uint8_t *text, size_t size, char separator, bool words,
                     struct cuts *cuts)
{
    uint16_t *all = cuts->all + 1;
    uint16_t *ends = cuts->ends;
    uint16_t *inner = cuts->inner;
    uint64_t carries[] = {0, 0, 0};
    uint64_t inside = 0;
    bool has_quotes = false;

    for (size_t at = 0; at < size; at += CUT_STRIPE) {
        const uint64_t crs = match(text + at, '\r');
        const uint64_t lfs = match(text + at, '\n');
        const uint64_t quotes = match(text + at, '"');
        const uint64_t separators =
            match(text + at, separator) | (words ? match(text + at, ' ') : 0);
        const uint64_t after_cr = after(crs, &carries[0]);
        const uint64_t line_ends = crs | (lfs & ~after_cr);
        const uint64_t filled = ~(separators | crs | lfs);
        const uint64_t starts = filled & ~after(filled, &carries[1]);
        uint64_t odd = words ? after_cr & ~lfs : 0;
        uint64_t quoted = 0; /* after an opening quote, up to the closing one */

        has_quotes |= quotes != 0;
        if (has_quotes) {
            inside = between_pairs(quotes) ^ (0 - (inside >> 63));
            const uint64_t after_closing = after(quotes & ~inside, &carries[2]);

            quoted = inside ^ quotes;
            odd |= (quotes & inside & ~starts & ~after_closing) |
                   (after_closing & filled & ~quotes) | (words ? line_ends & quoted : 0);
            inner = list_bits(line_ends & quoted, at, 1, inner);
        }
        if (odd != 0)
            size = LEAST(size, at + lowest_bit(odd));
        all = list_bits(((words ? starts : separators) | line_ends) & ~quoted, at, words ? 11 : 8,
                        all);
        ends = list_bits(line_ends & ~quoted, at, 3U + words, ends);
    }
    cuts->size = size;
    cuts->count = (size_t)(all - cuts->all) - 1;
    *ends = *inner = UINT16_MAX;
}

TARGET static void cut(const uint8_t *text, size_t size, char separator, bool words,
                       struct cuts *cuts)
{
    if (words)
        cut_text(text, size, separator, true, cuts);
    else
        cut_text(text, size, separator, false, cuts);
}

#endif
