// The small values that many parts of a map use. They follow the rules of document/read.h.
#pragma once

#include "document/read.h"
#include "world/world.h"

bool az_read_vec2(AzDocument *document, const cJSON *value, const char *form, double limit,
                  AzVec2 *out);

/// [x, y] or [x, y, z], on a surface of curvature k.
bool az_read_point(AzDocument *document, const cJSON *value, double k, AzVec3 *out);

/// Three rows.
bool az_read_frame(AzDocument *document, const cJSON *value, double k, AzFrame *out);

/// Two points of the object in `fields`, which must be far enough apart.
bool az_read_segment(const AzFields *fields, const cJSON *left_end, const cJSON *right_end,
                     double k, AzSegment *out);

/// "#rrggbb", or a name.
bool az_read_color(AzDocument *document, const cJSON *value, AzColor *out);

/// The names that a colour may have. NULL past the last.
const char *az_color_name(int index);

/// A name that is being given to something.
bool az_read_name(AzDocument *document, const cJSON *value, const char **out);

/// The index that `text` spells, or AZ_NONE if it is not all digits.
int az_parse_index(const char *text);

/// How many of some values are not NULL.
int az_count_given(const cJSON *const *values, int count);
