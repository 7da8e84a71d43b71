// The picture of the open map: its scene, its textures, and the lines that are drawn over it.
#pragma once

#include "base/watch.h"
#include "editor/open_map.h"
#include "editor/status.h"
#include "render/renderer.h"
#include "ui/layout.h"

/// Starts zeroed.
typedef struct AzViewport {
    AzScene scene;
    AzGui highlights; ///< The scene shows them in every image of their place.
    AzPictures pictures;
    AzWatch picture_files;
    bool sees_through_walls; ///< Takes effect with the next level.
} AzViewport;

/// Call it whenever the map has a new level, and then build the scene.
void az_viewport_set_level(AzViewport *viewport, AzOpenMap *map, AzStatus *status);

void az_viewport_build(AzViewport *viewport, const AzOpenMap *map, double zoom, AzWindowSize screen,
                       AzRect area);

/// Loads the pictures again if one of their files has changed, and returns whether one has.
bool az_viewport_follow_pictures(AzViewport *viewport, const AzOpenMap *map, AzStatus *status,
                                 double now);

void az_viewport_release(AzViewport *viewport);
