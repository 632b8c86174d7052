/* Finds a table's header. */
#include "formats/table.h"

#include "common/unicode.h"

#include <ctype.h>

enum line_kind {
    LINE_EMPTY,
    LINE_TEXT,
    LINE_START_GOAL, /* just these two words */
    LINE_GOAL_START,
    LINE_DATA /* boards, or bytes that are not text; no header comes after it */
};

static bool is_word(const struct word *word, const char *text)
{
    size_t same = 0;

    while (same < word->length && word->characters[same] < 0x80 && text[same] != '\0' &&
           tolower((int)word->characters[same]) == text[same])
        same++;
    return same == word->length && text[same] == '\0';
}

bool cell_is_word(const struct source *source, const struct cell *cell, const char *word)
{
    struct text text;
    struct word found;

    text_of_bytes(&text, source->next + cell->start, cell->end - cell->start);
    word_read(&text, &found);
    if (!is_word(&found, word))
        return false;
    word_read(&text, &found);
    return found.length == 0;
}

/* Tells a first board before its line has ended, so that its answer need not wait. */
static bool starts_with_board(struct source *source, size_t at)
{
    for (size_t digits = 0; digits < TILES; at++) {
        if (at > ROW_LIMIT || !source_has(source, at + 1))
            return false;
        const uint8_t byte = source->next[at];
        if (byte >= '1' && byte <= '8')
            digits++;
        else if (!is_separator(byte) && byte != '/')
            return false;
    }
    return true;
}

/* Also gives the column of the line's first word. */
static enum line_kind classify(const uint8_t *bytes, size_t size, uint64_t *column)
{
    struct text text;
    struct word words[3];
    char board[TILES];
    size_t count = 0;
    bool only_numbers = true;

    text_of_bytes(&text, bytes, size);
    for (struct word *word = words; word_read(&text, word), word->length > 0;
         word = &words[count < 2 ? count : 2]) {
        if (word_to_board(word, board) || word_holds(word, '\0'))
            return LINE_DATA;
        only_numbers = only_numbers && word_is_number(word);
        count++;
    }
    if (text.source.next < text.source.end) /* a Ctrl-Z, or another kind of line end */
        return LINE_DATA;
    if (count == 0)
        return LINE_EMPTY;
    *column = words[0].at.column;
    if (count == 2 && is_word(&words[0], "start") && is_word(&words[1], "goal"))
        return LINE_START_GOAL;
    if (count == 2 && is_word(&words[0], "goal") && is_word(&words[1], "start"))
        return LINE_GOAL_START;
    return only_numbers ? LINE_DATA : LINE_TEXT;
}

/* Sets up the reader's table if the row at this offset is a header with this separator. */
static void read_header(struct reader *reader, size_t at, char separator,
                        const struct location *location)
{
    static const char *const names[] = {"start", "goal"};
    struct source *const source = &reader->scanner.text.source;
    struct table table = {.separator = separator};
    size_t counts[2] = {0, 0};
    struct cell cell = CELL_BEFORE(at);

    for (; cell.kind == CELL_NOT_LAST; table.width++) {
        cell_next(source, separator, &cell);
        for (size_t side = 0; side < 2 && cell.kind <= CELL_LAST; side++) {
            if (cell_is_word(source, &cell, names[side])) {
                table.columns[side] = table.width;
                counts[side]++;
            }
        }
    }
    if (cell.kind != CELL_LAST || counts[0] == 0 || counts[1] == 0)
        return;
    if (counts[0] + counts[1] > 2)
        fail(source->output, STATUS_BAD, location,
             "this header has more than one %s column; rename the others", names[counts[0] == 1]);
    reader->file.table = table;
}

static bool is_header(struct reader *reader, size_t at, enum line_kind kind,
                      const struct location *location)
{
    const size_t start = kind == LINE_GOAL_START;
    struct table *const table = &reader->file.table;

    for (const char *separator = ",;\t"; *separator != '\0' && table->width == 0; separator++)
        read_header(reader, at, *separator, location);
    if (table->width == 0 && kind != LINE_TEXT)
        *table = (struct table){.separator = ' ', .width = 2, .columns = {start, 1 - start}};
    table->only_names = kind != LINE_TEXT;
    return table->width > 0;
}

bool table_find_header(struct reader *reader, size_t *title_bytes)
{
    struct source *const source = &reader->scanner.text.source;
    struct location here = reader->scanner.text.at;
    struct location first_title = {NULL, 0, 0};
    uint64_t last_title = 0;

    reader->file.next_search = UINT64_MAX;
    for (size_t at = 0; source_has(source, at + 1) && !starts_with_board(source, at); here.line++) {
        const size_t end = find_line_end(source, at);

        if (end > ROW_LIMIT) { /* go on from there, once the lines so far have been used up */
            reader->file.next_search = here.line + (at == 0);
            return false;
        }
        const enum line_kind kind = classify(source->next + at, end - at, &here.column);
        if (kind == LINE_DATA)
            return false;
        if (kind != LINE_EMPTY && is_header(reader, at, kind, &here)) {
            if (last_title > 0)
                note_titles(source->output, &first_title, last_title, "");
            *title_bytes = at;
            return true;
        }
        if (kind != LINE_EMPTY) {
            first_title = last_title == 0 ? here : first_title;
            last_title = here.line;
        }
        at = after_line_end(source, end);
    }
    return false;
}
