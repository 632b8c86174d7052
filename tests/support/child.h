/* The real program as a child process, on pipes. */
#ifndef CHILD_H
#define CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct child {
    pid_t id;
    int in; /* our end of its stdin */
    int out;
    int err;
};

/* prepare, if not NULL, runs in the child just before the program. argv ends with NULL. */
struct child child_start(const char *const *argv, void (*prepare)(void));

/* Returns false if the child has stopped reading. */
bool child_send(const struct child *child, const char *bytes, size_t size);

/* Reads until there are size bytes or no more, and adds a NUL. Returns text. */
char *child_receive(int file, char *text, size_t size);

/* Closes the pipes. Returns the exit status, or minus the signal that ended it. */
int child_finish(const struct child *child);

#endif
