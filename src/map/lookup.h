// Finding the patch, link or object that a name or an index refers to.
//
// Each function that gives one reports a value that refers to nothing, and then gives AZ_NONE.
#pragma once

#include "map/loader.h"

/// A `value` of NULL gives AZ_NONE with no report. A space's name stands for its first patch.
AzObjectId az_read_object_id(AzLoader *loader, const cJSON *value);
AzPatchId az_read_patch_id(AzLoader *loader, const cJSON *value);

/// The same for a name or an index that is only part of the text of `value`.
AzObjectId az_look_up_object(AzLoader *loader, const cJSON *value, const char *text);
AzPatchId az_look_up_patch(AzLoader *loader, const cJSON *value, const char *text);

/// Among the patch's written links.
int az_read_link_index(AzLoader *loader, const cJSON *value, const AzPatchDraft *patch);

/// Whether a map may refer to the patch, which may be AZ_NONE. Reports a generated one, unless it
/// is the first of its space.
bool az_check_patch_reference(AzLoader *loader, const cJSON *value, AzPatchId patch);

/// Sorts the names and reports each one that is given twice. `list` holds the items in order.
void az_check_names(AzDocument *document, AzNames *names, const cJSON *list, const char *what);
