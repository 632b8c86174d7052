/* Reading C source as text. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define IN_A_NAME     SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

/* The list has each word between two spaces. */
static inline bool is_listed(const char *list, const char *word, size_t size)
{
    for (const char *next = list; next[1] != '\0'; next = strchr(next + 1, ' '))
        if (strncmp(next + 1, word, size) == 0 && next[1 + size] == ' ')
            return true;
    return false;
}

static inline bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline const char *line_after(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

#endif
