#include "batch/cache.h"

#include "batch/avx2.h"
#include "magicboard_layout.h"
#include "magicboard_unrank.h"

#include <string.h>

/* Lines are copied whole, at a fixed size, and the next one overwrites the excess. */
#define LINE_SIZE (MAGICBOARD_MAX_MOVES / 8 * 8 + 8)

#define SIZES   (MAGICBOARD_MAX_MOVES + 2)
#define COUPLES ((size_t)8) /* as many as stay in registers */

/* Only the arrays of the form in use are ever touched, and only touched pages take memory. */
static enum { FORM_NUMBER, FORM_TEXT, FORM_PACKED } form;
static unsigned known;
static uint8_t sizes[MAGICBOARD_CASES]; /* moves plus newline; 0 until known */
static char lines[MAGICBOARD_CASES][LINE_SIZE];
static uint64_t packed[MAGICBOARD_CASES];

/* The lengths of two answers as text, by their sizes; the last byte says how much text. A size of
 * 0 prints nothing. */
static uint64_t couples[SIZES][SIZES];

static char *put_number(unsigned size, char *out)
{
    if (size == 0)
        return out;
    out = format_length(size - 1, out);
    *out = '\n';
    return out + 1;
}

static void make_couples(void)
{
    for (unsigned first = 0; first < SIZES; first++) {
        for (unsigned second = 0; second < SIZES; second++) {
            char text[sizeof(uint64_t)] = "";

            text[sizeof text - 1] = (char)(put_number(second, put_number(first, text)) - text);
            memcpy(&couples[first][second], text, sizeof text);
        }
    }
}

void cache_open(enum style style, bool vector)
{
    memset(sizes, 0, sizeof sizes);
    form = vector && AVX2_CAN_PACK ? FORM_PACKED : FORM_TEXT;
    form = style == STYLE_LENGTH ? FORM_NUMBER : form;
    if (form != FORM_TEXT) /* the small forms leave memory to spend */
        output_widen();
    if (form == FORM_NUMBER)
        make_couples();
    sizes[MAGICBOARD_SOLVED] = 1;
    lines[MAGICBOARD_SOLVED][0] = '\n';
    known = 1;
}

/* A line is the entry's move and then the parent's line, so each case costs one lookup. */
static bool learn(unsigned rank, unsigned depth)
{
    uint8_t places[TILES];
    unsigned parent = rank;

    magicboard_unrank(rank, 0, places);
    if (LAYOUT_KEY_IS_DISTANCE)
        parent = layout_key(places);
    const uint8_t move = (uint8_t)(layout_step(&parent, places, MAGICBOARD_MOVE_COUNT) + 1);
    if (move == MAGICBOARD_NO_MOVE || move > MAGICBOARD_MOVE_COUNT || depth == MAGICBOARD_MAX_MOVES)
        return false;
    if (LAYOUT_KEY_IS_DISTANCE)
        parent = magicboard_rank(places);
    if (parent >= MAGICBOARD_CASES || (sizes[parent] == 0 && !learn(parent, depth + 1)) ||
        sizes[parent] > MAGICBOARD_MAX_MOVES)
        return false;

    if (form == FORM_PACKED) {
        packed[rank] = avx2_prepend(move, packed[parent]);
    } else if (form == FORM_TEXT) {
        lines[rank][0] = MAGICBOARD_MOVES[move - 1];
        memcpy(lines[rank] + 1, lines[parent], LINE_SIZE - 1);
    }
    sizes[rank] = (uint8_t)(sizes[parent] + 1);
    known++;
    return true;
}

static size_t learn_run(const uint16_t *ranks, size_t count)
{
    if (known < MAGICBOARD_CASES)
        for (size_t i = 0; i < count; i++)
            if (sizes[ranks[i]] == 0 && !learn(ranks[i], 0))
                return i;
    return count;
}

static inline char *copy_couple(uint64_t couple, char *out)
{
    memcpy(out, &couple, sizeof couple);
    return out + ((const uint8_t *)&couple)[sizeof couple - 1];
}

/* A group's lookups all come before its stores, so that no lookup waits for a store's address. */
static char *copy_numbers(const uint16_t *ranks, size_t count, char *out)
{
    for (; count >= 2 * COUPLES; count -= 2 * COUPLES) {
        uint64_t group[COUPLES];

        UNROLLED
        for (size_t i = 0; i < COUPLES; i++, ranks += 2)
            group[i] = couples[sizes[ranks[0]]][sizes[ranks[1]]];
        UNROLLED
        for (size_t i = 0; i < COUPLES; i++)
            out = copy_couple(group[i], out);
    }
    for (size_t i = 0; i < count; i++)
        out = copy_couple(couples[sizes[ranks[i]]][0], out);
    return out;
}

static char *copy_lines(const uint16_t *ranks, size_t count, char *out)
{
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        const size_t rank = ranks[i];

        memcpy(out, lines[rank], LINE_SIZE);
        out += sizes[rank];
    }
    return out;
}

size_t cache_write(const uint16_t *ranks, size_t count)
{
    const size_t ready = learn_run(ranks, count);

    if (form == FORM_NUMBER)
        output_advance(copy_numbers(ranks, ready, output_cursor()));
    else if (form == FORM_TEXT)
        output_advance(copy_lines(ranks, ready, output_cursor()));
#if AVX2_BUILT
    else
        output_advance(avx2_unpack(ranks, ready, packed, sizes, output_cursor()));
#endif
    return ready;
}
