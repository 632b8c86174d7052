#include "standalone.h"

#include "library.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define IN_A_NAME     SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

/* A set of words, each between two spaces. */
static bool is_listed(const struct code *words, const char *word, size_t size)
{
    for (const char *next = words->text; next[1] != '\0'; next = strchr(next + 1, ' '))
        if (strncmp(next + 1, word, size) == 0 && next[1 + size] == ' ')
            return true;
    return false;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *line_after(const char *line)
{
    return line + strcspn(line, "\n") + (strchr(line, '\n') != NULL);
}

struct joiner {
    struct code out;
    struct code joined; /* the names of the files so far */
    const char *walk;
};

static void join_file(struct joiner *joiner, const char *name);

/* Copies the text, with each of our own headers in the place of the first line that includes it. */
static void join_text(struct joiner *joiner, const char *text)
{
    for (const char *line = text; *line != '\0'; line = line_after(line)) {
        char path[64];

        if (begins(line, "#include MAGICBOARD_WALK"))
            join_file(joiner, joiner->walk);
        else if (begins(line, "#include \"") && sscanf(line, "#include \"%63[^\"]", path) == 1)
            join_file(joiner, strchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path);
        else
            put(&joiner->out, "%.*s", (int)(line_after(line) - line), line);
    }
}

static void join_file(struct joiner *joiner, const char *name)
{
    if (is_listed(&joiner->joined, name, strlen(name)))
        return;
    put(&joiner->joined, "%s ", name);
    put(&joiner->out, "\n");
    join_text(joiner, text_of(library_file(name)));
}

/* The private functions: two libraries may be compiled as one unit, so they need the prefix too. */
static struct code list_functions(const char *text)
{
    struct code functions = {NULL, 0, 0};

    put(&functions, " ");
    for (const char *line = text; *line != '\0'; line = line_after(line)) {
        const char *const end = line + strcspn(line, "(=\n");
        const char *name = end;

        if (*end != '(' || !(begins(line, "static ") || begins(line, "MAGICBOARD_INLINE ")))
            continue;
        while (strchr(IN_A_NAME, name[-1]) != NULL)
            name--;
        put(&functions, "%.*s ", (int)(end - name), name);
    }
    return functions;
}

static void put_with_prefix(struct code *out, const char *text, const char *prefix)
{
    const struct code functions = list_functions(text);

    for (size_t size = 0; *text != '\0'; text += size) {
        size = strspn(text, IN_A_NAME);
        if (begins(text, "magicboard_") || begins(text, "magicboard.h")) {
            put(out, "%s", prefix);
        } else if (begins(text, "MAGICBOARD_")) {
            for (const char *letter = prefix; *letter != '\0'; letter++)
                put(out, "%c", toupper(*letter));
        } else {
            if (text[size] == '(' && is_listed(&functions, text, size))
                put(out, "%s_", prefix);
            size += strcspn(text + size, IN_A_NAME);
            put(out, "%.*s", (int)size, text);
            continue;
        }
        put(out, "%.*s", (int)(size - strlen("magicboard")), text + strlen("magicboard"));
    }
    free(functions.text);
}

/* Takes what has been joined, and leaves the joiner ready for another file. */
static struct code finish_file(struct joiner *joiner, const char *prefix)
{
    struct code file = {NULL, 0, 0};

    put(&file,
        "/* Magic Board %.*s, joined by magicboard-gen --standalone --prefix %s. DO NOT EDIT. */\n",
        (int)strcspn(library_version(), "\""), library_version(), prefix);
    put_with_prefix(&file, joiner->out.text, prefix);
    joiner->out.size = 0;
    return file;
}

bool is_prefix(const char *text)
{
    return strspn(text, SMALL_LETTERS "_") > 0 &&
           text[strspn(text, SMALL_LETTERS "_0123456789")] == '\0';
}

struct files standalone(const struct files *table, const struct stored *stored, const char *prefix)
{
    struct joiner joiner = {.walk = stored->walk};
    struct files files;

    put(&joiner.joined, " magicboard_config.h ");
    join_text(&joiner, table->header.text);
    join_file(&joiner, "magicboard.h");
    files.header = finish_file(&joiner, prefix);

    put(&joiner.out, "#include \"magicboard.h\"\n");
    for (const char *file = library_text; *file != '\0'; file = file_after(file))
        if (strcmp(strrchr(file, '.'), ".c") == 0)
            join_file(&joiner, file);
    put(&joiner.out, "\n");
    join_text(&joiner, table->body.text);
    files.body = finish_file(&joiner, prefix);

    free(joiner.out.text);
    free(joiner.joined.text);
    return files;
}
