#include "layout.h"

#include <string.h>

const struct layout *const layouts[] = {&layout_parent, &layout_compact, &layout_tiny, NULL};

const struct layout *layout_named(const char *name)
{
    const struct layout *const *layout = layouts;

    while (*layout != NULL && strcmp((*layout)->name, name) != 0)
        layout++;
    return *layout;
}
