#include "input/reader.h"

#define LARGE_JOB 2048 /* pairs */

void reader_open(struct reader *reader, struct output *output, const char *path,
                 const struct format *format)
{
    reader->format = format;
    reader->file = (struct progress){.facts = 0};
    reader->scanner = (struct scanner){.title_note = format->title_note};
    text_open(&reader->scanner.text, &reader->memory, output, path, format->text_rule);
}

void reader_close(struct reader *reader)
{
    text_close(&reader->scanner.text);
}

const struct token *reader_peek(struct reader *reader)
{
    if (!reader->file.has_ahead)
        scanner_next(&reader->scanner, &reader->file.ahead);
    reader->file.has_ahead = true;
    return &reader->file.ahead;
}

void reader_take(struct reader *reader, struct token *token)
{
    if (reader->file.has_ahead)
        *token = reader->file.ahead;
    else
        scanner_next(&reader->scanner, token);
    reader->file.has_ahead = false;
    if (token->kind == TOKEN_BAD || token->kind == TOKEN_EXTRA_DIGITS)
        fail(reader_output(reader), STATUS_BAD, &token->at, "%s", reader->scanner.cause);
}

bool reader_learn(struct reader *reader, enum fact fact)
{
    const bool is_new = !(reader->file.facts & fact);

    reader->file.facts |= fact;
    return is_new;
}

static void check_halves(struct reader *reader, const struct token *token)
{
    if (token != NULL && token->in_halves && reader_learn(reader, FACT_WARNED_OF_HALVES))
        report(reader_output(reader), &token->at,
               "warning: these digits are in two groups of four, as in a drawing, but are read "
               "clockwise as %.8s; write a top and a bottom row as in 1234/8765",
               token->board.tiles);
}

enum reading reader_accept(struct reader *reader, const struct token *start,
                           const struct token *goal, struct run *run)
{
    check_halves(reader, start);
    check_halves(reader, goal);
    if (start != NULL)
        reader->file.start = start->board;
    reader->file.goal = goal->board;
    reader->file.row_pairs++;
    reader->ordinary_pairs++;
    run->kind = RUN_PAIRS;
    run->count = 1;
    run->shape = NULL;
    memcpy(run->pair.start, start != NULL ? start->board.tiles : IN_ORDER, TILES);
    memcpy(run->pair.goal, goal->board.tiles, TILES);
    if (run->kernel != NULL)
        run->ranks[0] = rank_of_pair(&run->pair);
    return READ_RUN;
}

enum reading reader_pass(struct reader *reader, enum run_kind kind, struct run *run)
{
    reader->file.row = NULL;
    run->kind = kind;
    run->count = 1;
    run->shape = NULL;
    return READ_RUN;
}

/* Each of these only ever grows, so the sum stays the same only if all of them do. */
static uint64_t count_changes(const struct reader *reader)
{
    const struct scanner *const scanner = &reader->scanner;

    return scanner->text.source.reads + scanner->text.seen_lf + scanner->seen_board +
           scanner->seen_comma + reader->file.facts + reader->file.table.line_ends;
}

/* Returns false if a tile is not a plain digit. The tiles differ, so each is found by its value. */
static bool find_tiles(const struct found_board *board, const uint8_t *row, uint8_t *offsets,
                       struct shape *shape)
{
    for (size_t place = 0; place < TILES; place++) {
        const uint8_t *tile = board->bytes;

        while (tile < board->end && *tile != (uint8_t)board->tiles[place])
            tile++;
        if (tile == board->end)
            return false;
        offsets[place] = (uint8_t)(tile - row);
        shape->mask[tile - row] = 0xF0;
    }
    return true;
}

/* A quick test that most rows of another shape fail: the digits must line up. */
static bool look_alike(const uint8_t *row, const uint8_t *next, size_t size)
{
    unsigned differs = 0;

    if (row[size - 1] != next[size - 1])
        return false;
    for (size_t i = 0; i < size; i++)
        differs |= row[i] ^ next[i];
    return differs <= 0x0F;
}

/* Takes the shape of the row that has just ended, if the next row seems to have it too. */
static void take_shape(struct reader *reader)
{
    struct progress *const file = &reader->file;
    const struct source *const source = &reader->scanner.text.source;
    struct shape *const shape = &reader->shape;

    if (file->row == NULL || file->row_pairs != 1 || file->row_changes != count_changes(reader))
        return;
    const size_t size = (size_t)(source->next - file->row);
    if (size == 0 || size > SHAPE_LIMIT || size > (size_t)(source->end - source->next) ||
        !look_alike(file->row, source->next, size))
        return;
    *shape = (struct shape){
        .size = size, .goal_only = reader->format->goal_only, .offsets = {0, 1, 2, 3, 4, 5, 6, 7}};
    memcpy(shape->bytes, file->row, size);
    memset(shape->mask, 0xFF, size);
    if ((shape->goal_only || find_tiles(&file->start, file->row, shape->offsets, shape)) &&
        find_tiles(&file->goal, file->row, shape->offsets + TILES, shape))
        file->shape_lines = reader->scanner.text.at.line - file->row_line;
}

/* Ranks rows that are already in memory, and returns how many. */
static size_t rank_rows(struct reader *reader, uint16_t *ranks)
{
    const struct source *const source = &reader->scanner.text.source;
    const struct shape *const shape = &reader->shape;
    const size_t whole = (size_t)(source->end - source->next) / shape->size;
    const size_t count = whole < RUN_LIMIT ? whole : RUN_LIMIT;
    const bool has_vectors = reader->kernel != NULL && reader->kernel != &portable_kernel;
    const size_t by_vector =
        has_vectors ? reader->kernel->rank(shape, source->next, count, ranks) : 0;
    size_t done = by_vector + portable_kernel.rank(shape, source->next + by_vector * shape->size,
                                                   count - by_vector, ranks + by_vector);

    /* An LF may follow the last row's CR, and then that row has another shape. */
    done -= done > 0 && shape->bytes[shape->size - 1] == '\r';
    reader->vector_pairs += by_vector < done ? by_vector : done;
    reader->portable_pairs += by_vector < done ? done - by_vector : 0;
    return done;
}

/* Call at the start of a line. Returns false if the next row must be read the ordinary way. */
static bool read_by_shape(struct reader *reader, struct run *run)
{
    struct progress *const file = &reader->file;
    struct text *const text = &reader->scanner.text;

    /* Lines with no pair, such as empty ones, are the start of the next row. */
    if (file->row != NULL && file->row_pairs == 0 && file->row_changes == count_changes(reader))
        return false;
    take_shape(reader);
    run->count = file->shape_lines > 0 ? rank_rows(reader, run->ranks) : 0;
    run->kind = RUN_PAIRS;
    run->shape = &reader->shape;
    run->rows = text->source.next;
    run->row_size = reader->shape.size;
    text->source.next += run->count * reader->shape.size;
    text->at.line += run->count * file->shape_lines;

    file->row = run->count > 0 ? NULL : text->source.next;
    file->row_line = text->at.line;
    file->row_changes = count_changes(reader);
    file->row_pairs = 0;
    if (run->count == 0)
        file->shape_lines = 0;
    return run->count > 0;
}

static void refuse_workbook(struct source *source)
{
    if (source_matches(source, 0, "PK\3\4") || source_matches(source, 0, "\xD0\xCF\x11\xE0"))
        fail(source->output, STATUS_BAD, &(struct location){source->name, 0, 0},
             "this is a workbook (.xlsx, .xls or .ods) or an archive; save the sheet as CSV");
}

bool reader_next(struct reader *reader, struct run *run)
{
    enum reading reading = READ_NOTHING;

    if (reader->scanner.text.source.reads == 0)
        refuse_workbook(&reader->scanner.text.source);
    if (reader->kernel == NULL && reader->ordinary_pairs + reader->portable_pairs >= LARGE_JOB)
        reader->kernel = kernel_choose();
    run->kernel = reader->kernel;
    while (reading == READ_NOTHING) {
        const bool by_shape = reader_at_line_start(reader) && read_by_shape(reader, run);

        reading = by_shape ? READ_RUN : reader->format->read(reader, run);
    }
    run->separator = (char)(reader->format->keeps_rows ? reader->file.table.separator : '\0');
    return reading == READ_RUN;
}
