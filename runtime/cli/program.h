/* The whole program. It reaches the system through base/system.h alone. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "commands/commands.h"

enum status program_run(struct program *program, const struct tuning *tuning, int argc,
                        char **argv);

#endif
