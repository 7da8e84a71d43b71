// Small packs for tests.
#pragma once

#include "support/scratch.h"

/// As write_text, but ' stands for ", and missing folders are made.
void write_json(const Path *folder, const char *name, const char *text);

/// A board that one push to the east wins.
void write_one_push(const Path *folder, const char *name, const char *title);

/// Writes the pack "Loops", by Ana, as the folder `name`, and returns that. Its chapter "Early" has
/// the levels a and b, and "Late" has c and d. Their titles are "Level A" and so on, b and d are
/// optional, and each is won by one push to the east.
Path write_pack(const Path *folder, const char *name);
