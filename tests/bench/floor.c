/* The I/O floor: one thread that only reads stdin and writes SIZE bytes, in blocks of the given
 * sizes in KiB. Writes keep pace with reads. usage: floor SIZE READ WRITE */
#define _POSIX_C_SOURCE 200809L

#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LARGEST 1048576

int main(int argc, char **argv)
{
    static char block[LARGEST] __attribute__((aligned(4096)));
    struct stat input;
    uint64_t got = 0;
    uint64_t written = 0;

    if (argc != 4 || fstat(STDIN_FILENO, &input) != 0 || input.st_size == 0)
        return 2;
    const uint64_t total = strtoull(argv[1], NULL, 10);
    const size_t read_size = strtoul(argv[2], NULL, 10) * 1024;
    const size_t write_size = strtoul(argv[3], NULL, 10) * 1024;
    for (ssize_t count; (count = read(STDIN_FILENO, block, read_size)) > 0;) {
        got += (uint64_t)count;
        const uint64_t due = got * total / (uint64_t)input.st_size;

        while (due - written >= write_size || (due == total && written < total)) {
            const size_t size = due - written < write_size ? (size_t)(due - written) : write_size;

            if (write(STDOUT_FILENO, block, size) != (ssize_t)size)
                return 1;
            written += size;
        }
    }
    return written != total;
}
