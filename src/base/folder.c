#include "base/folder.h"

#include "base/path.h"
#include "base/system.h"

bool az_folder_contains(const char *folder, const char *path)
{
    char *root = az_system_real_path(folder);
    char *inner = az_system_real_path(path);
    bool contains = root && inner && az_path_within(root, inner);
    free(root);
    free(inner);
    return contains;
}

bool az_folder_is_inner_name(const char *name)
{
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\\' || *at == ':') {
            return false;
        }
    }
    for (const char *part = name;; part++) {
        size_t length = strcspn(part, "/");
        // Windows drops the dots and spaces that end a name, so ".. " leads up there.
        if (strspn(part, ". ") >= length) {
            return false;
        }
        part += length;
        if (!*part) {
            return true;
        }
    }
}
