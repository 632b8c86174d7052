/* Pair input in each format. The first two bytes choose the options and the size of reads. */
#include "fuzz/fuzz.h"

#include <string.h>

#define RUN_MARK  0xF8 /* this byte and the next three, never in UTF-8, stand for clean runs */
#define RUN_PAIRS 20   /* two marks make a vector group, and dirt can fall between them */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const options[] = {"", "--length", "--format lines", "--format usaco"};
    static const char *const clean[] = {"12345678 82754631\n", "65783241\t13486572\r\n",
                                        "41236785\n48136275\n", "87654321\r\n43125678\r\n"};
    static char input[2048];
    size_t used = 0;

    if (size < 3)
        return 0;
    for (size_t i = 2; i < size && used + RUN_PAIRS * 20 < sizeof input; i++) {
        const size_t mark = (size_t)data[i] - RUN_MARK;

        if (mark >= 4)
            input[used++] = (char)data[i];
        for (size_t pair = 0; mark < 4 && pair < RUN_PAIRS; pair++, used += strlen(clean[mark]))
            memcpy(input + used, clean[mark], strlen(clean[mark]));
    }
    require_one_result(
        (struct setup){.arguments = options[data[0] % 4], .input = input, .input_size = used},
        data[1]);
    return 0;
}
