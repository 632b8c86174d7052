#include "input/text.h"

#include "base/system.h"
#include "common/unicode.h"

#define NEXT_LINE           0x0085
#define LINE_SEPARATOR      0x2028
#define PARAGRAPH_SEPARATOR 0x2029

void text_open(struct text *text, struct source_memory *memory, struct output *output,
               const char *path, enum text_rule rule)
{
    *text = (struct text){.rule = rule};
    source_open(&text->source, memory, output, path);
    text->at = (struct location){text->source.name, 1, 1};
}

/* Old systems fill the rest of a file with Ctrl-Z or NUL. A terminal would wait for more. */
void text_close(struct text *text)
{
    struct source *const source = &text->source;

    if (source_has(source, 1) && !system_is_terminal(source->file)) {
        while (source_has(source, 1) && *source->next <= ' ')
            source->next++;
        if (source_has(source, 1))
            report(source->output, &text->at,
                   "warning: text follows this Ctrl-Z, which ends the input; remove it to read on");
    }
    source_close(source);
}

void text_of_bytes(struct text *text, const void *bytes, size_t size)
{
    /* Only what reading needs, since a table does this for each cell. */
    text->source.next = bytes;
    text->source.end = text->source.next + size;
    text->source.ended = true;
    text->at = (struct location){"", 1, 1};
    text->rule = TEXT_USUAL;
    text->seen_lf = false;
    text->after_cr = false;
}

static uint32_t decode_utf8(struct text *text)
{
    struct source *const source = &text->source;
    uint32_t character = 0;

    for (size_t size = 1; source_has(source, size); size++) {
        text->size = utf8_decode(source->next, size, &character);
        if (text->size > 0)
            return character;
        text->size = 1;
    }
    return source->next < source->end ? character : TEXT_END;
}

/* In strict lines, only a Ctrl-Z that nothing else follows ends the file. */
static uint32_t decode_ctrl_z(struct text *text)
{
    if (text->rule != TEXT_STRICT_LINES)
        return TEXT_END;
    while (source_matches(&text->source, 1, "\x1A"))
        text->source.next++;
    return source_has(&text->source, 2) ? CTRL_Z : TEXT_END;
}

uint32_t text_decode(struct text *text)
{
    if (text->after_cr && source_matches(&text->source, 0, "\n")) {
        text->source.next++;
        text->seen_lf = true;
    }
    text->after_cr = false;

    uint32_t character = decode_utf8(text);
    for (; character == BYTE_ORDER_MARK && text->at.line == 1 && text->at.column == 1;
         character = decode_utf8(text))
        text->source.next += text->size;
    if (text->rule == TEXT_ASCII && character >= 0x80)
        return character;
    if (character == '\r' || character == NEXT_LINE || character == LINE_SEPARATOR ||
        character == PARAGRAPH_SEPARATOR)
        return text->rule == TEXT_STRICT_LINES && text->seen_lf ? ' ' : '\n';
    return character == CTRL_Z ? decode_ctrl_z(text) : to_ascii(character);
}

uint32_t text_skip_to_line_end(struct text *text)
{
    uint32_t next = 0;

    while (!ends_line(next = text_peek(text)))
        text_skip(text);
    return next;
}

/* A CR ends its line at once, since an LF may never come. */
void text_next_line(struct text *text)
{
    struct source *const source = &text->source;

    if (text_skip_to_line_end(text) == TEXT_END)
        return;
    if (*source->next == '\r' && source->end - source->next > 1 && source->next[1] == '\n')
        source->next++;
    text->seen_lf = text->seen_lf || *source->next == '\n';
    text->after_cr = *source->next == '\r' && source->end - source->next == 1;
    source->next += text->size;
    text->at.line++;
    text->at.column = 1;
}
