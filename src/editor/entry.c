#include "editor/entry.h"

void az_entry_start(AzTyping *entry, const char *text)
{
    entry->text.count = 0;
    az_text_append(&entry->text, "%s", text);
    entry->cursor = entry->text.count;
    entry->all_selected = true;
}

SDL_Keycode az_shortcut_of(const SDL_Keysym *key)
{
    if (!(key->mod & (KMOD_CTRL | KMOD_GUI)) || key->mod & KMOD_RALT) {
        return 0;
    }
    bool is_letter = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    return key->sym > 127 && is_letter ? 'a' + ((int)key->scancode - SDL_SCANCODE_A) : key->sym;
}

// The start of the character before the cursor (−1) or after it (1).
static int neighbour(const AzTyping *entry, int way)
{
    int at = entry->cursor;
    do {
        at += way;
    } while (at > 0 && at < entry->text.count && (entry->text.items[at] & 0xC0) == 0x80);
    return SDL_clamp(at, 0, entry->text.count);
}

static void replace(AzTyping *entry, int from, int to, const char *typed)
{
    from = entry->all_selected ? 0 : from;
    to = entry->all_selected ? entry->text.count : to;
    AzText text = {0};
    az_text_append(&text, "%.*s", from, entry->text.items);
    while (*typed) { // What is pasted may be several lines, or not be UTF-8.
        char bytes[5] = {0};
        uint32_t character = az_utf8_next(&typed);
        az_utf8_put(bytes, character < ' ' ? ' ' : character);
        az_text_append(&text, "%s", bytes);
    }
    int cursor = text.count;
    az_text_append(&text, "%s", entry->text.items + to);
    AZ_RELEASE(entry->text);
    *entry = (AzTyping){text, cursor, false};
}

static void press(AzTyping *entry, const SDL_Keysym *key)
{
    SDL_Keycode shortcut = az_shortcut_of(key);
    if (shortcut == 'a') {
        entry->all_selected = true;
    } else if (shortcut == 'c') {
        SDL_SetClipboardText(entry->text.items);
    } else if (shortcut == 'v') {
        char *pasted = SDL_GetClipboardText();
        replace(entry, entry->cursor, entry->cursor, pasted);
        SDL_free(pasted);
    } else if (key->scancode == SDL_SCANCODE_BACKSPACE) {
        replace(entry, neighbour(entry, -1), entry->cursor, "");
    } else if (key->scancode == SDL_SCANCODE_DELETE) {
        replace(entry, entry->cursor, neighbour(entry, 1), "");
    } else if (key->scancode == SDL_SCANCODE_LEFT || key->scancode == SDL_SCANCODE_RIGHT) {
        entry->cursor = neighbour(entry, key->scancode == SDL_SCANCODE_LEFT ? -1 : 1);
        entry->all_selected = false;
    } else if (key->scancode == SDL_SCANCODE_HOME || key->scancode == SDL_SCANCODE_END) {
        entry->cursor = key->scancode == SDL_SCANCODE_HOME ? 0 : entry->text.count;
        entry->all_selected = false;
    }
}

void az_entry_handle(AzTyping *entry, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        replace(entry, entry->cursor, entry->cursor, event->text.text);
    } else if (event->type == SDL_KEYDOWN) {
        press(entry, &event->key.keysym);
    }
}
