/* Names of another width put code out of line. This lines it up again. */
#ifndef ALIGN_H
#define ALIGN_H

#include "code.h"

/* Adds the renamed text, which differs from the source in its names alone. */
void put_aligned(struct code *out, const char *source, const char *renamed);

#endif
