// What can be done with one of the player's maps, or with a level of one of their packs.
#pragma once

#include "app/app.h"

/// `map` is the catalog's. If its pack cannot give its file, that is reported instead.
void az_map_page_open(AzApp *app, int map);
