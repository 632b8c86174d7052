#define _POSIX_C_SOURCE 200809L

#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define CANNOT_START 127

extern char **environ;

static void become_program(int pipes[3][2], const char *const *argv, void (*prepare)(void))
{
    for (int file = 0; file < 3; file++) {
        (void)dup2(pipes[file][file != 0], file);
        (void)close(pipes[file][0]);
        (void)close(pipes[file][1]);
    }
    (void)signal(SIGPIPE, SIG_DFL);
    const char *const build = getenv("BUILD");
    if (build == NULL || chdir(build) != 0)
        _exit(CANNOT_START);
#ifdef __linux__
    const int program = open("magicboard", O_RDONLY); /* prepare may give up the right to find it */
#endif
    if (prepare != NULL)
        prepare();
#ifdef __linux__
    (void)fexecve(program, (char *const *)argv, environ);
#else
    (void)execv("./magicboard", (char *const *)argv);
#endif
    _exit(CANNOT_START);
}

struct child child_start(const char *const *argv, void (*prepare)(void))
{
    int pipes[3][2];

    if (pipe(pipes[0]) != 0 || pipe(pipes[1]) != 0 || pipe(pipes[2]) != 0)
        abort();
    (void)signal(SIGPIPE, SIG_IGN);
    const pid_t id = fork();
    if (id < 0)
        abort();
    if (id == 0)
        become_program(pipes, argv, prepare);
    for (int file = 0; file < 3; file++)
        (void)close(pipes[file][file != 0]);
    return (struct child){id, pipes[0][1], pipes[1][0], pipes[2][0]};
}

bool child_send(const struct child *child, const char *bytes, size_t size)
{
    return write(child->in, bytes, size) == (ssize_t)size;
}

char *child_receive(int file, char *text, size_t size)
{
    size_t done = 0;

    for (ssize_t count; done < size && (count = read(file, text + done, size - done)) > 0;)
        done += (size_t)count;
    text[done] = '\0';
    return text;
}

int child_finish(const struct child *child)
{
    int status = 0;

    (void)close(child->in);
    if (waitpid(child->id, &status, 0) != child->id)
        abort();
    (void)close(child->out);
    (void)close(child->err);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
