/* The I/O floor: reads stdin in 64 KiB blocks, and writes SIZE bytes. usage: floor SIZE */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static char block[65536];
    size_t left = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;

    while (read(STDIN_FILENO, block, sizeof block) > 0 || left > 0) {
        const size_t size = left < sizeof block ? left : sizeof block;

        if (size > 0 && write(STDOUT_FILENO, block, size) != (ssize_t)size)
            return 1;
        left -= size;
    }
    return 0;
}
