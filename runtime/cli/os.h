/* All that the program asks of the system. Failures set errno. */
#ifndef OS_H
#define OS_H

#include "cli.h"

enum { OS_STDIN, OS_STDOUT, OS_STDERR };

void os_start(void);
NO_RETURN void os_exit(enum status status);

/* Returns a descriptor, or -1. */
int os_open(const char *path);
bool os_close(int file);

/* Both see interruptions and non-blocking descriptors through. A size of 0 is the file's end. */
bool os_read(int file, void *buffer, size_t room, size_t *size);
bool os_write(int file, const void *bytes, size_t size);

bool os_is_terminal(int file);

/* Whether a read or write may have to wait for someone: anything but a regular file. */
bool os_may_wait(int file);

#endif
