#include "output.h"

#include "os.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Exact multiples of the page size spare the kernel from revisiting a half-written page. */
#define BLOCK      65536 /* what a pipe holds: more, and we would wait for its reader */
#define WIDE_BLOCK 262144

static bool wide;
static size_t used;
static char buffer[WIDE_BLOCK + OUTPUT_ROOM] LINE_ALIGNED;

/* Not through report(), which flushes. */
static NO_RETURN void write_failed(void)
{
    const int size = snprintf(buffer, sizeof buffer, "magicboard: <stdout>: cannot write: %s\n",
                              strerror(errno));

    used = 0;
    (void)os_write(OS_STDERR, buffer, (size_t)size);
    os_exit(STATUS_IO);
}

static void send(size_t size)
{
    if (!os_write(OS_STDOUT, buffer, size))
        write_failed();
    used -= size;
    memmove(buffer, buffer + size, used);
}

char *output_cursor(void)
{
    return buffer + used;
}

void output_advance(const char *end)
{
    const size_t block = wide ? WIDE_BLOCK : BLOCK;

    used = (size_t)(end - buffer);
    if (used >= block)
        send(block);
}

void output_widen(void)
{
    wide = !os_may_wait(OS_STDOUT);
}

void output_char(char character)
{
    buffer[used] = character;
    output_advance(buffer + used + 1);
}

void output_text(const char *text)
{
    char *end = output_cursor();

    while (*text != '\0')
        *end++ = *text++;
    output_advance(end);
}

void output_format(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const int size = vsnprintf(output_cursor(), OUTPUT_ROOM, format, values);
    va_end(values);
    output_advance(output_cursor() + size);
}

void output_flush(void)
{
    if (used > 0)
        send(used);
}

/* A network disk may report a failed write only at the close. */
void output_close(void)
{
    output_flush();
    if (!os_close(OS_STDOUT) && errno != EBADF)
        write_failed();
}
