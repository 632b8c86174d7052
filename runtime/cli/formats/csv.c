/* The csv format: each row is written back with its answer, and a bad row stops nothing. */
#include "formats/formats.h"
#include "formats/table.h"

static size_t count_cells(const uint8_t *line, size_t size, char separator)
{
    struct cell cell = CELL_BEFORE(0);
    struct text text;
    size_t count = 0;

    text_of_bytes(&text, line, size);
    for (; cell.kind == CELL_NOT_LAST; count++)
        cell_next(&text.source, separator, &cell);
    return count;
}

/* With no header, the separator is the first that parts the row in two, or else in more. */
static char guess_separator(struct source *source)
{
    const size_t size = find_line_end(source, 0);
    char guess = '\0';

    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        const size_t count = count_cells(source->next, size, *separator);

        if (count == 2)
            return *separator;
        if (count > 2 && guess == '\0')
            guess = *separator;
    }
    if (guess != '\0')
        return guess;
    return count_cells(source->next, size, ' ') > 1 ? ' ' : ',';
}

static enum reading read_row(struct reader *reader, struct run *run)
{
    struct table *const table = &reader->file.table;
    struct source *const source = &reader->scanner.text.source;
    size_t title_bytes = 0;

    if (!source_has(source, 1))
        return READ_END;
    if (reader_may_find_header(reader) && table_find_header(reader, &title_bytes) &&
        title_bytes > 0)
        return table_pass(reader, title_bytes, RUN_TEXT, run);
    if (table->width == 0 && !reader->scanner.seen_board) {
        table->separator = guess_separator(source);
        table->columns[1] = 1;
    }
    return table_read_row(reader, run);
}

const struct format csv_format = {
    .name = "csv",
    .read = read_row,
    .keeps_rows = true,
    .refused_style = STYLE_SHOW,
    .refusal = "--show takes several lines, so it does not go with --format csv",
};
