// The atlas and the model while a level is played: small beside the disc, or large in its place,
// on request and after a win.
#pragma once

#include "app/app.h"
#include "ui/atlas_view.h"
#include "ui/cards.h"

/// Starts zeroed.
typedef struct AzAtlasPanel {
    AzAtlasView *view;
    bool withheld;    ///< Nothing shows until a win. Its owner sets this.
    AzAtlasMode mode; ///< What the view was last told to show.
    AzRect area;      ///< Where it was last drawn.

    bool large;
    double large_seconds; ///< For which it has been.
    int zoom_steps;

    double won_seconds; ///< For which the level has been won.
    bool celebrated;    ///< This win has been shown.

    bool dragging;
    AzVec2 held_at; ///< Where the pointer last was.
    double dragged; ///< Pixels since the button went down.
} AzAtlasPanel;

/// Call it whenever the level has a new game.
void az_atlas_panel_attach(AzAtlasPanel *panel, const char *shader_folder);

/// Makes it large, or small again. After a win, the route is drawn anew.
void az_atlas_panel_toggle(AzAtlasPanel *panel, const AzSettings *settings);

/// While it is large, "use" folds and unfolds it, and "farther" zooms in steps. Returns whether the
/// action was one of those.
bool az_atlas_panel_act(AzAtlasPanel *panel, const AzGame *game, const AzSettings *settings,
                        AzAction action);

/// A drag moves it, the wheel zooms it, and a click makes it large. `takes_click` is false if the
/// pointer is on a button or a card. Returns whether it has used the event up.
bool az_atlas_panel_follow_mouse(AzAtlasPanel *panel, const AzApp *app, const SDL_Event *event,
                                 bool takes_click);

/// Soon after `is_won` turns true, the panel grows large and folds into the model.
void az_atlas_panel_advance(AzAtlasPanel *panel, AzApp *app, const AzGame *game, bool is_won,
                            double seconds);

/// How far the disc has closed to make way for that, as in AzView.
double az_atlas_panel_disc_closed(const AzAtlasPanel *panel);

/// `area` may have no width. `view` is the disc's, with no trail among its `extra` lines.
void az_atlas_panel_draw(AzAtlasPanel *panel, AzApp *app, const AzLoadedLevel *level, AzRect area,
                         const AzView *view);

/// The card that goes with the large one.
void az_atlas_panel_add_card(const AzAtlasPanel *panel, AzCards *cards);

/// Leaves it zeroed.
void az_atlas_panel_release(AzAtlasPanel *panel);
