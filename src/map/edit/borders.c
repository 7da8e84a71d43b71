#include "map/edit/borders.h"

AzSegment az_border_segment(const AzWorld *world, AzBorder border)
{
    AzPolygon polygon = az_world_polygon(world, border.patch);
    return az_polygon_edge(az_world_curvature(world, border.patch), polygon, border.index,
                           az_polygon_is_clockwise(polygon));
}

AzBorder az_border_nearest(const AzWorld *world, const AzPose *pose)
{
    const AzPatch *patch = az_world_patch(world, pose->patch);
    AzBorder nearest = {pose->patch, 0};
    double least = AZ_FAR;
    for (AzBorder border = nearest; border.index < patch->corner_count; border.index++) {
        AzSegment edge = az_border_segment(world, border);
        double distance = az_distance(patch->k, az_segment_nearest(patch->k, &edge, pose->frame.p),
                                      pose->frame.p);
        if (distance < least) {
            nearest = border;
            least = distance;
        }
    }
    return nearest;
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
