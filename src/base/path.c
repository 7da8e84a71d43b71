#include "base/path.h"

#include "base/path_syntax.h"

// Whether a name can follow it as it is. "C:name" is in that drive's working folder, as "C:" is.
static bool needs_no_separator(const char *folder)
{
    size_t length = strlen(folder);
    return length > 0 && (az_path_is_separator(folder[length - 1]) ||
                          (folder[length - 1] == ':' && az_path_root_length(folder) == length));
}

char *az_path_join(const char *folder, const char *name)
{
    const char *separator = needs_no_separator(folder) ? "" : az_path_separator_after(folder);
    return az_text_format("%s%s%s", folder, separator, name);
}

char *az_path_format(const char *folder, const char *name_format, ...)
{
    va_list arguments;
    va_start(arguments, name_format);
    char *name = az_text_format_list(name_format, arguments);
    va_end(arguments);
    char *path = az_path_join(folder, name);
    free(name);
    return path;
}

char *az_path_folder(const char *path)
{
    size_t length = (size_t)(az_path_name(path) - path);
    if (length == 0) {
        return az_text_copy(".");
    }
    // The separator is dropped, unless it is the root's.
    return az_text_format("%.*s", (int)(length > az_path_root_length(path) ? length - 1 : length),
                          path);
}

const char *az_path_name(const char *path)
{
    const char *name = path + az_path_root_length(path);
    for (const char *at = name; *at; at++) {
        if (az_path_is_separator(*at)) {
            name = at + 1;
        }
    }
    return name;
}

char *az_path_stem(const char *path, const char *extension)
{
    char *stem = az_text_copy(az_path_name(path));
    if (az_text_ends_with(stem, extension)) {
        stem[strlen(stem) - strlen(extension)] = '\0';
    }
    return stem;
}

static bool is_same_character(char a, char b)
{
    return a == b || (az_path_is_separator(a) && az_path_is_separator(b));
}

const char *az_path_within(const char *folder, const char *path)
{
    size_t root = az_path_root_length(folder);
    size_t length = strlen(folder);
    while (length > root && az_path_is_separator(folder[length - 1])) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        if (!is_same_character(folder[i], path[i])) {
            return NULL;
        }
    }
    const char *rest = path + length;
    if (*rest && !az_path_is_separator(*rest) && !(length == root && needs_no_separator(folder))) {
        return NULL;
    }
    while (az_path_is_separator(*rest)) {
        rest++;
    }
    return rest;
}

bool az_path_is_relative(const char *path)
{
    return az_path_root_length(path) == 0;
}
