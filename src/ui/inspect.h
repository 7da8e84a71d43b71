// The designer's overlay: names, edges, links, cone angles, shapes, and what the pointer is on.
#pragma once

#include "render/scene.h"
#include "ui/layout.h"
#include "ui/widget_log.h"

/// Starts zeroed.
typedef struct AzInspector {
    bool shown;
    AzVec2 pointer;
    double frame_ms;
    bool copied;   ///< What the pointer is on is what was last copied.
    char *address; ///< Of what the pointer is on, as JSON. NULL if that is not floor.
    AzPose pointed;
    AzWidgetLog *log; ///< Unless it is NULL, it gets the place of each line in the list of links.
} AzInspector;

/// Draws over a scene that was built with `inspect`, and brings `address` up to date.
void az_inspector_draw(AzInspector *inspector, AzCanvas *canvas, const AzGame *game,
                       const AzScene *scene);

void az_inspector_release(AzInspector *inspector);
