#include "solve/board/route.h"

#include "solve/board/region.h"

#include <assert.h>

typedef struct Walker {
    const AzPuzzle *puzzle;
    AZ_ARRAY(AzBoardPiece) pieces;
    int *cover; ///< The piece on each tile, or AZ_NONE.
    int tile;   ///< The player's.
    AzRegion reach;
    int *order; ///< For each tile in reach, its place there.
    AzInts route;
} Walker;

static void set_cover(Walker *walker, int piece, int value)
{
    const AzBoardPiece *whole = &walker->pieces.items[piece];
    for (int i = 0; i < whole->shape.count; i++) {
        walker->cover[whole->cells[i].tile] = value;
    }
}

// A flood from the target reaches nearer tiles first, so the earliest neighbour is a step closer.
static int side_towards_target(const Walker *walker)
{
    const int *walk = walker->puzzle->tiles.items[walker->tile].walk;
    int best = AZ_NONE;
    for (int side = 0; side < AZ_SIDES; side++) {
        if (walk[side] != AZ_NONE && walker->reach.has[walk[side]] &&
            (best == AZ_NONE || walker->order[walk[side]] < walker->order[walk[best]])) {
            best = side;
        }
    }
    assert(best != AZ_NONE);
    return best;
}

static void walk_to(Walker *walker, int target)
{
    if (walker->tile == target) {
        return;
    }
    az_region_flood(&walker->reach, walker->puzzle, walker->cover, target);
    assert(walker->reach.has[walker->tile]);
    for (int i = 0; i < walker->reach.count; i++) {
        walker->order[walker->reach.tiles[i]] = i;
    }
    while (walker->tile != target) {
        int side = side_towards_target(walker);
        AZ_PUSH(walker->route, side);
        walker->tile = walker->puzzle->tiles.items[walker->tile].walk[side];
    }
}

static void push(Walker *walker, const AzPlannedPush *planned)
{
    const AzPushFloor floor = {.tiles = walker->puzzle->board->tiles.items};
    AzSide way = floor.tiles[walker->tile].sides[planned->push.side];
    AzBoardPiece *piece = &walker->pieces.items[planned->piece];
    AzCell moved[AZ_MAX_CELLS];
    az_push(&floor, &piece->shape, piece->cells, az_piece_cell_on(piece, way.tile), way.side,
            moved);
    set_cover(walker, planned->piece, AZ_NONE);
    memcpy(piece->cells, moved, (size_t)piece->shape.count * sizeof *moved);
    set_cover(walker, planned->piece, planned->piece);
    AZ_PUSH(walker->route, planned->push.side);
    if (walker->cover[way.tile] == AZ_NONE) {
        walker->tile = way.tile;
    }
}

AzInts az_plan_route(const AzPuzzle *puzzle, const AzPlan *plan)
{
    Walker walker = {.puzzle = puzzle,
                     .cover = az_cover_make(puzzle),
                     .tile = puzzle->board->player,
                     .reach = az_region_make(puzzle),
                     .order = az_allocate((size_t)puzzle->tiles.count, sizeof(int))};
    AZ_ASSIGN(walker.pieces, puzzle->board->pieces);
    for (int piece = 0; piece < walker.pieces.count; piece++) {
        set_cover(&walker, piece, piece);
    }
    AZ_EACH (const AzPlannedPush, planned, *plan) {
        walk_to(&walker, planned->push.tile);
        push(&walker, planned);
    }
    if (puzzle->board->goal != AZ_NONE) {
        walk_to(&walker, puzzle->board->goal);
    }
    AZ_RELEASE(walker.pieces);
    free(walker.cover);
    az_region_release(&walker.reach);
    free(walker.order);
    return walker.route;
}
