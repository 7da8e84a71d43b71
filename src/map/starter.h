// The small playable maps that `azimuth new` writes.
#pragma once

/// The name of a starter, or NULL past the last: a room, each kind of space, and more boards, whose
/// names begin with "board-".
const char *az_starter_name(int index);

/// Returns a starter's text, for the caller to free. NULL if there is none of that name.
char *az_starter_map(const char *name);
