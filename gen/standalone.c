#include "standalone.h"

#include "align.h"
#include "library.h"
#include "prefix.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>

struct joiner {
    struct code out;
    struct code joined; /* the names of the files so far */
    const char *walk;
};

static void join_file(struct joiner *joiner, const char *name);

/* A comment for the project's maintainers or their tools, which means nothing to a user. */
static bool is_note(const char *line)
{
    line += strspn(line, " ");
    return begins(line, "/* Maintainers: ") || begins(line, "/*@") || begins(line, "/* NOLINT") ||
           begins(line, "/* clang-format ");
}

static void put_blank_line(struct code *out)
{
    if (out->size < 2 || !begins(out->text + out->size - 2, "\n\n"))
        put(out, "\n");
}

/* Copies the text, with each of our own headers in the place of the first line that includes it. */
static void join_text(struct joiner *joiner, const char *text)
{
    for (const char *line = text; *line != '\0'; line = line_after(line)) {
        char path[64];

        if (is_note(line))
            line = strstr(line, "*/");
        else if (*line == '\n')
            put_blank_line(&joiner->out);
        else if (begins(line, "#include MAGICBOARD_WALK"))
            join_file(joiner, joiner->walk);
        else if (begins(line, "#include \"") && sscanf(line, "#include \"%63[^\"]", path) == 1)
            join_file(joiner, strchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path);
        else
            put(&joiner->out, "%.*s", (int)(line_after(line) - line), line);
    }
}

static void join_file(struct joiner *joiner, const char *name)
{
    if (is_listed(joiner->joined.text, name, strlen(name)))
        return;
    put(&joiner->joined, "%s ", name);
    put_blank_line(&joiner->out);
    join_text(joiner, text_of(library_file(name)));
}

/* Takes what has been joined, and leaves the joiner ready for another file. */
static struct code finish_file(struct joiner *joiner, const char *prefix)
{
    const struct code renamed = with_prefix(joiner->out.text, prefix);
    struct code file = {NULL, 0, 0};

    put(&file,
        "/* Magic Board %.*s, joined by magicboard-gen --standalone --prefix %s. DO NOT EDIT. */\n",
        (int)strcspn(library_version(), "\""), library_version(), prefix);
    put_aligned(&file, joiner->out.text, renamed.text);
    free(renamed.text);
    joiner->out.size = 0;
    return file;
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
    put_blank_line(&joiner.out);
    join_text(&joiner, table->body.text);
    files.body = finish_file(&joiner, prefix);

    free(joiner.out.text);
    free(joiner.joined.text);
    return files;
}
