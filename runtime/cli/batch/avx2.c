/* The pairs are transposed, so that one vector holds the same place of 32 boards, a byte each.
 * After that the code reads like scalar code for a single pair, with no branch. */
#include "batch/avx2.h"

#if AVX2_BUILT

#include <cpuid.h>
#include <immintrin.h>

#define AVX2   __attribute__((target("avx2")))
#define INLINE AVX2 __attribute__((always_inline)) static inline
#define GROUP  32

/* Asked only when a batch is in sight: under a hypervisor every cpuid is a slow trap. */
__attribute__((target("xsave"))) bool avx2_available(void)
{
    const unsigned sse_and_avx_state = 6;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;

    return __get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE) &&
           ((unsigned)_xgetbv(0) & sse_and_avx_state) == sse_and_avx_state &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}

/* Vectors work as two halves: the low one serves pairs 0..15 and the high one pairs 16..31. */
INLINE __m256i load_row(const uint8_t *board, size_t stride)
{
    const __m128i low = _mm_loadu_si128((const __m128i *)board);
    const __m128i high = _mm_loadu_si128((const __m128i *)(board + 16 * stride));

    return _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
}

/* Fills tiles[place] from 32 boards, each tile as a one-bit mask. Returns nonzero bits unless all
 * are valid and followed by the separator. */
INLINE __m256i load_boards(const uint8_t *text, size_t stride, const struct separator *after,
                           __m256i *tiles)
{
    const long long digits = 0x3030303030303030;
    const long long high_nibbles = ~0x0F0F0F0F0F0F0F0F;
    const __m256i wanted = _mm256_broadcastsi128_si256(_mm_set_epi64x(after->bytes, digits));
    const __m256i checked = _mm256_broadcastsi128_si256(_mm_set_epi64x(after->mask, high_nibbles));
    const __m256i bit_of_digit = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    __m256i differs = _mm256_setzero_si256();
    __m256i seen = _mm256_setzero_si256();
    __m256i twos[8];
    __m256i fours[8];
    __m256i eights[8];

    /* Each round interleaves neighbours: a place's bytes gather in runs of 2, 4, 8, then 16. */
    UNROLLED
    for (size_t i = 0; i < 8; i++) {
        const __m256i even = load_row(text + 2 * i * stride, stride);
        const __m256i odd = load_row(text + (2 * i + 1) * stride, stride);

        differs |= (even ^ wanted) | (odd ^ wanted);
        __asm__("" : "+x"(differs)); /* or gcc saves every row on the stack, to check it later */
        twos[i] = _mm256_unpacklo_epi8(even, odd);
    }
    UNROLLED
    for (size_t i = 0; i < 4; i++) {
        fours[i] = _mm256_unpacklo_epi16(twos[2 * i], twos[2 * i + 1]);
        fours[i + 4] = _mm256_unpackhi_epi16(twos[2 * i], twos[2 * i + 1]);
    }
    UNROLLED
    for (size_t i = 0; i < 8; i += 4) {
        eights[i] = _mm256_unpacklo_epi32(fours[i], fours[i + 1]);
        eights[i + 1] = _mm256_unpacklo_epi32(fours[i + 2], fours[i + 3]);
        eights[i + 2] = _mm256_unpackhi_epi32(fours[i], fours[i + 1]);
        eights[i + 3] = _mm256_unpackhi_epi32(fours[i + 2], fours[i + 3]);
    }
    UNROLLED
    for (size_t i = 0; i < 8; i += 2) {
        tiles[i] =
            _mm256_shuffle_epi8(bit_of_digit, _mm256_unpacklo_epi64(eights[i], eights[i + 1]));
        tiles[i + 1] =
            _mm256_shuffle_epi8(bit_of_digit, _mm256_unpackhi_epi64(eights[i], eights[i + 1]));
        seen |= tiles[i] | tiles[i + 1];
    }
    return (differs & checked) | ~seen; /* eight places show all eight bits only once each */
}

/* The value if the tile is in the set, else 0. Tile 8's bit is the sign, and negates the value. */
INLINE __m256i if_member(__m256i tile, __m256i set, char value)
{
    return _mm256_sign_epi8(_mm256_set1_epi8(value), tile & set);
}

/* The case. Three sets hold the tiles whose place in the start has bit 0, bit 1 or bit 2 set. */
INLINE void find_places(const __m256i *start, const __m256i *goal, __m256i *places)
{
    const __m256i ones = start[1] | start[3] | start[5] | start[7];
    const __m256i twos = start[2] | start[3] | start[6] | start[7];
    const __m256i fours = start[4] | start[5] | start[6] | start[7];

    UNROLLED
    for (size_t i = 0; i < TILES - 1; i++) {
        const __m256i low =
            _mm256_add_epi8(if_member(goal[i], ones, 1), if_member(goal[i], twos, 2));

        places[i] = _mm256_abs_epi8(_mm256_add_epi8(low, if_member(goal[i], fours, 4)));
    }
}

/* high * base + low, in 16-bit lanes; or in bytes, as long as none of them overflows. */
INLINE __m256i join(__m256i high, short base, __m256i low)
{
    return _mm256_add_epi16(_mm256_mullo_epi16(high, _mm256_set1_epi16(base)), low);
}

/* magicboard_rank, with each digit found as the place less the smaller places before it. */
INLINE void store_ranks(const __m256i *places, uint16_t *ranks)
{
    __m256i digits[TILES - 1];

    UNROLLED
    for (size_t i = 0; i < TILES - 1; i++) {
        digits[i] = places[i];
        UNROLLED
        for (size_t before = 0; before < i; before++) /* true is -1 */
            digits[i] = _mm256_add_epi8(digits[i], _mm256_cmpgt_epi8(places[i], places[before]));
    }
    /* rank = (head * 30 + middle) * 24 + tail. Only the last two steps outgrow a byte. */
    const __m256i head = join(digits[0], 7, digits[1]);
    const __m256i middle = join(digits[2], 5, digits[3]);
    const __m256i tail = join(join(digits[4], 3, digits[5]), 2, digits[6]);
    const __m256i zero = _mm256_setzero_si256();
    const __m256i weights = _mm256_set1_epi16(30 | 1 << 8);
    const __m256i first = join(_mm256_maddubs_epi16(_mm256_unpacklo_epi8(head, middle), weights),
                               24, _mm256_unpacklo_epi8(tail, zero));
    const __m256i second = join(_mm256_maddubs_epi16(_mm256_unpackhi_epi8(head, middle), weights),
                                24, _mm256_unpackhi_epi8(tail, zero));

    _mm256_storeu_si256((__m256i *)ranks, _mm256_permute2x128_si256(first, second, 0x20));
    _mm256_storeu_si256((__m256i *)(ranks + 16), _mm256_permute2x128_si256(first, second, 0x31));
}

INLINE size_t rank_groups(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                          size_t stride, uint16_t *ranks)
{
    const struct spacing shape = *spacing; /* a copy that the stores below cannot alias */
    size_t done = 0;

    while (done < count) {
        /* The last group overlaps the one before, rather than leave a remainder. */
        const size_t first = count - done < GROUP ? count - GROUP : done;
        const uint8_t *const group = bytes + first * stride;
        __m256i start[TILES];
        __m256i goal[TILES];
        __m256i places[TILES - 1]; /* the last place adds nothing to a rank */
        const __m256i faults = load_boards(group, stride, &shape.gap, start) |
                               load_boards(group + shape.goal, stride, &shape.end, goal);

        if (!_mm256_testz_si256(faults, faults))
            break;
        find_places(start, goal, places);
        store_ranks(places, ranks + first);
        done = first + GROUP;
    }
    return done;
}

/* A constant stride turns 64 address calculations a group into plain offsets. */
AVX2 size_t avx2_rank(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                      uint16_t *ranks)
{
    if (count < GROUP)
        return 0;
    if (spacing->stride == 18)
        return rank_groups(bytes, count, spacing, 18, ranks);
    if (spacing->stride == 19)
        return rank_groups(bytes, count, spacing, 19, ranks);
    return rank_groups(bytes, count, spacing, 20, ranks);
}

INLINE char *unpack_line(uint64_t line, size_t size, __m256i letters, char *out)
{
    const __m256i shifted =
        _mm256_srlv_epi64(_mm256_set1_epi64x((long long)line), _mm256_setr_epi64x(0, 2, 4, 6));

    _mm256_storeu_si256((__m256i *)out,
                        _mm256_shuffle_epi8(letters, shifted & _mm256_set1_epi8(3)));
    return out + size;
}

AVX2 char *avx2_unpack(const uint16_t *ranks, size_t count, const uint64_t *lines,
                       const uint8_t *sizes, char *out)
{
    static const char alphabet[sizeof(__m128i) + 1] = "\n" MAGICBOARD_MOVES;
    const __m256i letters = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)alphabet));
    const uint16_t *const end = ranks + count;

    while (end - ranks >= 8) {
        /* Eight lines fill about two cache lines, and stores would wait for each in turn. */
        __builtin_prefetch(out + 256);
        __builtin_prefetch(out + 320);
        UNROLLED
        for (size_t i = 0; i < 8; i++, ranks++)
            out = unpack_line(lines[*ranks], sizes[*ranks], letters, out);
    }
    for (; ranks < end; ranks++)
        out = unpack_line(lines[*ranks], sizes[*ranks], letters, out);
    return out;
}

#endif
