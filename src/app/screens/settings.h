// The menu of settings, beside whatever world is open, so that a change shows on it.
#pragma once

#include "app/app.h"

void az_settings_screen_open(AzApp *app);
