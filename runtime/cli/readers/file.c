#include "readers/file.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool warn_once(struct file *file, enum warning kind)
{
    const bool is_first = file->warnings[kind] == 0;

    file->warnings[kind] = 1;
    return is_first;
}

struct location file_locate(const struct file *file, size_t offset)
{
    struct location at = file->scanner.text.at;
    const uint8_t *const bytes = file->source.next;

    for (size_t i = 0; i < offset; i++) {
        if (bytes[i] == '\n' || (bytes[i] == '\r' && (i + 1 == offset || bytes[i + 1] != '\n')))
            at = (struct location){at.name, at.line + 1, 1};
        else
            at.column += (bytes[i] & 0xC0) != 0x80; /* not the rest of a character */
    }
    return at;
}

void report_cell(const struct file *file, size_t offset, size_t column, const char *format, ...)
{
    const struct location at = file_locate(file, offset);
    char cause[2 * CAUSE_SIZE];
    va_list values;

    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    report(file->source.output, &at, "row %" PRIu64 ", column %" PRIu64 ": %s",
           file->scanner.text.at.line - file->inner_lines, (uint64_t)column, cause);
}

void file_refuse(const struct file *file, const struct location *at, const char *cause)
{
    fail(file->source.output, STATUS_BAD, at, "%s%s", cause,
         file->looks_like_table ? "; if this is a table, choose its columns with --start and --goal"
                                : "");
}

void file_start_row(struct file *file)
{
    file->row.start = source_position(&file->source);
    file->row.total = file->source.total;
    file->row.line = file->scanner.text.at.line;
    file->row.pairs = 0;
}

void file_accept(struct file *file, const struct token *boards, struct run *run)
{
    run->kind = RUN_PAIRS;
    run->pair = file->request->fixed;
    for (enum side side = START; side < SIDES; side++) {
        if (is_fixed(file->request, side))
            continue;
        if (boards[side].in_halves && warn_once(file, WARN_HALVES))
            report(file->source.output, &boards[side].at,
                   "warning: these digits are in two groups of four, as in a drawing, but are read "
                   "clockwise as %.8s; write a top and a bottom row as in 1234/8765",
                   boards[side].tiles);
        memcpy(run->pair.boards[side], boards[side].tiles, TILES);
        file->row.model.fields[side].start = (size_t)(boards[side].start - file->row.start);
        file->row.model.fields[side].size = (size_t)(boards[side].end - boards[side].start);
    }
    file->row.model.pair = run->pair;
    file->row.pairs++;
    file->table.has_pairs = true;
}

void file_pass(struct file *file, const struct cell *last, enum run_kind kind, struct run *run)
{
    run->kind = kind;
    run->size = after_line_end(&file->source, last->end);
    run->text = file->source.next;
    run->ends[0] = (uint32_t)last->end;
    file->source.next += run->size;
    file->scanner.text.at.line += 1 + last->line_ends;
    file->inner_lines += last->line_ends;
    if (kind != RUN_PAIRS)
        file_start_row(file);
}
