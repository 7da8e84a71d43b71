// The list of levels: the chapters, and a picture of each map in the chosen one.
#pragma once

#include "app/app.h"

/// Opens it in place of the screens above `parent`, at the map at `path`. If that is NULL or is not
/// listed, it opens at the level to continue with.
void az_gallery_screen_open(AzApp *app, const void *parent, const char *path);
