// Lines and dots that tools draw in the world, where they show in every image of their place.
#pragma once

#include "editor/workspace.h"
#include "map/edit/borders.h"

/// They differ in width as well as in colour.
typedef enum AzEmphasis {
    AZ_HOVERED, ///< What a click would take.
    AZ_CHOSEN,  ///< What a click has taken.
} AzEmphasis;

/// For drawing into the viewport's `highlights` directly.
AzNib az_highlight_style(const AzWorkspace *workspace, AzEmphasis emphasis);

void az_highlight_place(AzWorkspace *workspace, AzPose pose, AzEmphasis emphasis);

/// Every edge that a seam on this one would take.
void az_highlight_edge(AzWorkspace *workspace, AzBorder border, AzEmphasis emphasis);

void az_highlight_tile(AzWorkspace *workspace, int tile, AzEmphasis emphasis);

void az_highlight_item(AzWorkspace *workspace, AzItem item, AzEmphasis emphasis);

/// The item under the cursor, unless that is only floor.
void az_highlight_hovered(AzWorkspace *workspace);

/// The selection, with a dot on each end that can be dragged.
void az_highlight_selection(AzWorkspace *workspace);
