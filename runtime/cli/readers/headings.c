#include "readers/headings.h"

#include "common/unicode.h"

#include <inttypes.h>
#include <stdio.h>
#include <wctype.h>

#define LIST_LIMIT 300 /* bytes of headings in a message */

static uint32_t fold(uint32_t character)
{
    if (character == '\n')
        return ' ';
    return character < 0x10000 ? (uint32_t)towlower((wint_t)character) : character;
}

/* Steps over separators and then the name, in any letter case. A quote in it may be doubled. */
static bool skip_name(struct text *text, const char *name)
{
    while (is_separator(text_peek(text)))
        text_skip(text);
    for (bool started = false; *name != '\0';) {
        const uint32_t wanted = fold(to_ascii(utf8_take(&name)));

        if (!started && is_separator(wanted))
            continue;
        if (fold(text_peek(text)) != wanted)
            return false;
        (text_peek(text) == '\n' ? text_next_line : text_skip)(text);
        if (wanted == '"' && text_peek(text) == '"')
            text_skip(text);
        started = true;
    }
    return true;
}

bool has_no_word(struct text text)
{
    struct word word;

    word_read(&text, &word);
    return word.length == 0;
}

bool is_named(struct text text, const char *name)
{
    return name != NULL && skip_name(&text, name) && has_no_word(text);
}

size_t count_names(const struct request *request, struct text line, enum side side)
{
    size_t count = 0;

    for (; !has_no_word(line); count++, side = is_fixed(request, !side) ? side : !side)
        if (request->names[side] == NULL || !skip_name(&line, request->names[side]) ||
            !(is_separator(text_peek(&line)) || has_no_word(line)))
            return 0;
    return count;
}

struct headings read_headings(struct file *file, char separator, size_t start, size_t stop,
                              bool by_position)
{
    const struct request *const request = file->request;
    struct headings found = {cell_before(&file->source, separator, start, stop), .start = start};
    struct scanner scanner;
    struct token token;

    while (cell_next(&found.last) && found.last.kind <= CELL_LAST) {
        struct text text = cell_text(&found.last);

        while (is_separator(text_peek(&text)))
            text_skip(&text);
        found.words += !is_digit(text_peek(&text)) && !ends_line(text_peek(&text));
        for (enum side side = START; side < SIDES; side++) {
            if (found.last.count ==
                (by_position ? usual_column(request, side) : request->numbers[side])) {
                found.filled += scanner_one_board(&scanner, text, &token) != TOKEN_FILE_END;
                found.boards += token.kind == TOKEN_BOARD;
                found.mistakes +=
                    token.kind == TOKEN_BAD && (advice_on_cell(&scanner.word) != NULL ||
                                                word_count_digits(&scanner.word) >= TITLE_DIGITS);
            } else if (by_position || !is_named(text, request->names[side])) {
                continue;
            }
            found.columns[side] = found.last.count;
            found.counts[side]++;
        }
    }
    if (source_position(&file->source) + found.last.end > file->searched)
        file->searched = source_position(&file->source) + found.last.end;
    return found;
}

size_t count_sides(const struct headings *found)
{
    return found->last.kind == CELL_LAST
               ? (size_t)(found->counts[START] > 0) + (found->counts[GOAL] > 0)
               : 0;
}

void refuse_headings(struct file *file, const struct headings *found)
{
    const struct request *const request = file->request;
    const enum side side = is_fixed(request, START) || found->counts[START] == 1 ? GOAL : START;
    const struct location at = file_locate(file, found->start);
    struct cell cell =
        cell_before(&file->source, found->last.separator, found->start, found->last.stop);
    char list[LIST_LIMIT + 2 * QUOTE_SIZE(QUOTE_LIMIT)] = "";
    char number[24];

    for (size_t used = 0; used < LIST_LIMIT && cell_next(&cell);) {
        uint32_t heading[WORD_LIMIT];
        struct text text = cell_text(&cell);
        size_t length = 0;

        for (uint32_t next; length < WORD_LIMIT && !ends_line(next = text_peek(&text));
             text_skip(&text))
            if (next != '"' && (length > 0 || next != ' '))
                heading[length++] = next;
        used +=
            (size_t)sprintf(list + used, "%s'%s'", used > 0 ? ", " : "", QUOTED(heading, length));
    }
    (void)snprintf(number, sizeof number, "%" PRIu64, (uint64_t)request->numbers[side]);
    fail(file->source.output, STATUS_BAD, &at,
         found->counts[side] > 1 ? "this header has more than one %s column; its columns are %s%s"
                                 : "there is no column '%s'; the columns are %s%s",
         request->names[side] != NULL ? QUOTED_STRING(request->names[side]) : number, list,
         cell.kind == CELL_NOT_LAST ? " and more" : "");
}

void refuse_likeliest_headings(struct file *file, size_t stop)
{
    struct headings best = {.start = 0};
    uint64_t best_score = 0;

    for (size_t start = 0, end = 0; start < stop; start = after_line_end(&file->source, end)) {
        end = LEAST(find_line_end(&file->source, start), ROW_LIMIT);
        for (const char *separator = SEPARATORS; *separator != '\0' && end > start; separator++) {
            const struct headings found = read_headings(file, *separator, start, end, false);
            const uint64_t score =
                (count_sides(&found) * (uint64_t)ROW_LIMIT + found.words) * ROW_LIMIT +
                found.last.count;

            if (score > best_score && !is_comment(&file->source, start, ',')) {
                best = found;
                best_score = score;
            }
        }
    }
    if (best_score == 0)
        fail(file->source.output, STATUS_BAD, &(struct location){file->source.name, 0, 0},
             "this file has no header, and no rows");
    refuse_headings(file, &best);
}
