// The first menu, beside a world that drifts by. It is the bottom of the stack, so it answers every
// request that no other screen does.
#pragma once

#include "app/app.h"

void az_title_screen_open(AzApp *app);
