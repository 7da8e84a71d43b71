#include "ui/cards.h"

#include "ui/button_icons.h"
#include "ui/text_box.h"

/// In the interface's units.
#define PADDING 13
#define GAP 9
#define ROUNDING 10
#define HEADING_HEIGHT 32
#define WIDEST_CARD 660

/// A card this wide has larger text.
#define ROOMY_CARD 290

/// For fingers. A text is turned a page at a time, to stay off the disc, if a page can be this
/// high.
#define LOWEST_PAGE 54
#define FINGER_BUTTON_GAP 2

static int count_buttons(const AzCard *card)
{
    int count = 0;
    while (count < AZ_COUNT(card->buttons) && card->buttons[count].label) {
        count++;
    }
    return count;
}

static int finger_columns(const AzCards *cards)
{
    return cards->room.width >= (ROOMY_CARD + PADDING) * cards->ui->scale ? 2 : 1;
}

double az_cards_finger_buttons_height(const AzCards *cards, int count)
{
    int rows = (count + finger_columns(cards) - 1) / finger_columns(cards);
    return rows * AZ_FINGER_ROW * cards->ui->scale;
}

// NULL unless the card has a cross.
static const AzKeyButton *find_cross(const AzUi *ui, const AzCard *card)
{
    int count = count_buttons(card);
    return ui->screen.for_fingers && count > 0 && card->last_closes ? &card->buttons[count - 1]
                                                                    : NULL;
}

static double buttons_height(const AzCards *cards, const AzCard *card)
{
    const AzUi *ui = cards->ui;
    int count = count_buttons(card) - (find_cross(ui, card) ? 1 : 0);
    return ui->screen.for_fingers ? az_cards_finger_buttons_height(cards, count)
                                  : count * AZ_KEY_BUTTON_HEIGHT * ui->scale;
}

// Returns whether the pointer is on it.
static bool place_finger_button(AzCards *cards, const AzKeyButton *button, AzRect rect)
{
    cards->places.of[button->action] = rect;
    az_ui_log_target(cards->ui, rect);
    bool under = az_rect_contains(rect, cards->ui->pointer);
    cards->pointed = under ? button->action : cards->pointed;
    return under;
}

static void draw_cross(AzCards *cards, const AzKeyButton *button, AzRect card)
{
    const AzUi *ui = cards->ui;
    double side = AZ_FINGER_SIZE * ui->scale;
    AzRect rect = {card.x + card.width - side, card.y, side, side};
    bool under = place_finger_button(cards, button, rect);
    az_button_icon_draw(ui, AZ_ICON_CLOSE, az_rect_middle(rect), under ? AZ_AMBER : AZ_BONE);
    az_widget_log_add(ui->log, button->label, rect);
}

// They lie at the area's bottom.
static void draw_finger_buttons(AzCards *cards, const AzCard *card, AzRect area)
{
    const AzUi *ui = cards->ui;
    int count = count_buttons(card) - (find_cross(ui, card) ? 1 : 0);
    int columns = (int)az_clamp(count, 1, finger_columns(cards));
    double top = area.y + area.height - buttons_height(cards, card);
    AzVec2 size = {area.width / columns, AZ_FINGER_ROW * ui->scale};
    double gap = FINGER_BUTTON_GAP * ui->scale;
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        AzRect rect = {area.x + i % columns * size.x, top + row * size.y, size.x, size.y};
        bool under = place_finger_button(cards, &card->buttons[i], rect);
        az_canvas_box(ui->canvas, az_rect_inset(rect, gap, gap), ROUNDING * ui->scale,
                      under ? AZ_STONE : AZ_DIM);
        az_ui_label(ui, az_rect_inset(rect, GAP * ui->scale, gap), card->buttons[i].label,
                    (AzTextStyle){.size = 16, .color = AZ_CREAM, .align = AZ_ALIGN_CENTRE});
    }
}

/// A card as it fits one room.
typedef struct Fitted {
    AzRect rect;
    AzTextBox text;
    AzTextStyle warning;
    bool fits;
    double text_room; ///< The height that the text could have had.
} Fitted;

static Fitted fit(const AzCards *cards, const AzCard *card, AzRect room)
{
    const AzUi *ui = cards->ui;
    double width = room.width - 2 * PADDING * ui->scale;
    AzTextStyle style = {.size = room.width >= ROOMY_CARD * ui->scale ? 16 : 15, .color = AZ_BONE};
    Fitted fitted = {.rect = room,
                     .warning = {.size = style.size, .color = AZ_AMBER, .max_lines = 6}};
    double others = (HEADING_HEIGHT + 1.5 * PADDING) * ui->scale;
    double buttons = buttons_height(cards, card) + card->extra;
    if (buttons > 0) {
        others += buttons + GAP * ui->scale / 2;
    }
    if (card->warning) {
        others += az_ui_text_height(ui, width, card->warning, fitted.warning) + GAP * ui->scale;
    }
    fitted.text_room = room.height - others;
    fitted.text = az_text_box_fit(ui, card->text, (AzVec2){width, fitted.text_room}, style);
    fitted.rect.height = others + fitted.text.height;
    fitted.fits = !fitted.text.paged && others <= room.height;
    return fitted;
}

static Fitted place(const AzCards *cards, const AzCard *card)
{
    const AzUi *ui = cards->ui;
    Fitted fitted = fit(cards, card, cards->room);
    if (!fitted.fits) {
        fitted = fit(cards, card, cards->long_room);
    }
    if (!fitted.fits && !(ui->screen.for_fingers && fitted.text_room >= LOWEST_PAGE * ui->scale)) {
        double margin = PADDING * ui->scale;
        double width = az_min(WIDEST_CARD * ui->scale, ui->screen.width - 2 * margin);
        fitted = fit(cards, card,
                     (AzRect){(ui->screen.width - width) / 2, margin, width,
                              ui->screen.height - 2 * margin});
        fitted.rect.y = ui->screen.height - margin - fitted.rect.height;
    }
    return fitted;
}

// Draws a message's background, and takes its room.
static void draw_panel(AzCards *cards, AzRect rect)
{
    const AzUi *ui = cards->ui;
    az_canvas_box(ui->canvas, rect, ROUNDING * ui->scale, AZ_PANEL);
    cards->room =
        az_rect_below(cards->room, az_max(cards->room.y, rect.y + rect.height + GAP * ui->scale));
    if (az_rect_contains(rect, ui->pointer)) {
        cards->covers = true;
        cards->pointed = AZ_NO_ACTION;
    }
}

AzRect az_cards_add(AzCards *cards, const AzCard *card)
{
    const AzUi *ui = cards->ui;
    Fitted fitted = place(cards, card);
    draw_panel(cards, fitted.rect);
    double pad = PADDING * ui->scale;
    AzRect line = {fitted.rect.x + pad, fitted.rect.y + pad / 2, fitted.rect.width - 2 * pad,
                   HEADING_HEIGHT * ui->scale};
    AzRect heading = line;
    const AzKeyButton *cross = find_cross(ui, card);
    if (cross) {
        draw_cross(cards, cross, fitted.rect);
        heading.width -= AZ_FINGER_SIZE * ui->scale - pad;
    }
    az_ui_label(ui, heading, card->heading, (AzTextStyle){.size = 20, .color = AZ_GOLD});
    if (card->count) {
        az_ui_label(ui, heading, card->count,
                    (AzTextStyle){.size = 14, .color = AZ_MIST, .align = AZ_ALIGN_RIGHT});
    }
    line.y += line.height;
    az_text_box_draw(ui, &fitted.text, (AzVec2){line.x, line.y});
    az_widget_log_add(ui->log, fitted.text.text,
                      (AzRect){line.x, line.y, line.width, fitted.text.height});
    if (card->warning) {
        line.y += fitted.text.height + GAP * ui->scale;
        line.height = az_ui_text(ui, line, card->warning, fitted.warning);
        az_widget_log_add(ui->log, card->warning, line);
    }
    AzRect inside = az_rect_inset(fitted.rect, pad / 2, pad / 2);
    cards->last_card = fitted.rect;
    if (ui->screen.for_fingers) {
        draw_finger_buttons(cards, card, inside);
    } else {
        AzAction pointed = az_key_buttons_draw(ui, inside, 1, card->buttons, count_buttons(card));
        cards->pointed = pointed != AZ_NO_ACTION ? pointed : cards->pointed;
    }
    return az_rect_below(inside, inside.y + inside.height - card->extra);
}

AzRect az_cards_add_note(AzCards *cards, const char *text, AzColor color, AzVec2 picture)
{
    const AzUi *ui = cards->ui;
    AzTextStyle style = {.size = 15, .color = color, .max_lines = 8};
    double pad = GAP * ui->scale;
    double left = picture.x > 0 ? picture.x + 2 * pad : PADDING * ui->scale;
    AzRect words = {cards->room.x + left, 0, cards->room.width - left - pad, 0};
    words.height = az_ui_text_height(ui, words.width, text, style);
    AzRect note = cards->room;
    note.height = az_max(words.height, picture.y) + 2 * pad;
    if (note.height > cards->room.height) {
        return (AzRect){0};
    }
    draw_panel(cards, note);
    words.y = note.y + (note.height - words.height) / 2;
    az_ui_text(ui, words, text, style);
    az_widget_log_add(ui->log, text, words);
    return (AzRect){note.x + pad, note.y + pad, picture.x, note.height - 2 * pad};
}

int az_cards_add_footnotes(AzCards *cards, const char *const *texts, int count)
{
    const AzUi *ui = cards->ui;
    AzTextStyle style = {.size = 14, .color = AZ_BONE, .max_lines = 8};
    double gap = GAP * ui->scale;
    AzRect words = {.x = cards->room.x + 1.5 * gap, .width = cards->room.width - 2 * gap};
    double top = cards->room.y;
    int shown = 0;
    for (; shown < count; shown++) {
        double height = az_ui_text_height(ui, words.width, texts[shown], style) + gap;
        if (height > cards->room.height) {
            break;
        }
        cards->room.height -= height;
    }
    words.y = (ui->screen.for_fingers ? top : top + cards->room.height) + gap / 2;
    for (int i = 0; i < shown; i++) {
        words.height = az_ui_text(ui, words, texts[i], style);
        az_canvas_box(ui->canvas, (AzRect){words.x - gap, words.y, 2 * ui->scale, words.height}, 0,
                      AZ_DIM);
        az_widget_log_add(ui->log, texts[i], words);
        words.y += words.height + gap;
    }
    return shown;
}
