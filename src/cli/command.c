#include "cli/command.h"

#include <assert.h>
#include <stdio.h>

AzFlagValue az_flag_value(const AzArguments *arguments, const AzFlag *flag)
{
    const AzFlag *const *flags = arguments->command->flags;
    int index = 0;
    while (flags[index] && flags[index] != flag) {
        index++;
    }
    assert(flags[index]);
    return arguments->values[index].given ? arguments->values[index] : flag->initial;
}

int az_complain(const AzError *error)
{
    fprintf(stderr, "azimuth: %s\n", error->message);
    return AZ_EXIT_BAD_INPUT;
}
