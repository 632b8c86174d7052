#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

#define FAILURES_SHOWN 3

static bool expected;
static unsigned long failures;

bool expect(bool condition, const char *text, const char *file, int line)
{
    expected = true;
    if (!condition && failures++ < FAILURES_SHOWN)
        printf("  %s:%d: expected %s\n", file, line, text);
    return condition;
}

void conclude(const char *name)
{
    printf("%s %s\n", expected && failures == 0 ? "ok" : "FAIL", name);
    (void)fflush(stdout);
    expected = false;
    failures = 0;
}

uint32_t random_below(uint32_t limit)
{
    static uint64_t state = 1430;

    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((state >> 32) * limit >> 32);
}

static void swap(char *a, char *b)
{
    const char kept = *a;

    *a = *b;
    *b = kept;
}

void random_board(char *board)
{
    for (uint32_t i = 0; i < 8; i++) {
        board[i] = (char)('1' + i);
        swap(&board[i], &board[random_below(i + 1)]);
    }
}

bool next_board(char *board)
{
    int pivot = 6;
    int larger = 7;

    while (pivot >= 0 && board[pivot] > board[pivot + 1])
        pivot--;
    if (pivot < 0)
        return false;
    while (board[larger] < board[pivot])
        larger--;
    swap(&board[pivot], &board[larger]);
    for (int left = pivot + 1, right = 7; left < right; left++, right--)
        swap(&board[left], &board[right]);
    return true;
}

void *allocate(size_t size)
{
    void *const memory = calloc(size > 0 ? size : 1, 1);

    if (memory == NULL)
        abort();
    return memory;
}
