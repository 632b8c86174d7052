/* A C caller: solve START GOAL */
#include <magicboard.h>

#include <stdio.h>

int main(int argc, char **argv)
{
    char moves[MAGICBOARD_ANSWER_SIZE];

    if (argc != 3) {
        (void)fputs("usage: solve START GOAL\n", stderr);
        return 2;
    }
    const int length = magicboard_solve(argv[1], argv[2], moves, sizeof moves);
    if (length < 0) {
        (void)fprintf(stderr, "solve: %s\n", magicboard_strerror(length));
        return 1;
    }
    return puts(moves) == EOF;
}
