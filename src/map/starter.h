// The small playable maps that `azimuth new` writes.
#pragma once

/// Returns the text of a map of that kind of space, for the caller to free. NULL for no such kind.
char *az_starter_map(const char *kind);

/// The members that such a map gives its space, besides a name and the kind. NULL likewise.
const char *az_starter_keys(const char *kind);
