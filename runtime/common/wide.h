/* Windows gives arguments, and takes paths, in UTF-16. Both programs use UTF-8 inside. */
#ifndef WIDE_H
#define WIDE_H

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

#define WIDE_LIMIT 4096

/* A path that is too long becomes empty. The result lasts until the next closing brace. */
#define WIDE(path) widen(path, (wchar_t[WIDE_LIMIT]){0})

static inline const wchar_t *widen(const char *path, wchar_t *wide)
{
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, WIDE_LIMIT) > 0 ? wide : L"";
}

#define open_to_read(path) _wfopen(WIDE(path), L"rb")

/* Replaces main's arguments, which have lost any character that the code page lacks. */
static inline void take_wide_arguments(int *argc, char ***argv)
{
    wchar_t *const *const wide = CommandLineToArgvW(GetCommandLineW(), argc);

    if (wide == NULL || (*argv = calloc((size_t)*argc + 1, sizeof **argv)) == NULL)
        exit(3);
    for (int i = 0; i < *argc; i++) {
        const size_t room = 3 * wcslen(wide[i]) + 1;

        if (((*argv)[i] = malloc(room)) == NULL)
            exit(3);
        (void)WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, (*argv)[i], (int)room, NULL, NULL);
    }
}

#else

#define open_to_read(path)              fopen(path, "rb")
#define take_wide_arguments(argc, argv) ((void)(argc), (void)(argv))

#endif
#endif
