#include "answer.h"

#include "output.h"
#include "report.h"

#include <string.h>

#define USACO_WIDTH 60
#define SHOW_PITCH  11 /* a board is 7 columns wide */
#define SHOW_ACROSS 7  /* boards in 80 columns */

static void write_line(const char *text)
{
    output_text(text);
    output_char('\n');
}

/* No printf: a short job would spend more time loading it than solving. */
static void write_length(int length)
{
    char digits[sizeof "99"];

    *format_length((unsigned)length, digits) = '\0';
    write_line(digits);
}

char *format_length(unsigned length, char *out)
{
    if (length > 9)
        *out++ = (char)('0' + length / 10);
    *out++ = (char)('0' + length % 10);
    return out;
}

static void write_usaco(const char *moves, int length)
{
    int done = 0;

    write_length(length);
    do {
        output_format("%.*s\n", USACO_WIDTH, moves + done);
        done += USACO_WIDTH;
    } while (done < length);
}

/* Follows, in letter order, each move that the table says leads one step nearer. Every such path
 * is an answer, so there is nothing to try and undo. */
static void write_all(const char *start, const char *goal, int length)
{
    char boards[MAGICBOARD_MAX_MOVES + 2][TILES]; /* one spare, or gcc warns at 0 moves */
    uint8_t tried[MAGICBOARD_MAX_MOVES + 1] = {0};
    char moves[MAGICBOARD_ANSWER_SIZE] = {0};
    const char *gap = "";

    memcpy(boards[0], start, TILES);
    for (int depth = 0; depth >= 0;) {
        if (depth == length) {
            output_text(gap);
            output_text(moves);
            gap = " ";
        }
        if (depth == length || tried[depth] == MAGICBOARD_MOVE_COUNT) {
            depth--;
            continue;
        }
        moves[depth] = MAGICBOARD_MOVES[tried[depth]++];
        memcpy(boards[depth + 1], boards[depth], TILES);
        (void)trusted(magicboard_apply(boards[depth + 1], moves[depth]));
        if (trusted(magicboard_distance(boards[depth + 1], goal)) == length - depth - 1)
            tried[++depth] = 0;
    }
    output_char('\n');
}

/* Draws steps first to last side by side. board is the one before the first, and is moved on. */
static void draw_steps(char *board, const char *moves, int first, int last)
{
    char rows[2][SHOW_ACROSS * SHOW_PITCH];

    memset(rows, ' ', sizeof rows);
    for (int step = first; step <= last; step++) {
        const int left = (step - first) * SHOW_PITCH;

        if (step == 0) {
            output_format("%-*s", step < last ? SHOW_PITCH : 0, "start");
        } else {
            (void)trusted(magicboard_apply(board, moves[step - 1]));
            output_format("%d: %-*c", step, step < last ? SHOW_PITCH - 3 - (step > 9) : 0,
                          moves[step - 1]);
        }
        for (int i = 0; i < ROW; i++) {
            rows[0][left + 2 * i] = board[i];
            rows[1][left + 2 * i] = board[TILES - 1 - i];
        }
    }
    const int width = (last - first) * SHOW_PITCH + 2 * ROW - 1;
    output_format("\n%.*s\n%.*s\n\n", width, rows[0], width, rows[1]);
}

static void write_drawing(const char *start, const char *moves, int length)
{
    char board[TILES];

    write_line(moves);
    memcpy(board, start, TILES);
    for (int first = 0; first <= length; first += SHOW_ACROSS)
        draw_steps(board, moves, first,
                   first + SHOW_ACROSS <= length ? first + SHOW_ACROSS - 1 : length);
}

bool answer(const char *start, const char *goal, enum style style)
{
    char moves[MAGICBOARD_ANSWER_SIZE];
    const int length = magicboard_solve(start, goal, moves, sizeof moves);

    if (length == MAGICBOARD_BAD_BOARD)
        return false;
    if (trusted(length) == MAGICBOARD_UNREACHABLE)
        write_line("-");
    else if (style == STYLE_MOVES)
        write_line(moves);
    else if (style == STYLE_LENGTH)
        write_length(length);
    else if (style == STYLE_USACO)
        write_usaco(moves, length);
    else if (style == STYLE_ALL)
        write_all(start, goal, length);
    else
        write_drawing(start, moves, length);
    return true;
}
