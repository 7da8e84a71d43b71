// Giving a field what was typed into it, and keeping the fields that depend on it right.
#pragma once

#include "map/edit/edit.h"
#include "map/edit/form.h"

/// An empty text removes the key. What is not JSON is taken as a string.
bool az_edit_set(AzEdit *edit, AzItem item, const AzField *field, const char *typed);
