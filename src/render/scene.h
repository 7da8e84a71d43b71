// One frame of a game as plain lists. Building it needs no OpenGL, and only reads the game.
#pragma once

#include "base/message.h"
#include "render/backdrop.h"
#include "render/floors.h"
#include "render/icons.h"
#include "render/patch_contents.h"

/// The share of the disc's radius over which the view fades out.
#define AZ_RIM_FADE 0.1

/// Starts zeroed, and serves one game. Its memory is reused from frame to frame.
typedef struct AzScene {
    AzView view;
    double reach;      ///< How far it goes: the view's radius, unless a budget ran out.
    unsigned features; ///< The whole level's: see render/features.h.
    AzSight sight;
    AzPatchContents contents;

    AzBackdrop backdrop;
    AzFloors floors;
    AzStrokes lines;
    AzMarkStrips marks; ///< Within a piece, from the lowest up.
    AzStrokes overlay;  ///< The soft edges of shadows.
    AzIcons icons;

    // Scratch.
    AzQuads quads;
    AzOccluders occluders;
    AzPieceImages images;
} AzScene;

/// Brings only `contents` up to date. Building does this too.
void az_scene_update_contents(AzScene *scene, const AzGame *game, const AzView *view);

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view);

/// Transfers all that az_renderer_draw reads, which does not need the game any more. The view must
/// have no `eye` and no `extra`.
void az_scene_transfer(AzMessage *message, AzScene *scene);

/// How many pixels from the centre the picture ends.
static inline double az_scene_rim(const AzScene *scene)
{
    const AzView *view = &scene->view;
    return az_min(az_view_pixels(view, scene->reach), (1 - view->closed) * view->disc);
}

void az_scene_release(AzScene *scene);
