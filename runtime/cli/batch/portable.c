/* The library's checks and magicboard_rank, arranged for speed rather than size. */
#include "batch/portable.h"

#define EACH_NIBBLE UINT32_C(0x11111111)
#define PLACE_BITS  3
#define HALF_BITS   (ROW * PLACE_BITS)
#define HALF_ORDERS 24 /* 4! */

/* A 1 in the tile's nibble. Other bytes have none, so only a valid board sums to EACH_NIBBLE. */
static const uint32_t one_at[256] = {['1'] = 0x1, 0x10,     0x100,     0x1000,
                                     0x10000,     0x100000, 0x1000000, 0x10000000};

/* The factor that lifts the tile's nibble to the top. These sum to EACH_NIBBLE too. */
static const uint32_t lift[256] = {
    ['1'] = 0x10000000, 0x1000000, 0x100000, 0x10000, 0x1000, 0x100, 0x10, 0x1};

/* A rank is the sum of two shares: one fixed by the case's first four places, and one by the order
 * of its last four. Each is noted when first met, plus 1 so that 0 means not yet. */
static uint16_t shares[2][1 << HALF_BITS];

static void note_shares(size_t first_half, size_t second_half)
{
    const size_t whole = first_half << HALF_BITS | second_half;
    uint8_t places[TILES];

    for (size_t i = 0; i < TILES; i++)
        places[i] = (uint8_t)((whole >> (TILES - 1 - i) * PLACE_BITS) % TILES);
    const unsigned rank = magicboard_rank(places);
    shares[0][first_half] = (uint16_t)(rank - rank % HALF_ORDERS + 1);
    shares[1][second_half] = (uint16_t)(rank % HALF_ORDERS + 1);
}

size_t portable_rank(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                     uint16_t *ranks)
{
    size_t done = 0;

    for (; done < count && is_spaced(bytes, spacing); done++, bytes += spacing->stride) {
        const uint8_t *const goal = bytes + spacing->goal;
        uint32_t in_start = 0;
        uint32_t in_goal = 0;
        uint32_t place_of = 0; /* a nibble for each tile */
        size_t halves[2] = {0, 0};

        /* Going backward, a tile is counted once for each place before its own. */
        UNROLLED
        for (size_t i = 1; i <= TILES; i++) {
            place_of += in_start;
            in_start += one_at[bytes[TILES - i]];
        }
        if (in_start != EACH_NIBBLE)
            break;
        UNROLLED
        for (size_t i = 0; i < TILES; i++) {
            in_goal += lift[goal[i]];
            halves[i / ROW] = (halves[i / ROW] << PLACE_BITS) + (place_of * lift[goal[i]] >> 28);
        }
        if (in_goal != EACH_NIBBLE)
            break;
        if (shares[0][halves[0]] == 0 || shares[1][halves[1]] == 0)
            note_shares(halves[0], halves[1]);
        ranks[done] = (uint16_t)(shares[0][halves[0]] + shares[1][halves[1]] - 2);
    }
    return done;
}
