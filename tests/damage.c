/* Seeded bit flips in the table, seen through a flash reader that also checks every address. */
#include "support/flash.h"

#include "magicboard_layout.h"
#include "support/check.h"
#include "support/harness.h"
#include "support/oracle.h"

#include <stdlib.h>
#include <string.h>

#define BITS_A_CASE (MAGICBOARD_TABLE_BYTES * 8 / MAGICBOARD_CASES)
#define MOVE_BYTES  sizeof magicboard_moves

static uint8_t table_flips[MAGICBOARD_TABLE_BYTES];
static uint8_t move_flips[MOVE_BYTES];
static bool scrambling; /* which also reads its own list of boards */
static uint64_t reads;
static uint64_t last_good_read = UINT64_MAX;

uint8_t read_flash(const uint8_t *address)
{
    const uintptr_t in_table = (uintptr_t)address - (uintptr_t)magicboard_table;
    const uintptr_t in_moves = (uintptr_t)address - (uintptr_t)magicboard_moves;

    if (++reads > last_good_read)
        return 0;
    if (in_table < MAGICBOARD_TABLE_BYTES)
        return *address ^ table_flips[in_table];
    if (in_moves < MOVE_BYTES)
        return *address ^ move_flips[in_moves];
#ifdef MAGICBOARD_MOVE_BITS /* each file of the library has its own copy of these */
    for (size_t move = 0; move <= MAGICBOARD_MOVE_MASK && !scrambling; move++)
        if (*address == magicboard_letters[move] &&
            memcmp(address - move, magicboard_letters, sizeof magicboard_letters) == 0)
            return *address;
#endif
    return EXPECT(scrambling) ? *address : 0;
}

static void flip(uint8_t *flips, size_t bit)
{
    flips[bit / 8] ^= (uint8_t)(1U << bit % 8);
}

static void repair(void)
{
    memset(table_flips, 0, sizeof table_flips);
    memset(move_flips, 0, sizeof move_flips);
}

/* Returns whether the answer is still right. Even if not, the call must keep its promises. */
static bool solve_safely(const char *goal)
{
    const char *const expected = oracle_answer(IN_ORDER, goal);
    char moves[MAGICBOARD_ANSWER_SIZE + 1];

    memset(moves, 'x', sizeof moves);
    const int length = magicboard_solve(IN_ORDER, goal, moves, MAGICBOARD_ANSWER_SIZE);
    EXPECT(length <= MAGICBOARD_MAX_MOVES && moves[MAGICBOARD_ANSWER_SIZE] == 'x');
    EXPECT(length >= 0 || length == MAGICBOARD_BAD_TABLE || length == MAGICBOARD_UNREACHABLE);
    EXPECT(moves[length < 0 ? 0 : length] == '\0');

    const int distance = magicboard_distance(IN_ORDER, goal);
    const int hint = magicboard_next_move(IN_ORDER, goal);
    EXPECT(distance <= MAGICBOARD_MAX_MOVES);
    if (expected == NULL)
        return length == MAGICBOARD_UNREACHABLE && distance == length && hint == length;
    return length == (int)strlen(expected) && strcmp(moves, expected) == 0 && distance == length &&
           hint == expected[0];
}

/* Whatever the table holds, each row ends with a NUL, and an error leaves nothing in it. */
static void solve_many_safely(void)
{
    enum { PAIRS = 4000 };
    static char boards[PAIRS + 1][8];
    static char moves[PAIRS][MAGICBOARD_ANSWER_SIZE];
    static int lengths[PAIRS];

    for (size_t i = 0; i <= PAIRS; i++)
        random_board(boards[i]);
    (void)magicboard_solve_many(boards[0], boards[1], PAIRS, moves[0], sizeof moves[0], lengths);
    for (size_t i = 0; i < PAIRS; i++)
        EXPECT(lengths[i] <= MAGICBOARD_MAX_MOVES && moves[i][MAGICBOARD_MAX_MOVES] == '\0' &&
               moves[i][lengths[i] < 0 ? 0 : lengths[i]] == '\0');
}

static void scramble_safely(void)
{
    scrambling = true;
    for (int distance = 0; distance <= MAGICBOARD_MAX_MOVES; distance += 1 + distance / 2) {
        char start[] = "xxxxxxxxx";
        const int result = magicboard_scramble(IN_ORDER, distance, random_below(1000), start);

        EXPECT(result == 0 || (result == MAGICBOARD_BAD_TABLE && strcmp(start, "xxxxxxxxx") == 0));
        EXPECT(start[8] == 'x');
    }
    scrambling = false;
}

/* Returns whether any answer changed. */
static bool expect_verify_to_know(void)
{
    const struct result proof = run_program((struct setup){.arguments = "verify"});
    char goal[] = IN_ORDER;
    bool intact = true;

    /* After one wrong answer a sample will do: verify has just read the table for every case. */
    do
        if (intact || random_below(16) == 0)
            intact = solve_safely(goal) && intact;
    while (next_board(goal));
    EXPECT(intact || (proof.status == 1 && strstr(proof.out, "FAILED") != NULL));
    result_free(proof);
    scramble_safely();
    repair();
    return !intact;
}

#ifdef MAGICBOARD_SLIDES /* the tiny and micro layouts, which have no entry for each case */

/* One bit in a cost, one in what follows the costs, one in the last byte, and some at random. */
static void verify_reports_each_flip_that_matters(void)
{
    const size_t bytes[] = {1, MAGICBOARD_SLIDES + 3, MAGICBOARD_TABLE_BYTES - 1};
    unsigned mattered = 0;

    for (size_t i = 0; i < COUNT(bytes) + 3; i++) {
        flip(table_flips,
             i < COUNT(bytes) ? bytes[i] * 8 + i : random_below(MAGICBOARD_TABLE_BYTES * 8));
        mattered += expect_verify_to_know();
    }
    EXPECT(mattered > COUNT(bytes) / 2);
}

/* Each bit of the costs and of the bytes after them, under cases that read those. */
static void every_early_bit_stays_in_bounds(void)
{
    for (size_t bit = 0; bit < 200 * 8 && bit < MAGICBOARD_TABLE_BYTES * 8; bit++) {
        flip(table_flips, bit);
        (void)solve_safely(IN_ORDER);
        for (int i = 0; i < 5; i++)
            (void)solve_safely(oracle_goal(random_below(oracle_reached())));
        flip(table_flips, bit);
    }
}

#else

static size_t rank_of(const char *goal)
{
    return magicboard_rank((const uint8_t *)goal);
}

/* Each bit of an entry in turn, in a case that has an answer and in any case at all. */
static void verify_reports_each_flip_that_matters(void)
{
    unsigned mattered = 0;

    for (size_t turn = 0; turn < (BITS_A_CASE < 8 ? 4 : BITS_A_CASE); turn++) {
        const size_t reachable = rank_of(oracle_goal(random_below(oracle_reached())));
        const size_t rank = turn % 3 == 0 ? random_below(MAGICBOARD_CASES) : reachable;

        flip(table_flips, rank * BITS_A_CASE + turn % BITS_A_CASE);
        mattered += expect_verify_to_know();
    }
    EXPECT(mattered > 0 || MAGICBOARD_MAX_MOVES == 0);
}

/* The subtlest damage: an entry that starts another answer just as short. */
static void verify_reports_a_wrongly_broken_tie(void)
{
    const size_t rank = rank_of("58763214"); /* AB, or BA */
    uint8_t *const flips = &table_flips[rank * BITS_A_CASE / 8];
    char moves[MAGICBOARD_ANSWER_SIZE];

    if (MAGICBOARD_COMPACT) {
        *flips = (uint8_t)(3U << rank * BITS_A_CASE % 8);
    } else {
        const size_t parent = rank_of("87654321");
        const uint8_t wrong[] = {(uint8_t)parent, (uint8_t)(parent >> 8), 2 << 2 | 2};

        for (size_t i = 0; i < sizeof wrong; i++)
            flips[i] = magicboard_table[rank * BITS_A_CASE / 8 + i] ^ wrong[i];
    }
    EXPECT(magicboard_solve(IN_ORDER, "58763214", moves, sizeof moves) == 2 && moves[0] == 'B');
    EXPECT(expect_verify_to_know());
}

#endif

static void erased_flash_is_noticed(void)
{
    char start[8];

    for (size_t i = 0; i < sizeof table_flips; i++)
        table_flips[i] = magicboard_table[i];
    scrambling = true;
    EXPECT(magicboard_scramble(IN_ORDER, 1, 0, start) == MAGICBOARD_BAD_TABLE);
    EXPECT(expect_verify_to_know());
}

/* Fails the last 9 reads: the letter and the places of the last move that a scramble plays. */
static void flash_failing_within_a_call_is_noticed(void)
{
    char start[8];

    scrambling = true;
    reads = 0;
    EXPECT(magicboard_scramble(IN_ORDER, 1, 0, start) == 0);
    last_good_read = reads + reads - sizeof magicboard_moves[0];
    EXPECT(magicboard_scramble(IN_ORDER, 1, 0, start) == MAGICBOARD_BAD_TABLE);
    last_good_read = UINT64_MAX;
    scrambling = false;
}

static void damaged_moves_stay_in_bounds(void)
{
    for (size_t bit = 0; bit < sizeof magicboard_moves[0] * 8; bit++) {
        flip(move_flips, bit);
        for (int i = 0; i < 20; i++)
            (void)solve_safely(oracle_goal(random_below(oracle_reached())));
        if (bit % 24 == 17)
            (void)expect_verify_to_know();
        scramble_safely();
        repair();
    }
}

static void expect_a_clean_end(struct setup setup)
{
    const struct result result = run_program(setup);

    EXPECT(result.status == 0 || (result.status == 1 && strstr(result.err, "damaged") != NULL));
    result_free(result);
}

static void heavy_damage_stays_in_bounds(void)
{
    const struct result cases = run_program((struct setup){.arguments = "cases -n 3000"});
    const size_t warm = 2100;
    static char input[3000 * 18 + 1];

    /* Solved pairs read little of the table, so the cache is in play before the first bad walk. */
    memcpy(input, cases.out, sizeof input);
    for (size_t i = 0; i < warm; i++)
        memcpy(input + i * 18 + 9, input + i * 18, 8);
    for (unsigned flips = 30; flips < 1000000; flips *= 30) {
        for (unsigned i = 0; i < flips; i++)
            flip(table_flips, random_below(MAGICBOARD_TABLE_BYTES * 8));
        expect_a_clean_end((struct setup){.input = input});
        expect_a_clean_end((struct setup){.input = input, .way = BY_PORTABLE});
        expect_a_clean_end((struct setup){.arguments = "--show", .input = input + warm * 18});
        expect_a_clean_end((struct setup){.arguments = "info"});
        solve_many_safely();
        (void)expect_verify_to_know();
    }
    result_free(cases);
}

int main(void)
{
    oracle_search(NULL);
    RUN(verify_reports_each_flip_that_matters);
#ifdef MAGICBOARD_SLIDES
    RUN(every_early_bit_stays_in_bounds);
#else
    if (getenv("MOVES") == NULL) /* the classic puzzle */
        RUN(verify_reports_a_wrongly_broken_tie);
#endif
    if (oracle_reached() > 1) {
        RUN(erased_flash_is_noticed);
        RUN(flash_failing_within_a_call_is_noticed);
    }
    RUN(damaged_moves_stay_in_bounds);
    RUN(heavy_damage_stays_in_bounds);
    return 0;
}
