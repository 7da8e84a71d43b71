// Which key was meant, on layouts that move keys about.
#include "support/check.h"

#include "base/array.h"
#include "ui/keys.h"
#include "ui/text_entry.h"

TEST(a_named_key_goes_by_its_meaning_and_a_letter_by_its_position)
{
    static const struct {
        const char *name;
        SDL_Scancode position;
        SDL_Keycode printed;
        SDL_Scancode meant;
    } keys[] = {
        {"Caps Lock as Escape", SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, SDL_SCANCODE_ESCAPE},
        {"Escape as Caps Lock", SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, SDL_SCANCODE_CAPSLOCK},
        {"Colemak's Backspace", SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE},
        {"Insert as Delete", SDL_SCANCODE_INSERT, SDLK_DELETE, SDL_SCANCODE_DELETE},
        {"a letter as an arrow", SDL_SCANCODE_H, SDLK_LEFT, SDL_SCANCODE_LEFT},
        {"Backspace as a letter", SDL_SCANCODE_BACKSPACE, SDLK_x, SDL_SCANCODE_UNKNOWN},
        {"AZERTY's Z", SDL_SCANCODE_W, SDLK_z, SDL_SCANCODE_W},
        {"AZERTY's first digit", SDL_SCANCODE_1, SDLK_AMPERSAND, SDL_SCANCODE_1},
    };
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        SDL_Keysym key = {.scancode = keys[i].position, .sym = keys[i].printed};
        if (az_key_of(&key) != keys[i].meant) {
            fail_msg("%s is taken for key %d", keys[i].name, az_key_of(&key));
        }
    }
}

TEST(a_remapped_backspace_erases_one_whole_character)
{
    AzTextEntry entry = {0};
    az_text_entry_start(&entry, "añ");
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_END, SDLK_END}}};
    az_text_entry_handle(&entry, &event);
    event.key.keysym = (SDL_Keysym){.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_BACKSPACE};
    az_text_entry_handle(&entry, &event);
    assert_string_equal(entry.text.items, "a");
    AZ_RELEASE(entry.text);
}
