/* Messages on standard error. Each comes after every answer written so far. */
#ifndef REPORT_H
#define REPORT_H

#include "cli.h"

struct place {
    const char *name; /* a file or an operand */
    uint64_t line;    /* 0 for the whole of it */
    uint64_t column;  /* in characters */
};

/* The place may be NULL. Its name is escaped here; quote any other text that users wrote. */
PRINTF_LIKE(2) void report(const struct place *place, const char *format, ...);
NO_RETURN PRINTF_LIKE(3) void fail(enum status status, const struct place *place,
                                   const char *format, ...);
NO_RETURN PRINTF_LIKE(1) void fail_usage(const char *format, ...);

/* Passes on the result of a library lookup, unless it shows that the table is damaged. */
int trusted(int result);

#endif
