#include "layouts/tiny_records.h"

#include "layouts/slides.h"
#include "lookup/tiny_records.h"
#include "lookup/unrank.h"

#include <string.h>

#define POSITIONS (1U << MAGICBOARD_POSITION_BITS)
#define MAX_DROP  3
#define NAMES     (MAGICBOARD_CASES / MAGICBOARD_TILES) /* a name starts with spot 0 */
#define DIRECTORY (MAGICBOARD_SLIDES + 2 * (MAGICBOARD_BUCKETS + 1))

struct middle {
    uint8_t position;
    uint8_t length;
};

/* A slide's cost is the distance of the solved case with its start slid. */
static bool find_costs(const struct table *table, uint8_t *costs)
{
    static const uint8_t solved[] = {0, 1, 2, 3, 4, 5, 6, 7};

    for (unsigned slide = 0; slide < MAGICBOARD_SLIDES; slide++) {
        uint8_t places[MAGICBOARD_TILES];

        case_at(solved, slide, places);
        if (distance_of(table, places) == UNREACHED)
            return false;
        costs[slide] = (uint8_t)distance_of(table, places);
    }
    return true;
}

static bool middles_give(unsigned distance, const struct middle *middles, unsigned count,
                         const uint8_t *costs, const struct magicboard_family *family)
{
    for (const struct middle *middle = middles; middle < middles + count; middle++)
        for (unsigned i = 0; i < family->count; i++)
            if (magicboard_cost_through(costs, middle->position, middle->length,
                                        family->views[i]) == distance)
                return true;
    return false;
}

/* Takes the family's cases nearest first, and keeps each one whose distance the middles so far do
 * not give. Returns how many: none if the view is no family's name, or its family has no answer. */
static unsigned choose_record_middles(const struct table *table, const struct records *records,
                                      const uint8_t *view, struct middle *middles)
{
    struct magicboard_family families[POSITIONS];
    unsigned distances[POSITIONS];
    unsigned count = 0;

    for (unsigned position = 0; position < POSITIONS; position++) {
        uint8_t places[MAGICBOARD_TILES];

        case_at(view, position, places);
        magicboard_find_family(places, records->views, &families[position]);
        if (memcmp(families[position].name, view, MAGICBOARD_TILES) != 0)
            return 0;
        distances[position] = distance_of(table, places);
    }
    for (unsigned distance = 0; distance <= table->max_distance; distance++)
        for (unsigned position = 0; position < POSITIONS; position++)
            if (distances[position] == distance &&
                !middles_give(distance, middles, count, records->bytes, &families[position]))
                middles[count++] = (struct middle){(uint8_t)position, (uint8_t)distance};
    return count;
}

static void add_byte(struct records *records, unsigned byte)
{
    if (records->size < RECORDS_MAX_BYTES)
        records->bytes[records->size] = (uint8_t)byte;
    records->size++;
}

/* Returns false if the head has no room for the count. A drop that is too large for one middle is
 * spread over copies of it: their lengths are too long, so they never give the least cost. */
static bool add_record(struct records *records, unsigned rank, const struct middle *middles,
                       unsigned count)
{
    const unsigned head_at = records->size;
    const unsigned units =
        (middles[count - 1].length + records->length_unit - 1U) / records->length_unit;
    unsigned length = units * records->length_unit;

    add_byte(records, 0);
    while (count > 0) {
        const struct middle *const middle = &middles[count - 1];
        const unsigned drop =
            length - middle->length < MAX_DROP ? length - middle->length : MAX_DROP;

        add_byte(records, drop << MAGICBOARD_POSITION_BITS | middle->position);
        length -= drop;
        count -= length == middle->length;
    }
    const unsigned written = records->size - head_at - 1;
    add_byte(records, rank / MAGICBOARD_BUCKETS);
    if (written >> records->count_bits != 0 || records->size > RECORDS_MAX_BYTES)
        return false;
    records->bytes[head_at] = (uint8_t)(units << records->count_bits | written);
    return true;
}

static bool add_buckets(const struct table *table, struct records *records)
{
    records->size = DIRECTORY;
    for (unsigned bucket = 0; bucket <= MAGICBOARD_BUCKETS; bucket++) {
        records->bytes[MAGICBOARD_SLIDES + 2 * bucket] = (uint8_t)records->size;
        records->bytes[MAGICBOARD_SLIDES + 2 * bucket + 1] = (uint8_t)(records->size >> 8);
        for (unsigned rank = bucket; bucket < MAGICBOARD_BUCKETS && rank < NAMES;
             rank += MAGICBOARD_BUCKETS) {
            struct middle middles[POSITIONS];
            uint8_t view[MAGICBOARD_TILES];

            magicboard_unrank(rank, 0, view);
            const unsigned count = choose_record_middles(table, records, view, middles);
            if (count > 0 && !add_record(records, rank, middles, count))
                return false;
        }
    }
    return true;
}

static void add_first_moves(const struct puzzle *puzzle, const struct table *table,
                            struct records *records)
{
    for (unsigned move = 1; move <= puzzle->move_count; move++) {
        unsigned first = puzzle->move_count;

        for (const struct entry *entry = table->entries; entry < table->entries + MAGICBOARD_CASES;
             entry++)
            if (entry->move == move && table->entries[entry->parent].move - 1U < first)
                first = table->entries[entry->parent].move - 1U;
        add_byte(records, first);
    }
    add_byte(records, 0);
}

/* Uses the runtime's own lookup. */
static bool match_the_search(const struct table *table, const struct records *records)
{
    for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++) {
        const unsigned distance = table->entries[rank].distance;
        uint8_t places[MAGICBOARD_TILES];

        magicboard_unrank(rank, 0, places);
        if (magicboard_look_up(records->bytes, records->size, records->views, records->count_bits,
                               records->length_unit, places) !=
            (distance == UNREACHED ? MAGICBOARD_NO_DISTANCE : distance))
            return false;
    }
    return true;
}

const char *records_make(const struct puzzle *puzzle, const struct table *table,
                         struct records *records)
{
    if (!find_costs(table, records->bytes))
        return "its moves cannot make all eight slides (the rows swapped, shifted round, or both)";
    records->views = count_views(table);

    /* The fewer bits the count takes, the finer the unit of length, and the fewer copies. */
    for (records->count_bits = 1; records->count_bits < 8; records->count_bits++) {
        const unsigned most_units = 255U >> records->count_bits;

        records->length_unit = (uint8_t)((table->max_distance + most_units - 1) / most_units);
        if (!add_buckets(table, records))
            continue;
        add_first_moves(puzzle, table, records);
        if (records->size <= RECORDS_MAX_BYTES)
            return match_the_search(table, records) ? NULL : "its records do not match the search";
    }
    return "its records are too large";
}
