// A lookup from names to indices: add them all, sort once, then find.
#pragma once

#include "base/array.h"

typedef struct AzName {
    const char *text; ///< Borrowed.
    int index;
} AzName;

typedef AZ_ARRAY(AzName) AzNames;

/// Orders by name and then by index, so that duplicates are neighbours.
void az_names_sort(AzNames *names);

/// Returns the lowest index with that name, or AZ_NONE.
int az_names_find(const AzNames *names, const char *text);
