/* The compact layout: each entry has the move alone. */
#include "layout.h"

#define DIGITS_PER_GROUP 8
#define DIGITS_PER_LINE  48

static unsigned entry_bits(const struct puzzle *puzzle)
{
    return puzzle->move_count <= 3 ? 2 : 4;
}

static const char *prepare(const struct puzzle *puzzle, const struct table *table, unsigned *size)
{
    (void)table;
    *size = MAGICBOARD_CASES * entry_bits(puzzle) / 8;
    return NULL;
}

static void put_config(struct source *out)
{
    put(out, "#define MAGICBOARD_COMPACT 1\n");
}

/* One digit for each entry is easier to read than packed bytes, and fits a judge's 64 KiB. */
static void put_table(struct source *out, const struct puzzle *puzzle, const struct table *table)
{
    put(out, ENTRIES_COMMENT
        " * Each digit is an entry's move; 0 is the solved entry, or an unreachable one. */\n");
    if (entry_bits(puzzle) == 2)
        put(out, "#define PACK(d) (uint8_t)(((d) >> 12 & 3) | ((d) >> 6 & 12) | ((d) & 48) | "
                 "((d) & 3) << 6),\n"
                 "#define EIGHT(d) PACK(0x##d##UL >> 16) PACK(0x##d##UL)\n");
    else
        put(out, "#define PACK(d) (uint8_t)(((d) >> 4 & 15) | ((d) & 15) << 4),\n"
                 "#define EIGHT(d) PACK(0x##d##UL >> 24) PACK(0x##d##UL >> 16) "
                 "PACK(0x##d##UL >> 8) PACK(0x##d##UL)\n");
    put(out,
        "#define ROW(p, q, r, s, t, u) EIGHT(p) EIGHT(q) EIGHT(r) EIGHT(s) EIGHT(t) EIGHT(u)\n");
    put(out, TABLE_OPENING);
    for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++) {
        if (rank % DIGITS_PER_LINE == 0)
            put_goal(out, "/* %s */ ROW(", rank);
        else if (rank % DIGITS_PER_GROUP == 0)
            put(out, ", ");
        put(out, "%x", (unsigned)table->entries[rank].move);
        if ((rank + 1) % DIGITS_PER_LINE == 0)
            put(out, ")\n");
    }
}

const struct layout layout_compact = {"compact", 1, prepare, put_config, put_table};
