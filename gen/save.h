/* Puts generated files on disk, whole or not at all. */
#ifndef SAVE_H
#define SAVE_H

#include "emit.h"

struct saved {
    int error;           /* 0 or an errno value */
    const char *foreign; /* the path of a file in the way that we did not write, or NULL */
};

/* Writes the header as NAME + header_ending and the body as NAME + body_ending, and creates the
 * folder if need be. A file that already holds the right bytes is left alone, so this works in a
 * read-only tree. */
struct saved save(const char *folder, const char *name, const char *header_ending,
                  const char *body_ending, const struct files *texts);

#endif
