/* What the fuzz targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include "support/harness.h"

#include <stdint.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require_plain_text(const char *text)
{
    for (const uint8_t *c = (const uint8_t *)text; *c != '\0'; c++)
        REQUIRE((*c >= ' ' || *c == '\n') && *c != 0x7F && !(c[0] == 0xC2 && c[1] < 0xA0));
}

/* After a byte that is never in UTF-8, the text up to the next such byte is written this many
 * times, with its tiles renamed each time. That makes steady rows of any shape, enough for a
 * vector. */
#define REPEAT_MARK 0xF8
#define REPEATS     36

static inline struct setup expand(const char *arguments, const uint8_t *data, size_t size)
{
    static char input[4096];
    size_t used = 0;
    size_t begin = 0;
    bool repeating = false;

    for (size_t i = 0; i < size && used < sizeof input; i++) {
        if (data[i] != REPEAT_MARK) {
            input[used++] = (char)data[i];
            continue;
        }
        for (size_t left = repeating ? (used - begin) * REPEATS : 0, from = begin;
             left > 0 && used < sizeof input; left--, from++)
            input[used++] =
                (char)(input[from] >= '1' && input[from] <= '8' ? '1' + (input[from] + 2) % 8
                                                                : input[from]);
        repeating = !repeating;
        begin = used;
    }
    return (struct setup){
        .arguments = arguments, .input = used > 0 ? input : "", .input_size = used};
}

/* Whole with the fastest kernel, split with the portable one, and a byte at a time with none. */
static inline void require_one_result(struct setup setup, size_t split, bool plain_output)
{
    setup.way = BY_FASTEST;
    const struct result whole = run_program(setup);

    REQUIRE(whole.status <= 1 && (whole.status == 0 || *whole.err != '\0' || *whole.out != '\0'));
    require_plain_text(plain_output ? whole.out : "");
    require_plain_text(whole.err);
    for (int bytewise = 0; bytewise < 2; bytewise++) {
        setup.way = bytewise ? NO_SHORTCUTS : BY_PORTABLE;
        setup.regular = !bytewise && split % 2 == 0;
        setup.each_read = bytewise ? 1 : 1 + split;
        const struct result other = run_program(setup);
        REQUIRE(results_equal(whole, other));
        result_free(other);
    }
    result_free(whole);
}

#endif
