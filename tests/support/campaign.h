// Trying a check on each level of the campaign, or on the one that $AZIMUTH_TEST_LEVEL names.
#pragma once

#include "support/driver.h"

/// `fault_of` returns NULL for a level that passes. One run names all those that do not.
void check_each_level(const char *(*fault_of)(AzGame *game, const char *name));

/// These show an idea or a piece for the first time, and have no trap. Only they may lack `needs`.
bool is_introduction(const char *name);

/// These teach by being easy: walking off, or wandering about, may win them.
bool may_be_walked(const char *name);
