/* Writes known pairs as a table, in one of the many ways that people and programs do. It shares
 * nothing with the program's readers. */
#ifndef SHEET_H
#define SHEET_H

#include <stdbool.h>
#include <stddef.h>

struct buffer {
    char *bytes; /* with a NUL after them */
    size_t size;
    size_t room;
};

void append(struct buffer *buffer, const char *format, ...);

struct sheet {
    struct buffer file;
    struct buffer answers;  /* what the default format should print */
    struct buffer answered; /* and what --format csv should */
    size_t rows;
};

/* Replaces what the sheet held. The oracle must have searched. */
void sheet_make(struct sheet *sheet, size_t rows);

#endif
