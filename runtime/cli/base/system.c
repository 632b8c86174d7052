/* The real system: POSIX, or Windows through its POSIX names. */
#define _GNU_SOURCE       /* for sched_getaffinity */
#define _FILE_OFFSET_BITS 64

#include "base/system.h"

#include "common/wide.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#define open(path, flags)  _wopen(WIDE(path), flags)
#define access(path, mode) _waccess(WIDE(path), mode)
#else
#include <poll.h>
#include <sched.h>
#define O_BINARY 0
#endif

/* On Windows, text mode would damage UTF-16, and output is the same bytes everywhere. */
void system_start(int *argc, char ***argv) /* NOLINT(*-non-const-parameter): Windows sets it */
{
    take_wide_arguments(argc, argv);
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

/* Gives a regular file's device and its number there, or returns false. */
static bool identify(int file, uint64_t identity[2])
{
    struct stat status;

    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    identity[0] = (uint64_t)status.st_dev;
    identity[1] = (uint64_t)status.st_ino;
#ifdef _WIN32 /* where fstat gives every file the number 0 */
    BY_HANDLE_FILE_INFORMATION more;

    if (GetFileInformationByHandle((HANDLE)_get_osfhandle(file), &more)) {
        identity[0] = more.dwVolumeSerialNumber;
        identity[1] = (uint64_t)more.nFileIndexHigh << 32 | more.nFileIndexLow;
    }
#endif
    return true;
}

enum file_kind system_kind(int file)
{
    uint64_t identity[2];
    uint64_t other[2];

    if (!identify(file, identity))
        return isatty(file) ? TERMINAL : STREAM;
    for (int output = STDOUT; output <= STDERR && identity[1] != 0; output++)
        if (identify(output, other) && memcmp(identity, other, sizeof other) == 0)
            return OUTPUT_FILE;
    return REGULAR_FILE;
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
