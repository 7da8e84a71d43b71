// The whole game, less its window: events go in, time passes, and frames come out.
#pragma once

#include "app/browser.h"
#include "app/clock.h"
#include "app/notice.h"
#include "app/redraw.h"
#include "app/screen.h"
#include "content/catalog_progress.h"

/// A step through a menu, waiting for its frame. Each frame answers one, so that each is answered
/// against the picture that it was aimed at.
typedef struct AzQueuedInput {
    AzMenuStep step;
    AzVec2 pointer;
} AzQueuedInput;

/// The state of the player's devices, which lasts from screen to screen.
typedef struct AzAppInput {
    AzControls controls;
    AzFingers fingers;
    bool for_fingers; ///< Pages are laid out for them.
    AZ_ARRAY(AzQueuedInput) queue;
    double pointer_moved_at; ///< On the app's clock.
    bool inspecting;         ///< F3 has turned the inspector on.
} AzAppInput;

/// What has gone wrong badly enough to show in the exit status.
typedef struct AzAppFailure {
    bool fatal; ///< The game has quit because of `error`.
    AzError error;
    bool lost_recording; ///< The last recording could not be written.
} AzAppFailure;

/// What all screens share. Each keeps the rest to itself.
typedef struct AzApp {
    const AzData *data;
    char *user_folder;        ///< NULL if there is none.
    const AzBrowser *browser; ///< NULL on a desktop.
    AzWords words;
    AzCatalog catalog;
    AzSettings settings;
    AzProgress progress;

    AzRenderer *renderer;
    AzUi ui;                     ///< Whoever has the window keeps its `screen` up to date.
    const char *widget_log_path; ///< From AZIMUTH_WIDGET_LOG, for tests; or NULL.
    AzWidgetLog widget_log;
    AzAudioState audio;
    AzAppInput input;
    AzClock clock;
    AzRedraw redraw;
    uint64_t layout_hash; ///< Of the size, the screens and the notice, to tell when they change.

    AzScreenStack screens;
    AzNotice notice;
    AzRect notice_place; ///< Where a tap puts it away. It has no width if there is nowhere.
    bool quit;
    AzAppFailure failure;
} AzApp;

/// Starts at the title. Needs a current OpenGL context. `user_folder` may be NULL. Close it even
/// if this fails.
bool az_app_open(AzApp *app, const AzData *data, const char *user_folder, AzError *error);
void az_app_close(AzApp *app);

/// Mouse positions must be in the framebuffer's pixels. Fingers' are as SDL gives them.
void az_app_handle(AzApp *app, const SDL_Event *event);

/// Makes every finger that is down let go of what it holds, without choosing anything.
void az_app_cancel_fingers(AzApp *app);

/// Lets that much real time pass. Returns false if a frame would only repeat the last one.
bool az_app_advance(AzApp *app, double seconds);

/// Draws into the bound framebuffer, answers the next menu input, and brings `audio` up to date.
void az_app_draw(AzApp *app);

/// For the window.
AzPhrase az_app_title(const AzApp *app);

/// Shows why something that the player asked for was not done, in place of any other notice.
static inline void az_app_show_error(AzApp *app, const char *text)
{
    az_notice_release(&app->notice);
    az_notice_add_error(&app->notice, text, app->clock.seconds);
}

/// Likewise, but under any error that is still showing.
static inline void az_app_add_error(AzApp *app, const char *text)
{
    az_notice_add_error(&app->notice, text, app->clock.seconds);
}

/// Briefly says that something has been done.
static inline void az_app_show_news(AzApp *app, const char *text)
{
    az_notice_show_news(&app->notice, text, app->clock.seconds);
}

/// Puts the text on the clipboard, and shows `news`, or else why it could not.
static inline void az_app_copy_text(AzApp *app, const char *text, const char *news)
{
    if (SDL_SetClipboardText(text) == 0) {
        az_app_show_news(app, news);
    } else {
        az_app_show_error(app, SDL_GetError());
    }
}

/// Quits, because of what has been written to `failure.error`.
static inline void az_app_abort(AzApp *app)
{
    app->failure.fatal = true;
    app->quit = true;
}
