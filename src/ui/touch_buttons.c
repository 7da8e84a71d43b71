#include "ui/touch_buttons.h"

#include "ui/button_icons.h"

/// In the interface's units.
#define CAPTION_TEXT 12
#define CAPTION_HEIGHT 17
#define USE_TEXT 16
#define RIM_WIDTH 1.5
#define ROUNDING 12
#define GAP 3

/// Shares of the stick's radius.
#define KNOB 0.42
#define ARROWS 0.72

static void draw_rimmed_dot(const AzUi *ui, AzVec2 centre, double radius, AzColor rim, AzColor fill)
{
    az_draw_dot(ui->canvas, centre, radius, rim);
    az_draw_dot(ui->canvas, centre, radius - RIM_WIDTH * ui->scale, fill);
}

static void draw_caption(const AzUi *ui, const AzTouchButton *button, AzRect place)
{
    az_ui_label(ui, az_rect_below(place, place.y + place.height - CAPTION_HEIGHT * ui->scale),
                button->label,
                (AzTextStyle){.size = CAPTION_TEXT,
                              .color = button->pressed ? AZ_CREAM : AZ_MIST,
                              .align = AZ_ALIGN_CENTRE});
}

// It has no icon: its label says what it would do.
static void draw_use(const AzUi *ui, const AzTouchButton *button, AzRect place)
{
    AzColor fill = button->is_highlighted ? AZ_AMBER : AZ_PANEL;
    draw_rimmed_dot(ui, az_rect_middle(place), place.width / 2 - ui->scale, AZ_AMBER,
                    button->pressed ? AZ_CREAM : fill);
    az_ui_label(ui, az_rect_inset(place, 2 * GAP * ui->scale, 0), button->label,
                (AzTextStyle){.size = USE_TEXT,
                              .color = button->is_highlighted || button->pressed ? AZ_INK : AZ_BONE,
                              .align = AZ_ALIGN_CENTRE});
}

static void draw_round(const AzUi *ui, const AzTouchButton *button, AzRect place)
{
    double radius = place.width / 2 - ui->scale;
    AzVec2 centre = {place.x + place.width / 2, place.y + radius};
    AzColor color = button->action == AZ_ACTION_FIRE ? AZ_TEAL : AZ_STONE;
    draw_caption(ui, button, place);
    draw_rimmed_dot(ui, centre, radius, color, AZ_PANEL);
    centre = az_add2(centre, az_scale2(button->tilt, radius / 2));
    if (button->pressed) {
        az_draw_dot(ui->canvas, centre, radius, color);
    }
    az_button_icon_draw(ui, az_button_icon_of(button->action), centre, AZ_CREAM);
}

static void draw_tool(const AzUi *ui, const AzTouchButton *button, AzRect place)
{
    if (button->pressed) {
        az_canvas_box(ui->canvas, place, ROUNDING * ui->scale, AZ_DIM);
    }
    double height = (AZ_ICON_SIZE + CAPTION_HEIGHT + GAP / 2.0) * ui->scale;
    place = az_rect_inset(place, 0, (place.height - height) / 2);
    az_button_icon_draw(ui, az_button_icon_of(button->action),
                        (AzVec2){place.x + place.width / 2, place.y + AZ_ICON_SIZE * ui->scale / 2},
                        button->is_highlighted ? AZ_AMBER : AZ_BONE);
    draw_caption(ui, button, place);
}

void az_touch_button_draw(const AzUi *ui, const AzTouchButton *button, AzRect place)
{
    if (button->action == AZ_ACTION_USE) {
        draw_use(ui, button, place);
    } else if (button->action == AZ_ACTION_FIRE || button->action == AZ_ACTION_REWIND) {
        draw_round(ui, button, place);
    } else {
        draw_tool(ui, button, place);
    }
    az_ui_log_target(ui, place);
}

void az_touch_stick_draw(const AzUi *ui, const AzTouchStick *stick)
{
    double radius = stick->radius;
    draw_rimmed_dot(ui, stick->centre, radius, stick->held ? AZ_STONE : AZ_DIM, AZ_PANEL);
    for (int degrees = 0; degrees < 360; degrees += stick->steps ? 90 : 45) {
        AzVec2 way = az_bearing(degrees);
        AzVec2 at = az_add2(stick->centre, az_scale2(way, ARROWS * radius));
        if (stick->steps) {
            az_ui_chevron(ui, at, way, AZ_MIST);
        } else {
            az_draw_dot(ui->canvas, at, RIM_WIDTH * ui->scale, AZ_STONE);
        }
    }
    az_draw_dot(ui->canvas, az_add2(stick->centre, az_scale2(stick->tilt, (1 - KNOB) * radius)),
                KNOB * radius, stick->held ? AZ_AMBER : AZ_STONE);
    az_widget_log_add(
        ui->log, "stick",
        (AzRect){stick->centre.x - radius, stick->centre.y - radius, 2 * radius, 2 * radius});
}
