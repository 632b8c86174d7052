/* Joins the library and a table into a header and a source file, with a prefix on every name. */
#ifndef STANDALONE_H
#define STANDALONE_H

#include "emit.h"

/* Takes what emit gave, and gives PREFIX.h and PREFIX.c. */
struct files standalone(const struct files *table, const struct stored *stored, const char *prefix);

#endif
