#include "ui/hud.h"

#include "world/colors.h"

#include <stdio.h>

#define MARGIN 22

// The width of the corner that the disc leaves free, down to `depth` from the top or bottom.
static double corner_width(const AzView *view, double depth)
{
    double radius = 1.04 * view->disc;
    double rise = az_max(0, view->height / 2.0 - depth);
    return view->width / 2.0 - sqrt(az_max(0, radius * radius - rise * rise));
}

static void draw_keys(const AzHud *hud, AzCanvas *canvas, const AzView *view, double scale)
{
    const char *const keys[][2] = {{"Esc", "menu"}, {"F3", "inspect"}, {"R", "restart"},
                                   {"Z", "rewind"}, {"WASD", "walk"},  {"H", "hint"}};
    int count = AZ_COUNT(keys) - (hud->hint == NULL);
    for (int i = 0; i < count; i++) {
        AzRect row = {MARGIN * scale, view->height - (MARGIN + 17 + 19 * i) * scale, 100 * scale,
                      0};
        az_canvas_text(canvas, row, keys[i][0], (AzTextStyle){13 * scale, .color = AZ_BONE});
        row.x += 50 * scale;
        az_canvas_text(canvas, row, keys[i][1], (AzTextStyle){13 * scale, .color = AZ_MIST});
    }
}

// A card in the lower part of the disc, clear of the player. `heading` may be empty.
static void draw_card(AzCanvas *canvas, const AzView *view, double scale, const char *heading,
                      const char *text)
{
    AzTextStyle large = {30 * scale, AZ_AMBER, AZ_ALIGN_CENTRE, 1};
    AzTextStyle small = {16 * scale, AZ_BONE, AZ_ALIGN_CENTRE, 5};
    double pad = 16 * scale;
    double width = az_min(420 * scale, view->width - 4 * pad);
    double height = az_canvas_text_height(canvas, width, heading, large) +
                    az_canvas_text_height(canvas, width, text, small);
    AzRect area = {view->centre.x - width / 2, view->centre.y + 0.6 * view->disc - height / 2,
                   width, height};
    az_canvas_box(canvas, (AzRect){area.x - pad, area.y - pad, width + 2 * pad, height + 2 * pad},
                  10 * scale, az_color_faded(AZ_INK, 0.92));
    area.y += az_canvas_text(canvas, area, heading, large);
    az_canvas_text(canvas, area, text, small);
}

static void draw_clock(const AzHud *hud, AzCanvas *canvas, const AzView *view, double scale)
{
    static const char *const modes[] = {[AZ_HUD_RECORDING] = "Recording",
                                        [AZ_HUD_WATCHING] = "Replay",
                                        [AZ_HUD_REPLAY_OVER] = "Replay over",
                                        [AZ_HUD_REWINDING] = "Rewinding"};
    AzRect row = {0, 22 * scale, view->width - MARGIN * scale, 0};
    row.y += az_canvas_text(canvas, row, modes[hud->mode],
                            (AzTextStyle){18 * scale, AZ_AMBER, .align = AZ_ALIGN_RIGHT});
    char time[32];
    snprintf(time, sizeof time, "%d:%02d", (int)hud->seconds / 60, (int)hud->seconds % 60);
    az_canvas_text(canvas, row, time, (AzTextStyle){15 * scale, AZ_MIST, .align = AZ_ALIGN_RIGHT});
}

static void draw_use_prompt(AzCanvas *canvas, const AzView *view, double scale)
{
    AzRect pill = {view->centre.x - 34 * scale, view->centre.y + 0.17 * view->disc, 68 * scale,
                   26 * scale};
    az_canvas_box(canvas, pill, 13 * scale, az_color_faded(AZ_INK, 0.85));
    pill.y += 4 * scale;
    az_canvas_text(canvas, pill, "E  use",
                   (AzTextStyle){14 * scale, AZ_BONE, .align = AZ_ALIGN_CENTRE});
}

void az_hud_draw(const AzHud *hud, AzCanvas *canvas, const AzView *view)
{
    double scale = az_layout_scale((AzScreen){view->width, view->height});
    double width = az_max(corner_width(view, 80 * scale) - MARGIN * scale, 110 * scale);
    az_canvas_text(canvas, (AzRect){MARGIN * scale, 18 * scale, width, 0}, hud->title,
                   (AzTextStyle){22 * scale, AZ_BONE, .max_lines = 2});
    draw_keys(hud, canvas, view, scale);
    if (hud->mode != AZ_HUD_PLAYING) {
        draw_clock(hud, canvas, view, scale);
    }
    if (hud->can_use && !hud->won && hud->mode <= AZ_HUD_RECORDING) {
        draw_use_prompt(canvas, view, scale);
    }
    if (hud->won) {
        draw_card(canvas, view, scale, "Solved",
                  hud->has_next ? "Enter  next map      Esc  menu" : "Enter  menu");
    } else if (hud->hint && hud->hint_shown) {
        draw_card(canvas, view, scale, "", hud->hint);
    }
}

void az_hud_draw_problem(AzCanvas *canvas, AzScreen screen, const char *text)
{
    double scale = az_layout_scale(screen);
    double pad = 16 * scale;
    AzTextStyle style = {15 * scale, AZ_BONE, .max_lines = 10};
    double height = az_canvas_text_height(canvas, screen.width - 2 * pad, text, style);
    AzRect panel = {0, screen.height - height - 2 * pad, screen.width, height + 2 * pad};
    az_canvas_box(canvas, panel, 0, (AzColor){0x2E, 0x1B, 0x20, 0xFF});
    az_canvas_box(canvas, (AzRect){0, panel.y, panel.width, 3 * scale}, 0, AZ_CORAL);
    az_canvas_text(canvas, (AzRect){pad, panel.y + pad, screen.width - 2 * pad, 0}, text, style);
}
