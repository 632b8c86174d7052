/* Tables. The first byte chooses the format, and the second the size of reads. */
#include "fuzz/fuzz.h"

/* Whether the input is what is left of the output when some bytes are taken away. */
static bool keeps_every_byte(struct setup setup, struct result result)
{
    size_t found = 0;

    for (size_t i = 0; i < result.out_size && found < setup.input_size; i++)
        found += result.out[i] == setup.input[found];
    return found == setup.input_size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 3)
        return 0;
    const bool csv = data[0] % 2 == 0;
    const struct setup setup = expand(csv ? "--format csv" : "", data + 2, size - 2);

    require_one_result(setup, data[1], !csv);
    if (csv && (uint8_t)setup.input[0] < 0xFE) { /* UTF-16 changes */
        const struct result result = run_program(setup);

        REQUIRE(keeps_every_byte(setup, result) || result.status == 1);
        result_free(result);
    }
    return 0;
}
