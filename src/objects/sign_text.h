// What a sign says.
#pragma once

#include "objects/gui.h"
#include "objects/level.h"

/// Borrows the text in that language if there is one, and otherwise the map's own.
const char *az_sign_text_in(const AzLevel *level, const AzSignText *sign, const char *language);
