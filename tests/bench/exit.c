/* The limit for start-up: a process with no libc, which only exits. Link it with -nostdlib -static
 * and the entry leave. With ANSWERS defined, it first makes the system calls that any answer needs.
 */
#include <sys/syscall.h>

static void call(long number, long first, const void *bytes, long size)
{
#if defined(__x86_64__)
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(first), "S"(bytes), "d"(size)
                     : "rcx", "r11", "memory");
#elif defined(__aarch64__)
    __asm__ volatile("mov x8, %0; mov x0, %1; mov x1, %2; mov x2, %3; svc 0"
                     :
                     : "r"(number), "r"(first), "r"(bytes), "r"(size)
                     : "x0", "x1", "x2", "x8", "memory");
#else
#error "the benchmark needs Linux on x86-64 or AArch64"
#endif
}

void leave(void);

void leave(void)
{
#ifdef ANSWERS
    char pair[32];

    call(SYS_read, 0, pair, sizeof pair);
    call(SYS_write, 1, "AC\n", 3);
#endif
    call(SYS_exit, 0, "", 0);
}
