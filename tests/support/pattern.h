/* Rows from patterns. In a pattern, the letters a to h stand for the start's tiles, and i to p for
 * the goal's. Any other byte stands for itself. */
#ifndef PATTERN_H
#define PATTERN_H

#define BARE_PAIR "abcdefgh ijklmnop\n"

/* Returns the end of the row, and writes no NUL. */
static inline char *fill_pattern(const char *pattern, const char *start, const char *goal,
                                 char *out)
{
    for (; *pattern != '\0'; pattern++) {
        *out = *pattern;
        if (*pattern >= 'a' && *pattern <= 'p')
            *out = (*pattern < 'i' ? start : goal)[(*pattern - 'a') % 8];
        out++;
    }
    return out;
}

#endif
