// What a command declares about itself, and what it is given when it runs.
#pragma once

#include "app/data.h"

enum {
    AZ_EXIT_DONE = 0,
    AZ_EXIT_BAD_INPUT = 1,
    AZ_EXIT_BAD_USAGE = 2
};

enum {
    AZ_MOST_FLAGS = 16 ///< Of one command.
};

/// A flag's value, as it was typed and as its `parse` function read it.
typedef struct AzFlagValue {
    bool given;
    const char *text; ///< Borrowed from argv. NULL for a flag that takes no value.
    double number;
    int width, height;
} AzFlagValue;

/// A flag is known by its address, so commands that share one share its definition.
typedef struct AzFlag {
    const char *name;       ///< "--long", or "-s" for a single letter.
    const char *value_name; ///< For the usage line: "FILE". NULL if it takes no value.
    /// Reads `value->text`. NULL if any text will do.
    bool (*parse)(const char *name, AzFlagValue *value, AzError *error);
    AzFlagValue initial; ///< The value if it is not given.
    bool required;
    bool repeats;       ///< Every value counts, not only the last: see AzArguments.
    bool needs_operand; ///< It means nothing without a map.
    /// Set for a window flag, which --help describes once instead of in each usage line.
    const char *window_help;
} AzFlag;

typedef struct AzRepeatedFlag {
    const AzFlag *flag;
    const char *text; ///< Borrowed from argv.
} AzRepeatedFlag;

typedef struct AzCommand AzCommand;

/// A command line that has been parsed and found complete.
typedef struct AzArguments {
    const AzCommand *command;
    AZ_ARRAY(const char *) operands;   ///< Borrowed from argv.
    AzFlagValue values[AZ_MOST_FLAGS]; ///< In the order of the command's flags.
    AZ_ARRAY(AzRepeatedFlag) repeated; ///< Each use of a flag that `repeats`, in order.
} AzArguments;

struct AzCommand {
    const char *name;     ///< NULL for the one that runs when no command is named.
    const char *operands; ///< For the usage line: "MAP FILE".
    const char *needs;    ///< The same in words, for when some are missing: "a map and a replay".
    int fewest_operands, most_operands;
    bool operands_are_pairs;
    const AzFlag *flags[AZ_MOST_FLAGS + 1]; ///< Up to the first NULL.
    const char *help;
    /// Returns the exit status.
    int (*run)(const AzArguments *arguments, const AzData *data);
};

/// The flag must be one of the command's.
AzFlagValue az_flag_value(const AzArguments *arguments, const AzFlag *flag);

/// Prints the error on standard error, and returns AZ_EXIT_BAD_INPUT.
int az_complain(const AzError *error);
