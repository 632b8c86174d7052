/* Characters: every line end comes out as '\n', and other forms of ASCII characters as those. It
 * waits for no byte beyond the character asked for, and the size of reads makes no difference. */
#ifndef TEXT_H
#define TEXT_H

#include "input/source.h"

#define TEXT_END UINT32_MAX

enum text_rule {
    TEXT_USUAL,
    TEXT_STRICT_LINES, /* once an LF has been seen, nothing else ends a line */
    TEXT_ASCII         /* other forms of ASCII characters stay as they are */
};

struct text {
    struct source source;
    struct location at; /* of the next character */
    enum text_rule rule;
    size_t size; /* in bytes, of the character last peeked */
    bool seen_lf;
    bool after_cr; /* the last read ended with a CR, so an LF may be the rest of that line end */
};

void text_open(struct text *text, struct source_memory *memory, struct output *output,
               const char *path, enum text_rule rule);

/* Warns if text follows a Ctrl-Z that ended the file. */
void text_close(struct text *text);

/* Reads bytes that are already in memory. */
void text_of_bytes(struct text *text, const void *bytes, size_t size);

/* For text_peek alone. */
uint32_t text_decode(struct text *text);

/* The next character, or TEXT_END for ever after the last. */
static inline uint32_t text_peek(struct text *text)
{
    const uint8_t *const next = text->source.next;

    text->size = 1;
    if (next == text->source.end)
        return text->source.ended ? TEXT_END : text_decode(text);
    if ((*next >= ' ' && *next <= '~') || *next == '\n' || *next == '\t')
        return *next;
    return text_decode(text);
}

/* Steps over the character just peeked, which is not a line end. */
static inline void text_skip(struct text *text)
{
    text->source.next += text->size;
    text->at.column++;
}

static inline bool ends_line(uint32_t character)
{
    return character == '\n' || character == TEXT_END;
}

/* Skips to the line's end, and returns that, unread. */
uint32_t text_skip_to_line_end(struct text *text);

/* Skips the rest of the line, and its end. */
void text_next_line(struct text *text);

#endif
