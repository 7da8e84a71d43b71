// Reading "objects" into the level.
#pragma once

#include "map/loader.h"

void az_read_objects(AzLoader *loader, const cJSON *list);

/// Gives objects the pictures that depend on how they are set up and wired. Every object and
/// condition must have been read without a fault.
void az_choose_pictures(AzLoader *loader);
