/* The text of a generated file, built in memory. */
#ifndef SOURCE_H
#define SOURCE_H

#include <stddef.h>

struct source {
    const char *name;
    size_t size;
    char text[1 << 20]; /* the largest table takes about three quarters */
};

/* Adds text, as printf would print it. */
void put(struct source *out, const char *format, ...);

/* Adds the goal that has this rank when the start is 12345678. The format has one %s for it. */
void put_goal(struct source *out, const char *format, unsigned rank);

#endif
