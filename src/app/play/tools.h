// The tools that help the player to think: hints, trails, markers, the timeline and seeing farther.
// None of them changes how the game plays.
#pragma once

#include "app/app.h"
#include "app/play/hints.h"
#include "app/play/scrubber.h"
#include "app/play/trails.h"
#include "app/session.h"

/// Starts zeroed, but for the two borrowed pointers, and must not move.
typedef struct AzPlayTools {
    AzLoadedLevel *level;
    AzSession *session;

    bool is_pure_board;
    AzHints hints;
    AzScrubber scrubber;
    AzTrails trails;
    double farther; ///< From 0, to 1 while the key is held.
    AzGui lines;    ///< What they add to the world.
} AzPlayTools;

/// Call these after the level's game is made, and before it is destroyed.
void az_play_tools_attach(AzPlayTools *tools);
void az_play_tools_detach(AzPlayTools *tools);

AzHintSource az_play_tools_hints(const AzPlayTools *tools, const AzApp *app);

/// While this is so, the game may be at any moment, and must not be ticked.
static inline bool az_play_tools_hold_time(const AzPlayTools *tools)
{
    return tools->scrubber.timeline.open;
}

/// Closes whatever holds time, and gives the game back as it was.
void az_play_tools_put_away(AzPlayTools *tools);

/// Whether a tool would answer that action now.
bool az_play_tools_offer(const AzPlayTools *tools, const AzApp *app, AzAction action);

/// Returns whether a tool has used the action up.
bool az_play_tools_act(AzPlayTools *tools, AzApp *app, AzAction action);

/// `takes_click` is false if the pointer is on a button or a card.
void az_play_tools_follow_mouse(AzPlayTools *tools, const AzApp *app, const SDL_Event *event,
                                bool takes_click);

void az_play_tools_advance(AzPlayTools *tools, AzApp *app, double seconds);

/// Draws the level in a square, with what the tools add. `effects` is as for az_level_view. Returns
/// the whole view.
AzView az_play_tools_draw_level(AzPlayTools *tools, AzApp *app, AzRect square, AzView effects);

/// Adds the card of the tool that is open. Returns false if none is.
bool az_play_tools_add_card(const AzPlayTools *tools, const AzApp *app, const AzView *view,
                            AzCards *cards);
