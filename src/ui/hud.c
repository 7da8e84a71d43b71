#include "ui/hud.h"

#include "ui/text_box.h"

/// In the interface's units.
#define PROBLEM_PADDING 16
#define TITLE_INDENT 5
#define TITLE_GAP 12
#define PROMPT_HEIGHT 34
#define CORNER_MARGIN 12

/// A title with this much width has larger text.
#define ROOMY_TITLE 200

/// The share of the window's height that a problem may cover.
#define TALLEST_PROBLEM 0.5

/// Outside the bezel's longest ticks, as a share of the disc's radius.
#define CLEAR_OF_BEZEL 1.045

// Returns where it ends.
static double draw_title(const AzUi *ui, const AzHud *hud, AzRect room)
{
    room = az_rect_inset(room, TITLE_INDENT * ui->scale, 0);
    AzTextStyle over = {.size = 14, .color = AZ_MIST, .max_lines = 2};
    AzTextStyle style = {.size = room.width > ROOMY_TITLE * ui->scale ? 24 : 21, .color = AZ_BONE};
    if (ui->screen.for_fingers) {
        over = (AzTextStyle){.size = 13, .color = AZ_MIST};
        style.size = 21;
    }
    room = az_rect_below(room, room.y + az_ui_text(ui, room, hud->chapter, over));
    AzTextBox title = az_text_box_fit(ui, hud->title, (AzVec2){room.width, room.height}, style);
    az_text_box_draw(ui, &title, (AzVec2){room.x, room.y});
    return room.y + title.height;
}

// In the top right corner of the disc's square.
static void draw_clock(const AzUi *ui, const AzHud *hud, AzRect square)
{
    static const char *const modes[] = {
        [AZ_HUD_RECORDING] = "recording", [AZ_HUD_WATCHING] = "watching",
        [AZ_HUD_REPLAY_OVER] = "over",    [AZ_HUD_REWINDING] = "rewinding",
        [AZ_HUD_AWAY] = "away",
    };
    double margin = CORNER_MARGIN * ui->scale;
    AzRect row = az_rect_inset(square, margin, ui->screen.for_fingers ? margin / 3 : margin);
    row.y += az_ui_text(ui, row, az_word(ui->words, "mode", modes[hud->mode]),
                        (AzTextStyle){.size = 16, .color = AZ_AMBER, .align = AZ_ALIGN_RIGHT});
    char time[32];
    snprintf(time, sizeof time, "%d:%02d", (int)hud->seconds / 60, (int)hud->seconds % 60);
    az_ui_text(ui, row, time, (AzTextStyle){.size = 14, .color = AZ_MIST, .align = AZ_ALIGN_RIGHT});
}

static AzAction draw_key_buttons(const AzUi *ui, const AzHud *hud, const AzPlayLayout *layout)
{
    AzKeyButton buttons[AZ_MOST_KEY_BUTTONS];
    for (int i = 0; i < hud->button_count; i++) {
        buttons[i] = hud->buttons[i];
        if (!buttons[i].label) {
            buttons[i].label = az_word(ui->words, "action", az_action_name(buttons[i].action));
        }
    }
    return az_key_buttons_draw(ui, layout->buttons, layout->button_columns, buttons,
                               hud->button_count);
}

AzCards az_hud_draw(const AzUi *ui, const AzHud *hud, const AzPlayLayout *layout)
{
    AzCards cards = {.ui = ui, .room = layout->messages, .long_room = layout->long_message};
    double title_end = draw_title(ui, hud, layout->title) + TITLE_GAP * ui->scale;
    if (az_rect_contains(cards.room, az_rect_middle(layout->title))) {
        cards.room = az_rect_below(cards.room, title_end);
    }
    cards.pointed = ui->screen.for_fingers ? AZ_NO_ACTION : draw_key_buttons(ui, hud, layout);
    if (hud->mode != AZ_HUD_PLAYING) {
        draw_clock(ui, hud, layout->disc);
    }
    return cards;
}

// Two arcs run round the bezel from the top: a gauge, and outside it a timer.
void az_hud_draw_dials(const AzUi *ui, const AzGui *gui, const AzView *view)
{
    double width = az_max(3, view->disc / 70);
    az_draw_ring(ui->canvas, view->centre, 1.005 * view->disc,
                 (AzRange){-90, 360 * gui->gauge - 90}, width / 2, AZ_BONE);
    az_draw_ring(ui->canvas, view->centre, 1.025 * view->disc,
                 (AzRange){-90, 360 * gui->timer - 90}, width, AZ_GOLD);
}

const char *az_hud_offer_text(const AzUi *ui, AzOffer offer)
{
    static const char *const names[] = {
        [AZ_OFFER_USE] = "use",
        [AZ_OFFER_TAKE] = "take",
        [AZ_OFFER_PLACE] = "place",
        [AZ_OFFER_DROP] = "drop",
    };
    return az_word(ui->words, "offer", names[offer]);
}

bool az_hud_draw_offer(const AzUi *ui, AzOffer offer, const AzView *view)
{
    const char *text = az_hud_offer_text(ui, offer);
    const char *key = az_ui_control_name(ui, AZ_ACTION_USE);
    double gap = 6 * ui->scale;
    double key_width = az_ui_keycap_width(ui, key);
    double text_width = az_canvas_text_width(ui->canvas, text, round(16 * ui->scale)) + 1;
    AzRect pill = {.width = key_width + text_width + 4 * gap, .height = PROMPT_HEIGHT * ui->scale};
    double radius = CLEAR_OF_BEZEL * view->disc;
    double drop = radius - pill.height - gap;
    pill.x = view->centre.x + sqrt(az_max(0, radius * radius - drop * drop));
    pill.x = az_min(pill.x, ui->screen.width - pill.width);
    pill.y = view->centre.y + drop;
    // Dropping is on offer for as long as something is carried, so it does not call for attention.
    bool is_news = offer != AZ_OFFER_DROP;
    az_canvas_box(ui->canvas, pill, 1.6 * gap, is_news ? AZ_DIM : AZ_PANEL);
    az_ui_keycap(ui, (AzVec2){pill.x + gap, pill.y + pill.height / 2}, key);
    az_ui_label(ui, (AzRect){pill.x + key_width + 2.2 * gap, pill.y, text_width, pill.height}, text,
                (AzTextStyle){.size = 16, .color = is_news ? AZ_CREAM : AZ_MIST});
    return az_rect_contains(pill, ui->pointer);
}

AzRect az_hud_draw_problem(const AzUi *ui, const char *text)
{
    double pad = PROBLEM_PADDING * ui->scale;
    double width = ui->screen.width;
    AzVec2 room = {width - 2 * pad, TALLEST_PROBLEM * ui->screen.height - 2 * pad};
    AzTextBox fitted = az_text_box_fit(ui, text, room, (AzTextStyle){.size = 15, .color = AZ_BONE});
    double height = fitted.height + 2 * pad;
    AzRect panel = {0, ui->screen.height - height, width, height};
    az_canvas_box(ui->canvas, panel, 0, (AzColor){0x2E, 0x1B, 0x20, 0xFF});
    az_canvas_box(ui->canvas, (AzRect){0, panel.y, width, 3 * ui->scale}, 0, AZ_CORAL);
    az_text_box_draw(ui, &fitted, (AzVec2){pad, panel.y + pad});
    panel.width = fitted.paged ? 0 : panel.width;
    return panel;
}
