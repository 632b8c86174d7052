/* Users' text, made safe to print: whatever could hide or drive a terminal is escaped. */
#ifndef QUOTE_H
#define QUOTE_H

#include <stddef.h>
#include <stdint.h>

#define QUOTE_LIMIT       32
#define QUOTE_SIZE(limit) ((limit) + sizeof "...")

/* Each writes at most limit bytes, then "..." if it had to cut, and returns out. */
const char *quote(const uint32_t *characters, size_t count, size_t limit, char *out);
const char *quote_string(const char *string, size_t limit, char *out);

/* The same for use as an argument: the result lasts until the end of the block. */
#define QUOTED(characters, count)                                                                  \
    quote(characters, count, QUOTE_LIMIT, (char[QUOTE_SIZE(QUOTE_LIMIT)]){0})
#define QUOTED_STRING(string) quote_string(string, QUOTE_LIMIT, (char[QUOTE_SIZE(QUOTE_LIMIT)]){0})

#endif
