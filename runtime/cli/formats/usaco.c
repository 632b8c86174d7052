/* USACO's format: each board is a goal, and its answer is a count and then the moves. */
#include "formats/formats.h"

static enum reading read_goal(struct reader *reader, struct run *run)
{
    struct token goal;

    reader_take(reader, &goal);
    if (goal.kind != TOKEN_BOARD)
        return goal.kind == TOKEN_LINE_END ? READ_NOTHING : READ_END;
    if (goal.single_digits && reader_peek(reader)->kind == TOKEN_EXTRA_DIGITS)
        reader_take(reader, &goal);
    return reader_accept(reader, NULL, &goal, run);
}

const struct format usaco_format = {
    .name = "usaco",
    .read = read_goal,
    .title_note = "; the first board is taken as the goal",
    .goal_only = true,
    .style = STYLE_USACO,
    .refused_style = STYLE_ALL,
    .refusal = "--all does not go with --format usaco, which has room for one answer",
};
