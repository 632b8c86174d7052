#define _POSIX_C_SOURCE 200809L

#include "save.h"

#include "common/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
/* Windows has no modes, and its rename refuses to replace a file. */
#define create(path)      _wopen(WIDE(path), O_WRONLY | O_CREAT | O_EXCL | O_BINARY, S_IREAD | S_IWRITE)
#define mkdir(path, mode) _wmkdir(WIDE(path))
#define remove(path)      _wremove(WIDE(path))
#define rename(from, to)                                                                           \
    (MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#define SLASHES "/\\"
#else
#define create(path) open(path, O_WRONLY | O_CREAT | O_EXCL, 0666)
#define SLASHES      "/"
#endif

#define PATH_SIZE 4096

struct file {
    const struct code *code;
    const char *ending;
    bool has_draft;
    char path[PATH_SIZE];
    char draft[PATH_SIZE + sizeof ".4294967295.tmp"];
};

static bool is_current(const struct file *file)
{
    FILE *const stream = open_to_read(file->path);
    size_t same = 0;

    if (stream == NULL)
        return false;
    while (same < file->code->size && getc(stream) == (uint8_t)file->code->text[same])
        same++;
    const bool current = same == file->code->size && getc(stream) == EOF;
    (void)fclose(stream);
    return current;
}

/* Failures are left for the file itself to report. */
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

/* The draft takes the first number that is free, so that generators at work together share none. */
static int write_draft(struct file *file, const char *folder, const char *name)
{
    const struct code *const code = file->code;
    int descriptor = -1;

    if (snprintf(file->path, PATH_SIZE, "%s/%s%s", folder, name, file->ending) >= PATH_SIZE)
        return ENAMETOOLONG;
    if (is_current(file))
        return 0;
    make_folders_above(file->path);
    for (unsigned number = 0; descriptor < 0; number++) {
        (void)sprintf(file->draft, "%s.%u.tmp", file->path, number);
        descriptor = create(file->draft);
        if (descriptor < 0 && errno != EEXIST)
            return errno;
    }
    file->has_draft = true;

    FILE *const stream = fdopen(descriptor, "wb");
    if (stream == NULL)
        return errno;
    const int error = fwrite(code->text, 1, code->size, stream) == code->size ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

/* Both drafts are complete before either replaces anything. Should the generator die between the
 * two renames, the files' identities differ and the pair refuses to compile. */
int save(const char *folder, const char *name, const char *header_ending, const char *body_ending,
         const struct files *texts)
{
    struct file files[] = {{&texts->body, body_ending, .has_draft = false},
                           {&texts->header, header_ending, .has_draft = false}};
    const size_t count = sizeof files / sizeof files[0];
    int error = 0;

    for (size_t i = 0; i < count && error == 0; i++)
        error = write_draft(&files[i], folder, name);
    for (size_t i = 0; i < count; i++) {
        if (files[i].has_draft && error == 0 && rename(files[i].draft, files[i].path) != 0)
            error = errno;
        if (files[i].has_draft && error != 0)
            (void)remove(files[i].draft);
    }
    return error;
}
