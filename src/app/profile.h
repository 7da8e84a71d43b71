// Opening and saving the player's files, and telling the player when that goes wrong.
#pragma once

#include "app/app.h"

/// Reads the settings and the progress, and chooses the language. The words must be open.
void az_profile_open(AzApp *app);

/// Call it after changing a setting. A change of language takes effect here.
void az_profile_save_settings(AzApp *app);

void az_profile_save_progress(AzApp *app);
