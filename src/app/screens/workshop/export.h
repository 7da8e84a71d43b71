// A page that makes a zip of a pack in the background, and then says where that is.
#pragma once

#include "app/app.h"

/// `pack` is the catalog's. The zip goes into `folder`, under a name that is free. In a browser
/// it is downloaded from there, and then removed.
void az_export_screen_open(AzApp *app, int pack, const char *folder);
