// Moving the editor's eye.
#pragma once

#include "editor/editor.h"

/// The bit in `flying` for the right button. A key's is az_flying_bit.
#define AZ_LED_BY_POINTER (1U << 8)

/// 0 for a key that does not fly.
unsigned az_flying_bit(SDL_Scancode key);

void az_editor_zoom(AzEditor *editor, int steps);

/// Moves the eye as the held keys say, through any wall that has floor behind it.
void az_editor_fly(AzEditor *editor, double seconds);
