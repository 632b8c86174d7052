/* Ranks clean pairs one at a time, in plain C. */
#ifndef PORTABLE_H
#define PORTABLE_H

#include "batch/spacing.h"

/* Ranks the cases of up to count pairs. Returns how many were valid and spaced as told. */
size_t portable_rank(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                     uint16_t *ranks);

#endif
