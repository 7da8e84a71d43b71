// The pass that comes before cJSON, for what cJSON does not do: it says where each value is, says
// what is wrong with bad syntax, enforces the limits, and blanks comments and trailing commas.
#pragma once

#include "base/file.h"
#include "document/report.h"

#define AZ_MAX_VALUES 2000000
#define AZ_MAX_NESTING 64
#define AZ_MAX_LIST_ITEMS 100000

/// Byte offsets of one value.
typedef struct AzTextSpan {
    uint32_t key; ///< Of its key's opening quote; `start` if it has none.
    uint32_t start, end;
} AzTextSpan;

/// In the order in which the values begin.
typedef AZ_ARRAY(AzTextSpan) AzTextSpans;

/// Leaves `text` as strict JSON with every offset unchanged, or reports its first fault.
/// `limited_lists` is NULL, or top-level keys, ending with NULL, that may have only
/// AZ_MAX_LIST_ITEMS items.
bool az_scan(AzBytes text, const char *const *limited_lists, AzTextSpans *spans, AzReport *report);
