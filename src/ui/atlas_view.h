// A game seen from outside, in a rectangle of the window: as its atlas, or as the model that the
// atlas folds into. It only reads the game.
#pragma once

#include "game/game.h"
#include "render/canvas.h"
#include "render/pictures.h"
#include "render/view.h"

typedef enum AzAtlasMode {
    AZ_ATLAS_FLAT,
    AZ_ATLAS_MODEL, ///< A map that has no model stays flat.
} AzAtlasMode;

typedef struct AzAtlasView AzAtlasView;

/// What to draw in one frame. All is borrowed.
typedef struct AzAtlasFrame {
    const AzGame *game;
    const AzPictures *pictures;
    AzRect area;
    /// The window's size, `lag`, `eye`, `extra`, `drain`, `bare_floors` and `reduced_motion` are
    /// taken from this.
    const AzView *view;
    bool route;   ///< Draw the way that the player has come.
    double faded; ///< From 0, to 1 for nothing but the background.
    /// The model is left to az_atlas_view_prepare, and a fold waits for it. Otherwise the first
    /// frame that needs it makes all of it.
    bool gradual;
} AzAtlasFrame;

/// It starts flat. The folder is borrowed, and shaders are compiled when they are first needed.
AzAtlasView *az_atlas_view_create(const char *shader_folder);

/// Needs the OpenGL context that it drew with. Accepts NULL.
void az_atlas_view_destroy(AzAtlasView *view);

/// Call it whenever the game is replaced by another. It keeps the mode, the zoom and the turn.
void az_atlas_view_forget(AzAtlasView *view);

/// Starts to fold or unfold, or with `at_once` is there already.
void az_atlas_view_show(AzAtlasView *view, AzAtlasMode mode, bool at_once);

/// For a win: starts flat, folds into the model, draws the route from its start, and goes slowly
/// round once unless it is dragged. With `at_once` it is all there, and still.
void az_atlas_view_celebrate(AzAtlasView *view, bool at_once);

/// Lets time pass. Call it once for each frame.
void az_atlas_view_advance(AzAtlasView *view, double seconds);

/// Does one frame's share of making the model. Returns false if it was already made.
bool az_atlas_view_prepare(AzAtlasView *view, const AzGame *game);

/// Turns the model, or slides an atlas that is zoomed in, as a drag of that many
/// pixels would. For a key or a stick, about 400 pixels a second feels right.
void az_atlas_view_drag(AzAtlasView *view, AzVec2 pixels);

/// Magnifies by a factor about a pixel of the window. It never shrinks past showing everything.
void az_atlas_view_zoom(AzAtlasView *view, double factor, AzVec2 about);

/// Paints over its area of the bound framebuffer at once, and adds the seams' labels to the canvas.
/// Fails if a shader does not compile.
bool az_atlas_view_draw(AzAtlasView *view, const AzAtlasFrame *frame, AzCanvas *canvas,
                        AzError *error);

// The rest answer for the last frame that was drawn, which must have been of this world.

/// False once it has tried to make the model, and the map has none.
bool az_atlas_view_has_model(const AzAtlasView *view);

/// The floor at a pixel of the flat atlas. The pose's v1 points to the right of the window, and its
/// v2 up. False if there is none.
bool az_atlas_view_pick(const AzAtlasView *view, const AzWorld *world, AzVec2 pixel, AzPose *pose);

/// The nearest edge, link or wall within `reach` pixels, or AZ_NONE. `pose` gets its nearest point,
/// on the face's front.
AzFaceId az_atlas_view_pick_face(const AzAtlasView *view, const AzWorld *world, AzVec2 pixel,
                                 double reach, AzPose *pose);

/// The pixel of the flat atlas that shows a point. False if its patch is left out.
bool az_atlas_view_locate(const AzAtlasView *view, AzPatchId patch, AzVec3 point, AzVec2 *pixel);
