#include "input/text.h"

#include "base/system.h"
#include "common/unicode.h"

#define NEXT_LINE           0x0085
#define LINE_SEPARATOR      0x2028
#define PARAGRAPH_SEPARATOR 0x2029

/* Old systems fill the rest of a file with Ctrl-Z or NUL. A terminal would wait for more. */
void text_close(struct text *text)
{
    struct source *const source = text->source;

    if (source_has(source, 1) && !system_is_terminal(source->file)) {
        while (source_has(source, 1) && *source->next <= ' ')
            source->next++;
        if (source_has(source, 1))
            report(source->output, &text->at,
                   "warning: text follows this Ctrl-Z, which ends the input; remove it to read on");
    }
    source_close(source);
}

static bool has(struct text *text, size_t size)
{
    return text->offset + size <= text->stop && source_has(text->source, text->offset + size);
}

static uint32_t decode_utf8(struct text *text)
{
    uint32_t character = TEXT_END;

    for (size_t size = 1; has(text, size); size++) {
        text->size = utf8_decode(text_bytes(text), size, &character);
        if (text->size > 0)
            break;
        text->size = 1;
    }
    return character;
}

/* In strict lines, only a Ctrl-Z that nothing else follows ends the file. */
static uint32_t decode_ctrl_z(struct text *text)
{
    if (text->rule != TEXT_STRICT_LINES)
        return TEXT_END;
    while (has(text, 2) && text_bytes(text)[1] == CTRL_Z)
        text_advance(text, 1);
    return has(text, 2) ? CTRL_Z : TEXT_END;
}

uint32_t text_decode(struct text *text)
{
    if (text->after_cr && has(text, 1) && *text_bytes(text) == '\n') {
        text_advance(text, 1);
        text->seen_lf = true;
    }
    text->after_cr = false;

    uint32_t character = decode_utf8(text);
    for (; character == BYTE_ORDER_MARK && text->at.line == 1 && text->at.column == 1;
         character = decode_utf8(text))
        text_advance(text, text->size);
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
    if (text_skip_to_line_end(text) == TEXT_END)
        return;
    if (*text_bytes(text) == '\r' && text_in_memory(text, 2) && text_bytes(text)[1] == '\n')
        text_advance(text, 1);
    text->seen_lf = text->seen_lf || *text_bytes(text) == '\n';
    text->after_cr = *text_bytes(text) == '\r' && !text_in_memory(text, 2);
    text_advance(text, text->size);
    text->at.line++;
    text->at.column = 1;
}
