/* Pair input in each format. The first two bytes choose the options and the size of reads. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const options[] = {"", "--length", "--format lines", "--format usaco"};

    if (size >= 3)
        require_one_result(expand(options[data[0] % 4], data + 2, size - 2), data[1], true);
    return 0;
}
