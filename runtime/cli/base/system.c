/* The real system: POSIX, or Windows through its POSIX names. */
#define _GNU_SOURCE       /* for sched_getaffinity */
#define _FILE_OFFSET_BITS 64

#include "base/system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#else
#include <poll.h>
#include <sched.h>
#define O_BINARY 0
#endif

/* On Windows, text mode would damage UTF-16, and output is the same bytes everywhere. */
void system_start(void)
{
#ifdef _WIN32
    (void)_setmode(STDIN, O_BINARY);
    (void)_setmode(STDOUT, O_BINARY);
#endif
}

void system_exit(enum status status)
{
    exit((int)status);
}

/* If the caller closed stdin, open would give its number to another file. */
int system_open(const char *path)
{
    const int file = open(path, O_RDONLY | O_BINARY);

    if (file < 0 || file > STDERR)
        return file;
    const int other = system_open(path);
    (void)close(file);
    return other;
}

int system_close(int file)
{
    return close(file);
}

long system_read(int file, void *buffer, size_t room)
{
    return (long)read(file, buffer, (unsigned)room);
}

long system_write(int file, const void *bytes, size_t size)
{
    return (long)write(file, bytes, (unsigned)size);
}

bool system_is_ready(int file, bool wait)
{
#ifdef _WIN32
    (void)file;
    return wait;
#else
    struct pollfd wanted = {file, file == STDOUT || file == STDERR ? POLLOUT : POLLIN, 0};

    return poll(&wanted, 1, wait ? -1 : 0) > 0;
#endif
}

bool system_has_file(const char *path)
{
    return access(path, F_OK) == 0;
}

bool system_is_terminal(int file)
{
    return isatty(file) != 0;
}

bool system_is_regular(int file)
{
    struct stat status;

    return fstat(file, &status) == 0 && S_ISREG(status.st_mode);
}

/* Windows gives every file the number 0. */
bool system_is_output(int file)
{
    struct stat input;
    struct stat output;

    if (fstat(file, &input) != 0 || !S_ISREG(input.st_mode) || input.st_ino == 0)
        return false;
    for (int other = STDOUT; other <= STDERR; other++)
        if (fstat(other, &output) == 0 && output.st_dev == input.st_dev &&
            output.st_ino == input.st_ino)
            return true;
    return false;
}

bool system_has_second_core(void)
{
#if defined(__linux__)
    cpu_set_t cores;

    return sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) > 1;
#elif defined(_SC_NPROCESSORS_ONLN)
    return sysconf(_SC_NPROCESSORS_ONLN) > 1;
#else
    return false;
#endif
}
