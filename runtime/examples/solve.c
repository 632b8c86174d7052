/* A C caller: solve START GOAL */
#include <magicboard.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    char moves[MAGICBOARD_ANSWER_SIZE];

    if (argc != 3) {
        (void)fputs("usage: solve START GOAL\n", stderr);
        return 2;
    }

    /* The library reads eight characters, and does not look at what follows them. */
    const int length = strlen(argv[1]) == 8 && strlen(argv[2]) == 8
                           ? magicboard_solve(argv[1], argv[2], moves, sizeof moves)
                           : MAGICBOARD_BAD_BOARD;
    if (length < 0) {
        (void)fprintf(stderr, "solve: %s\n", magicboard_strerror(length));
        return 1;
    }
    return puts(moves) == EOF;
}
