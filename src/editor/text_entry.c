#include "editor/text_entry.h"

#include "ui/keys.h"

void az_text_entry_start(AzTextEntry *entry, const char *text)
{
    entry->text.count = 0;
    az_text_append(&entry->text, "%s", text);
    entry->caret = entry->text.count;
    entry->all_selected = true;
}

// The start of the character before the caret (−1) or after it (1).
static int neighbour(const AzTextEntry *entry, int way)
{
    int at = entry->caret;
    do {
        at += way;
    } while (at > 0 && at < entry->text.count && (entry->text.items[at] & 0xC0) == 0x80);
    return SDL_clamp(at, 0, entry->text.count);
}

static void replace(AzTextEntry *entry, int from, int to, const char *typed)
{
    if (entry->all_selected) {
        from = 0;
        to = entry->text.count;
    }
    AzText text = {0};
    az_text_append(&text, "%.*s", from, entry->text.items);
    while (*typed) { // What is pasted may be several lines, or not be UTF-8.
        char bytes[5] = {0};
        uint32_t character = az_utf8_next(&typed);
        az_utf8_put(bytes, character < ' ' ? ' ' : character);
        az_text_append(&text, "%s", bytes);
    }
    int caret = text.count;
    az_text_append(&text, "%s", entry->text.items + to);
    AZ_RELEASE(entry->text);
    *entry = (AzTextEntry){.text = text, .caret = caret};
}

static void move_caret(AzTextEntry *entry, int to)
{
    entry->caret = to;
    entry->all_selected = false;
}

static void press(AzTextEntry *entry, const SDL_Keysym *keysym)
{
    SDL_Keycode shortcut = az_key_shortcut(keysym);
    SDL_Scancode key = az_key_of(keysym);
    if (shortcut == 'a') {
        entry->all_selected = true;
    } else if (shortcut == 'c') {
        SDL_SetClipboardText(entry->text.items);
    } else if (shortcut == 'v') {
        char *pasted = SDL_GetClipboardText();
        replace(entry, entry->caret, entry->caret, pasted);
        SDL_free(pasted);
    } else if (key == SDL_SCANCODE_BACKSPACE) {
        replace(entry, neighbour(entry, -1), entry->caret, "");
    } else if (key == SDL_SCANCODE_DELETE) {
        replace(entry, entry->caret, neighbour(entry, 1), "");
    } else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT) {
        move_caret(entry, neighbour(entry, key == SDL_SCANCODE_LEFT ? -1 : 1));
    } else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        move_caret(entry, key == SDL_SCANCODE_HOME ? 0 : entry->text.count);
    }
}

void az_text_entry_handle(AzTextEntry *entry, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        replace(entry, entry->caret, entry->caret, event->text.text);
    } else if (event->type == SDL_KEYDOWN) {
        press(entry, &event->key.keysym);
    }
}
