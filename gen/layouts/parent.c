/* The parent layout: each entry has the parent's rank and the move, and if it fits, the length. */
#include "layouts/layout.h"

#define ENTRY_BYTES      3
#define ENTRIES_PER_LINE 5

/* How many bits of an entry's third byte are the move: all 8 if the length would not fit too. */
static unsigned count_move_bits(const struct puzzle *puzzle, const struct table *table)
{
    unsigned bits = 1;

    while (puzzle->move_count >> bits != 0)
        bits++;
    return table->max_distance >> (8 - bits) == 0 ? bits : 8;
}

/* A letter is pasted to a prefix at once, so that no macro of the user's can replace it. */
static void put_macros(struct code *out, const struct puzzle *puzzle, unsigned move_bits)
{
    put(out, "#define MAGICBOARD_MOVE__ MAGICBOARD_NO_MOVE\n");
    for (unsigned i = 0; i < puzzle->move_count; i++)
        put(out, "#define MAGICBOARD_MOVE_%c %u\n", puzzle->moves[i].letter, i + 1);
    put(out,
        "#define MAGICBOARD_ENTRY(move, parent, length) (parent) & 255, (parent) >> 8, (move)%s,\n",
        move_bits < 8 ? " | (length) << MAGICBOARD_MOVE_BITS" : "");
    put(out, "#define MAGICBOARD_ROW(");
    for (unsigned i = 0; i < ENTRIES_PER_LINE; i++)
        put(out, "m%u, p%u, l%u%s", i, i, i, i + 1 < ENTRIES_PER_LINE ? ", " : ")");
    for (unsigned i = 0; i < ENTRIES_PER_LINE; i++)
        put(out, " \\\n    MAGICBOARD_ENTRY(MAGICBOARD_MOVE_##m%u, p%u, l%u)", i, i, i);
    put(out, "\n");
}

static void put_parent_table(struct code *out, const struct puzzle *puzzle,
                             const struct table *table, unsigned move_bits)
{
    put_entries_comment(out);
    put(out, " * Each is a move, the parent's index and the answer's length.\n"
             " * The move is _ in the solved entry, and in an unreachable one. */\n");
    put_macros(out, puzzle, move_bits);
    put_table_opening(out);
    for (unsigned rank = 0; rank < MAGICBOARD_CASES; rank++) {
        const struct entry *const entry = &table->entries[rank];
        const bool has_move = entry->move != MAGICBOARD_NO_MOVE;

        if (rank % ENTRIES_PER_LINE == 0)
            put_goal(out, "/* %s */ MAGICBOARD_ROW(", rank);
        put(out, "%c,%5u,%2u%s", has_move ? puzzle->moves[entry->move - 1].letter : '_',
            (unsigned)entry->parent, has_move ? (unsigned)entry->distance : 0,
            (rank + 1) % ENTRIES_PER_LINE == 0 ? ")\n" : ", ");
    }
}

static struct stored store_parent(const struct puzzle *puzzle, const struct table *table)
{
    const unsigned move_bits = count_move_bits(puzzle, table);
    struct stored stored = {.size = MAGICBOARD_CASES * ENTRY_BYTES,
                            .format = 1,
                            .walk = "parent_no_lengths.h",
                            .constants = {{"COMPACT", 0}}};

    if (move_bits < 8) {
        stored.format = puzzle->move_count <= FEW_MOVES ? 3 : 5;
        stored.walk = "parent.h";
        stored.constants[1] = (struct constant){"MOVE_BITS", move_bits};
    }
    put_parent_table(&stored.code, puzzle, table, move_bits);
    return stored;
}

const struct layout layout_parent = {"parent", store_parent};
