#include "base/path_syntax.h"

#include "base/file_name.h"

#include <ctype.h>
#include <string.h>

bool az_path_is_separator(char character)
{
    return character == '/' || character == '\\';
}

// Either would do, so a path keeps the style that it was typed in.
const char *az_path_separator_after(const char *folder)
{
    return strchr(folder, '\\') ? "\\" : "/";
}

// Moves past one part of a path, and the separator that ends it.
static const char *skip_part(const char *path)
{
    path += strcspn(path, "/\\");
    return *path ? path + 1 : path;
}

size_t az_path_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return az_path_is_separator(path[2]) ? strlen("C:\\") : strlen("C:");
    }
    if (!az_path_is_separator(path[0])) {
        return 0;
    }
    if (!az_path_is_separator(path[1])) {
        return 1;
    }
    const char *server = path + strlen("\\\\");
    return (size_t)(skip_part(skip_part(server)) - path);
}

bool az_path_is_ordinary(const char *name)
{
    return az_file_name_is_portable(name);
}
