/* The answers that judge reads. The first byte chooses the format and the size of reads. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const bool usaco = data[0] % 2 == 0;
    require_one_result(
        (struct setup){.arguments = usaco ? "judge --format usaco file -" : "judge file -",
                       .file = "12345678 58763214\n12345678 12345678\n"
                               "41236785 12345678\n12345678 43125678\n",
                       .input = (const char *)data + 1,
                       .input_size = size - 1},
        data[0] / 2U, true);
    return 0;
}
