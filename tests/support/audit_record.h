// tests/levels/audited.txt, which has a line for each search that a level of the campaign has
// passed. A line holds for as long as nothing that the search depended on changes.
#pragma once

#include "objects/level.h"

#include <cJSON.h>

/// A hash of all that can affect play in a map. That leaves out texts, colours, `needs`, a view
/// that no seam waits on, and any name that nothing refers to but `need`, which may be NULL.
uint64_t hash_of_play(const cJSON *map, const char *need);

/// How the level's lines must begin: first for the level as it is, and then for each of its needs.
/// The first search is measured against the solution, so its hash covers the solution too.
AzStrings search_headings(const AzLevel *level, const char *name);

bool is_search_recorded(const char *heading);

/// Whether every search that `scripts/audit` would run on it is recorded.
bool is_audited(const AzLevel *level, const char *name);
