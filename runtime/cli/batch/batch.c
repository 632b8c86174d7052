#include "batch/batch.h"

#include "batch/avx2.h"
#include "batch/cache.h"
#include "batch/portable.h"

/* A small job would spend more on touching the cache's pages than on walking the table. */
#ifndef WALKS_BEFORE_CACHE /* the fuzzers lower it */
#define WALKS_BEFORE_CACHE 2048
#endif

/* The size of the line end at bytes, or 0. */
static size_t line_end_size(const uint8_t *bytes)
{
    if (bytes[0] == '\r')
        return bytes[1] == '\n' ? 2 : 0;
    return bytes[0] == '\n';
}

/* Learns the spacing from the first pair. May look past the data, but not past its slack. */
static bool find_spacing(const uint8_t *bytes, enum format format, struct spacing *spacing)
{
    const uint8_t *const gap = bytes + TILES;
    const bool one_line = *gap == ' ' || *gap == '\t';

    spacing->lines = one_line ? 1 : 2;
    spacing->gap = separator_at(gap, one_line ? 1 : line_end_size(gap));
    spacing->goal = TILES + spacing->gap.size;
    const uint8_t *const end = bytes + spacing->goal + TILES;
    spacing->end = separator_at(end, line_end_size(end));
    spacing->stride = spacing->goal + TILES + spacing->end.size;
    return spacing->gap.size > 0 && spacing->end.size > 0 && (one_line || format == FORMAT_HDU);
}

/* Each of these takes up to count pairs, and returns how many were clean. */

static size_t answer_by_walking(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                                enum style style)
{
    size_t done = 0;

    for (; done < count && is_spaced(bytes, spacing); done++, bytes += spacing->stride)
        if (!answer((const char *)bytes, (const char *)bytes + spacing->goal, style))
            break;
    return done;
}

static size_t answer_from_cache(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                                const struct batch *batch)
{
    uint16_t ranks[CACHE_RUN];
    size_t clean = 0;

#if AVX2_BUILT
    if (batch->vector)
        clean = avx2_rank(bytes, count, spacing, ranks);
#endif
    clean += portable_rank(bytes + clean * spacing->stride, count - clean, spacing, ranks + clean);
    for (size_t done = 0; done < clean;) {
        done += cache_write(ranks + done, clean - done);
        if (done < clean) /* unreachable, or the table is damaged */
            done += answer_by_walking(bytes + done * spacing->stride, 1, spacing, batch->style);
    }
    return clean;
}

static size_t answer_run(const uint8_t *bytes, size_t count, const struct spacing *spacing,
                         struct batch *batch)
{
    if (batch->walked >= WALKS_BEFORE_CACHE)
        return answer_from_cache(bytes, count, spacing, batch);

    const size_t done = answer_by_walking(bytes, count, spacing, batch->style);
    batch->walked += (unsigned)done;
    if (batch->walked >= WALKS_BEFORE_CACHE) {
#if AVX2_BUILT
        batch->vector = avx2_available();
#endif
        cache_open(batch->style, batch->vector);
    }
    return done;
}

void batch_answer(struct batch *batch, struct text *text, enum format format)
{
    if (format == FORMAT_USACO || (batch->style != STYLE_MOVES && batch->style != STYLE_LENGTH))
        return;
    for (;;) {
        struct spacing spacing;
        size_t size = 0;
        const uint8_t *const bytes = text_buffered(text, &size);

        if (!find_spacing(bytes, format, &spacing))
            return;
        const size_t count = size / spacing.stride < CACHE_RUN ? size / spacing.stride : CACHE_RUN;
        const size_t done = answer_run(bytes, count, &spacing, batch);
        if (done == 0)
            return;
        text_skip_lines(text, done * spacing.stride, done * spacing.lines);
    }
}
