#include "solve/board/tile_steps.h"

#include "objects/registry.h"
#include "objects/types/pushing.h"

/// A route is sought among only so many tiles, so that it takes a small part of a frame.
#define MOST_TILES_SOUGHT 4096

/// Turns a direction a little, so that one which is halfway between two sides always takes the
/// same.
#define TIE_BREAK_DEGREES 0.5

bool az_is_pure_board(const AzStage *stage)
{
    if (az_stage_objects_of(stage, &az_block_type)->count == 0) {
        return false;
    }
    AzBoard board = {0};
    az_board_read(&board, stage);
    bool pure = board.pure;
    az_board_release(&board);
    return pure;
}

bool az_tile_steps_steer(AzTileSteps *steps, const AzStage *stage, AzInput *input)
{
    if (!steps->moving) {
        return false;
    }
    steps->moving = az_board_steer(stage, &steps->move, input);
    if (!steps->moving && steps->move.side != AZ_NONE) {
        int next = az_tile_side(&stage->level->world, steps->from, steps->move.side).tile;
        steps->was_refused = stage->state.last_act == steps->last_act && az_block_on(stage, next);
        steps->refused_side = steps->move.side;
    }
    return steps->moving;
}

static int side_towards(const AzWorld *world, AzPose pose, AzVec2 direction)
{
    direction = az_rotate2(az_unit2(direction), az_bearing(TIE_BREAK_DEGREES));
    pose.frame = az_frame_turn(pose.frame, direction);
    return az_cell_at(world, &pose).turns;
}

static bool leads_anywhere(const AzStage *stage, int tile, int side)
{
    int next = az_tile_side(&stage->level->world, tile, side).tile;
    return next != AZ_NONE &&
           (az_tile_occupant(&stage->level->world, next) == AZ_NONE || az_block_on(stage, next));
}

static int choose_side(AzTileSteps *steps, const AzStage *stage, AzVec2 direction, bool repeats)
{
    bool is_asked = az_length2(direction) > 0;
    if (steps->has_route && (repeats || !is_asked) && steps->sides.items[steps->from] != AZ_NONE) {
        return steps->sides.items[steps->from];
    }
    steps->has_route = false;
    if (!is_asked) {
        return AZ_NONE;
    }
    const AzObject *player = az_stage_object(stage, stage->level->player);
    int side = side_towards(&stage->level->world, player->pose, direction);
    bool insists = repeats && steps->was_refused && side == steps->refused_side;
    return !insists && leads_anywhere(stage, steps->from, side) ? side : AZ_NONE;
}

void az_tile_steps_begin(AzTileSteps *steps, const AzStage *stage, AzVec2 direction, bool repeats)
{
    steps->from = az_pusher_tile(stage, stage->level->player);
    steps->last_act = stage->state.last_act;
    steps->moving = steps->from != AZ_NONE;
    if (steps->moving) {
        steps->move = (AzBoardMove){.side = choose_side(steps, stage, direction, repeats)};
    }
}

// It spreads out from the route's end, so each tile learns its way there.
bool az_tile_steps_find_route(AzTileSteps *steps, const AzStage *stage, int tile)
{
    const AzWorld *world = &stage->level->world;
    int player = az_pusher_tile(stage, stage->level->player);
    steps->has_route = false;
    if (tile == AZ_NONE || player == AZ_NONE || az_tile_occupant(world, tile) != AZ_NONE) {
        return false;
    }
    steps->sides.count = steps->frontier.count = 0;
    for (int i = 0; i < az_tile_count(world); i++) {
        AZ_PUSH(steps->sides, AZ_NONE);
    }
    AZ_PUSH(steps->frontier, tile);
    for (int i = 0; i < steps->frontier.count && i < MOST_TILES_SOUGHT; i++) {
        for (int side = 0; side < AZ_SIDES; side++) {
            AzSide way = az_tile_side(world, steps->frontier.items[i], side);
            if (way.tile != AZ_NONE && way.tile != tile &&
                steps->sides.items[way.tile] == AZ_NONE &&
                az_tile_occupant(world, way.tile) == AZ_NONE) {
                steps->sides.items[way.tile] = way.side;
                AZ_PUSH(steps->frontier, way.tile);
            }
        }
    }
    steps->has_route = steps->sides.items[player] != AZ_NONE;
    return steps->has_route;
}

void az_tile_steps_stop(AzTileSteps *steps)
{
    steps->moving = steps->has_route = steps->was_refused = false;
}

void az_tile_steps_release(AzTileSteps *steps)
{
    AZ_RELEASE(steps->sides);
    AZ_RELEASE(steps->frontier);
    az_tile_steps_stop(steps);
}
