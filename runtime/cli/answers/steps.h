/* The two styles that play an answer move by move. Neither writes the last newline. */
#ifndef STEPS_H
#define STEPS_H

#include "base/output.h"

void write_every_answer(struct output *output, const struct pair *pair, int length);
void write_drawing(struct output *output, const struct pair *pair, const char *moves, int length);

#endif
