// Reading "objects" into the level.
#pragma once

#include "map/loader.h"

void az_read_objects(AzLoader *loader, const cJSON *list);
