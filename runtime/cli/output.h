/* Standard output, in whole blocks. A failed write ends the program with STATUS_IO. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "cli.h"

/* The most that one call may add. */
#define OUTPUT_ROOM 65536

void output_char(char character);
void output_text(const char *text);
PRINTF_LIKE(1) void output_format(const char *format, ...);

/* To write in place: fill up to OUTPUT_ROOM bytes from the cursor, then pass their end. */
char *output_cursor(void);
void output_advance(const char *end);

/* Lets blocks grow, if they are going to a file. */
void output_widen(void);

void output_flush(void);
void output_close(void);

#endif
