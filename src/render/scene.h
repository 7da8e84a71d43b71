// One frame of a game as plain lists. Building it needs no OpenGL, and only reads the game.
#pragma once

#include "game/game.h"
#include "render/floors.h"
#include "render/marks.h"

/// Starts zeroed, and serves one game. Its memory is reused from frame to frame.
typedef struct AzScene {
    AzView view;
    AzSight sight;
    AzFloorStrips floors; ///< Parents before children.
    AzMarkStrips marks;   ///< Within a piece, from the lowest up.

    AzPresences presences; ///< The objects' pictures, by patch.
    bool filed;
    AzSpread spread;
    AzQuads quads;
    AZ_ARRAY(struct AzLayered) layered;
    AZ_ARRAY(struct AzPatchMarks) patch_marks;
    AzInts seen_patches;
} AzScene;

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view);

void az_scene_release(AzScene *scene);
