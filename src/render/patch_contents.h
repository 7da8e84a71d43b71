// Which lines and marks lie in each patch.
//
// Objects are indexed by the patches that they overlap, and only those that can move are indexed
// again for each frame. A patch's lists are made when it is first seen in a frame. So a frame costs
// what moves and what is in sight, whatever the size of the map.
#pragma once

#include "game/game.h"
#include "objects/gui.h"
#include "render/floors.h"
#include "render/footprints.h"
#include "render/marks.h"

/// One patch's ranges in `lines` and `marks` below, each in drawing order.
typedef struct AzPatchList {
    int first_line, line_count;
    int first_mark, mark_count;
    AzFloorLook floor;
} AzPatchList;

/// Starts zeroed, and serves one game.
typedef struct AzPatchContents {
    const AzLevel *level; ///< That game's.
    bool joins_sectors;   ///< Set it before the first frame: see render/sector_join.h.
    AzGui gui;
    AZ_ARRAY(AzLine) lines;
    AZ_ARRAY(AzMark) marks;

    AzPresences objects, dots;
    AzFootprints footprints;
    AzInts line_heads, next_lines; ///< For each patch, a chain through the gui's lines.
    bool indexed, plain;
    unsigned revision; ///< The stage's, when all objects were last indexed.
    AzInts movers;     ///< The objects that could move in the last frame, or had a motion.
    AzSpread spread;
    AZ_ARRAY(struct AzStackedDisc) stack; ///< Scratch, for sorting one patch's discs.
    AZ_ARRAY(AzPatchList) lists;          ///< By patch. `first_mark` is AZ_NONE until it is made.
    AzInts listed_patches;
} AzPatchContents;

/// Begins a frame.
void az_patch_contents_update(AzPatchContents *contents, const AzGame *game, const AzView *view);

/// Asking for another patch may move `lines` and `marks`.
const AzPatchList *az_patch_contents_of(AzPatchContents *contents, const AzGame *game,
                                        AzPatchId patch);

void az_patch_contents_release(AzPatchContents *contents);
