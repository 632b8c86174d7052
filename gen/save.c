#define _POSIX_C_SOURCE 200809L

#include "save.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
/* Windows has no modes, and its rename refuses to replace a file. */
#define mkdir(path, mode) mkdir(path)
#define rename(from, to)  (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#define SLASHES           "/\\"
#else
#define SLASHES "/"
#endif

#define PATH_SIZE 4096

struct file {
    const struct source *source;
    bool stale;
    char path[PATH_SIZE];
    char draft[PATH_SIZE];
};

static bool is_current(const struct file *file)
{
    FILE *const stream = fopen(file->path, "rb");
    size_t same = 0;

    if (stream == NULL)
        return false;
    while (same < file->source->size && getc(stream) == file->source->text[same])
        same++;
    const bool current = same == file->source->size && getc(stream) == EOF;
    (void)fclose(stream);
    return current;
}

/* Failures are left for fopen to report. */
static void make_folders_above(char *path)
{
    for (char *slash = strpbrk(path + 1, SLASHES); slash != NULL;
         slash = strpbrk(slash + 1, SLASHES)) {
        const char kept = *slash;

        *slash = '\0';
        (void)mkdir(path, 0777);
        *slash = kept;
    }
}

static int write_draft(struct file *file, const char *folder)
{
    const struct source *const source = file->source;

    if (snprintf(file->path, PATH_SIZE, "%s/%s", folder, source->name) >= PATH_SIZE ||
        snprintf(file->draft, PATH_SIZE, "%s/%s.tmp", folder, source->name) >= PATH_SIZE)
        return ENAMETOOLONG;
    file->stale = !is_current(file);
    if (!file->stale)
        return 0;

    make_folders_above(file->draft);
    FILE *const stream = fopen(file->draft, "wb");
    if (stream == NULL)
        return errno;
    const int error = fwrite(source->text, 1, source->size, stream) == source->size ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

/* Both drafts are complete before either replaces anything. Should the generator die between the
 * two renames, the files' identities differ and the pair refuses to compile. */
int save(const char *folder, const struct sources *sources)
{
    struct file files[] = {{.source = &sources->table}, {.source = &sources->config}};
    const size_t count = sizeof files / sizeof files[0];
    int error = 0;

    for (size_t i = 0; i < count && error == 0; i++)
        error = write_draft(&files[i], folder);
    for (size_t i = 0; i < count; i++) {
        if (files[i].stale && error == 0 && rename(files[i].draft, files[i].path) != 0)
            error = errno;
        if (files[i].stale && error != 0)
            (void)remove(files[i].draft);
    }
    return error;
}
