/* Puts generated files on disk, whole or not at all. */
#ifndef SAVE_H
#define SAVE_H

#include "emit.h"

/* Writes the header as NAME + header_ending and the body as NAME + body_ending, and creates the
 * folder if need be. A file that already holds the right bytes is left alone, so this works in a
 * read-only tree. Returns 0 or an errno value. */
int save(const char *folder, const char *name, const char *header_ending, const char *body_ending,
         const struct files *texts);

#endif
