// What the pointer is on: a place, through however many links, and the item that lies there.
#pragma once

#include "map/edit/item.h"
#include "render/scene.h"
#include "ui/layout.h"

/// How near the pointer must be to a line or to a tiny image.
#define AZ_NEAR_PIXELS 7

/// How far into a wall the pointer still counts as on the floor.
#define AZ_INTO_WALL_PIXELS 16

/// The place in the world that is under the pointer.
typedef struct AzCursor {
    bool in_disc;
    AzVec2 offset; ///< The walk from the eye that the pointer stands for. Zero on the atlas.
    AzPose pose;   ///< Where that walk ends, or is stopped.
    double beyond; ///< How many pixels the pointer is past the wall that stopped it, or 0.
    double pixel;  ///< In the eye's units.
} AzCursor;

/// The view must have an `eye`.
AzCursor az_cursor_at(const AzWorld *world, const AzView *view, AzVec2 pointer, unsigned blocks);

/// Whether it is on the floor, or on a wall's drawn thickness.
bool az_cursor_is_on_floor(const AzCursor *cursor);

/// The item under the cursor: an object before a line, and a line before the floor. In the dark it
/// is the map.
AzItem az_pick(const AzDocument *document, const AzGame *game, const AzScene *scene,
               const AzCursor *cursor);

/// The same where there is no object. `face` is the one under the pointer, or NULL.
AzItem az_pick_face_or_floor(const AzDocument *document, const AzLevel *level,
                             const AzCursor *cursor, const AzFace *face);

/// How near to its point a click picks a cone.
double az_cone_reach(const AzDocument *document, AzItem cone);

/// Only the level's first objects are in the map's `objects`, and so can be picked. The rest come
/// from boards' rows and the like.
int az_count_listed_objects(const AzDocument *document);

/// Adds the items whose places the scene shows within a rectangle of the screen.
void az_pick_in_box(const AzDocument *document, const AzGame *game, const AzScene *scene,
                    AzRect box, AzItems *items);
