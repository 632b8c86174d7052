#include "kernels/kernel.h"

/* A kernel that was not built for this processor is a record of NULLs. */
extern const struct kernel avx2_kernel;

const struct kernel *kernel_choose(void)
{
    static const struct kernel *const fastest_first[] = {&avx2_kernel};

    for (size_t i = 0; i < sizeof fastest_first / sizeof(const struct kernel *); i++)
        if (fastest_first[i]->available != NULL && fastest_first[i]->available())
            return fastest_first[i];
    return &portable_kernel;
}
