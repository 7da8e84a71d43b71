#include "map/edit/borders.h"

#include "document/number.h"
#include "world/spread.h"
#include "world/tiles.h"

/// How far an open edge is looked for.
#define RIM_REACH 2.0

/// A part that would be this near the middle of its edge goes there.
#define NEAR_MIDDLE 0.25

AzSegment az_border_segment(const AzWorld *world, AzBorder border)
{
    AzPolygon polygon = az_world_polygon(world, border.patch);
    return az_polygon_edge(az_world_curvature(world, border.patch), polygon, border.index,
                           az_polygon_is_clockwise(polygon));
}

// 1 if distances along its segment grow from its first corner on, and otherwise −1.
static double sense_of(const AzWorld *world, AzBorder border, const AzSegment *edge)
{
    AzVec3 first = az_world_polygon(world, border.patch).corners[border.index];
    return az_segment_along(az_world_curvature(world, border.patch), edge, first) < 0 ? 1 : -1;
}

AzFrame az_border_frame(const AzWorld *world, AzBorder border, double along)
{
    AzSegment edge = az_border_segment(world, border);
    return az_segment_frame_at(az_world_curvature(world, border.patch), &edge,
                               sense_of(world, border, &edge) * (along - edge.half));
}

typedef struct Nearest {
    AzBorder border;
    double distance;
} Nearest;

static void consider(Nearest *nearest, const AzWorld *world, AzBorder border, AzVec3 point)
{
    double k = az_world_curvature(world, border.patch);
    AzSegment edge = az_border_segment(world, border);
    AzVec3 foot = az_segment_nearest(k, &edge, point);
    if (az_distance(k, foot, point) < nearest->distance) {
        border.along =
            edge.half + sense_of(world, border, &edge) * az_segment_along(k, &edge, foot);
        *nearest = (Nearest){border, az_distance(k, foot, point)};
    }
}

static AzBorder nearest_in_patch(const AzWorld *world, AzPatchId patch, AzVec3 point)
{
    Nearest nearest = {{patch}, AZ_FAR};
    for (int i = 0; i < az_world_patch(world, patch)->corner_count; i++) {
        consider(&nearest, world, (AzBorder){patch, i}, point);
    }
    return nearest.border;
}

AzBorder az_border_of_face(const AzWorld *world, const AzFace *face)
{
    return nearest_in_patch(world, face->patch, face->segment.frame.p);
}

static Nearest nearest_rim(const AzLevel *level, const AzPose *pose)
{
    const AzWorld *world = &level->world;
    int space = az_world_patch(world, pose->patch)->space;
    Nearest nearest = {.distance = RIM_REACH};
    AzSpread spread = {0};
    az_spread(&spread, world, pose, RIM_REACH / pose->size, 0);
    AZ_EACH (const AzSector, sector, spread.sectors) {
        AZ_EACH (const AzRim, rim, level->rims) {
            if (rim->patch == sector->patch && az_world_patch(world, rim->patch)->space == space) {
                consider(&nearest, world, (AzBorder){rim->patch, rim->edge}, sector->frame.p);
            }
        }
    }
    az_spread_release(&spread);
    return nearest;
}

AzBorder az_border_nearest(const AzLevel *level, const AzPose *pose)
{
    const AzPatch *patch = az_world_patch(&level->world, pose->patch);
    AzBorder border = nearest_in_patch(&level->world, pose->patch, pose->frame.p);
    if (patch->space == AZ_NONE || level->spaces.items[patch->space].patch_count == 1 ||
        az_border_name(level, border)) {
        return border;
    }
    Nearest rim = nearest_rim(level, pose);
    return rim.distance < RIM_REACH ? rim.border : border;
}

const char *az_border_name(const AzLevel *level, AzBorder border)
{
    AZ_EACH (const AzRim, rim, level->rims) {
        if (rim->patch == border.patch && rim->edge == border.index) {
            return rim->name;
        }
    }
    return NULL;
}

AzBorders az_border_run(const AzLevel *level, AzBorder border)
{
    const AzPatch *patches = level->world.patches.items;
    const char *name = az_border_name(level, border);
    AzBorders run = {0};
    AZ_EACH (const AzRim, rim, level->rims) {
        if (name && patches[rim->patch].space == patches[border.patch].space &&
            strcmp(rim->name, name) == 0) {
            AZ_PUSH(run, (AzBorder){rim->patch, rim->edge});
        }
    }
    if (!name) {
        AZ_PUSH(run, border);
    }
    return run;
}

// Gives the run's length too.
static double place_in_run(const AzLevel *level, AzBorder border, double *length)
{
    AzBorders run = az_border_run(level, border);
    double place = 0;
    *length = 0;
    AZ_EACH (const AzBorder, part, run) {
        if (part->patch == border.patch && part->index == border.index) {
            place = *length + border.along;
        }
        *length += 2 * az_border_segment(&level->world, *part).half;
    }
    AZ_RELEASE(run);
    return place;
}

double az_border_run_length(const AzLevel *level, AzBorder border)
{
    double length = 0;
    place_in_run(level, border, &length);
    return length;
}

// The side of the tiles that lie along it, or 0 if there are none.
static double tile_side(const AzWorld *world, AzBorder border)
{
    AzPose pose = az_pose_make(border.patch, az_border_segment(world, border).frame);
    int tile = az_tile_at(world, &pose);
    if (tile == AZ_NONE) {
        return 0;
    }
    AzVec3 corners[AZ_SIDES];
    az_tile_corners(world, tile, corners);
    return az_distance(az_world_curvature(world, border.patch), corners[0], corners[1]);
}

AzRange az_border_part(const AzLevel *level, AzBorder border, double width)
{
    double length = 0;
    double place = place_in_run(level, border, &length);
    if (width == 0 || width >= length) {
        return (AzRange){0, length};
    }
    double from = fabs(place - length / 2) < NEAR_MIDDLE ? az_round((length - width) / 2, 3)
                                                         : az_round(place - width / 2, 1);
    double tile = tile_side(&level->world, border);
    if (tile > 0) {
        from = tile * round((place - width / 2) / tile);
    }
    from = az_clamp(from, 0, length - width);
    return (AzRange){from, from + width};
}
