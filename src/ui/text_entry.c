#include "ui/text_entry.h"

#include "ui/keys.h"

/// In the interface's units.
#define TEXT_SIZE 16
#define LABEL_SIZE 13
#define LINE_HEIGHT 22
#define PADDING 10
#define ROUNDING 8

#define MOST_LINES 12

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
        if (*pasted) {
            replace(entry, entry->caret, entry->caret, pasted);
        }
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

// With its caret, for the caller to free.
static char *shown_text(const AzTextEntry *entry)
{
    const char *text = entry->text.items;
    return entry->all_selected ? az_text_copy(text)
                               : az_text_format("%.*s|%s", entry->caret, text, text + entry->caret);
}

static AzTextStyle style_of(const AzTextEntry *entry)
{
    return (AzTextStyle){.size = TEXT_SIZE,
                         .color = entry->all_selected ? AZ_AMBER : AZ_CREAM,
                         .max_lines = MOST_LINES};
}

double az_text_entry_height(const AzTextEntry *entry, const AzUi *ui, double width)
{
    char *text = shown_text(entry);
    double height = az_ui_text_height(ui, width - 2 * PADDING * ui->scale, text, style_of(entry));
    free(text);
    return az_max(height, LINE_HEIGHT * ui->scale) + (LINE_HEIGHT + 2 * PADDING) * ui->scale;
}

void az_text_entry_draw(const AzTextEntry *entry, const AzUi *ui, AzRect box, const char *label)
{
    az_canvas_box(ui->canvas, box, ROUNDING * ui->scale, AZ_DIM);
    if (ui->log) {
        az_widget_log_add(ui->log, az_phrase("{} |", label).text, box);
    }
    AzRect room = az_rect_inset(box, PADDING * ui->scale, PADDING * ui->scale);
    az_ui_text(ui, room, label, (AzTextStyle){.size = LABEL_SIZE, .color = AZ_MIST});
    char *text = shown_text(entry);
    az_ui_text(ui, az_rect_below(room, room.y + LINE_HEIGHT * ui->scale), text, style_of(entry));
    free(text);
}
