// Reading "patches" into drafts.
#pragma once

#include "map/loader.h"

void az_read_patches(AzLoader *loader, const cJSON *list);
