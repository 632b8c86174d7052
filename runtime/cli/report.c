#include "report.h"

#include "os.h"
#include "output.h"
#include "quote.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define NAME_LIMIT  1024
#define CAUSE_LIMIT 512

/* One write, so that messages from several programs do not interleave. */
static void write_message(const struct place *place, const char *format, va_list values,
                          const char *ending)
{
    char name[QUOTE_SIZE(NAME_LIMIT)] = "";
    char position[48] = "";
    char cause[CAUSE_LIMIT];
    char message[sizeof name + sizeof position + sizeof cause + 64];

    output_flush();
    if (place != NULL)
        quote_string(place->name, NAME_LIMIT, name);
    if (place != NULL && place->line > 0)
        (void)snprintf(position, sizeof position, ":%" PRIu64 ":%" PRIu64, place->line,
                       place->column);
    (void)vsnprintf(cause, sizeof cause, format, values);
    (void)snprintf(message, sizeof message, "magicboard: %s%s%s%s%s\n", name, position,
                   place != NULL ? ": " : "", cause, ending);
    (void)os_write(OS_STDERR, message, strlen(message));
}

void report(const struct place *place, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    write_message(place, format, values, "");
    va_end(values);
}

void fail(enum status status, const struct place *place, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    write_message(place, format, values, "");
    va_end(values);
    os_exit(status);
}

void fail_usage(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    write_message(NULL, format, values, " (see magicboard --help)");
    va_end(values);
    os_exit(STATUS_USAGE);
}

int trusted(int result)
{
    if (result < 0 && result != MAGICBOARD_UNREACHABLE)
        fail(STATUS_BAD, NULL, "%s; run magicboard verify", magicboard_strerror(result));
    return result;
}
