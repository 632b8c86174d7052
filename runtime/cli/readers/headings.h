/* Matches the cells of one line with the columns that were asked for. It uses up no input. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "readers/file.h"

/* A line, as one separator parts it into cells. */
struct headings {
    struct cell last;
    size_t start;
    size_t columns[SIDES];
    size_t counts[SIDES]; /* of the cells that each side could be */
    size_t filled;        /* of those, if they are chosen by number */
    size_t boards;
    size_t mistakes; /* cells that seem to be meant as boards */
    size_t words;    /* cells that start with anything but a digit */
};

bool has_no_word(struct text text);

/* Whether the text is just that name, in any letter case. The name may be NULL. */
bool is_named(struct text text, const char *name);

/* If the line is nothing but the names in turn, from this side on, returns how many it has. */
size_t count_names(const struct request *request, struct text line, enum side side);

/* By position, each side has its usual column, whatever the cells say. */
struct headings read_headings(struct file *file, char separator, size_t start, size_t stop,
                              bool by_position);

/* How many sides have a column. */
size_t count_sides(const struct headings *found);

/* Ends the program, names the column that is missing or repeated, and lists those found. */
NO_RETURN void refuse_headings(struct file *file, const struct headings *found);

/* The same for the line that looks most like a header, of those that start before this offset. */
NO_RETURN void refuse_likeliest_headings(struct file *file, size_t stop);

#endif
