#include "game/reload.h"

#include "world/tiles.h"
#include "world/walk.h"

/// Inside a wider pillar than this, the player is simply left to restart.
#define WIDEST_PILLAR 20

// The patch or space with the same name. With no name, the one at the same index.
static AzPatchId find_by_name(const AzLevel *fresh, const AzLevel *old, AzPatchId index)
{
    const AzPatch *patch = az_world_patch(&old->world, index);
    if (patch->name == AZ_NONE && patch->space != AZ_NONE) {
        return patch->space < fresh->spaces.count ? fresh->spaces.items[patch->space].first_patch
                                                  : AZ_NONE;
    }
    if (patch->name == AZ_NONE) {
        return index < fresh->world.patches.count ? index : AZ_NONE;
    }
    for (AzPatchId i = 0; i < fresh->world.patches.count; i++) {
        int name = az_world_patch(&fresh->world, i)->name;
        if (name != AZ_NONE &&
            strcmp(fresh->patch_names.items[name], old->patch_names.items[patch->name]) == 0) {
            return i;
        }
    }
    return fresh->world.patches.count == old->world.patches.count ? index : AZ_NONE; // Renamed.
}

static AzPatchId find_same_patch(const AzLevel *fresh, const AzLevel *old, AzPatchId index)
{
    int space = az_world_patch(&old->world, index)->space;
    AzPatchId first = space != AZ_NONE ? old->spaces.items[space].first_patch : index;
    AzPatchId found = find_by_name(fresh, old, first);
    if (found == AZ_NONE || first == index) {
        return found;
    }
    space = az_world_patch(&fresh->world, found)->space;
    return space != AZ_NONE && index - first < fresh->spaces.items[space].patch_count
               ? found + index - first
               : AZ_NONE;
}

bool az_reload_pose(const AzLevel *fresh, const AzLevel *old, AzPose *pose)
{
    const AzWorld *world = &fresh->world;
    AzPatchId patch = find_same_patch(fresh, old, pose->patch);
    if (patch == AZ_NONE) {
        return false;
    }
    // The curvature may have changed, so the frame is made again from its [x, y] and its turn.
    double old_k = az_world_curvature(&old->world, pose->patch);
    double k = az_world_curvature(world, patch);
    AzVec2 at = az_point_to_offset(old_k, pose->frame.p);
    AzFrame turn =
        az_frame_compose(az_frame_invert(old_k, az_frame_at(old_k, pose->frame.p)), pose->frame);
    if (az_length2(at) >= az_half_turn(k) / 2 ||
        !az_polygon_contains(az_world_polygon(world, patch), az_point_from_offset(k, at))) {
        return false;
    }
    *pose = (AzPose){
        patch, az_frame_normalize(k, az_frame_compose(az_frame_move(k, AZ_FRAME_ORIGIN, at), turn)),
        pose->size, AZ_NONE};
    return true;
}

bool az_game_start_at(AzGame *fresh, AzPose pose)
{
    const AzWorld *world = &fresh->level->world;
    if (!az_game_player(fresh) || az_is_in_pillar(world, pose, WIDEST_PILLAR) ||
        az_tile_occupant(world, az_tile_at(world, &pose)) != AZ_NONE) {
        return false;
    }
    // A tick comes first, so that the moment before it is still the map's own start.
    az_game_tick(fresh, (AzInput){0});
    az_stage_place(&fresh->stage, fresh->level->player, pose);
    az_history_pin(&fresh->history, &fresh->stage.state);
    return true;
}

bool az_reload_player(AzGame *fresh, const AzGame *old)
{
    const AzObject *before = az_game_player(old);
    if (!before || old->stage.state.won) {
        return false;
    }
    AzPose pose = before->pose;
    return az_reload_pose(fresh->level, old->level, &pose) && az_game_start_at(fresh, pose);
}
