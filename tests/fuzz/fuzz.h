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

/* Whole on the vector path, split on the portable path, and a byte at a time. */
static inline void require_one_result(struct setup setup, size_t split)
{
    setup.kernel = KERNEL_FASTEST;
    const struct result whole = run_program(setup);

    REQUIRE(whole.status <= 1 && (whole.status == 0 || *whole.err != '\0' || *whole.out != '\0'));
    require_plain_text(whole.out);
    require_plain_text(whole.err);
    for (int bytewise = 0; bytewise < 2; bytewise++) {
        setup.kernel = bytewise ? KERNEL_WHEN_LARGE : KERNEL_PORTABLE;
        setup.regular = !bytewise && split % 2 == 0;
        setup.each_read = bytewise ? 1 : 1 + split;
        const struct result other = run_program(setup);
        REQUIRE(results_equal(whole, other));
        result_free(other);
    }
    result_free(whole);
}

#endif
