// One frame of a game as plain lists. Building it needs no OpenGL, and only reads the game.
#pragma once

#include "render/figures.h"
#include "render/floors.h"

/// Starts zeroed, and serves one game. Its memory is reused from frame to frame.
typedef struct AzScene {
    AzView view;
    double reach; ///< How far it goes: the view's radius, unless a budget ran out.
    AzSight sight;
    AzFigures figures;
    AzFloorStrips floors; ///< Parents before children.
    AzMarkStrips marks;   ///< Within a piece, from the lowest up.
    AzQuads quads;
} AzScene;

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view);

void az_scene_release(AzScene *scene);
