// The menu that binds keys and gamepad buttons to actions.
#pragma once

#include "app/app.h"

void az_controls_screen_open(AzApp *app);
