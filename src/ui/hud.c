#include "ui/hud.h"

#include "ui/text_box.h"

/// In the interface's units.
#define MARGIN 22
#define CARD_PADDING 16
#define NARROWEST_CARD 225
#define WIDEST_CARD 400
#define LONG_TEXT_CARD 660
#define WIN_BUTTON_HEIGHT 36
#define KEY_BUTTON_HEIGHT 30
#define TALLEST_TITLE 130

/// The share of the window's height that a problem may cover.
#define TALLEST_PROBLEM 0.5

#define MOST_PIECES_NAMED 3

/// How far under the player a prompt is, as a share of the disc's radius.
#define PROMPT_NEAR 0.2
#define PROMPT_MIDDLE 0.55
#define PROMPT_FAR 0.86

// The width of the corner that the disc leaves free, down to `depth` from the top or bottom.
static double corner_width(const AzView *view, double depth)
{
    double radius = 1.04 * view->disc;
    double rise = az_max(0, view->height / 2.0 - depth);
    return view->width / 2.0 - sqrt(az_max(0, radius * radius - rise * rise));
}

static void draw_title(const AzUi *ui, const AzHud *hud, const AzView *view)
{
    double width = az_max(corner_width(view, 90 * ui->scale) - MARGIN * ui->scale, 110 * ui->scale);
    AzRect text = {MARGIN * ui->scale, 18 * ui->scale, width, 0};
    text.y += az_ui_text(ui, text, hud->chapter, (AzTextStyle){.size = 14, .color = AZ_MIST});
    AzTextBox title =
        az_text_box_fit(ui, hud->texts.title, (AzVec2){width, TALLEST_TITLE * ui->scale},
                        (AzTextStyle){.size = width > 200 * ui->scale ? 24 : 18, .color = AZ_BONE});
    az_text_box_draw(ui, &title, (AzVec2){text.x, text.y});
}

// A column of buttons, from its bottom left corner up. Each shows its key, and can be clicked.
// Returns the one that the pointer is on.
static AzAction draw_buttons(const AzUi *ui, AzVec2 corner, const AzAction *actions, int count)
{
    AzAction pointed = AZ_NO_ACTION;
    double height = KEY_BUTTON_HEIGHT * ui->scale;
    double caps = 0;
    for (int i = 0; i < count; i++) {
        caps = az_max(caps,
                      az_ui_keycap_width(ui, az_ui_control_name(ui, actions[i])) + 14 * ui->scale);
    }
    for (int i = 0; i < count; i++) {
        const char *label = az_word(ui->words, "action", az_action_name(actions[i]));
        double width = az_canvas_text_width(ui->canvas, label, 14 * ui->scale) + 10 * ui->scale;
        AzRect row = {corner.x, corner.y - (i + 1) * height, caps + width, height};
        bool under = ui->device == AZ_MOUSE && az_rect_contains(row, ui->pointer);
        az_canvas_box(ui->canvas, row, 7 * ui->scale, under ? AZ_DIM : az_color_faded(AZ_INK, 0.8));
        az_ui_keycap(ui, (AzVec2){row.x + 6 * ui->scale, row.y + row.height / 2},
                     az_ui_control_name(ui, actions[i]));
        az_ui_label(ui, (AzRect){row.x + caps, row.y, width, row.height}, label,
                    (AzTextStyle){.size = 14, .color = under ? AZ_CREAM : AZ_MIST});
        if (under) {
            pointed = actions[i];
        }
    }
    return pointed;
}

static AzAction draw_corner_buttons(const AzUi *ui, const AzHud *hud)
{
    static const AzAction actions[] = {AZ_ACTION_PAUSE, AZ_ACTION_RESTART, AZ_ACTION_REWIND,
                                       AZ_ACTION_HINT};
    double margin = (MARGIN - 6) * ui->scale;
    return draw_buttons(ui, (AzVec2){margin, ui->screen.height - margin}, actions,
                        hud->texts.hint ? AZ_COUNT(actions) : AZ_COUNT(actions) - 1);
}

// A pill under the player, with the keys for some actions in a row and what they do.
static AzRect draw_prompt(const AzUi *ui, const AzView *view, double drop, AzAction first,
                          int count, const char *text)
{
    double gap = 5 * ui->scale;
    double text_width = az_canvas_text_width(ui->canvas, text, 15 * ui->scale) + 1;
    double width = text_width + 4.5 * gap;
    for (int i = 0; i < count; i++) {
        width += az_ui_keycap_width(ui, az_ui_control_name(ui, (AzAction)((int)first + i))) + gap;
    }
    AzRect pill = {view->centre.x - width / 2, view->centre.y + drop * view->disc, width,
                   36 * ui->scale};
    az_canvas_box(ui->canvas, pill, 10 * ui->scale, az_color_faded(AZ_INK, 0.88));
    AzVec2 pen = {pill.x + 1.5 * gap, pill.y + pill.height / 2};
    for (int i = 0; i < count; i++) {
        const char *name = az_ui_control_name(ui, (AzAction)((int)first + i));
        az_ui_keycap(ui, pen, name);
        pen.x += az_ui_keycap_width(ui, name) + gap;
    }
    az_ui_label(ui, (AzRect){pen.x + gap / 2, pill.y, text_width, pill.height}, text,
                (AzTextStyle){.size = 15, .color = AZ_CREAM});
    return pill;
}

// In the bottom right corner, from the bottom up.
static void draw_legend(const AzUi *ui, const AzLegend *legend, const AzView *view)
{
    AzTextStyle style = {.size = 14, .color = AZ_BONE, .align = AZ_ALIGN_RIGHT, .max_lines = 8};
    double pad = 7 * ui->scale;
    double width = az_clamp(corner_width(view, 120 * ui->scale) - MARGIN * ui->scale,
                            190 * ui->scale, 280 * ui->scale);
    AzRect text = {view->width - MARGIN * ui->scale - width, view->height - MARGIN * ui->scale,
                   width, 0};
    for (int i = 0; i < legend->count && i < MOST_PIECES_NAMED; i++) {
        const char *words = az_word(ui->words, "legend", legend->items[i]);
        text.height = az_ui_text_height(ui, width, words, style);
        text.y -= text.height;
        az_canvas_box(ui->canvas, az_rect_inset(text, -pad, -pad), pad,
                      az_color_faded(AZ_INK, 0.8));
        az_ui_text(ui, text, words, style);
        text.y -= 2 * pad;
    }
}

// Beside the disc if there is room, and otherwise over its lower part. The caller sets its `y` and
// height.
static AzRect card_area(const AzUi *ui, const AzView *view)
{
    double beside = view->width / 2.0 - 1.04 * view->disc - 24 * ui->scale;
    bool fits = beside >= NARROWEST_CARD * ui->scale;
    double width =
        az_min(WIDEST_CARD * ui->scale, fits ? beside : view->width - 2 * MARGIN * ui->scale);
    return (AzRect){fits ? view->width - 14 * ui->scale - (beside + width) / 2
                         : view->centre.x - width / 2,
                    0, width, 0};
}

// Returns the room at its bottom, which is `extra` high.
static AzRect draw_card(const AzUi *ui, const AzView *view, const char *heading, const char *text,
                        double extra)
{
    AzTextStyle style = {.size = 16, .color = AZ_BONE};
    double pad = CARD_PADDING * ui->scale;
    double heading_height = 40 * ui->scale;
    AzRect card = card_area(ui, view);
    double frame_height = heading_height + 2 * pad + extra;
    double room = view->height - 2 * pad - frame_height;
    AzTextBox fitted = az_text_box_fit(ui, text, (AzVec2){card.width - 2 * pad, room}, style);
    if (fitted.style.size < style.size) { // A long text may cover the disc.
        card.width = az_min(LONG_TEXT_CARD * ui->scale, view->width - 2 * MARGIN * ui->scale);
        card.x = view->centre.x - card.width / 2;
        fitted = az_text_box_fit(ui, text, (AzVec2){card.width - 2 * pad, room}, style);
    }
    card.height = frame_height + fitted.height;
    card.y = card.x > view->centre.x ? view->centre.y - card.height / 2
                                     : view->height - card.height - pad;
    az_canvas_box(ui->canvas, card, 12 * ui->scale, az_color_faded(AZ_PANEL, 0.96));
    AzRect inside = az_rect_inset(card, pad, pad);
    az_ui_label(ui, (AzRect){inside.x, inside.y - pad / 3, inside.width, heading_height}, heading,
                (AzTextStyle){.size = 24, .color = AZ_GOLD});
    az_text_box_draw(ui, &fitted, (AzVec2){inside.x, inside.y + heading_height});
    return az_rect_below(az_rect_inset(card, pad / 2, pad / 2),
                         card.y + card.height - pad / 2 - extra);
}

// Returns the button that the pointer is on.
static AzAction draw_death_card(const AzUi *ui, const AzView *view)
{
    static const AzAction actions[] = {AZ_ACTION_RESTART, AZ_ACTION_REWIND};
    double height = (AZ_COUNT(actions) * KEY_BUTTON_HEIGHT + CARD_PADDING / 2.0) * ui->scale;
    AzRect area = draw_card(ui, view, az_word(ui->words, "death", "heading"),
                            az_word(ui->words, "death", "advice"), height);
    double inset = CARD_PADDING / 2.0 * ui->scale;
    return draw_buttons(ui, (AzVec2){area.x + inset, area.y + area.height - inset}, actions,
                        AZ_COUNT(actions));
}

static void draw_clock(const AzUi *ui, const AzHud *hud)
{
    static const char *const modes[] = {
        [AZ_HUD_RECORDING] = "recording", [AZ_HUD_WATCHING] = "watching",
        [AZ_HUD_REPLAY_OVER] = "over",    [AZ_HUD_REWINDING] = "rewinding",
        [AZ_HUD_AWAY] = "away",
    };
    AzRect row = {0, 20 * ui->scale, ui->screen.width - MARGIN * ui->scale, 0};
    row.y += az_ui_text(ui, row, az_word(ui->words, "mode", modes[hud->mode]),
                        (AzTextStyle){.size = 18, .color = AZ_AMBER, .align = AZ_ALIGN_RIGHT});
    char time[32];
    snprintf(time, sizeof time, "%d:%02d", (int)hud->seconds / 60, (int)hud->seconds % 60);
    az_ui_text(ui, row, time, (AzTextStyle){.size = 15, .color = AZ_MIST, .align = AZ_ALIGN_RIGHT});
}

// Two arcs run round the bezel from the top: a gauge, and outside it a timer.
static void draw_dials(const AzUi *ui, const AzGui *gui, const AzView *view)
{
    double width = az_max(3, view->disc / 70);
    az_draw_ring(ui->canvas, view->centre, 1.005 * view->disc,
                 (AzRange){-90, 360 * gui->gauge - 90}, width / 2, AZ_BONE);
    az_draw_ring(ui->canvas, view->centre, 1.025 * view->disc,
                 (AzRange){-90, 360 * gui->timer - 90}, width, AZ_GOLD);
}

// Says what "use" would do. Returns whether the pointer is on the prompt.
static bool draw_offer(const AzUi *ui, AzOffer offer, const AzView *view)
{
    static const char *const names[] = {
        [AZ_OFFER_USE] = "use",
        [AZ_OFFER_TAKE] = "take",
        [AZ_OFFER_PLACE] = "place",
        [AZ_OFFER_DROP] = "drop",
    };
    // Dropping is on offer for as long as something is carried, so it keeps out of the way.
    AzRect pill = draw_prompt(ui, view, offer == AZ_OFFER_DROP ? PROMPT_FAR : PROMPT_NEAR,
                              AZ_ACTION_USE, 1, az_word(ui->words, "offer", names[offer]));
    return az_rect_contains(pill, ui->pointer);
}

AzAction az_hud_draw(const AzUi *ui, const AzHud *hud, const AzView *view)
{
    draw_title(ui, hud, view);
    AzAction pointed = draw_corner_buttons(ui, hud);
    if (hud->mode != AZ_HUD_PLAYING) {
        draw_clock(ui, hud);
    }
    if (hud->won) {
        return pointed;
    }
    draw_dials(ui, hud->gui, view);
    bool in_control = hud->mode == AZ_HUD_PLAYING || hud->mode == AZ_HUD_RECORDING;
    if (in_control && hud->gui->offer != AZ_OFFER_NOTHING &&
        draw_offer(ui, hud->gui->offer, view)) {
        pointed = AZ_ACTION_USE;
    }
    if (hud->texts.hint && hud->hint_shown) {
        draw_card(ui, view, az_word(ui->words, "menu", "hint"), hud->texts.hint, 0);
        return pointed;
    }
    if (in_control && hud->dead) {
        AzAction offered = draw_death_card(ui, view);
        return offered != AZ_NO_ACTION ? offered : pointed;
    }
    if (hud->legend) {
        draw_legend(ui, hud->legend, view);
    }
    if (in_control && hud->lesson.name) {
        draw_prompt(ui, view, PROMPT_MIDDLE, hud->lesson.first_key, hud->lesson.key_count,
                    az_word(ui->words, "lesson", hud->lesson.name));
    }
    return pointed;
}

AzRect az_hud_draw_win(const AzUi *ui, const AzView *view, const char *heading, const char *remark,
                       int button_count)
{
    // One more pixel, so that rounding cannot make the buttons scroll.
    return draw_card(ui, view, heading, remark, WIN_BUTTON_HEIGHT * button_count * ui->scale + 1);
}

void az_hud_draw_problem(const AzUi *ui, const char *text)
{
    double pad = CARD_PADDING * ui->scale;
    double width = ui->screen.width;
    AzVec2 room = {width - 2 * pad, TALLEST_PROBLEM * ui->screen.height - 2 * pad};
    AzTextBox fitted = az_text_box_fit(ui, text, room, (AzTextStyle){.size = 15, .color = AZ_BONE});
    double height = fitted.height + 2 * pad;
    AzRect panel = {0, ui->screen.height - height, width, height};
    az_canvas_box(ui->canvas, panel, 0, (AzColor){0x2E, 0x1B, 0x20, 0xFF});
    az_canvas_box(ui->canvas, (AzRect){0, panel.y, width, 3 * ui->scale}, 0, AZ_CORAL);
    az_text_box_draw(ui, &fitted, (AzVec2){pad, panel.y + pad});
}
