// The small values that many parts of a map use. They follow the rules of document/read.h.
#pragma once

#include "map/loader.h"

bool az_read_vec2(AzDocument *document, const cJSON *value, const char *form, double limit,
                  AzVec2 *out);

/// [x, y] or [x, y, z], on a surface of curvature k.
bool az_read_point(AzDocument *document, const cJSON *value, double k, AzVec3 *out);

/// Three rows.
bool az_read_frame(AzDocument *document, const cJSON *value, double k, AzFrame *out);

/// Two points, far enough apart.
bool az_read_segment(AzFields *fields, const char *left_key, const char *right_key, double k,
                     AzSegment *out);

bool az_read_color(AzDocument *document, const cJSON *value, AzColor *out);

/// A name that is being given to something.
bool az_read_name(AzDocument *document, const cJSON *value, const char **out);

/// The index that `text` spells, or AZ_NONE if it is not all digits.
int az_parse_index(const char *text);

/// Things that are referred to by name or index.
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
    return (AzDirectory){"patch", &loader->patch_names, loader->patches.count};
}

/// A written patch, or a space, which stands for its first patch.
bool az_read_patch_reference(AzLoader *loader, const cJSON *value, int *out);

/// Reports a generated patch that was referred to by its index.
bool az_check_patch_is_written(AzLoader *loader, const cJSON *value, int patch);

static inline AzDirectory az_object_directory(const AzLoader *loader)
{
    return (AzDirectory){"object", &loader->object_names, loader->listed_objects};
}

/// Sorts the names and reports each one that is given twice. `list` holds the things in order.
void az_check_names(AzDocument *document, AzNames *names, const cJSON *list, const char *what);
