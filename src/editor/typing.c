#include "editor/typing.h"

void az_typing_start(AzTyping *typing, const char *text)
{
    typing->text.count = 0;
    az_text_append(&typing->text, "%s", text);
    typing->cursor = typing->text.count;
    typing->all_selected = true;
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
static int neighbour(const AzTyping *typing, int way)
{
    int at = typing->cursor;
    do {
        at += way;
    } while (at > 0 && at < typing->text.count && (typing->text.items[at] & 0xC0) == 0x80);
    return SDL_clamp(at, 0, typing->text.count);
}

static void replace(AzTyping *typing, int from, int to, const char *typed)
{
    from = typing->all_selected ? 0 : from;
    to = typing->all_selected ? typing->text.count : to;
    AzText text = {0};
    az_text_append(&text, "%.*s", from, typing->text.items);
    while (*typed) { // What is pasted may be several lines, or not be UTF-8.
        char bytes[5] = {0};
        uint32_t character = az_utf8_next(&typed);
        az_utf8_put(bytes, character < ' ' ? ' ' : character);
        az_text_append(&text, "%s", bytes);
    }
    int cursor = text.count;
    az_text_append(&text, "%s", typing->text.items + to);
    AZ_RELEASE(typing->text);
    *typing = (AzTyping){text, cursor, false};
}

static void press(AzTyping *typing, const SDL_Keysym *key)
{
    SDL_Keycode shortcut = az_shortcut_of(key);
    if (shortcut == 'a') {
        typing->all_selected = true;
    } else if (shortcut == 'c') {
        SDL_SetClipboardText(typing->text.items);
    } else if (shortcut == 'v') {
        char *pasted = SDL_GetClipboardText();
        replace(typing, typing->cursor, typing->cursor, pasted);
        SDL_free(pasted);
    } else if (key->scancode == SDL_SCANCODE_BACKSPACE) {
        replace(typing, neighbour(typing, -1), typing->cursor, "");
    } else if (key->scancode == SDL_SCANCODE_DELETE) {
        replace(typing, typing->cursor, neighbour(typing, 1), "");
    } else if (key->scancode == SDL_SCANCODE_LEFT || key->scancode == SDL_SCANCODE_RIGHT) {
        typing->cursor = neighbour(typing, key->scancode == SDL_SCANCODE_LEFT ? -1 : 1);
        typing->all_selected = false;
    } else if (key->scancode == SDL_SCANCODE_HOME || key->scancode == SDL_SCANCODE_END) {
        typing->cursor = key->scancode == SDL_SCANCODE_HOME ? 0 : typing->text.count;
        typing->all_selected = false;
    }
}

void az_typing_handle(AzTyping *typing, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        replace(typing, typing->cursor, typing->cursor, event->text.text);
    } else if (event->type == SDL_KEYDOWN) {
        press(typing, &event->key.keysym);
    }
}
