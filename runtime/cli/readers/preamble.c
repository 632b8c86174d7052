#include "readers/preamble.h"

#include "base/system.h"
#include "readers/header.h"
#include "readers/headings.h"

#include <inttypes.h>
#include <stdio.h>

struct titles {
    struct word first; /* word of the first; empty if there is none */
    uint64_t last_line;
};

static void note_titles(const struct file *file, const struct titles *titles, const char *ending)
{
    char others[64] = "";

    if (titles->first.length == 0)
        return;
    if (titles->last_line > titles->first.at.line)
        (void)snprintf(others, sizeof others, ", as is all text down to line %" PRIu64,
                       titles->last_line);
    report(file->source.output, &titles->first.at, "note: skipped as a title%s%s", others, ending);
}

/* A line that starts with a bracket or a bar may be a board, and then its digits decide. */
bool preamble_is_title(const struct words *line)
{
    return line->digits < TITLE_DIGITS && !line->has_nul && !is_spreadsheet_error(&line->first) &&
           (!is_digit(line->first.characters[0]) || (line->first.gap & (GAP_BRACKET | GAP_BAR)));
}

/* Another program may send a pair and a blank, and then wait for the answer. */
static bool awaits_answer(struct file *file)
{
    struct source *const source = &file->source;

    if (!source->may_wait || source->next == source->end || !is_blank(source->end[-1]) ||
        file->request->chosen || file->request->format == FORMAT_CSV)
        return false;
    const struct line line = look_at_line(text_between(source, 0, source_in_memory(source)));

    return line.only_boards && line.boards >= boards_in_a_row(file->request) &&
           !system_is_ready(source->file, false);
}

/* Uses up the lines before the one that the text is at, and the header there, if it has one. */
static void pass_to_rows(struct file *file, const struct text *line, const struct cell *last,
                         struct run *run)
{
    file->scanner.text.at.line = line->at.line - (file->table.width == 0);
    if (file->table.width > 0)
        file_pass(file, last, RUN_HEADER, run);
    else if (line->at.line > 1)
        file_pass(file, &(struct cell){.end = line->offset - 1}, RUN_TEXT, run);
    else
        file->scanner.text.at.line++;
}

/* With no header, what was not used up is for the pair reader, which refuses all but boards. */
static void end_titles(struct file *file, const struct titles *skipped)
{
    char cause[CAUSE_SIZE];

    if (skipped->first.length == 0)
        return;
    if (text_peek(&file->scanner.text) == TEXT_END) {
        advise_on_lone_title(&skipped->first, cause);
        file_refuse(file, &skipped->first.at, cause);
    }
    if (look_at_line(file->scanner.text).boards > 0)
        note_titles(file, skipped,
                    is_fixed(file->request, START) ? "; the first board is taken as the goal"
                                                   : "; the first board is taken as the start");
}

static bool read_header(struct file *file, struct text line, bool is_data, struct cell *last)
{
    if (!has_tables(file->request))
        return false;
    return is_numbered(file->request) ? header_read_numbered(file, line, last)
                                      : !is_data && header_read(file, line, last);
}

/* Any text is a title if a header follows it. So lines are used up while they would be titles
 * anyway, and from the first other line on, the search only looks ahead. */
struct search {
    struct scanner ahead;
    bool looks_ahead;
    struct titles passed;
    struct titles skipped; /* those that are used up */
};

/* Goes to the end of a line that is neither a header nor boards. Returns whether it has text. */
static bool note_line(struct file *file, struct search *search, bool is_directive)
{
    const uint64_t number = search->ahead.text.at.line;
    const struct words words = scanner_rest_of_line(&search->ahead);

    if (words.first.length == 0 || is_directive) {
        search->looks_ahead |=
            search->ahead.text.offset >= ROW_LIMIT && !search->ahead.comment_on_line;
        return false;
    }
    if (search->passed.first.length == 0)
        search->passed.first = words.first;
    search->passed.last_line = number;
    search->looks_ahead |= !preamble_is_title(&words);
    file->looks_like_table |=
        (words.gaps & GAP_BETWEEN_CELLS) || (search->skipped.last_line > 0 && words.digits > TILES);
    return true;
}

static void next_line(struct file *file, struct search *search)
{
    if (search->looks_ahead) {
        scanner_next_line(&search->ahead);
        return;
    }
    search->skipped = search->passed;
    file->scanner.comment_on_line = search->ahead.comment_on_line;
    scanner_next_line(&file->scanner);
    (void)text_peek(&file->scanner.text);
    scanner_start(&search->ahead, text_ahead(file->scanner.text));
}

static void read_titles(struct file *file, bool at_terminal, struct run *run)
{
    const struct request *const request = file->request;
    const bool needs_table = is_numbered(request) || request->needs_header;
    struct search search = {.looks_ahead = request->format == FORMAT_CSV || needs_table};
    struct cell last;

    for (scanner_start(&search.ahead, text_ahead(file->scanner.text));
         text_peek(&search.ahead.text) != TEXT_END; next_line(file, &search)) {
        const struct text start = search.ahead.text;
        const struct line line = look_at_line(start);
        const bool is_data = line.only_boards && line.boards > 0;
        const bool is_directive = !is_data && header_read_directive(file, start.offset);

        if (!is_directive && read_header(file, start, is_data, &last)) {
            note_titles(file, &search.passed, "");
            pass_to_rows(file, &start, &last, run);
            return;
        }
        if (is_data && needs_table)
            refuse_likeliest_headings(file, line.end);
        if (is_data || (note_line(file, &search, is_directive) && search.looks_ahead &&
                        (at_terminal || !has_tables(request))))
            break;
    }
    if (request->needs_header || (needs_table && search.passed.first.length > 0))
        refuse_likeliest_headings(file, search.ahead.text.offset);
    end_titles(file, &search.skipped);
}

void preamble_read(struct file *file, struct run *run)
{
    struct source *const source = &file->source;

    if (source_matches(source, 0, "PK\3\4") || source_matches(source, 0, "\xD0\xCF\x11\xE0"))
        fail(source->output, STATUS_BAD, &(struct location){source->name, 0, 0},
             "this is a workbook (.xlsx, .xls or .ods) or an archive; save the sheet as CSV");
    if (file->request->format == FORMAT_LINES || awaits_answer(file))
        return;

    /* Someone who types is told of a bad line at once, even if it has an open quote. */
    const bool at_terminal = source->may_wait && system_is_terminal(source->file);
    file->searched = at_terminal ? UINT64_MAX : 0;
    read_titles(file, at_terminal, run);
}
