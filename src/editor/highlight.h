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

/// What a seam of that width would take there. A width of 0 stands for all of the edge.
void az_highlight_edge(AzWorkspace *workspace, AzBorder border, double width, AzEmphasis emphasis);

/// A circle round a pose, with its radius in the floor's own units.
void az_highlight_circle(AzWorkspace *workspace, AzPose centre, double radius, AzEmphasis emphasis);

void az_highlight_tile(AzWorkspace *workspace, int tile, AzEmphasis emphasis);

void az_highlight_item(AzWorkspace *workspace, AzItem item, AzEmphasis emphasis);

/// The item under the cursor, unless that is only floor.
void az_highlight_hovered(AzWorkspace *workspace);

/// The selection, with a dot on each end that can be dragged.
void az_highlight_selection(AzWorkspace *workspace);
