#include "map/edit/handles.h"

#include "map/build/chords.h"
#include "map/edit/address.h"
#include "map/edit/neighbours.h"
#include "world/walk.h"

/// A handle on the rim of a space lies at this share of the way out, so that it is on the floor.
#define JUST_INSIDE 0.99

/// Clear of the cut that a cone has along bearing 0.
#define RADIUS_BEARING 10

#define DIGITS 6

static void add_handle(AzHandles *handles, const AzLevel *level, AzHandle handle)
{
    handle.k = az_world_curvature(&level->world, handle.pose.patch);
    AZ_PUSH(*handles, handle);
}

static AzPose pose_at(const AzWorld *world, AzPatchId patch, AzVec3 point)
{
    return az_pose_make(patch, az_frame_at(az_world_curvature(world, patch), point));
}

// Where a flat space has that point, or where that walk from a curved one's origin ends.
static bool find_uncut(const AzLevel *uncut, AzItem item, AzVec2 offset, AzPose *pose)
{
    const AzWorld *world = &uncut->world;
    const AzSpace *space = &uncut->spaces.items[item.index];
    AzVec3 point = az_point_from_offset(0, offset);
    *pose = az_pose_make(space->first_patch, AZ_FRAME_ORIGIN);
    if (az_world_curvature(world, space->first_patch) != 0) {
        return !az_walk_by(world, pose, offset, 0).stopped;
    }
    for (int i = 0; i < space->patch_count; i++) {
        if (az_polygon_contains(az_world_polygon(world, space->first_patch + i), point)) {
            *pose = pose_at(world, space->first_patch + i, point);
            return true;
        }
    }
    return false;
}

static bool find_in_space(const AzLevel *level, AzItem item, AzVec2 offset, AzPose *pose)
{
    AzLevel uncut = az_uncut_level(level);
    bool found = find_uncut(&uncut, item, offset, pose);
    az_uncut_level_release(&uncut);
    *pose = az_cut_pose(level, *pose);
    return found;
}

static void add_space_handles(AzHandles *handles, const AzLevel *level, AzItem item,
                              const cJSON *value)
{
    AzVec2 half = az_scale2(az_pair_of(az_member(value, "size")), JUST_INSIDE / 2);
    for (int i = 0; i < 9 && half.x > 0; i++) {
        int row = i / 3;
        AzHandle handle = {AZ_HANDLE_SIZE, item, .key = "size", .outward = {i % 3 - 1, row - 1}};
        AzVec2 at = {handle.outward.x * half.x, handle.outward.y * half.y};
        if (az_length2(at) > 0 && find_in_space(level, item, at, &handle.pose)) {
            add_handle(handles, level, handle);
        }
    }
    AzHandle handle = {AZ_HANDLE_RADIUS, item, .key = "radius",
                       .outward = az_bearing(RADIUS_BEARING)};
    double radius = JUST_INSIDE * az_number_of(value, "radius", 0);
    if (radius > 0 && find_in_space(level, item, az_scale2(handle.outward, radius), &handle.pose)) {
        add_handle(handles, level, handle);
    }
}

static AzVec2 signs_of(AzVec3 point)
{
    return (AzVec2){fabs(point.x) < AZ_CLOSELY / 10 ? 0 : copysign(1, point.x),
                    fabs(point.y) < AZ_CLOSELY / 10 ? 0 : copysign(1, point.y)};
}

static void add_patch_handles(AzHandles *handles, const AzLevel *level, AzItem item,
                              const cJSON *value)
{
    const AzWorld *world = &level->world;
    AzPatchId patch = az_item_first_patch(level, item);
    AzPolygon polygon = az_world_polygon(world, patch);
    double k = az_world_curvature(world, patch);
    for (int i = 0; i < polygon.count; i++) {
        AzVec3 corner = polygon.corners[i];
        AzPose pose = pose_at(world, patch, corner);
        if (az_member(value, "polygon")) {
            add_handle(handles, level,
                       (AzHandle){AZ_HANDLE_CORNER, item, pose, "polygon", .corner = i});
        } else if (az_member(value, "regular")) {
            add_handle(
                handles, level,
                (AzHandle){AZ_HANDLE_RADIUS, item, pose, "regular", az_unit2(az_xy(corner))});
        } else if (az_member(value, "rect")) {
            AzVec3 middle = az_polygon_edge(k, polygon, i, false).frame.p;
            add_handle(handles, level,
                       (AzHandle){AZ_HANDLE_SIZE, item, pose, "rect", signs_of(corner)});
            add_handle(handles, level,
                       (AzHandle){AZ_HANDLE_SIZE, item, pose_at(world, patch, middle), "rect",
                                  signs_of(middle)});
        }
    }
}

// One on each side, since a hole hides its far one. A radius that comes from the hole that it is
// sewn to is changed there.
static void add_hole_handles(AzHandles *handles, const AzDocument *document, const AzLevel *level,
                             AzItem item)
{
    const AzHole *hole = az_item_hole(document, level, item);
    if (az_is_auto(az_member(az_item_value(document, item), "radius")) &&
        hole->partner != AZ_NONE) {
        item = az_item_at(document, level->holes->list.items[hole->partner].source);
    }
    bool has_number = cJSON_IsNumber(az_member(az_item_value(document, item), "radius"));
    for (int bearing = 0; bearing < 360 && has_number; bearing += 90) {
        add_handle(handles, level,
                   (AzHandle){AZ_HANDLE_RADIUS, item, az_pose_beside_hole(level, hole, bearing),
                              "radius", az_bearing(bearing)});
    }
}

static void add_ring_handles(AzHandles *handles, const AzLevel *level, AzHandle handle,
                             double radius)
{
    AzPose centre = handle.pose;
    for (int bearing = 0; bearing < 360; bearing += 90) {
        handle.outward = az_bearing(bearing);
        handle.pose = az_item_slide(level, handle.item, centre, az_scale2(handle.outward, radius));
        add_handle(handles, level, handle);
    }
}

AzHandles az_item_handles(const AzDocument *document, const AzLevel *level, AzItem item)
{
    const cJSON *value = az_item_value(document, item);
    AzAnchors anchors = az_item_anchors(document, level, item);
    const char *key = item.kind == AZ_ITEM_PILLAR ? "radius" : "ring";
    AzHandles handles = {0};
    if (item.kind == AZ_ITEM_PATCH) {
        add_patch_handles(&handles, level, item, value);
    } else if (item.kind == AZ_ITEM_SPACE) {
        add_space_handles(&handles, level, item, value);
    } else if (item.kind == AZ_ITEM_HOLE || item.kind == AZ_ITEM_LENS) {
        add_hole_handles(&handles, document, level, item);
    } else if (anchors.count == 1 && cJSON_IsNumber(az_member(value, key))) {
        add_ring_handles(&handles, level,
                         (AzHandle){AZ_HANDLE_RADIUS, item, anchors.items[0].pose, key},
                         az_number_of(value, key, 0));
    }
    return handles;
}

bool az_centre_handle(const AzDocument *document, const AzLevel *level, AzItem item,
                      const AzPose *beside, AzHandle *handle)
{
    const cJSON *at = az_member(az_item_value(document, item), "at");
    if (item.kind < AZ_ITEM_CONE || (at && !cJSON_IsArray(at))) {
        return false;
    }
    AzAddress address = az_address_of(level, beside, AZ_CLOSELY);
    *handle = (AzHandle){AZ_HANDLE_CENTRE, item, address.found ? address.pose : *beside, "at"};
    return true;
}

static double on_grid(double value, double grid)
{
    return grid * round(value / grid);
}

static const char *point_text(AzEdit *edit, AzVec2 point, double grid)
{
    return az_edit_pair(edit, (AzVec2){on_grid(point.x, grid), on_grid(point.y, grid)}, DIGITS);
}

static const char *length_text(AzEdit *edit, double length, double grid)
{
    return az_edit_number(edit, az_max(on_grid(length, grid), grid), DIGITS);
}

static void drag_size(AzEdit *edit, const cJSON *size, AzVec2 outward, AzVec2 offset, double grid)
{
    const double signs[] = {outward.x, outward.y};
    const double moves[] = {offset.x, offset.y};
    for (int i = 0; i < 2; i++) {
        cJSON *number = cJSON_GetArrayItem(size, i);
        if (signs[i] != 0) {
            double length = number->valuedouble + 2 * signs[i] * moves[i];
            az_splice_replace(&edit->document, number, length_text(edit, length, grid));
        }
    }
}

// It stays given by its edge if it was, since a neighbour may share that number.
static void drag_regular(AzEdit *edit, cJSON *regular, const AzHandle *handle, double further,
                         double grid)
{
    double k = handle->k;
    double radius = az_max(grid, az_length2(az_point_to_offset(k, handle->pose.frame.p)) + further);
    int sides = (int)az_number_of(regular, "sides", 0);
    bool by_edge = az_member(regular, "edge");
    double length = by_edge ? az_regular_edge(k, sides, radius) : radius;
    az_splice_set(&edit->document, regular, by_edge ? "edge" : "radius",
                  length_text(edit, length, grid), NULL);
    az_splice_remove(&edit->document, regular, az_member(regular, "angle"));
}

bool az_edit_drag_handle(AzEdit *edit, const AzHandle *handle, AzVec2 offset, double grid)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, handle->item);
    cJSON *member = az_member(value, handle->key);
    double further = az_dot2(offset, handle->outward);
    AzNeighbours neighbours = az_edit_measure_neighbours(edit);
    switch (handle->kind) {
    case AZ_HANDLE_SIZE:
        drag_size(edit, member, handle->outward, offset, grid);
        break;
    case AZ_HANDLE_RADIUS:
        if (cJSON_IsObject(member)) {
            drag_regular(edit, member, handle, further, grid);
        } else {
            az_splice_replace(document, member,
                              length_text(edit, member->valuedouble + further, grid));
        }
        break;
    case AZ_HANDLE_CORNER: {
        AzVec3 corner = az_frame_move(handle->k, handle->pose.frame, offset).p;
        az_splice_replace(document, cJSON_GetArrayItem(member, handle->corner),
                          point_text(edit, az_point_to_offset(handle->k, corner), grid));
        break;
    }
    case AZ_HANDLE_CENTRE:
        az_splice_set(document, value, "at",
                      point_text(edit, az_add2(az_pair_of(member), offset), grid), "radius");
        break;
    }
    az_edit_fit_neighbours(edit, &neighbours, handle->item);
    return true;
}
