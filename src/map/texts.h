// Reading what a map says to the player, in each language.
#pragma once

#include "document/read.h"
#include "objects/level.h"

/// "title", "hint", "remark" and "translations", from a map's top level.
void az_read_texts(AzFields *fields, AzLevel *level);
