// From argv to a command and its arguments.
#pragma once

#include "cli/command.h"

typedef enum AzParseResult {
    AZ_PARSE_RUN,
    AZ_PARSE_HELP,
    AZ_PARSE_VERSION,
    AZ_PARSE_FAILED, ///< The error says why.
} AzParseResult;

/// A command's name must come first. Flags and operands then come in any order, up to a "--".
/// Release `operands` and `repeated` afterwards, whatever the result.
AzParseResult az_parse_arguments(AzArguments *arguments, int argc, char *const *argv,
                                 AzError *error);
