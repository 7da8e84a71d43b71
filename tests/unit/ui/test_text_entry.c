#include "support/rig.h"

#include "ui/text_entry.h"

static void paste(AzTextEntry *entry, const char *text)
{
    SDL_Keysym key = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    assert_int_equal(SDL_SetClipboardText(text), 0);
    az_text_entry_handle(entry, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
}

RIG_TEST(pasting_replaces_the_selection_unless_the_clipboard_is_empty)
{
    (void)state;
    AzTextEntry entry = {0};
    az_text_entry_start(&entry, "Room");
    paste(&entry, "");
    assert_string_equal(entry.text.items, "Room");
    paste(&entry, "Two\nlines");
    assert_string_equal(entry.text.items, "Two lines");
    AZ_RELEASE(entry.text);
}
