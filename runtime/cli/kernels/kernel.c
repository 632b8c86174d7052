#include "kernels/kernel.h"

/* A kernel that was not built for this processor is a record of NULLs. */
extern const struct kernel avx2_kernel;

const struct kernel *kernel_choose(void)
{
    static const struct kernel *const fastest_first[] = {&avx2_kernel, &portable_kernel};
    const struct kernel *const *kernel = fastest_first;

    while ((*kernel)->available == NULL || !(*kernel)->available())
        kernel++;
    return *kernel;
}
