// Where the player starts maps, opens them, and gathers them into packs.
#pragma once

#include "app/app.h"

void az_workshop_screen_open(AzApp *app);
