// Which lines and marks lie in each patch.
//
// The pictures of objects are filed by patch, and only those that can move are filed again for each
// frame. A patch's list of marks is made when the patch is first seen in a frame. So a frame costs
// what moves and what is in sight, whatever the size of the map.
#pragma once

#include "game/game.h"
#include "objects/gui.h"
#include "render/floors.h"
#include "render/footprints.h"
#include "render/marks.h"

/// Slices of the figures' lines and marks, each from the lowest up.
typedef struct AzFigureList {
    int first_line, line_count;
    int first_mark, mark_count;
    AzFloorLook floor;
} AzFigureList;

/// Starts zeroed, and serves one game.
typedef struct AzFigures {
    AzGui gui;
    AZ_ARRAY(AzLine) lines;
    AZ_ARRAY(AzMark) marks;

    AzPresences objects, dots;
    AzFootprints footprints;
    AzInts line_heads, next_lines; ///< For each patch, a chain through the gui's lines.
    bool filed, plain;
    unsigned revision;
    AzInts movers; ///< As last filed.
    AzSpread spread;
    AZ_ARRAY(struct AzLayered) layered;
    AZ_ARRAY(AzFigureList) lists; ///< By patch. `first_mark` is AZ_NONE until it is made.
    AzInts listed_patches;
} AzFigures;

/// Begins a frame.
void az_figures_update(AzFigures *figures, const AzGame *game, const AzView *view);

/// Asking for another patch may move `lines` and `marks`.
const AzFigureList *az_figures_in(AzFigures *figures, const AzGame *game, int patch);

void az_figures_release(AzFigures *figures);
