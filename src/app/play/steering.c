#include "app/play/steering.h"

#include "objects/registry.h"

/// A step of one tile then takes a sixth of a second, and so does a push.
#define WALKING_PACE 3
#define GLIDING_PACE 2

/// While presses are waiting, all goes this much faster again.
#define CATCHING_UP 2

static bool has_blocks(const AzStage *stage)
{
    for (int i = 0; i < stage->of_type.count; i++) {
        if (stage->of_type.items[i].count > 0 && az_type(i)->fills_tile && az_type(i)->portable) {
            return true;
        }
    }
    return false;
}

// Turns a move by as much as the tile under the player is askew on the screen, which is at most
// 45°.
static AzVec2 square_to_tiles(const AzGame *game, AzVec2 move)
{
    const AzWorld *world = &game->level->world;
    const AzObject *player = az_game_player(game);
    if (!player || az_tile_at(world, &player->pose) == AZ_NONE || !has_blocks(&game->stage)) {
        return move;
    }
    double k = az_world_curvature(world, player->pose.patch);
    AzFrame tile = az_cell_pose(world, az_cell_at(world, &player->pose)).frame;
    AzFrame here = az_frame_move(k, tile, az_frame_offset_to(k, tile, player->pose.frame.p));
    AzVec2 askew =
        az_unit2(az_xy(az_frame_compose(az_frame_invert(k, player->pose.frame), here).v1));
    return fabs(askew.y) < AZ_COINCIDENT ? move : az_rotate2(move, askew);
}

static AzInput step_by_tiles(AzSteering *steering, AzControls *controls, const AzStage *stage)
{
    AzInput input = {0};
    if (!az_tile_steps_steer(&steering->steps, stage, &input)) {
        bool repeats = controls->step_count == 0;
        az_tile_steps_begin(&steering->steps, stage, az_controls_take_step(controls), repeats);
        az_tile_steps_steer(&steering->steps, stage, &input);
    }
    steering->walking = az_length2(input.move) > 0;
    return input;
}

AzInput az_steering_input(AzSteering *steering, AzControls *controls, const AzGame *game,
                          AzInput asked)
{
    if (steering->by_tiles) {
        return step_by_tiles(steering, controls, &game->stage);
    }
    if (controls->by_keys) {
        asked.move = square_to_tiles(game, asked.move);
    }
    return asked;
}

int az_steering_pace(const AzSteering *steering, const AzControls *controls)
{
    if (!steering->by_tiles) {
        return 1;
    }
    int pace = 1;
    if (steering->steps.moving) {
        pace = steering->walking ? WALKING_PACE : GLIDING_PACE;
    }
    return controls->step_count > 0 ? CATCHING_UP * pace : pace;
}

void az_steering_click(AzSteering *steering, AzControls *controls, const AzGame *game,
                       AzVec2 offset)
{
    if (!steering->by_tiles) {
        return;
    }
    const AzWorld *world = &game->level->world;
    AzPose pose = az_game_player(game)->pose;
    int own_tile = az_tile_at(world, &pose);
    AzWalk walk = az_walk_by(world, &pose, offset, AZ_BLOCKS_SIGHT);
    int tile = walk.stopped ? AZ_NONE : az_tile_at(world, &pose);
    bool on_player = tile == own_tile && walk.crossings == 0;
    controls->step_count = controls->held_ticks = 0;
    if (!on_player && !az_tile_steps_find_route(&steering->steps, &game->stage, tile)) {
        az_controls_add_step(controls, offset);
    }
}

void az_steering_halt(AzSteering *steering, AzControls *controls)
{
    az_tile_steps_stop(&steering->steps);
    az_controls_halt(controls);
}

void az_steering_release(AzSteering *steering)
{
    az_tile_steps_release(&steering->steps);
}
