/* The whole program. It reaches the system through base/system.h alone. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "commands/commands.h"

/* The program's memory must start as zeros. */
enum status program_run(struct program *program, int argc, char **argv);

#endif
