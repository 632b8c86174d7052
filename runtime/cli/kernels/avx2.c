/* The kernel for x86-64 with AVX2. It turns 32 pairs on their side, so that one vector holds the
 * same place of 32 boards, a byte each. After that the code reads like the code for one pair. */
#include "kernels/kernel.h"

/* Not on Windows, where gcc does not align vectors on the stack. */
#if defined(__x86_64__) && (__GNUC__ >= 8 || defined(__clang__)) && !defined(_WIN32) &&            \
    !defined(MAGICBOARD_NO_SIMD)

#include <cpuid.h>
#include <immintrin.h>

#define AVX2    __attribute__((target("avx2")))
#define INLINE  AVX2 ALWAYS_INLINE
#define AT_ONCE 8
#define GROUP   32

__attribute__((target("xsave"))) static bool available(void)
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

/* A shape, ready for vectors. Each piece has an order that moves its tiles to where they belong:
 * the start in bytes 0 to 7, and the goal in bytes 8 to 15. */
struct plan {
    __m256i start; /* the start if the rows have none, or else zeros */
    struct {
        __m256i bytes;
        __m256i mask;
        __m256i order;
    } pieces[SHAPE_LIMIT / SHAPE_PIECE];
};

INLINE __m256i load_twice(const void *bytes)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes));
}

INLINE void make_plan(const struct shape *shape, size_t pieces, struct plan *plan)
{
    const __m256i start = load_twice(&shape->fixed);
    __m256i offsets = load_twice(shape->offsets) | _mm256_cmpgt_epi8(start, _mm256_setzero_si256());

    plan->start = start;
    for (size_t i = 0; i < pieces; i++) {
        plan->pieces[i].bytes = load_twice(shape->bytes + i * SHAPE_PIECE);
        plan->pieces[i].mask = load_twice(shape->mask + i * SHAPE_PIECE);
        /* An order byte with its top bit set gives 0. Adding 0x70 sets it for 16 and above. */
        plan->pieces[i].order = _mm256_adds_epu8(offsets, _mm256_set1_epi8(0x70));
        offsets = _mm256_sub_epi8(offsets, _mm256_set1_epi8(SHAPE_PIECE));
    }
}

/* Vectors work as two halves: the low one has a row, and the high one has the row 16 later. */
INLINE __m256i load_tiles(const struct plan *plan, size_t pieces, const uint8_t *row, size_t size,
                          __m256i *differs)
{
    __m256i tiles = plan->start;

#pragma GCC unroll 2
    for (size_t i = 0; i < pieces; i++, row += SHAPE_PIECE) {
        const __m256i piece =
            _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)row)),
                                    _mm_loadu_si128((const __m128i *)(row + 16 * size)), 1);

        differs[i] |= piece ^ plan->pieces[i].bytes;
        __asm__("" : "+x"(differs[i])); /* or gcc saves every row on the stack, to check it later */
        tiles |= _mm256_shuffle_epi8(piece, plan->pieces[i].order);
    }
    return tiles;
}

/* Takes boards with the bytes of two rows side by side, and interleaves them further into runs of
 * 4, 8 and 16. Each tile comes out as one bit. Returns zeros only if all 32 boards are valid. */
INLINE __m256i turn_boards(const __m256i *twos, __m256i *tiles)
{
    const __m256i bit_of_digit = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    __m256i seen = _mm256_setzero_si256();
    __m256i fours[8];
    __m256i eights[8];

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
    return ~seen; /* eight places show all eight bits only if each has its own */
}

/* Gives the value if the tile is in the set, or else 0. Tile 8's bit is the sign, and negates the
 * value. */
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

INLINE size_t rank_groups(const struct shape *shape, size_t pieces, const uint8_t *rows,
                          size_t count, uint16_t *ranks)
{
    const size_t size = shape->size;
    struct plan plan;
    size_t done = 0;

    make_plan(shape, pieces, &plan);
    while (done < count) {
        /* The last group overlaps the one before, so that no rows are left over. */
        const size_t first = count - done < GROUP ? count - GROUP : done;
        const uint8_t *row = rows + first * size;
        __m256i differs[SHAPE_LIMIT / SHAPE_PIECE];
        __m256i twos[2][8];
        __m256i start[TILES];
        __m256i goal[TILES];
        __m256i places[TILES - 1]; /* the last place adds nothing to a rank */

        for (size_t i = 0; i < pieces; i++)
            differs[i] = _mm256_setzero_si256();
        UNROLLED
        for (size_t i = 0; i < 8; i++, row += 2 * size) {
            const __m256i even = load_tiles(&plan, pieces, row, size, differs);
            const __m256i odd = load_tiles(&plan, pieces, row + size, size, differs);

            twos[0][i] = _mm256_unpacklo_epi8(even, odd);
            twos[1][i] = _mm256_unpackhi_epi8(even, odd);
        }
        __m256i faults = turn_boards(twos[0], start) | turn_boards(twos[1], goal);
        for (size_t i = 0; i < pieces; i++)
            faults |= differs[i] & plan.pieces[i].mask;
        if (!_mm256_testz_si256(faults, faults))
            break;
        find_places(start, goal, places);
        store_ranks(places, ranks + first);
        done = first + GROUP;
    }
    return done;
}

/* The common counts of pieces get a copy of the loop each, with the count as a constant. */
AVX2 static size_t rank(const struct shape *shape, const uint8_t *rows, size_t count,
                        uint16_t *ranks)
{
    const size_t pieces = (shape->size + SHAPE_PIECE - 1) / SHAPE_PIECE;

    size_t done = 0;

    if (count >= GROUP && pieces == 1)
        done = rank_groups(shape, 1, rows, count, ranks);
    else if (count >= GROUP && pieces == 2)
        done = rank_groups(shape, 2, rows, count, ranks);
    else if (count >= GROUP)
        done = rank_groups(shape, pieces, rows, count, ranks);
    return done +
           portable_kernel.rank(shape, rows + done * shape->size, count - done, ranks + done);
}

static const char alphabet[SHAPE_PIECE + 1] = "\n" MAGICBOARD_MOVES;

/* All lookups come before all stores, so that no lookup waits to learn a store's address. */
INLINE char *unpack(const uint64_t *answers, const uint8_t *all_sizes, const uint16_t *ranks,
                    size_t count, bool lengths, char *out)
{
    __m256i packed[AT_ONCE];
    size_t sizes[AT_ONCE];

    UNROLLED
    for (size_t i = 0; i < count; i++) {
        packed[i] = _mm256_set1_epi64x((long long)answers[ranks[i]]);
        sizes[i] = all_sizes[ranks[i]];
    }
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        const __m256i shifted = _mm256_srlv_epi64(packed[i], _mm256_setr_epi64x(0, 2, 4, 6));

        if (lengths)
            out = write_length(sizes[i] - 1, out);
        _mm256_storeu_si256((__m256i *)out, _mm256_shuffle_epi8(load_twice(alphabet),
                                                                shifted & _mm256_set1_epi8(3)));
        out += sizes[i];
    }
    return out;
}

INLINE char *unpack_all(const uint64_t *answers, const uint8_t *all_sizes, const uint16_t *ranks,
                        size_t count, bool lengths, char *out)
{
    for (; count >= AT_ONCE; count -= AT_ONCE, ranks += AT_ONCE) {
        /* Without this, each store would wait in turn for the memory that it goes to. */
        __builtin_prefetch(out + 512);
        __builtin_prefetch(out + 576);
        out = unpack(answers, all_sizes, ranks, AT_ONCE, lengths, out);
    }
    for (; count > 0; count--)
        out = unpack(answers, all_sizes, ranks++, 1, lengths, out);
    return out;
}

AVX2 static char *write_lines(const uint64_t *answers, const uint8_t *all_sizes,
                              const uint16_t *ranks, size_t count, bool lengths, char *out)
{
    return lengths ? unpack_all(answers, all_sizes, ranks, count, true, out)
                   : unpack_all(answers, all_sizes, ranks, count, false, out);
}

const struct kernel *fastest_kernel(void)
{
    static const struct kernel avx2_kernel = {rank, write_lines};

    return available() ? &avx2_kernel : &portable_kernel;
}

#else

const struct kernel *fastest_kernel(void)
{
    return &portable_kernel;
}

#endif
