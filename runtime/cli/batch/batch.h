/* The batch path: answers runs of clean pairs straight from the input buffer. It stops before
 * anything else, errors included, so the ordinary reader alone defines what input means. */
#ifndef BATCH_H
#define BATCH_H

#include "answer.h"
#include "input/text.h"

/* Set the style and zero the rest. */
struct batch {
    enum style style;
    unsigned walked; /* pairs answered before the cache was worth having */
    bool vector;
};

/* Call at the start of a line, between pairs. Never waits for input. */
void batch_answer(struct batch *batch, struct text *text, enum format format);

#endif
