// Copying the selection through the system's clipboard, as JSON.
#pragma once

#include "editor/workspace.h"

/// Returns whether there was anything to copy.
bool az_clipboard_copy(AzWorkspace *workspace);

/// At the pointer if that is on the floor, and otherwise by the camera. What is pasted is selected.
void az_clipboard_paste(AzWorkspace *workspace);

/// Pastes a copy of the selection beside it, and leaves the clipboard alone.
void az_duplicate_selection(AzWorkspace *workspace);
