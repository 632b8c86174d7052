/* The formats. Each is described in a file of its own. */
#ifndef FORMATS_H
#define FORMATS_H

#include "input/reader.h"

extern const struct format hdu_format;
extern const struct format usaco_format;
extern const struct format lines_format;
extern const struct format csv_format;

#endif
