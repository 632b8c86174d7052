/* Runs a program, then prints its peak memory in KiB on stderr. usage: peak PROGRAM [ARGUMENT...]
 * A child's figure starts from its parent's, which is why this parent does nothing else. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct rusage usage;
    int status = 0;

    if (argc < 2)
        return 2;
    if (fork() == 0)
        _exit(execv(argv[1], argv + 1));
    if (wait(&status) < 0 || status != 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return 1;
    return fprintf(stderr, "%ld\n", usage.ru_maxrss) < 0;
}
