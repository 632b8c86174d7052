#include "align.h"

#include "text.h"

#include <stdlib.h>

#define COLUMNS 100 /* the source has no indent as deep */

/* A line moves as far as the place above its first character did, so arguments stay under their
 * bracket. A place within a name moves with the name's start, so plain indents stay. */
static struct code indent_again(const char *source, const char *renamed)
{
    struct code out = {NULL, 0, 0};
    int moved[COLUMNS] = {0};

    put(&out, "%s", "");
    for (; *source != '\0'; source = line_after(source), renamed = line_after(renamed)) {
        const size_t indent = strspn(source, " ");
        const size_t width = strcspn(source, "\n");
        const int line_moved = moved[indent];
        int shift = line_moved;
        size_t name_end = 0;

        put(&out, "%*s%.*s\n", (int)indent + line_moved, "", (int)strcspn(renamed + indent, "\n"),
            renamed + indent);
        for (size_t column = indent; column < COLUMNS; column++) {
            if (column < name_end || column >= width) {
                moved[column] = column < width ? moved[column - 1] : line_moved;
                continue;
            }
            const size_t size = strspn(source + column, IN_A_NAME);

            moved[column] = shift;
            shift += (int)strspn(renamed + column + shift - line_moved, IN_A_NAME) - (int)size;
            name_end = column + size;
        }
    }
    return out;
}

/* A tail is a backslash or a comment that ends a line of code. Returns where it starts, or NULL. */
static const char *tail_of(const char *line)
{
    const char *const code = line + strspn(line, " ");
    const char *const end = code + strcspn(code, "\n");

    if (end > code && end[-1] == '\\')
        return end - 1;
    for (const char *next = code; next < end; next++)
        if (begins(next, " /* ") && begins(end - 2, "*/"))
            return next + 1;
    return NULL;
}

static int width_before(const char *line, const char *tail)
{
    while (tail > line && tail[-1] == ' ')
        tail--;
    return (int)(tail - line);
}

/* The tails of lines that follow each other stand one space after the longest of them. */
void put_aligned(struct code *out, const char *source, const char *renamed)
{
    const struct code indented = indent_again(source, renamed);
    int longest = 0;

    for (const char *line = indented.text; *line != '\0'; line = line_after(line)) {
        const char *const tail = tail_of(line);
        const char *const rest = tail != NULL ? tail : line;

        longest = tail != NULL ? longest : 0;
        for (const char *next = line; tail_of(next) != NULL; next = line_after(next))
            if (width_before(next, tail_of(next)) > longest)
                longest = width_before(next, tail_of(next));
        if (tail != NULL)
            put(out, "%-*.*s ", longest, width_before(line, tail), line);
        put(out, "%.*s", (int)(line_after(rest) - rest), rest);
    }
    free(indented.text);
}
