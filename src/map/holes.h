// Reading a space's "holes" and "lenses", and cutting them.
//
// They are cut last, when everything else has its place. So a place or a line means the same
// whether or not there is a hole on the way to it.
#pragma once

#include "map/loader.h"

/// Adds them to the draft, so that seams can name them.
void az_read_holes(AzLoader *loader, AzSpaceDraft *space);

/// Cuts them, sews their seams, assembles the world again, and moves the objects onto it. Returns
/// false if there are some and they could not be cut, for a fault of theirs or an earlier one.
bool az_cut_holes(AzLoader *loader);
