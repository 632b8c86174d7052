/* A layout is one way to store the table. Each has a file of its own, here and in the runtime. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "search.h"
#include "source.h"

struct layout {
    const char *name;
    unsigned format; /* the first table format that has the layout */

    /* Comes first. Gives the table's size in bytes, and returns NULL; or returns the reason why the
     * layout does not suit the puzzle. */
    const char *(*prepare)(const struct puzzle *puzzle, const struct table *table, unsigned *size);

    /* Adds the macros by which the runtime knows the layout. */
    void (*put_config)(struct source *out);

    /* Adds a comment, TABLE_OPENING and the bytes of the table. */
    void (*put_table)(struct source *out, const struct puzzle *puzzle, const struct table *table);
};

#define TABLE_OPENING                                                                              \
    "\nconst uint8_t magicboard_table[MAGICBOARD_TABLE_BYTES] MAGICBOARD_ROM = {\n"

/* The start of the comment, for a layout that has an entry for each case. */
#define ENTRIES_COMMENT                                                                            \
    "/* One entry for each goal from 12345678, in sorted order; every line names its first "       \
    "goal.\n"                                                                                      \
    " * An entry holds the answer's first move. Playing it and renaming the tiles, so that the "   \
    "board\n"                                                                                      \
    " * reads 12345678 again, gives the parent: the entry with the rest of the answer.\n"

extern const struct layout layout_parent;
extern const struct layout layout_compact;
extern const struct layout layout_tiny;

/* The default comes first, and NULL comes last. */
extern const struct layout *const layouts[];

/* Returns NULL if there is none. */
const struct layout *layout_named(const char *name);

#endif
