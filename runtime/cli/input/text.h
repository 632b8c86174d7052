/* Characters: undoes how a file was saved. Every kind of space comes out as ' ', every line end as
 * '\n', and full-width and curly forms as their ASCII twins. It never waits for a byte beyond the
 * character asked for, and nothing depends on how the bytes were split across reads. */
#ifndef TEXT_H
#define TEXT_H

#include "input/source.h"
#include "report.h"

#define TEXT_END UINT32_MAX

enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

struct text {
    struct place place; /* of the next character */
    enum encoding encoding;
    bool keep_step; /* a stray CR or Ctrl-Z inside a line must not end it */
    bool seen_lf;
    bool after_cr;
    bool peeked;
    uint32_t character;
    struct source source;
};

void text_open(struct text *text, const char *path, bool keep_step);

/* The general case of text_peek, and for it alone. */
uint32_t text_decode(struct text *text);

/* The next character, or TEXT_END for ever after the last. */
static inline uint32_t text_peek(struct text *text)
{
    struct source *const source = &text->source;

    if (!text->peeked) {
        const bool plain = text->encoding == ENCODING_UTF8 && !text->after_cr &&
                           source->next < source->end && *source->next >= ' ' &&
                           *source->next <= '~';

        text->character = plain ? *source->next++ : text_decode(text);
        text->peeked = true;
    }
    return text->character;
}

/* Steps over the character just peeked. */
static inline void text_skip(struct text *text)
{
    text->peeked = false;
    text->place.line += text->character == '\n';
    text->place.column = text->character == '\n' ? 1 : text->place.column + 1;
}

/* For the batch path, at the start of a line: the bytes to be had without waiting, if ASCII stands
 * for itself in them; and a step over whole lines of those, each ending in LF. */
const uint8_t *text_buffered(struct text *text, size_t *size);
void text_skip_lines(struct text *text, size_t size, size_t lines);

#endif
