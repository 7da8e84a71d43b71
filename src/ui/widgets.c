#include "ui/widgets.h"

/// All sizes here are in the interface's units.
#define KEYCAP_HEIGHT 24
#define KEYCAP_TEXT 13
#define KEYCAP_PADDING 6
#define KEYCAP_ROUNDING 5
#define CHEVRON_TIP 2.5
#define CHEVRON_BARB 7
#define CHEVRON_WIDTH 2
#define WRAPPED_LABEL 14
#define SMALLEST_WRAPPED_LABEL 12

/// Shares of a label's size: the least that it shrinks to, and its middle's depth below its top.
#define SMALLEST_LABEL 0.7
#define LABEL_MIDDLE 0.62

/// For fingers, a label takes two lines if it would shrink past this share of its size.
#define SMALLEST_UNWRAPPED_LABEL 0.87

static bool shows_point(const AzUi *ui, AzVec2 point)
{
    return ui->clip.width <= 0 || az_rect_contains(ui->clip, point);
}

bool az_ui_lies_within(AzRect rect, AzRect area)
{
    area = az_rect_inset(area, -1, -1);
    return az_rect_contains(area, (AzVec2){rect.x, rect.y}) &&
           az_rect_contains(area, (AzVec2){rect.x + rect.width, rect.y + rect.height});
}

void az_ui_log_target(const AzUi *ui, AzRect rect)
{
    if (ui->screen.for_fingers && (ui->clip.width <= 0 || az_ui_lies_within(rect, ui->clip))) {
        az_widget_log_add(ui->log, AZ_TARGET_LABEL, rect);
    }
}

bool az_ui_clicked(AzUi *ui, AzRect rect)
{
    az_ui_log_target(ui, rect);
    if (ui->menu_step != AZ_MENU_CLICK || !az_rect_contains(rect, ui->pointer) ||
        !shows_point(ui, ui->pointer)) {
        return false;
    }
    ui->menu_step = AZ_MENU_NONE;
    return true;
}

double az_ui_text(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    style.size *= ui->scale;
    return az_canvas_text(ui->canvas, rect, text, style);
}

double az_ui_text_height(const AzUi *ui, double width, const char *text, AzTextStyle style)
{
    style.size *= ui->scale;
    return az_canvas_text_height(ui->canvas, width, text, style);
}

// Returns false, and draws nothing, if one line will do or two do not fit.
static bool draw_wrapped_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    double least = SMALLEST_UNWRAPPED_LABEL * style.size * ui->scale;
    style.size = az_min(style.size, WRAPPED_LABEL) * ui->scale;
    if (!strchr(text, ' ') || rect.height < 2 * AZ_LINE_HEIGHT * style.size ||
        az_canvas_text_width(ui->canvas, text, least) <= rect.width) {
        return false;
    }
    style = az_canvas_fit_text(ui->canvas, rect, text, style, SMALLEST_WRAPPED_LABEL * ui->scale);
    rect.y += (rect.height - az_canvas_text_height(ui->canvas, rect.width, text, style)) / 2;
    az_canvas_text(ui->canvas, rect, text, style);
    return true;
}

void az_ui_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    if (shows_point(ui, az_rect_middle(rect))) {
        az_widget_log_add(ui->log, text, rect);
    }
    if (ui->screen.for_fingers && draw_wrapped_label(ui, rect, text, style)) {
        return;
    }
    double smallest = SMALLEST_LABEL * style.size * ui->scale;
    style.size = round(style.size * ui->scale);
    while (style.size > smallest &&
           az_canvas_text_width(ui->canvas, text, style.size) > rect.width) {
        style.size--;
    }
    rect.y += rect.height / 2 - LABEL_MIDDLE * style.size;
    az_canvas_text(ui->canvas, rect, text, style);
}

const char *az_ui_key_name(const AzUi *ui, SDL_Scancode key)
{
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    bool is_character = code > SDLK_SPACE && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
    bool can_show = is_character && az_canvas_can_draw(ui->canvas, SDL_GetKeyName(code));
    return az_word(ui->words, "key", can_show ? SDL_GetKeyName(code) : SDL_GetScancodeName(key));
}

const char *az_ui_button_name(const AzUi *ui, SDL_GameControllerButton button)
{
    return az_word(ui->words, "button", SDL_GameControllerGetStringForButton(button));
}

const char *az_ui_control_name(const AzUi *ui, AzAction action)
{
    const AzBinding *binding = &ui->bindings->actions[action];
    return ui->device == AZ_GAMEPAD ? az_ui_button_name(ui, binding->button)
                                    : az_ui_key_name(ui, binding->keys[0]);
}

double az_ui_keycap_width(const AzUi *ui, const char *name)
{
    return az_max(KEYCAP_HEIGHT * ui->scale,
                  az_canvas_text_width(ui->canvas, name, KEYCAP_TEXT * ui->scale) +
                      2 * KEYCAP_PADDING * ui->scale);
}

void az_ui_keycap(const AzUi *ui, AzVec2 at, const char *name)
{
    double height = KEYCAP_HEIGHT * ui->scale;
    AzRect cap = {at.x, at.y - height / 2, az_ui_keycap_width(ui, name), height};
    az_canvas_box(ui->canvas, cap,
                  ui->device == AZ_GAMEPAD ? height / 2 : KEYCAP_ROUNDING * ui->scale, AZ_BONE);
    az_ui_label(ui, cap, name, (AzTextStyle){KEYCAP_TEXT, AZ_INK, .align = AZ_ALIGN_CENTRE});
}

void az_ui_chevron(const AzUi *ui, AzVec2 at, AzVec2 direction, AzColor color)
{
    AzVec2 tip = az_add2(at, az_scale2(direction, CHEVRON_TIP * ui->scale));
    for (int side = -1; side <= 1; side += 2) {
        AzVec2 barb =
            az_scale2(az_rotate2(direction, az_bearing(135 * side)), CHEVRON_BARB * ui->scale);
        az_canvas_line(ui->canvas, tip, az_add2(tip, barb), CHEVRON_WIDTH * ui->scale, color);
    }
}
