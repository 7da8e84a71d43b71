// The inspector in a level: its overlay, or the visibility tree's layers pulled apart. The game
// goes on under both.
#pragma once

#include "app/app.h"
#include "render/layers_view.h"
#include "ui/inspector.h"

/// Starts zeroed.
typedef struct AzInspection {
    AzInspector inspector;
    AzLayersView *layers; ///< NULL until they are first shown.
    bool apart;           ///< They are asked for,
    double spread;        ///< and have come this far, from 0 to 1.
    double degrees;
} AzInspection;

/// The right stick turns the layers.
void az_inspection_advance(AzInspection *inspection, const AzApp *app, double seconds);

/// A drag turns the layers. Without them, a click copies the address of the floor that it is on.
/// Returns whether it has used a click up.
bool az_inspection_follow_mouse(AzInspection *inspection, const SDL_Event *event);

/// Draws the level too.
void az_inspection_draw(AzInspection *inspection, AzApp *app, AzLoadedLevel *level,
                        const AzView *view);

/// Leaves it zeroed.
void az_inspection_release(AzInspection *inspection);
