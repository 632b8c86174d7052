#include "batch/cache.h"

#include "batch/avx2.h"
#include "magicboard_entry.h"
#include "magicboard_unrank.h"

#include <string.h>

/* Lines are copied whole, at a fixed size, and the next one overwrites the excess. */
#define LINE_SIZE   (MAGICBOARD_MAX_MOVES / 8 * 8 + 8)
#define NUMBER_SIZE 4 /* up to two digits and a newline; the last byte says how many */

/* Only the arrays of the form in use are ever touched, and only touched pages take memory. */
static enum { FORM_NUMBER, FORM_TEXT, FORM_PACKED } form;
static unsigned known;
static uint8_t sizes[MAGICBOARD_CASES]; /* moves plus newline; 0 until known */
static char numbers[MAGICBOARD_CASES][NUMBER_SIZE];
static char lines[MAGICBOARD_CASES][LINE_SIZE];
static uint64_t packed[MAGICBOARD_CASES];

static void set_number(char *number, unsigned length)
{
    char *const end = format_length(length, number);

    *end = '\n';
    number[NUMBER_SIZE - 1] = (char)(end + 1 - number);
}

void cache_open(enum style style, bool vector)
{
    memset(sizes, 0, sizeof sizes);
    form = vector && AVX2_CAN_PACK ? FORM_PACKED : FORM_TEXT;
    form = style == STYLE_LENGTH ? FORM_NUMBER : form;
    if (form != FORM_TEXT) /* the small forms leave memory to spend */
        output_widen();
    sizes[MAGICBOARD_SOLVED] = 1;
    lines[MAGICBOARD_SOLVED][0] = '\n';
    set_number(numbers[MAGICBOARD_SOLVED], 0);
    known = 1;
}

/* A line is the entry's move and then the parent's line, so each case costs one lookup. */
static bool learn(unsigned rank, unsigned depth)
{
    const uint8_t move = entry_move(rank);
    uint8_t places[TILES];

    if (move == MAGICBOARD_NO_MOVE || move > MAGICBOARD_MOVE_COUNT || depth == MAGICBOARD_MAX_MOVES)
        return false;
    if (MAGICBOARD_COMPACT)
        magicboard_unrank(rank, 0, places);
    const unsigned parent = entry_parent(rank, &magicboard_moves[move - 1], places);
    if (parent >= MAGICBOARD_CASES || (sizes[parent] == 0 && !learn(parent, depth + 1)) ||
        sizes[parent] > MAGICBOARD_MAX_MOVES)
        return false;

    if (form == FORM_PACKED) {
        packed[rank] = avx2_prepend(move, packed[parent]);
    } else if (form == FORM_TEXT) {
        lines[rank][0] = MAGICBOARD_MOVES[move - 1];
        memcpy(lines[rank] + 1, lines[parent], LINE_SIZE - 1);
    } else {
        set_number(numbers[rank], sizes[parent]);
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

static char *copy_numbers(const uint16_t *ranks, size_t count, char *out)
{
    UNROLLED
    for (size_t i = 0; i < count; i++) {
        const char *const number = numbers[ranks[i]];
        const size_t size = (uint8_t)number[NUMBER_SIZE - 1];

        memcpy(out, number, NUMBER_SIZE);
        out += size;
    }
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
