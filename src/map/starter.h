// The small playable maps that `azimuth new` writes.
#pragma once

/// The name of a kind of space, or NULL past the last.
const char *az_space_kind(int index);

/// Returns the text of a map of that kind of space, for the caller to free. NULL for no such kind.
char *az_starter_map(const char *name);
