// The tools that help the player to think: the atlas, hints, trails, markers, the timeline, seeing
// farther and the inspector. None of them changes how the game plays.
#pragma once

#include "app/play/atlas_panel.h"
#include "app/play/framing.h"
#include "app/play/hints.h"
#include "app/play/inspection.h"
#include "app/play/scrubber.h"
#include "app/play/session.h"
#include "app/play/trails.h"
#include "ui/hud.h"

/// Starts zeroed, but for the two borrowed pointers, and must not move.
typedef struct AzPlayTools {
    AzLoadedLevel *level;
    AzSession *session;

    bool is_pure_board;
    AzAtlasPanel atlas;
    AzHints hints;
    AzScrubber scrubber;
    AzTrails trails;
    AzFraming framing;
    AzInspection inspection;
    AzGui lines; ///< What they add to the world.
} AzPlayTools;

/// Call it whenever the level has a new game.
void az_play_tools_attach(AzPlayTools *tools, const AzApp *app);

/// While this is so, the game must not be ticked, and may be at any moment.
bool az_play_tools_hold_time(const AzPlayTools *tools);

/// A win that the timeline only foretells is none.
static inline bool az_play_tools_see_win(const AzPlayTools *tools)
{
    return tools->level->game->stage.state.won && !tools->scrubber.timeline.open;
}

/// Closes whatever holds time, and gives the game back as it was.
void az_play_tools_put_away(AzPlayTools *tools, const AzApp *app);

/// Whether a tool would answer that action now.
bool az_play_tools_offer(const AzPlayTools *tools, const AzApp *app, AzAction action);

/// Adds a button for each such action.
void az_play_tools_add_buttons(const AzPlayTools *tools, const AzApp *app, AzHud *hud);

/// These two return whether a tool has used the action or the event up. `takes_click` is false if
/// the pointer is on a button or a card.
bool az_play_tools_act(AzPlayTools *tools, AzApp *app, AzAction action);
bool az_play_tools_follow_mouse(AzPlayTools *tools, const AzApp *app, const SDL_Event *event,
                                bool takes_click);

/// Follows a finger that came down on the timeline, or on the atlas while that is large.
void az_play_tools_follow_finger(AzPlayTools *tools, const AzGesture *gesture);

void az_play_tools_advance(AzPlayTools *tools, AzApp *app, double seconds);

/// Draws the disc and the atlas, with what the tools add. `effects` is as for az_level_view.
/// Returns the whole view.
AzView az_play_tools_draw_level(AzPlayTools *tools, AzApp *app, const AzPlayLayout *layout,
                                AzView effects);

/// Adds the card of the tool that is open. Returns false if none is.
bool az_play_tools_add_card(const AzPlayTools *tools, const AzApp *app, const AzView *view,
                            AzCards *cards);

/// Put them away first. It needs no game.
void az_play_tools_release(AzPlayTools *tools);
