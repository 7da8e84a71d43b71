// The whole game in a window, less the window: events go in, time passes, and frames come out.
//
// app.c has its life and what it keeps on the disk, events.c what devices do, pages.c the menus,
// level.c and level_pages.c a level that is being played, and editing.c one that is being edited.
#pragma once

#include "app/session.h"
#include "app/table.h"
#include "app/thumbnails.h"
#include "audio/game_sound.h"
#include "editor/editor.h"
#include "ui/inspect.h"

typedef enum AzPage {
    AZ_PAGE_TITLE,
    AZ_PAGE_LEVELS,
    AZ_PAGE_SETTINGS,
    AZ_PAGE_CONTROLS,
    AZ_PAGE_PLAY,
    AZ_PAGE_PAUSE,
    AZ_PAGE_EDIT,
    AZ_PAGE_COUNT
} AzPage;

/// A nudge that waits for its frame. Each frame answers one.
typedef struct AzQueuedNudge {
    AzNudge nudge;
    AzVec2 pointer;
} AzQueuedNudge;

typedef struct AzApp {
    const AzData *data;
    char *user_folder; ///< NULL if there is none.
    AzRenderer *renderer;
    AzUi ui; ///< Whoever has the window keeps its `screen` up to date.
    AzWords words;
    AzSettings settings;
    AzProgress progress;
    AzCatalog catalog;

    AzPage page;
    AzFocus focus[AZ_PAGE_COUNT];
    AzGallery gallery;
    AzThumbnails thumbnails;
    AzTable backdrop; ///< The world behind the title.
    AzAction rebinding;
    AZ_ARRAY(AzQueuedNudge) nudges;

    AzTable table; ///< Its game is NULL outside a level.
    int map;       ///< The table's in the catalog, or AZ_NONE.
    AzSession session;
    AzReplay solution;
    int own_ticks;    ///< While the solution plays: how much of the history is the player's.
    unsigned legend;  ///< The pieces to name in this level, as AzLesson bits.
    double walked;    ///< In ticks at full speed.
    AzAction pointed; ///< The button that the pointer is on.
    AzInspector inspector;

    AzEditor *editor; ///< NULL unless it is open. A level on the table is then a trial of its map.

    char *solution_path; ///< Of the recording that a trial is making, or NULL.

    double seconds;                  ///< Of real time.
    double ahead;                    ///< How far the game has run past the clock, in ticks.
    double won_at, pointer_moved_at; ///< In those seconds.
    char *notice;
    double notice_until;
    AzGameSound ear;
    AzMood mood;

    bool hint_shown;
    bool edits_only; ///< Leaving the editor is quitting.
    bool settings_unsaved, lessons_unsaved;
    bool away; ///< The window has lost the focus, and time stands still.
    bool quit;
    bool broken; ///< It had to quit, because of `error`.
    AzError error;
} AzApp;

/// Needs a current OpenGL context. `user_folder` may be NULL. Close it even if this fails.
bool az_app_open(AzApp *app, const AzData *data, const char *user_folder, AzError *error);
void az_app_close(AzApp *app);

/// Starts with a map, in place of the title. Takes ownership of the level.
bool az_app_start_with(AzApp *app, const char *path, AzLevel *level);

/// Mouse positions must be in the framebuffer's pixels.
void az_app_handle(AzApp *app, const SDL_Event *event);

/// Lets that much real time pass. Returns false if nothing can have changed.
bool az_app_advance(AzApp *app, double seconds);

/// Draws into the bound framebuffer, answers the next nudge, and brings `mood` up to date.
void az_app_draw(AzApp *app);

AzPhrase az_app_title(const AzApp *app);

// The rest is for the files named above.

/// Shows a message for a while. Takes ownership of it.
void az_app_notify(AzApp *app, char *text);
void az_app_save_progress(AzApp *app);
void az_app_save_settings(AzApp *app);
void az_app_choose_language(AzApp *app);
void az_app_turn_to(AzApp *app, AzPage page);
void az_app_choose(AzApp *app, AzChoice choice);

/// Draws a table's world in an area, as the settings have it. Returns the view.
AzView az_app_draw_world(AzApp *app, AzTable *table, AzRect area, AzView effects);
