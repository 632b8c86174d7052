/* The plain walk: the library and block I/O, with no cache. Takes only tidy 18-byte lines. */
#define _POSIX_C_SOURCE 200809L

#include "magicboard.h"

#include <unistd.h>

#define PAIR_LINE 18
#define PAIRS     3640 /* in 64 KiB */

int main(void)
{
    static char in[PAIRS * PAIR_LINE];
    static char out[PAIRS * MAGICBOARD_ANSWER_SIZE];

    for (ssize_t size; (size = read(STDIN_FILENO, in, sizeof in)) > 0;) {
        char *end = out;

        for (const char *pair = in; pair < in + size; pair += PAIR_LINE) {
            const int length = magicboard_solve(pair, pair + 9, end, MAGICBOARD_ANSWER_SIZE);

            if (length < 0)
                return 1;
            end += length;
            *end++ = '\n';
        }
        if (write(STDOUT_FILENO, out, (size_t)(end - out)) != end - out)
            return 1;
    }
    return 0;
}
