#include "input/text.h"

#include "utf8.h"

#define CTRL_Z 0x1A

void text_open(struct text *text, const char *path, bool keep_step)
{
    source_open(&text->source, path);
    text->place = (struct place){text->source.name, 1, 1};
    text->encoding = ENCODING_UNKNOWN;
    text->keep_step = keep_step;
    text->seen_lf = false;
    text->after_cr = false;
    text->peeked = false;
}

/* Steps over the bytes if they come next, reading no further than the first that differs. */
static bool accept(struct source *source, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (!source_has(source, i + 1) || source->next[i] != (uint8_t)bytes[i])
            return false;
    source->next += size;
    return true;
}

static enum encoding read_byte_order_mark(struct source *source)
{
    if (accept(source, "\xFF\xFE", 2))
        return ENCODING_UTF16_LE;
    if (accept(source, "\xFE\xFF", 2))
        return ENCODING_UTF16_BE;
    (void)accept(source, "\xEF\xBB\xBF", 3);
    return ENCODING_UTF8;
}

static uint32_t decode_utf8(struct source *source)
{
    for (;;) {
        const size_t available = (size_t)(source->end - source->next);
        uint32_t character = 0;
        const size_t size = utf8_decode(source->next, available, &character);

        if (size > 0 || !source_has(source, available + 1)) {
            source->next += size > 0 ? size : 1;
            return character;
        }
    }
}

/* Surrogates stay apart: no character beyond 16 bits means anything here. */
static uint32_t decode_utf16(struct source *source, bool big_endian)
{
    if (!source_has(source, 2))
        return RAW_BYTE + *source->next++;
    source->next += 2;
    return (uint32_t)source->next[big_endian ? -2 : -1] << 8 | source->next[big_endian ? -1 : -2];
}

static uint32_t decode_any(struct text *text)
{
    struct source *const source = &text->source;

    if (text->encoding == ENCODING_UNKNOWN)
        text->encoding = read_byte_order_mark(source);
    if (!source_has(source, 1))
        return TEXT_END;
    if (text->encoding != ENCODING_UTF8)
        return decode_utf16(source, text->encoding == ENCODING_UTF16_BE);
    return decode_utf8(source);
}

static uint32_t to_ascii(uint32_t character)
{
    static const struct {
        uint32_t first;
        uint32_t last;
        uint8_t twin;
    } twins[] = {
        {'\t', '\f', ' '},                       /* LF has been dealt with */
        {0x00A0, 0x00A0, ' '},                   /* no-break */
        {RAW_BYTE + 0xA0, RAW_BYTE + 0xA0, ' '}, /* the same, in Latin-1 */
        {0x2000, 0x200B, ' '},                   /* typographic widths */
        {0x202F, 0x202F, ' '},                   /* narrow no-break */
        {0x3000, 0x3000, ' '},                   /* ideographic */
        {0xFEFF, 0xFEFF, ' '},                   /* a byte-order mark where files were joined */
        {0x3001, 0x3001, ','},
        {0x2018, 0x201F, '"'},
    };

    if (character >= ' ' && character < 0x80)
        return character;
    if (character >= 0xFF01 && character <= 0xFF5E) /* full-width */
        return character - 0xFF01 + '!';
    for (size_t i = 0; i < sizeof twins / sizeof twins[0]; i++)
        if (character >= twins[i].first && character <= twins[i].last)
            return twins[i].twin;
    return character;
}

/* When keeping step, only a Ctrl-Z that nothing follows ends the file. */
static uint32_t after_ctrl_z(struct text *text)
{
    while (text->keep_step && text->encoding == ENCODING_UTF8 && accept(&text->source, "\x1A", 1))
        continue;
    return text->keep_step && source_has(&text->source, 1) ? CTRL_Z : TEXT_END;
}

uint32_t text_decode(struct text *text)
{
    uint32_t character = decode_any(text);

    /* A CR ends its line at once, since an LF may never come; one that does is dropped here. */
    if (text->after_cr && character == '\n') {
        text->seen_lf = true;
        character = decode_any(text);
    }
    text->after_cr = false;
    switch (character) {
    case '\n':
        text->seen_lf = true;
        return '\n';
    case '\r':
        text->after_cr = !(text->keep_step && text->seen_lf);
        return text->after_cr ? '\n' : ' ';
    case CTRL_Z:
        return after_ctrl_z(text);
    default:
        return to_ascii(character);
    }
}

const uint8_t *text_buffered(struct text *text, size_t *size)
{
    struct source *const source = &text->source;
    const bool usable = text->encoding == ENCODING_UTF8 && !text->peeked;

    if (!source->may_wait)
        (void)source_has(source, sizeof "12345678 12345678\n" - 1);
    if (usable && text->after_cr && source->next < source->end && *source->next == '\n')
        text_skip_lines(text, 1, 0);
    *size = usable ? (size_t)(source->end - source->next) : 0;
    return source->next;
}

void text_skip_lines(struct text *text, size_t size, size_t lines)
{
    text->source.next += size;
    text->place.line += lines;
    text->seen_lf = true;
    text->after_cr = false;
}
