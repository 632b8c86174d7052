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

/* A position in a source. One text uses the source up. Any others only look ahead of that one. */
struct text {
    struct source *source;
    size_t offset;      /* from the source's next byte; it stays 0 unless the text looks ahead */
    size_t stop;        /* the offset where looking ahead ends, or else SIZE_MAX */
    size_t size;        /* in bytes, of the character last peeked */
    struct location at; /* of the next character */
    enum text_rule rule;
    bool seen_lf;
    bool after_cr; /* the last read ended with a CR, so an LF may be the rest of that line end */
};

static inline struct text text_of(struct source *source, enum text_rule rule)
{
    return (struct text){source, 0, SIZE_MAX, 0, {source->name, 1, 1}, rule, false, false};
}

/* Looks ahead at the bytes between two offsets. */
static inline struct text text_between(struct source *source, size_t start, size_t stop)
{
    return (struct text){source, start, stop, 0, {source->name, 1, 1}, TEXT_USUAL, false, false};
}

/* Looks ahead from where the text is, as far as the source allows. */
static inline struct text text_ahead(struct text text)
{
    text.stop = LEAST(text.stop, SOURCE_LOOKAHEAD);
    return text;
}

/* Closes the source. Warns if text follows a Ctrl-Z that ended it. */
void text_close(struct text *text);

static inline const uint8_t *text_bytes(const struct text *text)
{
    return text->source->next + text->offset;
}

/* Whether that many bytes are there, with no need to read. */
static inline bool text_in_memory(const struct text *text, size_t size)
{
    return text->offset + size <= LEAST(text->stop, source_in_memory(text->source));
}

/* For text_peek alone. */
uint32_t text_decode(struct text *text);

/* The next character, or TEXT_END for ever after the last. */
static inline uint32_t text_peek(struct text *text)
{
    if (!text_in_memory(text, 1))
        return text->offset >= text->stop ? TEXT_END : text_decode(text);
    const uint8_t next = *text_bytes(text);

    text->size = 1;
    return (next >= ' ' && next <= '~') || next == '\n' || next == '\t' ? next : text_decode(text);
}

static inline void text_advance(struct text *text, size_t size)
{
    if (text->stop == SIZE_MAX)
        text->source->next += size;
    else
        text->offset += size;
}

/* Steps over the character just peeked, which is not a line end. */
static inline void text_skip(struct text *text)
{
    text_advance(text, text->size);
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
