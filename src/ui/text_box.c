#include "ui/text_box.h"

#include <limits.h>

/// In the interface's units.
#define SMALLEST_TEXT 13

/// Each try takes this share of the last one's size, or of its length.
#define SHRINK 0.85

static bool fits(const AzUi *ui, AzTextBox *box, double height)
{
    box->height = az_ui_text_height(ui, box->width, box->text, box->style);
    return box->height <= height;
}

// The length of the text's start, of at most `most` bytes. It ends between words if it can.
static size_t length_to_break(const char *text, size_t most)
{
    size_t whole = az_utf8_prefix(text, most);
    bool is_cut = text[whole] != '\0';
    for (size_t length = whole; is_cut && length > whole / 2; length--) {
        if (text[length - 1] == ' ' || text[length - 1] == '\n') {
            return length;
        }
    }
    return whole;
}

// Takes as much of the text as fits, and at least one character. Returns the rest.
static const char *fill_page(const AzUi *ui, AzTextBox *box, const char *text, double height)
{
    for (size_t most = sizeof box->text - 1;;) {
        size_t length = length_to_break(text, most);
        SDL_strlcpy(box->text, text, length + 1);
        most = (size_t)(SHRINK * (double)length);
        if (fits(ui, box, height) || most < AZ_UTF8_LONGEST) {
            return text + length;
        }
    }
}

static double footer_height(const AzUi *ui)
{
    return AZ_LINE_HEIGHT * SMALLEST_TEXT * ui->scale;
}

// After the last page comes the first again.
static void turn_to_page(const AzUi *ui, AzTextBox *box, const char *text, double height)
{
    const char *rest = text;
    int wanted = ui->page;
    for (int page = 0; page <= wanted; page++) {
        if (!*rest) {
            wanted %= page;
            page = 0;
            rest = text;
        }
        rest = fill_page(ui, box, rest, height - footer_height(ui));
    }
    box->height = height;
    box->paged = true;
}

AzTextBox az_text_box_fit(const AzUi *ui, const char *text, AzVec2 room, AzTextStyle style)
{
    AzTextBox box = {.style = style, .width = room.x};
    box.style.max_lines = INT_MAX;
    bool whole = SDL_strlcpy(box.text, text, sizeof box.text) < sizeof box.text;
    while (*text && (!whole || !fits(ui, &box, room.y))) {
        if (box.style.size <= SMALLEST_TEXT) {
            turn_to_page(ui, &box, text, room.y);
            break;
        }
        box.style.size = az_max(floor(SHRINK * box.style.size), SMALLEST_TEXT);
    }
    return box;
}

void az_text_box_draw(const AzUi *ui, const AzTextBox *box, AzVec2 at)
{
    AzRect rect = {at.x, at.y, box->width, box->height};
    az_widget_log_add(ui->log, box->text, rect);
    az_ui_text(ui, rect, box->text, box->style);
    if (box->paged) {
        const char *key = ui->device == AZ_GAMEPAD ? az_ui_button_name(ui, AZ_PAGE_BUTTON)
                                                   : az_ui_key_name(ui, AZ_PAGE_KEY);
        const char *how = az_word(ui->words, "page", ui->device == AZ_TOUCHSCREEN ? "tap" : "turn");
        az_ui_label(ui, az_rect_below(rect, rect.y + rect.height - footer_height(ui)),
                    az_phrase(how, key).text,
                    (AzTextStyle){
                        .size = SMALLEST_TEXT, .color = box->style.color, .align = AZ_ALIGN_RIGHT});
    }
}
