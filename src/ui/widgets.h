// The widgets that menus and the editor's panels are made of. A page is one function, called for
// each frame, which draws itself and answers the frame's menu step.
//
// There are two kinds of row, a button and a value, and two columns to put them in: AzList, which
// has a focus that keys and pads move, and AzPanel, which is smaller and only for the pointer.
// For fingers the rows of both are higher, and a drag scrolls them.
#pragma once

#include "objects/colors.h"
#include "ui/scroll.h"

/// Where the player is in a page. Starts zeroed.
typedef struct AzFocus {
    int row;
    int top;         ///< The first row that shows,
    AzScroll scroll; ///< or for fingers, the first pixel.
} AzFocus;

/// These turn the page.
#define AZ_PAGE_KEY SDL_SCANCODE_PAGEDOWN
#define AZ_PAGE_BUTTON SDL_CONTROLLER_BUTTON_LEFTSHOULDER

#define AZ_PANEL ((AzColor){0x27, 0x2D, 0x3D, 0xFF})

/// Whether a click on the rectangle is this frame's menu step. If so, it is used up.
bool az_ui_clicked(AzUi *ui, AzRect rect);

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

/// A menu's column of rows, which scrolls to keep the focus in sight. For fingers, one that has the
/// height of a single row runs sideways.
typedef struct AzList {
    AzUi *ui;
    AzFocus *focus;
    AzRect area;
    int count;
    double row_height; ///< In the interface's units. It shrinks a little before the list scrolls.
    bool idle;         ///< The keys are busy elsewhere, so only the pointer works it.
    bool has_back;     ///< Its last row is "Back", which fingers have in the heading instead.
    bool is_on_card;   ///< So its rows need another colour, to show.
    bool may_split;    ///< For fingers, it takes two columns before it scrolls.

    int shown;
    int columns; ///< The rest are for fingers.
    AzVec2 cell;
    bool first_is_wide;
} AzList;

/// Moves the focus as the menu step and the pointer say. Call it once, before the rows.
void az_list_begin(AzList *list);

/// Its width is 0 if it is scrolled out of sight.
AzRect az_list_rect(const AzList *list, int row);

/// Draws a row. `detail` may be NULL. Returns whether it was chosen.
bool az_list_button(const AzList *list, int row, const char *label, const char *detail);

typedef struct AzStep {
    int steps;
    bool wraps; ///< It was "accept", which goes round the values.
} AzStep;

/// Draws a row with a value between two arrows.
AzStep az_list_stepper(const AzList *list, int row, const char *label, const char *value);

/// A column of small rows, which are added one after another and scroll if they do not all fit.
typedef struct AzPanel {
    AzUi *ui;
    AzRect area;
    int first_row;   ///< The first that shows.
    int count;       ///< So far.
    int rows_to_fit; ///< Rows are made lower, if need be, until this many fit.
} AzPanel;

void az_panel_heading(AzPanel *panel, const char *text);

/// An empty row.
void az_panel_gap(AzPanel *panel);

/// `detail` may be NULL. Returns whether it was clicked.
bool az_panel_button(AzPanel *panel, const char *label, const char *detail, bool lit);

typedef struct AzValueDesc {
    const char *label, *value;
    bool has_arrows; ///< One on each side of the value.
    bool has_box;    ///< To show that the value can be clicked.
    bool is_faint, is_typed_into;
} AzValueDesc;

typedef struct AzValueClick {
    int steps; ///< −1 or 1 if it was on an arrow.
    bool on_value;
} AzValueClick;

AzValueClick az_panel_value(AzPanel *panel, AzValueDesc desc);

/// Rows of pictures in a panel, which are added one after another.
typedef struct AzGrid {
    AzPanel *panel;
    int columns;
    int rows_high; ///< A cell's height, in the panel's rows. With 1 there is no room for captions.
    int count;     ///< So far.
    AzRect line;   ///< Of the last cell.
} AzGrid;

typedef struct AzGridCell {
    AzRect picture; ///< For the caller to fill. Its width is 0 if it is scrolled out of sight.
    bool clicked;
} AzGridCell;

AzGridCell az_grid_add(AzGrid *grid, const char *label, bool lit);

/// If not, a row that takes work to prepare can be a gap instead.
bool az_panel_shows_next_row(const AzPanel *panel);

/// Draws the scroll bar, if the rows do not all fit. Returns `first_row`, brought within them.
int az_panel_end(const AzPanel *panel);
