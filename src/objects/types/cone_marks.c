// Marks the cone points of boards, since a joined piece cannot be pushed over one.
#include "objects/registry.h"
#include "objects/types/block.h"
#include "world/corner.h"

/// In tiles.
#define MARK_RADIUS 0.1

/// A mark's centre is this far inside its patch, on each axis.
#define INSET 1e-3

// A tiling has no cone points, and may have very many patches, so only boards are looked at.
static bool is_board(const AzLevel *level, AzPatchId id)
{
    const AzPatch *patch = az_world_patch(&level->world, id);
    return patch->tiles.columns > 0 && patch->k == 0 &&
           (patch->space == AZ_NONE || level->spaces.items[patch->space].patch_count == 1);
}

static bool is_cone_point(const AzWorld *world, AzPatchId id, AzVec3 corner)
{
    return az_corner_is_cone(az_corner(world, (AzSite){id, corner}, NULL));
}

// Each patch that meets at a cone point draws its own share of the mark.
static void mark_cone_points(const AzWorld *world, AzPatchId id, AzGui *gui)
{
    AzPolygon polygon = az_world_polygon(world, id);
    double radius = MARK_RADIUS * az_world_patch(world, id)->tiles.edge;
    for (int i = 0; i < polygon.count; i++) {
        AzVec3 corner = polygon.corners[i];
        if (is_cone_point(world, id, corner)) {
            AzVec3 inside = {corner.x - copysign(INSET, corner.x),
                             corner.y - copysign(INSET, corner.y), 1};
            AzPose pose = az_pose_make(id, az_frame_at(0, inside));
            AZ_PUSH(gui->dots, (AzDot){pose, radius, AZ_INK, .under = false});
            AZ_PUSH(gui->dots, (AzDot){pose, 0.6 * radius, AZ_CREAM, .under = false});
        }
    }
}

static void draw(const AzStage *stage, AzGui *gui)
{
    const AzLevel *level = stage->level;
    bool has_blocks = az_stage_objects_of(stage, &az_block_type)->count > 0;
    for (AzPatchId id = 0; has_blocks && id < level->world.patches.count; id++) {
        if (is_board(level, id)) {
            mark_cone_points(&level->world, id, gui);
        }
    }
}

static bool has_joined_blocks(const AzLevel *level)
{
    AZ_EACH (AzObject, object, level->objects) {
        if (az_object_is(object, &az_block_type) && az_block(object)->joins != 0) {
            return true;
        }
    }
    return false;
}

static bool has_marked_cone_point(const AzLevel *level)
{
    for (AzPatchId id = 0; id < level->world.patches.count; id++) {
        AzPolygon polygon = az_world_polygon(&level->world, id);
        for (int i = 0; i < polygon.count && is_board(level, id); i++) {
            if (is_cone_point(&level->world, id, polygon.corners[i])) {
                return true;
            }
        }
    }
    return false;
}

static void add_legend(AzLegend *legend, const AzLevel *level)
{
    if (has_joined_blocks(level) && has_marked_cone_point(level)) {
        az_legend_add(legend, "cone_point");
    }
}

const AzRule az_cone_marks_rule = {.draw = draw, .add_legend = add_legend};
