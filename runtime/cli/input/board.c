#include "input/board.h"

#include "utf8.h"

#include <stdio.h>

static bool is_in_rows(const struct word *word)
{
    return word->length == TILES + 1 && word->characters[ROW] == '/';
}

bool board_parse(const struct word *word, char *board)
{
    const bool in_rows = is_in_rows(word);
    unsigned seen = 0;

    if (word->length != TILES && !in_rows)
        return false;
    for (size_t i = 0; i < TILES; i++) {
        /* Clockwise, the bottom row runs right to left. */
        const uint32_t tile = word->characters[in_rows && i >= ROW ? TILES + ROW - i : i];

        if (tile < '1' || tile > '8')
            return false;
        seen |= 1U << (tile - '1');
        board[i] = (char)tile;
    }
    return seen == (1U << TILES) - 1;
}

static const char *advice_on_stray(const struct word *word, uint32_t stray)
{
    if (word_holds(word, '\0'))
        return "; this is binary, or UTF-16 with no byte-order mark: save it as UTF-8 text";
    if (stray >= RAW_BYTE)
        return "; save the file as UTF-8";
    if (stray == '#')
        return "; a comment needs a space after #";
    if (stray == '.')
        return "; in a spreadsheet, format the cells as text";
    return "; tiles are 1 to 8";
}

static bool explain_stray(const struct word *word, bool (*allowed)(uint32_t), char *why,
                          size_t size)
{
    for (size_t i = 0; i < word->length; i++) {
        const uint32_t *const character = &word->characters[i];

        if (!allowed(*character)) {
            (void)snprintf(why, size, "'%s' is not a tile%s", QUOTED(character, 1),
                           advice_on_stray(word, *character));
            return true;
        }
    }
    return false;
}

static bool is_digit_or_slash(uint32_t character)
{
    return (character >= '0' && character <= '9') || character == '/';
}

static bool is_tile_or_slash(uint32_t character)
{
    return (character >= '1' && character <= '8') || character == '/';
}

static void explain_count(const struct word *word, const struct word *next, char *why, size_t size)
{
    const unsigned count = (unsigned)word->length;
    const unsigned next_count = word_is_number(next) ? (unsigned)next->length : 0;
    const char *advice = "";

    if (count == ROW && next_count == ROW) {
        (void)snprintf(why, size, "it has 4 tiles, not 8; for top and bottom rows, type %s/%s",
                       QUOTED(word->characters, ROW), QUOTED(next->characters, ROW));
        return;
    }
    if (count == ROW)
        advice = ADVICE_ON_ROWS;
    else if (count == 2 * TILES)
        advice = "; put a space between the boards";
    else if (count == 2 && next_count == 3)
        advice = "; remove the thousands separators";
    (void)snprintf(why, size, "it has %u%s tile%s, not 8%s", count,
                   count == WORD_LIMIT ? " or more" : "", count == 1 ? "" : "s", advice);
}

static void explain_repeat(const struct word *word, char *why, size_t size)
{
    uint32_t missing = '1';
    unsigned seen = 0;
    size_t i = 0;

    while (word_holds(word, missing))
        missing++;
    for (; !(seen >> (word->characters[i] - '/') & 1); i++)
        seen |= 1U << (word->characters[i] - '/');
    (void)snprintf(why, size, "tile %c is repeated and %c is missing", (int)word->characters[i],
                   (int)missing);
}

static void explain(const struct word *word, const struct word *next, char *why, size_t size)
{
    const size_t digits = word_count_digits(word);

    if (explain_stray(word, is_digit_or_slash, why, size))
        return;
    if (digits != word->length && !(is_in_rows(word) && digits == TILES))
        (void)snprintf(why, size, "it needs 4 tiles on each side of one slash, as in 1234/8765");
    else if (digits != TILES)
        explain_count(word, next, why, size);
    else if (!explain_stray(word, is_tile_or_slash, why, size))
        explain_repeat(word, why, size);
}

void board_explain(const struct word *word, const struct word *next, char *cause)
{
    const size_t used = (size_t)snprintf(
        cause, CAUSE_SIZE, "'%s' is not a board: ", QUOTED(word->characters, word->length));

    explain(word, next, cause + used, CAUSE_SIZE - used);
}

void board_from_operand(const char *name, const char *operand, const char *next, char *board)
{
    struct word word;
    struct word next_word;
    char cause[CAUSE_SIZE];

    word_from_string(operand, &word);
    if (board_parse(&word, board))
        return;
    word_from_string(next, &next_word);
    board_explain(&word, &next_word, cause);
    fail(STATUS_BAD, &(struct place){name, 0, 0}, "%s", cause);
}
