#include "solve/search/pushes.h"

#include "objects/registry.h"

/// What `occupants` has for a wall.
#define WALL INT_MAX

bool az_has_blocks(const AzStage *stage)
{
    return az_stage_objects_of(stage, &az_block_type)->count > 0;
}

static void find_occupants(AzPushes *pushes)
{
    const AzBoard *board = &pushes->board;
    pushes->occupants.count = pushes->arrivals.count = 0;
    AZ_EACH (const AzBoardTile, tile, board->tiles) {
        AZ_PUSH(pushes->occupants, tile->wall ? WALL : AZ_NONE);
        AZ_PUSH(pushes->arrivals, (AzTileStep){.tile = AZ_NONE});
    }
    for (int i = 0; i < board->pieces.count; i++) {
        const AzBoardPiece *piece = &board->pieces.items[i];
        for (int cell = 0; cell < piece->shape.count; cell++) {
            pushes->occupants.items[piece->cells[cell].tile] = i;
        }
    }
}

// Whether the piece that lies beyond a side would move.
static bool can_push(const AzPushes *pushes, AzSide way)
{
    const AzBoardPiece *piece = &pushes->board.pieces.items[pushes->occupants.items[way.tile]];
    AzPushFloor floor = {.tiles = pushes->board.tiles.items, .occupants = pushes->occupants.items};
    AzCell moved[AZ_MAX_CELLS];
    int cell = az_piece_cell_on(piece, way.tile);
    return az_push(&floor, &piece->shape, piece->cells, cell, way.side, moved).outcome ==
           AZ_PUSH_MOVES;
}

static void try_step(AzPushes *pushes, AzTileStep step, const AzExclusions *without)
{
    AzSide way = pushes->board.tiles.items[step.tile].sides[step.side];
    if (way.tile == AZ_NONE || az_ints_contain(&without->links, way.link)) {
        return;
    }
    int occupant = pushes->occupants.items[way.tile];
    if (occupant == AZ_NONE && pushes->arrivals.items[way.tile].tile == AZ_NONE) {
        pushes->arrivals.items[way.tile] = step;
        AZ_PUSH(pushes->reached, way.tile);
    } else if (occupant != AZ_NONE && occupant != WALL && can_push(pushes, way)) {
        AZ_PUSH(pushes->possible, step);
    }
}

void az_pushes_find(AzPushes *pushes, const AzStage *stage, const AzExclusions *without)
{
    az_board_read(&pushes->board, stage);
    find_occupants(pushes);
    pushes->possible.count = pushes->reached.count = 0;
    int player = pushes->board.player;
    if (player == AZ_NONE) {
        return;
    }
    pushes->arrivals.items[player].tile = player;
    AZ_PUSH(pushes->reached, player);
    for (int i = 0; i < pushes->reached.count; i++) {
        for (int side = 0; side < AZ_SIDES; side++) {
            try_step(pushes, (AzTileStep){.tile = pushes->reached.items[i], .side = side}, without);
        }
    }
}

// It is the same whichever of two like blocks is where.
static uint64_t key_of_blocks(const AzBoard *board)
{
    uint64_t sum = 0;
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        for (int i = 0; i < piece->shape.count; i++) {
            const AzCell *cell = &piece->cells[i];
            AzHash hash = {0};
            AZ_HASH(&hash, cell->tile, cell->turns, cell->hand, piece->shape.count);
            sum += hash.value;
        }
    }
    return sum;
}

void az_pushes_add_features(const AzPushes *pushes, const AzStage *stage, AzFeatures *features)
{
    AZ_EACH (const AzObjectId, id, *az_stage_objects_of(stage, &az_plate_type)) {
        if (az_stage_object(stage, *id)->on) {
            features->score++;
        }
    }
    if (pushes->possible.count == 0) {
        return;
    }
    // The player counts only by the region that they can walk in.
    int region = INT_MAX;
    AZ_EACH (const int, tile, pushes->reached) {
        if (*tile < region) {
            region = *tile;
        }
    }
    AzHash hash = {key_of_blocks(&pushes->board)};
    AZ_HASH(&hash, region);
    az_features_add_cell(features, 0, AZ_GRID_PUSHES, hash);
}

void az_pushes_route(const AzPushes *pushes, AzTileStep push, AzInts *sides)
{
    sides->count = 0;
    AZ_PUSH(*sides, push.side);
    for (int tile = push.tile; tile != pushes->board.player;) {
        AzTileStep step = pushes->arrivals.items[tile];
        AZ_INSERT(*sides, 0, step.side);
        tile = step.tile;
    }
}

void az_pushes_release(AzPushes *pushes)
{
    AZ_RELEASE(pushes->possible);
    az_board_release(&pushes->board);
    AZ_RELEASE(pushes->occupants);
    AZ_RELEASE(pushes->arrivals);
    AZ_RELEASE(pushes->reached);
}
