/* What every part of the program shares. */
#ifndef CLI_H
#define CLI_H

#include "magicboard.h"
#include "magicboard_case.h"

#include <stdbool.h>

#define TILES    MAGICBOARD_TILES
#define ROW      (TILES / 2)
#define IN_ORDER "12345678"

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif
#ifdef __GNUC__
#define NO_RETURN    __attribute__((noreturn))
#define LINE_ALIGNED __attribute__((aligned(64))) /* the kernel copies cache lines fastest */
#else
#define NO_RETURN
#define LINE_ALIGNED
#endif
#if __GNUC__ >= 8 || defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

enum status {
    STATUS_OK,
    STATUS_BAD, /* bad input, wrong answers or a failed proof */
    STATUS_USAGE,
    STATUS_IO
};

enum format { FORMAT_HDU, FORMAT_USACO, FORMAT_LINES };

struct pair {
    char start[TILES];
    char goal[TILES];
};

/* The whole program. It reaches the system through os.h alone, so tests can run it in memory. */
enum status cli_run(int argc, char **argv);

#endif
