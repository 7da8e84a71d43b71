// The pages for settings and for controls.
#pragma once

#include "profile/settings.h"
#include "ui/menus.h"

/// Sets `*changed` if it changes a setting.
AzChoice az_settings_page(AzUi *ui, AzFocus *focus, AzSettings *settings, bool *changed);

/// `*waiting` is the action that the next key or button goes to, or AZ_ACTION_COUNT.
AzChoice az_controls_page(AzUi *ui, AzFocus *focus, AzSettings *settings, AzAction *waiting,
                          bool *changed);
