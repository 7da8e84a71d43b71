#include "base/path.h"

#include "base/text.h"

char *az_path_join(const char *folder, const char *name)
{
    return az_text_format("%s%s%s", folder, az_text_ends_with(folder, "/") ? "" : "/", name);
}

char *az_path_folder(const char *path)
{
    int length = (int)(az_path_name(path) - path);
    if (length == 0) {
        return az_text_copy(".");
    }
    // The slash is dropped, unless it is the root.
    return az_text_format("%.*s", length > 1 ? length - 1 : 1, path);
}

const char *az_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *az_path_stem(const char *path, const char *extension)
{
    char *stem = az_text_copy(az_path_name(path));
    if (az_text_ends_with(stem, extension)) {
        stem[strlen(stem) - strlen(extension)] = '\0';
    }
    return stem;
}
