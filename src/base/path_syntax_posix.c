#include "base/path_syntax.h"

bool az_path_is_separator(char character)
{
    return character == '/';
}

const char *az_path_separator_after(const char *folder)
{
    (void)folder;
    return "/";
}

size_t az_path_root_length(const char *path)
{
    return path[0] == '/' ? 1 : 0;
}

bool az_path_is_ordinary(const char *name)
{
    (void)name;
    return true;
}
