#include "editor/atlas_pane.h"

/// The atlas's scale is measured over a step of this length.
#define SCALE_STEP 0.001

void az_atlas_pane_forget(AzAtlasPane *pane)
{
    az_atlas_view_forget(pane->view);
    pane->is_drawn = false;
}

bool az_atlas_pane_locate(const AzAtlasPane *pane, const AzPose *pose, AzVec2 *pixel)
{
    return pane->is_drawn && az_atlas_view_locate(pane->view, pose->patch, pose->frame.p, pixel);
}

// The pixels in one of the pose's units, or 0 if it does not show.
static double scale_at(const AzAtlasPane *pane, const AzWorld *world, const AzPose *pose)
{
    AzPose beside = *pose;
    beside.frame = az_frame_advance(az_world_curvature(world, pose->patch), pose->frame,
                                    SCALE_STEP * pose->size);
    AzVec2 a;
    AzVec2 b;
    return az_atlas_pane_locate(pane, pose, &a) && az_atlas_pane_locate(pane, &beside, &b)
               ? az_length2(az_subtract2(a, b)) / SCALE_STEP
               : 0;
}

bool az_atlas_pane_draw(AzAtlasPane *pane, const AzOpenMap *map, const AzViewport *viewport,
                        AzCanvas *canvas, AzRect area, AzError *error)
{
    AzAtlasFrame frame = {.game = map->game,
                          .pictures = &viewport->pictures,
                          .area = area,
                          .view = &viewport->scene.view};
    pane->is_drawn = az_atlas_view_draw(pane->view, &frame, canvas, error);
    pane->pixel = 1 / az_max(scale_at(pane, &map->game->level->world, &map->eye), 1);
    return pane->is_drawn;
}

AzCursor az_atlas_pane_cursor(const AzAtlasPane *pane, const AzOpenMap *map, AzVec2 pointer)
{
    const AzWorld *world = &map->game->level->world;
    AzCursor cursor = {.pose = map->eye, .pixel = pane->pixel};
    AzPose pose;
    if (!pane->is_drawn) {
        return cursor;
    }
    cursor.in_disc = az_atlas_view_pick(pane->view, world, pointer, &pose);
    if (!cursor.in_disc && az_atlas_view_pick_face(pane->view, world, pointer, AZ_INTO_WALL_PIXELS,
                                                   &pose) != AZ_NONE) {
        cursor.in_disc = true;
        cursor.beyond = 1;
    }
    if (cursor.in_disc) {
        cursor.pose = pose;
    }
    return cursor;
}

// Of the objects under the pointer, the one whose centre is nearest.
static AzItem object_at(const AzAtlasPane *pane, const AzOpenMap *map, AzVec2 pointer)
{
    const AzLevel *level = map->game->level;
    AzItem found = {0};
    double least = AZ_FAR;
    for (AzObjectId id = az_count_listed_objects(&map->document) - 1; id >= 0; id--) {
        const AzObject *object = &level->objects.items[id];
        AzVec2 at;
        if (object->shape == AZ_SHAPE_SEGMENT || !az_atlas_pane_locate(pane, &object->pose, &at)) {
            continue;
        }
        double distance = az_length2(az_subtract2(at, pointer));
        double radius = object->radius * scale_at(pane, &level->world, &object->pose);
        if (distance < az_min(least, az_max(radius, AZ_NEAR_PIXELS))) {
            found = (AzItem){AZ_ITEM_OBJECT, id};
            least = distance;
        }
    }
    return found;
}

AzItem az_atlas_pane_pick(const AzAtlasPane *pane, const AzOpenMap *map, AzVec2 pointer)
{
    const AzWorld *world = &map->game->level->world;
    AzCursor cursor = az_atlas_pane_cursor(pane, map, pointer);
    AzItem object = object_at(pane, map, pointer);
    if (!cursor.in_disc || object.kind == AZ_ITEM_OBJECT) {
        return object;
    }
    AzFaceId id = az_atlas_view_pick_face(pane->view, world, pointer, AZ_NEAR_PIXELS, &(AzPose){0});
    const AzFace *face = id != AZ_NONE ? az_world_face(world, id) : NULL;
    bool is_drawn = face && (face->link == AZ_NONE || !az_world_link(world, face->link)->quiet);
    return az_pick_face_or_floor(&map->document, map->game->level, &cursor, is_drawn ? face : NULL);
}

static bool is_in_box(const AzAtlasPane *pane, const AzPose *pose, AzRect box)
{
    AzVec2 at;
    return az_atlas_pane_locate(pane, pose, &at) && az_rect_contains(box, at);
}

void az_atlas_pane_pick_in_box(const AzAtlasPane *pane, const AzOpenMap *map, AzRect box,
                               AzItems *items)
{
    const AzLevel *level = map->game->level;
    int listed = az_count_listed_objects(&map->document);
    for (AzObjectId id = 0; id < listed; id++) {
        const AzObject *object = &level->objects.items[id];
        if (object->shape != AZ_SHAPE_SEGMENT && is_in_box(pane, &object->pose, box)) {
            az_items_add_once(items, (AzItem){AZ_ITEM_OBJECT, id});
        }
    }
    AZ_EACH (const AzAnchor, anchor, level->anchors) {
        if (is_in_box(pane, &anchor->pose, box)) {
            az_items_add_once(items, az_item_at(&map->document, anchor->source));
        }
    }
}
