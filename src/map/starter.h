// The small playable maps that `azimuth new` writes.
#pragma once

/// Returns the text of a map of that kind of space, for the caller to free. NULL for no such kind.
char *az_starter_map(const char *kind);
