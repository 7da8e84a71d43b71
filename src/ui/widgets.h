// Labels, keys and clicks: what lists (ui/list.h) and panels (ui/panel.h) are made of. A page is
// one function, called for each frame, which draws itself and answers the frame's menu step.
#pragma once

#include "objects/colors.h"
#include "ui/scroll.h"

/// These turn the page of a text that is too long to show whole.
#define AZ_PAGE_KEY SDL_SCANCODE_PAGEDOWN
#define AZ_PAGE_BUTTON SDL_CONTROLLER_BUTTON_LEFTSHOULDER

#define AZ_PANEL ((AzColor){0x27, 0x2D, 0x3D, 0xFF})

/// Whether a click on the rectangle is this frame's menu step. If so, it is used up.
bool az_ui_clicked(AzUi *ui, AzRect rect);

/// Whether all of the rectangle is in the area, give or take a pixel.
bool az_ui_lies_within(AzRect rect, AzRect area);

/// Logs a place that can be pressed, if the page is for fingers. az_ui_clicked does that itself.
void az_ui_log_target(const AzUi *ui, AzRect rect);

/// `usual`, or more if a finger needs that. Both are in the interface's units.
static inline double az_ui_row_height(const AzUi *ui, double usual)
{
    return ui->screen.for_fingers ? az_max(usual, AZ_FINGER_ROW) : usual;
}

/// Draws a text, with its size in the interface's units, and returns its height.
double az_ui_text(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style);
double az_ui_text_height(const AzUi *ui, double width, const char *text, AzTextStyle style);

/// One line in the middle of the rectangle's height, made smaller if it would not fit. For fingers
/// it may take two lines instead.
void az_ui_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style);

/// The character that the layout has at this position, if a font has it. Otherwise the key's Latin
/// name, such as W or Esc.
const char *az_ui_key_name(const AzUi *ui, SDL_Scancode key);
const char *az_ui_button_name(const AzUi *ui, SDL_GameControllerButton button);

/// The name of an action's key, or of its button if a gamepad is in use.
const char *az_ui_control_name(const AzUi *ui, AzAction action);

/// Draws a key with its left edge's middle at `at`.
void az_ui_keycap(const AzUi *ui, AzVec2 at, const char *name);
double az_ui_keycap_width(const AzUi *ui, const char *name);

/// An arrowhead that points along a unit vector.
void az_ui_chevron(const AzUi *ui, AzVec2 at, AzVec2 direction, AzColor color);
