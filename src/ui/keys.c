#include "ui/keys.h"

#define LAST_ASCII 127

bool az_key_is_named(SDL_Scancode key)
{
    return (key >= SDL_SCANCODE_RETURN && key <= SDL_SCANCODE_TAB) ||
           (key >= SDL_SCANCODE_CAPSLOCK && key <= SDL_SCANCODE_UP);
}

SDL_Scancode az_key_of(const SDL_Keysym *key)
{
    switch (key->sym) {
    case SDLK_UNKNOWN:
        return key->scancode;
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default:
        break;
    }
    if (key->sym & SDLK_SCANCODE_MASK) {
        return (SDL_Scancode)(key->sym & ~SDLK_SCANCODE_MASK);
    }
    // A named key that the layout has turned into a character has lost its old meaning.
    return az_key_is_named(key->scancode) ? SDL_SCANCODE_UNKNOWN : key->scancode;
}

SDL_Keycode az_key_shortcut(const SDL_Keysym *key)
{
    if (!(key->mod & (KMOD_CTRL | KMOD_GUI)) || key->mod & KMOD_RALT) {
        return 0;
    }
    bool is_letter = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    if (is_letter && key->sym > LAST_ASCII) {
        return 'a' + ((int)key->scancode - SDL_SCANCODE_A);
    }
    return key->sym;
}
