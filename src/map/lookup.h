// Finding the patch, link or object that a name or an index refers to.
#pragma once

#include "map/loader.h"

/// The items of one list, by name and by index.
typedef struct AzDirectory {
    const char *what; ///< "patch"
    const AzNames *names;
    int count;
} AzDirectory;

bool az_read_reference(AzLoader *loader, const cJSON *value, AzDirectory directory, int *out);

/// The same for a name or index that is only part of the text of `value`.
bool az_look_up(AzLoader *loader, const cJSON *value, const char *text, AzDirectory directory,
                int *out);

static inline AzDirectory az_patch_directory(const AzLoader *loader)
{
    return (AzDirectory){"patch", &loader->draft.patch_names, loader->draft.patches.count};
}

/// A written patch, or a space, which stands for its first patch.
bool az_read_patch_reference(AzLoader *loader, const cJSON *value, AzPatchId *out);

/// Reports a generated patch that was referred to by its index.
bool az_check_patch_is_written(AzLoader *loader, const cJSON *value, AzPatchId patch);

static inline AzDirectory az_object_directory(const AzLoader *loader)
{
    return (AzDirectory){"object", &loader->object_names, loader->first_line_door};
}

/// Sorts the names and reports each one that is given twice. `list` holds the items in order.
void az_check_names(AzDocument *document, AzNames *names, const cJSON *list, const char *what);
