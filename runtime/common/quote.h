/* Users' text, made safe to print. Whatever could hide or drive a terminal is escaped. */
#ifndef QUOTE_H
#define QUOTE_H

#include "common/span.h"

#define QUOTE_LIMIT       32
#define NAME_LIMIT        1024 /* for a path */
#define QUOTE_SIZE(limit) ((limit) + sizeof "...")

/* Writes at most limit bytes, then "..." if it had to cut, and returns out. */
const char *quote(struct span text, size_t limit, char *out);

/* The same for use as an argument: the result lasts until the next closing brace. */
#define QUOTED(text)          quote(text, QUOTE_LIMIT, (char[QUOTE_SIZE(QUOTE_LIMIT)]){0})
#define QUOTED_STRING(string) QUOTED(span_of(string))

#endif
