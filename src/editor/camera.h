// Flying and zooming. The camera's pose is the open map's `eye`, which carries it across edits.
#pragma once

#include "editor/open_map.h"

#include <SDL.h>

typedef struct AzCamera {
    double zoom;
    unsigned held_keys;   ///< A bit for each of the keys that fly.
    bool follows_pointer; ///< The right button is held.
    unsigned moves; ///< Goes up at each move, after which places are seen elsewhere on the screen.
} AzCamera;

/// These two ignore a key that does not fly.
void az_camera_hold_key(AzCamera *camera, SDL_Scancode key);
void az_camera_release_key(AzCamera *camera, SDL_Scancode key);

/// Lets go of all keys and buttons.
void az_camera_stop(AzCamera *camera);

void az_camera_zoom(AzCamera *camera, int steps);
void az_camera_magnify(AzCamera *camera, double factor);

/// Makes a walk from the eye, through any wall that has floor behind it.
void az_camera_move(AzCamera *camera, AzOpenMap *map, AzVec2 offset);

/// Moves as the held keys say, or towards `pointer`, a walk from the eye. It goes through any wall
/// that has floor behind it. Returns whether it moved.
bool az_camera_fly(AzCamera *camera, AzOpenMap *map, double view_radius, AzVec2 pointer, bool fast,
                   double seconds);

/// Goes to the item, if that has a place.
void az_camera_go_to(AzCamera *camera, AzOpenMap *map, AzItem item);
