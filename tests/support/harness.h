/* Runs the whole program in memory, on a pretend system that can be made to misbehave. */
#ifndef HARNESS_H
#define HARNESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum way {
    AS_USUAL,    /* the portable kernel until the job is large, and then the fastest */
    BY_PORTABLE, /* from the first row on */
    BY_FASTEST,  /* the same */
    NO_SHORTCUTS /* a kernel that declines every row, and no cache */
};

struct setup {
    const char *arguments; /* separated by single spaces */
    const char *input;
    size_t input_size; /* 0: up to the NUL */
    const char *file;  /* the contents of "file", the only path that exists */
    size_t first_read; /* the most that the first read gives, or 0 */
    size_t each_read;  /* the same for any read */
    bool regular;      /* stdin is a regular file, not a pipe */
    bool terminal;
    bool paused; /* stdin is never ready before it is read */
    enum way way;
    bool one_core;
    bool hiccups;     /* reads and writes are interrupted, would block, or fall short */
    bool read_fails;  /* in place of the end of stdin */
    bool close_fails; /* on stdout */
    size_t disk_room; /* stdout is full after this many bytes, or 0 */
};

struct result {
    int status;
    char *out;
    size_t out_size;
    char *err;
    size_t out_before_err; /* bytes of out written before the last message */

    /* Which way the work went, as the kernel and the system saw it. */
    uint64_t ranked_rows;    /* by a kernel, and so by a shortcut */
    uint64_t cut_bytes;      /* looked at for gathering */
    uint64_t unpacked_lines; /* from the cache */
    bool asked_for_fastest;
    unsigned threaded_writes;
};

struct result run_program(struct setup setup);
void result_free(struct result result);
bool results_equal(struct result a, struct result b);

/* Frees the result. The message must hold err, or be empty if that is. Shows any difference. */
bool result_is(struct result result, int status, const char *out, const char *err);

#endif
