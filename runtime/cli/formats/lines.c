/* The lines format: each line gets exactly one line of output, and a bad line stops nothing. */
#include "formats/formats.h"

static enum reading read_line(struct reader *reader, struct run *run)
{
    static const char *const too_few[] = {"no boards on this line; it needs a start and a goal",
                                          "the start has no goal on this line"};
    struct scanner *const scanner = &reader->scanner;
    struct token tokens[3];
    size_t count = 0;

    if (text_peek(&scanner->text) == TEXT_END)
        return READ_END;
    for (scanner_next(scanner, tokens); tokens[count].kind == TOKEN_BOARD && count < 2;)
        scanner_next(scanner, &tokens[++count]);

    const struct token *const last = &tokens[count];
    if (last->kind != TOKEN_LINE_END && last->kind != TOKEN_FILE_END) {
        report(reader_output(reader), &last->at, "%s",
               last->kind == TOKEN_BOARD ? "more than two boards on this line" : scanner->cause);
        scanner_next_line(scanner);
    } else if (count < 2) {
        report(reader_output(reader), &last->at, "%s", too_few[count]);
    } else {
        return reader_accept(reader, &tokens[0], &tokens[1], run);
    }
    return reader_pass(reader, RUN_BAD, run);
}

const struct format lines_format = {
    .name = "lines",
    .read = read_line,
    .text_rule = TEXT_STRICT_LINES,
    .refused_style = STYLE_SHOW,
    .refusal = "--show takes several lines, so it does not go with --format lines",
};
