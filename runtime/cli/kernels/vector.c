/* The kernel for processors with vectors. It turns a group of pairs on their side, so that one
 * vector holds the same place of every board, a byte each. After that the code reads like the code
 * for one pair. */
#include "kernels/kernel.h"
#include "kernels/lanes.h"

#ifdef LANES

#include "kernels/cuts.h"

#define PIECES  (SHAPE_LIMIT / SHAPE_PIECE)
#define AT_ONCE 8 /* answers */

/* Turning vectors on their side reverses the three bits of their index: 001 becomes 100. */
#define REVERSED(n) ((n) >> 2 | ((n)&2) | ((n)&1) << 2)

/* high * base + low, in 16-bit lanes; or in bytes, as long as none of them overflows. */
#define JOIN(high, base, low) ((shorts)(high) * (base) + (shorts)(low))

typedef uint16_t shorts __attribute__((vector_size(LANES)));
typedef uint64_t longs __attribute__((vector_size(LANES)));

/* A shape, ready for vectors. */
struct plan {
    bool has_fixed;
    bytes fixed;         /* the tiles of a fixed board, as numbers; or zeros */
    bytes rest[PIECES];  /* a row that fits differs from these only by the numbers of its tiles */
    bytes order[PIECES]; /* moves the start to bytes 0 to 7, and the goal to bytes 8 to 15 */
};

INLINE void make_plan(const struct shape *shape, size_t pieces, struct plan *plan)
{
    plan->fixed = load(&shape->fixed, 0) & 0x0F;
    for (size_t i = 0; i < pieces; i++) {
        const size_t at = i * SHAPE_PIECE;
        const bytes offsets = load(shape->offsets, 0) - (int8_t)at;

        plan->rest[i] = load(shape->bytes + at, 0) & load(shape->mask + at, 0);
        plan->order[i] = offsets | (offsets >= SHAPE_PIECE) | (plan->fixed > 0);
    }
}

INLINE bytes load_tiles(const struct plan *plan, size_t pieces, const uint8_t *row, size_t apart,
                        bytes *differs)
{
    bytes tiles = plan->fixed;

    (void)apart;
#pragma GCC unroll 2
    for (size_t i = 0; i < pieces; i++) {
        const bytes piece = load(row + i * SHAPE_PIECE, apart) ^ plan->rest[i];

        differs[i] |= piece;
        KEEP_IN_REGISTER(differs[i]);
        tiles = i > 0 || plan->has_fixed ? fill_in(tiles, piece, plan->order[i])
                                         : look_up(piece, plan->order[i]);
    }
    return tiles;
}

INLINE void zip(const bytes *in, bytes *out)
{
    UNROLLED
    for (size_t i = 0; i < TILES / 2; i++) {
        out[i] = zip_low(in[2 * i], in[2 * i + 1]);
        out[i + TILES / 2] = zip_high(in[2 * i], in[2 * i + 1]);
    }
}

/* Takes one board of each row, zipped once, and finishes turning them. Each tile comes out as one
 * bit. Returns zeros only if all boards are valid: eight places show all bits only if each has its
 * own. */
INLINE bytes turn_boards(bytes *boards, bytes *tiles)
{
    static const uint8_t bit_of_tile[SHAPE_PIECE] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    bytes turned[TILES];
    bytes seen = {0};

    zip(boards, turned);
    zip(turned, boards);
    zip(boards, turned);
    UNROLLED
    for (size_t i = 0; i < TILES; i++) {
        tiles[i] = look_up(load(bit_of_tile, 0), turned[REVERSED(i)]);
        seen |= tiles[i];
    }
    return ~seen;
}

/* Three sets hold the tiles whose place in the start has bit 0, 1 or 2 set, and so give the case.
 * Then comes magicboard_rank, where each digit is the place less the smaller places before it. */
INLINE void store_ranks(const bytes *start, const bytes *goal, uint16_t *ranks)
{
    const bytes ones = start[1] | start[3] | start[5] | start[7];
    const bytes twos = start[2] | start[3] | start[6] | start[7];
    const bytes fours = start[4] | start[5] | start[6] | start[7];
    const bytes zero = {0};
    bytes minus[TILES - 1]; /* each place, negated, since true is -1; the last adds nothing */
    bytes digits[TILES - 1];

    UNROLLED
    for (size_t i = 0; i < TILES - 1; i++) {
        minus[i] = is_in(goal[i], fours);
        minus[i] += minus[i] + is_in(goal[i], twos);
        minus[i] += minus[i] + is_in(goal[i], ones);
        digits[i] = -minus[i];
        UNROLLED
        for (size_t before = 0; before < i; before++)
            digits[i] += minus[before] > minus[i];
    }

    /* rank = head * 720 + middle * 24 + tail, and each of those fits in a byte. */
    const bytes head = (bytes)JOIN(digits[0], 7, digits[1]);
    const bytes middle = (bytes)JOIN(digits[2], 5, digits[3]);
    const bytes tail = (bytes)JOIN(JOIN(digits[4], 3, digits[5]), 2, digits[6]);
    const shorts low =
        JOIN(zip_low(head, zero), 720, JOIN(zip_low(middle, zero), 24, zip_low(tail, zero)));
    const shorts high =
        JOIN(zip_high(head, zero), 720, JOIN(zip_high(middle, zero), 24, zip_high(tail, zero)));

    memcpy(ranks, &low, LANES);
    memcpy(ranks + LANES / 2, &high, LANES);
}

/* Ranks as many rows as a vector has bytes. Returns false if one of them is bad. */
INLINE bool rank_group(const struct shape *shape, const struct plan *plan, size_t pieces,
                       const uint8_t *rows, size_t size, uint16_t *ranks)
{
    bytes differs[PIECES];
    bytes zipped[SIDES][TILES];
    bytes start[TILES];
    bytes goal[TILES];
    uint64_t any = 0;

    for (size_t i = 0; i < pieces; i++)
        differs[i] = (bytes){0};
    /* The rows are taken in the order that keeps the ranks in theirs. */
    UNROLLED
    for (size_t i = 0; i < TILES; i++, rows += size) {
        const bytes first = load_tiles(plan, pieces, rows, 8 * size, differs);
        const bytes second = load_tiles(plan, pieces, rows + LANES / 2 * size, 8 * size, differs);

        zipped[START][REVERSED(i)] = zip_low(first, second);
        zipped[GOAL][REVERSED(i)] = zip_high(first, second);
    }
    bytes faults = turn_boards(zipped[START], start) | turn_boards(zipped[GOAL], goal);

    for (size_t i = 0; i < pieces; i++)
        faults |= differs[i] & load(shape->mask + i * SHAPE_PIECE, 0);
    UNROLLED
    for (size_t i = 0; i < LANES / 8; i++)
        any |= ((longs)faults)[i];
    store_ranks(start, goal, ranks);
    return any == 0;
}

INLINE size_t rank_groups(const struct shape *shape, size_t pieces, bool has_fixed,
                          const uint8_t *rows, size_t count, uint16_t *ranks)
{
    const size_t size = shape->size;
    struct plan plan;
    size_t done = 0;

    plan.has_fixed = has_fixed;
    make_plan(shape, pieces, &plan);
    while (done < count) {
        /* The last group overlaps the one before, so that no rows are left over. */
        const size_t first = LEAST(done, count - LANES);

        if (!rank_group(shape, &plan, pieces, rows + first * size, size, ranks + first))
            return first;
        done = first + LANES;
    }
    return done;
}

/* The common counts of pieces get a copy of the loop each, with the count as a constant. The
 * portable kernel takes too few rows for a group, and finds the bad row in a group that has one. */
TARGET static size_t rank(const struct shape *shape, const uint8_t *rows, size_t count,
                          uint16_t *ranks)
{
    const size_t pieces = (shape->size + SHAPE_PIECE - 1) / SHAPE_PIECE;
    size_t done = 0;

    if (count >= LANES && pieces == 1)
        done = rank_groups(shape, 1, true, rows, count, ranks);
    else if (count >= LANES && pieces == 2 && !has_board(&shape->fixed, START) &&
             !has_board(&shape->fixed, GOAL))
        done = rank_groups(shape, 2, false, rows, count, ranks);
    else if (count >= LANES)
        done = rank_groups(shape, pieces, true, rows, count, ranks);
    return done + portable_kernel.rank(shape, rows + done * shape->size, LEAST(count - done, LANES),
                                       ranks + done);
}

/* All lookups come before all stores, so that no lookup waits to learn a store's address. */
INLINE char *unpack_some(const uint64_t *packed, const uint8_t *sizes, const uint16_t *ranks,
                         size_t count, bool with_lengths, char *out)
{
    static const char letters[] = MAGICBOARD_MOVES "\0\0";
    static const uint64_t shifts[] = {0, 0, 4, 4};
    static const uint64_t masks[] = {EACH_BYTE * 3, EACH_BYTE * 12};
    longs moves[AT_ONCE];
    size_t size[AT_ONCE];

    /* A move is masked where it stands in its half of a byte, so 1, 2 and 3 may be 4, 8 and 12. */
    const char alphabet[SHAPE_PIECE] = {'\n',       letters[0],       letters[1],       letters[2],
                                        letters[0], [8] = letters[1], [12] = letters[2]};

    UNROLLED
    for (size_t i = 0; i < count; i++) {
        moves[i] = (longs){0} + packed[ranks[i]];
        size[i] = sizes[ranks[i]];
    }
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        if (with_lengths)
            out = write_length(size[i] - 1, out);
        UNROLLED
        for (size_t at = 0; at < ANSWER_EXCESS; at += LANES) {
            const longs shifted = moves[i] >> (longs)load(shifts + at / 8, SHAPE_PIECE);
            const bytes text = look_up(load(alphabet, 0), (bytes)shifted & load(masks, 0));

            memcpy(out + at, &text, LANES);
        }
        out += size[i];
    }
    return out;
}

TARGET static char *unpack(const uint64_t *packed, const uint8_t *sizes, const uint16_t *ranks,
                           size_t count, bool with_lengths, char *out)
{
    for (; count >= AT_ONCE; count -= AT_ONCE, ranks += AT_ONCE) {
        /* Without this, each store would wait in turn for the memory that it goes to. */
        __builtin_prefetch(out + 512);
        __builtin_prefetch(out + 576);
        out = with_lengths ? unpack_some(packed, sizes, ranks, AT_ONCE, true, out)
                           : unpack_some(packed, sizes, ranks, AT_ONCE, false, out);
    }
    return portable_kernel.unpack(packed, sizes, ranks, count, with_lengths, out);
}

#endif

const struct kernel *fastest_kernel(void)
{
#ifdef LANES
    static const struct kernel vector_kernel = {cut, rank, unpack};

    if (has_lanes())
        return &vector_kernel;
#endif
    return &portable_kernel;
}
