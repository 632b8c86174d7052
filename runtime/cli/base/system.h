/* The system calls of the program. The tests replace system.c with their own. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "base/common.h"

#ifdef _WIN32
#define END_OF_INPUT_KEY "Ctrl-Z"
#else
#define END_OF_INPUT_KEY "Ctrl-D"
#endif

enum { STDIN, STDOUT, STDERR };

/* The last two are regular files, which never make us wait. Stdout or stderr goes to the last. */
enum file_kind { TERMINAL, STREAM, REGULAR_FILE, OUTPUT_FILE };

void system_start(int *argc, char ***argv); /* leaves the arguments in UTF-8 */
NO_RETURN void system_exit(enum status status);

/* Each of these returns -1 and sets errno when it fails, as in POSIX. */
int system_open(const char *path); /* never gives STDIN, STDOUT or STDERR */
int system_close(int file);
long system_read(int file, void *buffer, size_t room);
long system_write(int file, const void *bytes, size_t size);

/* Whether the file can be read or written at once. If asked to, waits until it can. */
bool system_is_ready(int file, bool wait);

bool system_has_file(const char *path);
enum file_kind system_kind(int file);
bool system_has_second_core(void);

#endif
