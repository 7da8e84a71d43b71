#include "objects/types/board.h"

#include "objects/registry.h"
#include "objects/types/goal.h"
#include "objects/types/plate.h"
#include "objects/types/pushing.h"

/// Lengths agree to within this.
#define NEAR 1e-6

static void read_tiles(AzBoard *board, const AzStage *stage)
{
    const AzWorld *world = &stage->level->world;
    board->tiles.count = 0;
    for (int tile = 0; tile < az_tile_count(world); tile++) {
        AzBoardTile *added = AZ_APPEND(board->tiles);
        added->wall = az_tile_occupant(world, tile) != AZ_NONE && !az_block_on(stage, tile);
        for (int side = 0; side < AZ_SIDES; side++) {
            added->sides[side] = az_tile_side(world, tile, side);
        }
    }
}

static void read_pieces(AzBoard *board, const AzStage *stage)
{
    AzObjectSet seen = {0};
    board->pieces.count = 0;
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_block_type)) {
        if (az_stage_object(stage, *id)->tile == AZ_NONE || az_ints_contain(&seen, *id)) {
            continue;
        }
        AzBoardPiece *piece = AZ_APPEND(board->pieces);
        az_board_piece_of(stage, *id, piece);
        for (int i = 1; i < piece->shape.count; i++) {
            az_ints_insert(&seen, piece->blocks[i]);
        }
    }
    AZ_RELEASE(seen);
}

// Whether every link is made of whole sides of tiles, and does nothing but join them.
static bool has_plain_links(const AzBoard *board, const AzWorld *world)
{
    double *covered = az_allocate((size_t)world->links.count, sizeof *covered);
    bool plain = true;
    for (int tile = 0; tile < board->tiles.count; tile++) {
        for (int i = 0; i < AZ_SIDES; i++) {
            const AzSide *side = &board->tiles.items[tile].sides[i];
            plain &= side->beyond != AZ_BEYOND_FLOOR;
            if (side->link != AZ_NONE) {
                covered[side->link] += az_tile_grid(world, tile)->edge;
            }
        }
    }
    for (AzLinkId id = 0; id < world->links.count; id++) {
        const AzLink *link = az_world_link(world, id);
        plain &= link->tags == 0 && fabs(link->ratio - 1) < NEAR &&
                 fabs(covered[id] - 2 * az_world_face(world, link->face)->segment.half) < NEAR;
    }
    free(covered);
    return plain;
}

static bool has_bare_floor(const AzWorld *world)
{
    AZ_EACH (const AzFace, face, world->faces) {
        if (face->wall && face->blocks & AZ_BLOCKS_BODIES) {
            return false;
        }
    }
    return !world->has_spare_pair;
}

// A Goal must be touched from the centre of its own tile, and from no other tile but through that.
static bool is_plain_goal(const AzWorld *world, const AzObject *goal)
{
    int tile = az_tile_at(world, &goal->pose);
    if (tile == AZ_NONE || az_goal_has_condition(goal) || goal->material.mass > 0 ||
        goal->body != AZ_BODY_PASS) {
        return false;
    }
    double off_centre = az_distance(az_world_curvature(world, goal->pose.patch), goal->pose.frame.p,
                                    az_tile_pose(world, tile).frame.p);
    return off_centre < az_body_radius(goal) &&
           off_centre + az_body_radius(goal) < az_tile_grid(world, tile)->half;
}

static bool is_plain_player(const AzWorld *world, const AzObject *player)
{
    AZ_EACH (const AzPatch, patch, world->patches) {
        if (patch->tiles.columns > 0 && az_body_radius(player) >= patch->tiles.edge / 2) {
            return false;
        }
    }
    return az_tile_at(world, &player->pose) != AZ_NONE;
}

static bool is_plain_object(const AzStage *stage, AzObjectId id)
{
    const AzWorld *world = &stage->level->world;
    const AzObject *object = az_stage_object(stage, id);
    if (object->script_count > 1) {
        return false;
    }
    if (az_object_is(object, &az_goal_type)) {
        return az_stage_objects_of(stage, &az_goal_type)->count == 1 &&
               is_plain_goal(world, object);
    }
    if (id == stage->level->player) {
        return is_plain_player(world, object);
    }
    return az_type(object->type)->tiled ||
           ((az_object_is(object, &az_decal_type) || az_object_is(object, &az_sign_type)) &&
            !az_object_is_body(object));
}

static bool is_pure(const AzBoard *board, const AzStage *stage)
{
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        if (az_stage_object(stage, id)->exists && !is_plain_object(stage, id)) {
            return false;
        }
    }
    return board->player != AZ_NONE && (board->plates.count > 0 || board->goal != AZ_NONE) &&
           has_bare_floor(&stage->level->world) && has_plain_links(board, &stage->level->world);
}

void az_board_read(AzBoard *board, const AzStage *stage)
{
    const AzWorld *world = &stage->level->world;
    read_tiles(board, stage);
    read_pieces(board, stage);
    board->plates.count = 0;
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        AZ_PUSH(board->plates, az_plate(az_stage_object(stage, *id))->demand);
    }
    board->player = board->goal = AZ_NONE;
    if (stage->level->player != AZ_NONE) {
        board->player = az_pusher_tile(stage, stage->level->player);
    }
    const AzObjectSet *goals = az_stage_objects_of(stage, &az_goal_type);
    if (goals->count > 0) {
        board->goal = az_tile_at(world, &az_stage_object(stage, goals->items[0])->pose);
    }
    board->pure = is_pure(board, stage);
}

void az_board_release(AzBoard *board)
{
    AZ_RELEASE(board->tiles);
    AZ_RELEASE(board->pieces);
    AZ_RELEASE(board->plates);
}
