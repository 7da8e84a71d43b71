// The stack of screens. The top one has the devices and the window.
//
// A screen is one file in app/screens, with a private struct and a table of hooks. It opens a
// screen above itself by calling that one's `open` function, and learns how it ended from an
// outcome that it lends. Whatever else it wants done, it sends down the stack as a request. So no
// screen knows what opened it, and none reads another's state.
#pragma once

#include "app/controls.h"
#include "app/loaded_level.h"
#include "ui/fingers.h"

typedef struct AzApp AzApp;

typedef enum AzRequestKind {
    AZ_REQUEST_PLAY,    ///< Play the map at `path`, or show the pack there.
    AZ_REQUEST_EDIT,    ///< Edit the map at `path`, from where the player of `game` is.
    AZ_REQUEST_LEVELS,  ///< Show the list of levels, at the map at `path` if there is one.
    AZ_REQUEST_ENDING,  ///< Show the ending of the pack whose last level is at `path`.
    AZ_REQUEST_ENDLESS, ///< Play the puzzle that `endless` chooses.
    AZ_REQUEST_NEXT,    ///< Go on to another puzzle, from one that Endless made.
    AZ_REQUEST_KEEP,    ///< Keep that puzzle, or a link's map at `path`, among the player's own.
    AZ_REQUEST_QUIT,
} AzRequestKind;

/// Its pointers last only while it is being answered.
typedef struct AzRequest {
    AzRequestKind kind;
    const char *path;
    const AzGame *game;
    const struct AzEndlessChoice *endless;
} AzRequest;

/// What a kind of screen does. `self` is its state. Every hook but `draw` may be NULL.
typedef struct AzScreenType {
    /// It is a menu beside the screen below, which goes on being advanced, heard and seen.
    bool overlay;
    /// It reads the devices itself, in `intercept`, so they make no actions and no menu input.
    bool raw_input;

    /// Sees each event before anything else does. Returns true to use it up.
    bool (*intercept)(AzApp *app, void *self, const SDL_Event *event);
    /// Gets an event with the action that it pressed, if any. Returns true to keep it from
    /// becoming menu input.
    bool (*handle)(AzApp *app, void *self, const SDL_Event *event, AzAction action);
    /// Gets what a finger does. Returns true to keep a tap from becoming a click in a menu, and a
    /// drag from scrolling.
    bool (*touch)(AzApp *app, void *self, const AzGesture *gesture);
    /// Lets real time pass. Returns true if something has changed with no event to cause it: see
    /// app/redraw.h.
    bool (*advance)(AzApp *app, void *self, double seconds);
    /// Draws it, and answers the frame's menu input.
    void (*draw)(AzApp *app, void *self);
    /// Draws what shows of it under an overlay.
    void (*draw_backdrop)(AzApp *app, void *self);
    /// Adds its sounds to the app's `audio`.
    void (*add_sounds)(AzApp *app, void *self);
    /// How far down the window a notice may reach, in pixels, if not to its foot.
    double (*notice_bottom)(const void *self);
    /// The window's title.
    AzPhrase (*title)(const AzApp *app, const void *self);
    /// The level that it is playing.
    const AzLoadedLevel *(*level)(const void *self);
    /// Returns false to pass the request on to the screen below.
    bool (*answer)(AzApp *app, void *self, const AzRequest *request);
    /// It is on top again, and those that were above it have closed.
    void (*resume)(AzApp *app, void *self);
    /// Releases what it holds. The stack then frees `self`.
    void (*close)(AzApp *app, void *self);
} AzScreenType;

typedef struct AzOpenScreen {
    const AzScreenType *type;
    void *self;
    bool covered; ///< Another has been opened above it since it was last on top.
    bool ended;   ///< It is waiting for az_screens_close_ended.
} AzOpenScreen;

/// From the bottom up. Starts zeroed.
typedef AZ_ARRAY(AzOpenScreen) AzScreenStack;

/// What a `title` hook returns for a page of that name.
static inline AzPhrase az_screen_title(const char *name)
{
    return az_phrase("{} - Azimuth", name);
}

/// Opens a screen on top, and returns its state, which is `size` zeroed bytes.
void *az_screens_push(AzApp *app, const AzScreenType *type, size_t size);

/// Ends a screen and all above it. Their state stays valid until the running hook has returned.
void az_screens_end(AzApp *app, const void *self);

/// Likewise, but the screen itself goes on.
void az_screens_end_above(AzApp *app, const void *self);

/// Offers the request to each screen from the top down, until one answers.
void az_screens_request(AzApp *app, AzRequest request);

/// Closes the screens that have ended, and resumes one that they uncover. Call it between hooks.
void az_screens_close_ended(AzApp *app);

/// These need a screen that has not ended. The second passes over overlays.
AzOpenScreen az_screens_top(const AzApp *app);
AzOpenScreen az_screens_base(const AzApp *app);
