#define _POSIX_C_SOURCE   200809L
#define _FILE_OFFSET_BITS 64

#include "os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>

typedef unsigned io_size;

/* Text mode would mangle UTF-16, and output is the same bytes everywhere. */
void os_start(void)
{
    (void)_setmode(OS_STDIN, O_BINARY);
    (void)_setmode(OS_STDOUT, O_BINARY);
}

static bool can_retry(int file)
{
    (void)file;
    return errno == EINTR;
}

#else
#include <poll.h>

#define O_BINARY 0

typedef size_t io_size;

void os_start(void)
{
}

/* Sleeps until a non-blocking descriptor is ready. */
static bool can_retry(int file)
{
    struct pollfd wanted = {file, file == OS_STDOUT || file == OS_STDERR ? POLLOUT : POLLIN, 0};

    if (errno == EAGAIN && poll(&wanted, 1, -1) >= 0)
        return true;
    return errno == EINTR;
}

#endif

void os_exit(enum status status)
{
    exit((int)status);
}

int os_open(const char *path)
{
    return open(path, O_RDONLY | O_BINARY);
}

bool os_close(int file)
{
    return close(file) == 0 || errno == EINTR;
}

bool os_read(int file, void *buffer, size_t room, size_t *size)
{
    ssize_t count = 0;

    do
        count = read(file, buffer, (io_size)room);
    while (count < 0 && can_retry(file));
    *size = count < 0 ? 0 : (size_t)count;
    return count >= 0;
}

bool os_write(int file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(file, (const char *)bytes + done, (io_size)(size - done));

        if (count >= 0)
            done += (size_t)count;
        else if (!can_retry(file))
            return false;
    }
    return true;
}

bool os_is_terminal(int file)
{
    return isatty(file) != 0;
}

bool os_may_wait(int file)
{
    struct stat status;

    return fstat(file, &status) != 0 || !S_ISREG(status.st_mode);
}
