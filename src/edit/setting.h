// Giving a field what was typed into it, and keeping the fields that depend on it right.
#pragma once

#include "edit/edit.h"
#include "edit/form.h"

/// An empty text removes the key. What is not JSON is taken as a string.
bool az_edit_set(AzEdit *edit, AzThing thing, const AzField *field, const char *typed);
