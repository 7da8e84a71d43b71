// The whole game, off screen, with a clock and devices that the test works.
#pragma once

#include "support/play.h"
#include "support/scratch.h"

#include "app/app.h"
#include "app/window.h"
#include "editor/editor.h"
#include "render/target.h"
#include "ui/widget_log.h"

typedef struct Rig {
    AzWindow window;
    AzData data;
    AzTarget target;
    Path folder; ///< The player's.
    AzApp app;
    AzWidgetLog widgets; ///< Of the last frame.
} Rig;

/// For cmocka, round each test. A test fails if the game asks for a text that does not exist.
int open_rig(void **state);
int close_rig(void **state);

/// A test whose `*state` is a Rig.
#define RIG_TEST(name) TEST_WITH(name, open_rig, close_rig)

/// Each frame is a thirtieth of a second.
void run_frames(Rig *rig, int count);

void send_key(Rig *rig, SDL_Scancode key, bool down);

/// Each of these takes a frame or two.
void tap_key(Rig *rig, SDL_Scancode key);
void move_pointer(Rig *rig, AzVec2 to);
void send_button(Rig *rig, Uint8 button, bool down);
void click_at(Rig *rig, AzVec2 at);
void drop_file(Rig *rig, const char *path);

/// Whether the last frame had a widget with that label.
bool shows_label(const Rig *rig, const char *label);

/// Draws a frame, and clicks the widget with that label. Fails the test if there is none.
void click_label(Rig *rig, const char *label);

/// Writes a wide, empty floor with a Player, and then a Key at their feet. Its title is "Open".
Path write_open_floor(const Rig *rig, const char *name);
void play_open_floor(Rig *rig);

/// The game on the screen, or NULL.
AzGame *rig_game(const Rig *rig);

/// Opens a map as `azimuth edit` does.
void rig_edit(Rig *rig, const char *path);

/// The editor that is open, or NULL.
AzEditor *rig_editor(const Rig *rig);

/// Goes back to the title without asking about unsaved work.
void rig_close_editor(Rig *rig);

#define EXPECT_TITLE(rig, title) assert_string_equal(az_app_title(&(rig)->app).text, title)
