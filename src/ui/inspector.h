// The designer's overlay: names, edges, links, cone angles, shapes, and what the pointer is on.
#pragma once

#include "render/scene.h"
#include "ui/widgets.h"

/// Starts zeroed.
typedef struct AzInspector {
    double frame_ms;
    bool copied;   ///< What the pointer is on is what was last copied.
    char *address; ///< Of what the pointer is on, as JSON. NULL if that is not floor.
    AzPose pointed;
} AzInspector;

/// Draws over a scene that was built with `inspect`, and brings `address` up to date.
void az_inspector_draw(AzInspector *inspector, const AzUi *ui, const AzGame *game,
                       const AzScene *scene);

void az_inspector_release(AzInspector *inspector);
