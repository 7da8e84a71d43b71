#include "cli/registry.h"

#define ADDRESS(name) &az_##name##_command,
static const AzCommand *const COMMANDS[] = {AZ_COMMANDS(ADDRESS)};

int az_command_count(void)
{
    return AZ_COUNT(COMMANDS);
}

const AzCommand *az_command_at(int index)
{
    return COMMANDS[index];
}
