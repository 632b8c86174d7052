/* Puts generated sources on disk, whole or not at all. */
#ifndef SAVE_H
#define SAVE_H

#include "emit.h"

/* Creates the folder if need be. A file that already holds the right bytes is left alone, so this
 * works in a read-only tree. Returns 0 or an errno value. */
int save(const char *folder, const struct sources *sources);

#endif
