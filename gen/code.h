/* The text of a generated file, built in memory. */
#ifndef CODE_H
#define CODE_H

#include <stddef.h>

/* It starts as zeros, and its owner frees the text. */
struct code {
    char *text; /* with a NUL after it */
    size_t size;
    size_t room;
};

/* Adds text, as printf would print it. */
void put(struct code *out, const char *format, ...);

/* Adds the goal that has this rank when the start is 12345678. The format has one %s for it. */
void put_goal(struct code *out, const char *format, unsigned rank);

#endif
