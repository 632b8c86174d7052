/* One pair, in two libraries with different moves. */
#include "chip.h"
#include "easy.h"
#include "hard.h"

void firmware(void)
{
    char easy[EASY_ANSWER_SIZE];
    char hard[HARD_ANSWER_SIZE];

    (void)easy_solve("12345678", "34127856", easy, sizeof easy);
    (void)hard_solve("12345678", "34127856", hard, sizeof hard);
    chip_print(easy);
    chip_print(hard);
}
