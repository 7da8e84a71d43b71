// Which key was meant, on any keyboard layout.
#pragma once

#include <SDL.h>
#include <stdbool.h>

/// Whether the key has a name, as Esc, Tab, F1 and the arrows do, rather than a character.
bool az_key_is_named(SDL_Scancode key);

/// A named key is whichever the layout gives that meaning, so that remapping it works. A letter or
/// a digit goes by its position, so that W A S D keep their shape.
SDL_Scancode az_key_of(const SDL_Keysym *key);

/// The letter that goes with Ctrl: the printed one, or by position where that is not Latin. 0 if
/// Ctrl is not held.
SDL_Keycode az_key_shortcut(const SDL_Keysym *key);
