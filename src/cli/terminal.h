// Makes what the program prints reach whoever started it, and the same on every system.
#pragma once

/// Calls `run` with standard output and standard error ready, and returns its exit status. A
/// program that was started with nowhere to print shows a failure's messages in a box.
int az_terminal_run(int (*run)(int argc, char **argv), int argc, char **argv);
