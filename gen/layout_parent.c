/* The parent layout: each entry has the parent's rank and the move. */
#include "layout.h"

#define ENTRY_BYTES      3
#define ENTRIES_PER_LINE 6

static const char *prepare(const struct puzzle *puzzle, const struct table *table, unsigned *size)
{
    (void)puzzle;
    (void)table;
    *size = MAGICBOARD_CASES * ENTRY_BYTES;
    return NULL;
}

static void put_config(struct source *out)
{
    put(out, "#define MAGICBOARD_COMPACT 0\n");
}

static void put_table(struct source *out, const struct puzzle *puzzle, const struct table *table)
{
    put(out, ENTRIES_COMMENT
        " * TO(move, parent's index); END is the solved entry, or an unreachable one. */\n"
        "#define TO(move, parent) (parent) & 255, (parent) >> 8, MOVE_##move,\n"
        "#define END 0, 0, MAGICBOARD_NO_MOVE,\n");
    for (unsigned i = 0; i < puzzle->move_count; i++)
        put(out, "#define MOVE_%c %u\n", puzzle->moves[i].letter, i + 1);
    put(out, TABLE_OPENING);
    for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++) {
        const struct entry *const entry = &table->entries[rank];

        if (rank % ENTRIES_PER_LINE == 0)
            put_goal(out, "/* %s */", rank);
        if (entry->move == MAGICBOARD_NO_MOVE)
            put(out, " END");
        else
            put(out, " TO(%c,%5u)", puzzle->moves[entry->move - 1].letter, (unsigned)entry->parent);
        if ((rank + 1) % ENTRIES_PER_LINE == 0)
            put(out, "\n");
    }
}

const struct layout layout_parent = {"parent", 1, prepare, put_config, put_table};
