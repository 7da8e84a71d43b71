#include "cli/terminal.h"

int az_terminal_run(int (*run)(int argc, char **argv), int argc, char **argv)
{
    return run(argc, argv);
}
