// The pictures of a plain shot. Others measure such shots to the pixel, so the game's own pictures
// stay in them as they were first released, however they are redrawn.
#pragma once

#include "objects/level.h"

/// The file to use for a texture, for the caller to free.
char *az_plain_picture_path(const AzTexture *texture);
