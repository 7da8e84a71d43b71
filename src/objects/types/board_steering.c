#include "objects/types/board_steering.h"

#include "objects/types/player.h"
#include "objects/types/pushing.h"
#include "world/tiles.h"

/// A walk has arrived when it is within this.
#define NEAR 1e-6

/// A walk that has got nowhere for this many ticks is given up.
#define MOST_STALLED_TICKS (AZ_LEAN_TICKS + 4)

enum {
    WAITING,
    CENTRING,
    CROSSING,
    PUSHING
};

// In the player's frame and units: the way to its tile's centre, or from there to the next.
static AzVec2 way_to(const AzWorld *world, const AzPose *pose, int side)
{
    int tile = az_tile_at(world, pose);
    if (tile == AZ_NONE) {
        return (AzVec2){0, 0};
    }
    double k = az_world_curvature(world, pose->patch);
    AzFrame centre = az_tile_pose(world, tile).frame;
    if (side == AZ_NONE) {
        return az_scale2(az_frame_offset_to(k, pose->frame, centre.p), 1 / pose->size);
    }
    const AzTileGrid *grid = az_tile_grid(world, tile);
    int next = az_tile_side(world, tile, side).tile;
    const AzTileGrid *beyond = next != AZ_NONE ? az_tile_grid(world, next) : grid;
    AzVec3 middle = az_frame_move(k, centre, az_scale2(az_bearing(90 * side), grid->half)).p;
    return az_scale2(az_unit2(az_frame_offset_to(k, pose->frame, middle)),
                     (grid->half + beyond->half * grid->edge / beyond->edge) / pose->size);
}

static void begin_walk(AzBoardMove *move, int phase, AzVec2 way)
{
    // Rounding would otherwise fill a replay with directions that are not quite along an axis.
    AzVec2 direction = az_unit2(way);
    if (fabs(direction.x * direction.y) < AZ_COINCIDENT) {
        direction = (AzVec2){round(direction.x), round(direction.y)};
    }
    *move = (AzBoardMove){
        .side = move->side, .phase = phase, .direction = direction, .left = az_length2(way)};
}

static bool walk_is_over(const AzBoardMove *move)
{
    return move->left < NEAR || move->stalled > MOST_STALLED_TICKS;
}

bool az_board_steer(const AzStage *stage, AzBoardMove *move, AzInput *input)
{
    const AzWorld *world = &stage->level->world;
    const AzObject *player = az_stage_object(stage, stage->level->player);
    *input = (AzInput){0};
    if (az_is_pushing(stage, stage->level->player)) {
        move->phase = move->phase == WAITING ? WAITING : PUSHING;
        return true;
    }
    if (move->phase == PUSHING) {
        return false;
    }
    if (move->phase == WAITING) {
        begin_walk(move, CENTRING, way_to(world, &player->pose, AZ_NONE));
    } else {
        double gone = az_dot2(player->moved, move->direction);
        move->left -= gone;
        move->stalled = gone < NEAR ? move->stalled + 1 : 0;
    }
    if (move->phase == CENTRING && walk_is_over(move) && move->side != AZ_NONE) {
        begin_walk(move, CROSSING, way_to(world, &player->pose, move->side));
    }
    if (walk_is_over(move)) {
        return false;
    }
    double step = AZ_WALKING_SPEED * AZ_TICK_SECONDS;
    input->move = az_scale2(move->direction, move->left > step - NEAR / 2 ? 1 : move->left / step);
    return true;
}
