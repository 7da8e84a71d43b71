// Changing a document's text and its tree together, so that all else stays as it was typed.
//
// New text follows the line endings and the indentation round it. Pointers into the tree stay good
// until the document is closed. Changing a value that has been removed does nothing.
#pragma once

#include "document/document.h"
#include "document/writer.h"

/// Whether the text is one JSON value, as every `json` below must be.
bool az_is_json(const char *text);

bool az_splice_has_removed(const AzDocument *document, const cJSON *value);

/// Those parts of the value that stay equal keep their text.
void az_splice_replace(AzDocument *document, cJSON *value, const char *json);

/// Replaces a member or adds one, and returns it. A new one goes ahead of the key `before` if that
/// is there, and otherwise last. `before` may be NULL.
cJSON *az_splice_set(AzDocument *document, cJSON *object, const char *key, const char *json,
                     const char *before);

/// Returns the list's new last item.
cJSON *az_splice_append(AzDocument *document, cJSON *list, const char *json);

/// Comments beside it stay. Accepts a `value` of NULL.
void az_splice_remove(AzDocument *document, cJSON *parent, cJSON *value);
