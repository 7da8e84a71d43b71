#include "solve/board/corral.h"

AzCorral az_corral_make(const AzPuzzle *puzzle)
{
    return (AzCorral){.tiles = az_region_make(puzzle), .tried = az_region_make(puzzle)};
}

void az_corral_release(AzCorral *corral)
{
    az_region_release(&corral->tiles);
    az_region_release(&corral->tried);
    AZ_RELEASE(corral->fence);
    AZ_RELEASE(corral->best_fence);
}

// Adds a tile, and the whole of any piece on it. Returns false if the player can walk there.
static bool enclose(AzCorral *corral, const AzPosition *position, int tile)
{
    int piece = position->cover[tile];
    if (piece == AZ_NONE) {
        az_region_add(&corral->tiles, tile);
    } else if (!corral->tiles.has[tile]) {
        AZ_PUSH(corral->fence, piece);
        AZ_EACH_COVERED (covered, position->placements, position->pieces.items[piece]) {
            az_region_add(&corral->tiles, *covered);
        }
    }
    return !position->reach.has[tile];
}

// Encloses all the floor that adjoins the tiles from `*done` on, and the pieces round that. It goes
// by where a block can be pushed, which includes sides that the player may not cross.
static bool enclose_floor(AzCorral *corral, const AzPosition *position, int *done)
{
    for (; *done < corral->tiles.count; ++*done) {
        int tile = corral->tiles.tiles[*done];
        for (int side = 0; side < AZ_SIDES && position->cover[tile] == AZ_NONE; side++) {
            int next = position->puzzle->tiles.items[tile].next[side];
            if (next != AZ_NONE && !enclose(corral, position, next)) {
                return false;
            }
        }
    }
    return true;
}

// The tile that keeps a move from being made now, or AZ_NONE. One in the corral comes first.
static int find_obstacle(const AzCorral *corral, const AzPosition *position, int piece,
                         const AzPieceMove *move)
{
    int obstacle = position->reach.has[move->push.tile] ? AZ_NONE : move->push.tile;
    AZ_EACH_COVERED (covered, position->placements, move->to) {
        int other = position->cover[*covered];
        if (other != AZ_NONE && other != piece &&
            (obstacle == AZ_NONE || corral->tiles.has[*covered])) {
            obstacle = *covered;
        }
    }
    return obstacle;
}

// Grows the corral until each of a piece's moves either goes into it or is stopped by it. Returns
// how many can be made now, or AZ_NONE if one goes out.
static int enclose_moves(AzCorral *corral, const AzPosition *position, int piece)
{
    int count = 0;
    AZ_EACH_MOVE (move, position->placements, position->pieces.items[piece]) {
        int obstacle = find_obstacle(corral, position, piece, move);
        if (obstacle != AZ_NONE) {
            enclose(corral, position, obstacle);
            continue;
        }
        AZ_EACH_COVERED (covered, position->placements, move->to) {
            if (!enclose(corral, position, *covered)) {
                return AZ_NONE;
            }
        }
        count++;
    }
    return count;
}

// Returns the pushes of the corral round a tile that can be made now, or AZ_NONE if one goes out.
static int grow(AzCorral *corral, const AzPosition *position, int start)
{
    az_region_clear(&corral->tiles);
    corral->fence.count = 0;
    az_region_add(&corral->tiles, start);
    int done = 0;
    bool closed = enclose_floor(corral, position, &done);
    for (int i = 0; i < corral->tiles.count; i++) {
        az_region_add(&corral->tried, corral->tiles.tiles[i]);
    }
    int total = 0;
    for (int i = 0; closed && i < corral->fence.count; i++) {
        int count = enclose_moves(corral, position, corral->fence.items[i]);
        closed = count != AZ_NONE && enclose_floor(corral, position, &done);
        total += count;
    }
    return closed ? total : AZ_NONE;
}

static bool must_change(const AzCorral *corral, const AzPosition *position)
{
    int plates_off = 0;
    for (int i = 0; i < corral->tiles.count; i++) {
        if (position->puzzle->tiles.items[corral->tiles.tiles[i]].has_plate) {
            plates_off++;
        }
    }
    int idle_cells = 0;
    AZ_EACH (const int, piece, corral->fence) {
        const AzPiecePlacement *placement =
            az_placement(position->placements, position->pieces.items[*piece]);
        plates_off -= placement->plates_on;
        idle_cells += az_placement_idle_cells(placement);
    }
    return plates_off > 0 || idle_cells > position->placements->spare_cells;
}

static void try_from(AzCorral *corral, const AzPosition *position, int tile, AzBudget *budget)
{
    if (tile == AZ_NONE || position->reach.has[tile] || position->cover[tile] != AZ_NONE ||
        corral->tried.has[tile]) {
        return;
    }
    int count = grow(corral, position, tile);
    az_budget_spend(budget, corral->tiles.count);
    if (count != AZ_NONE && count < corral->best_move_count && must_change(corral, position)) {
        corral->best_move_count = count;
        AZ_ASSIGN(corral->best_fence, corral->fence);
    }
}

bool az_corral_find(AzCorral *corral, const AzPosition *position, AzBudget *budget)
{
    az_region_clear(&corral->tried);
    corral->best_move_count = INT32_MAX;
    for (int piece = 0; piece < position->pieces.count && !budget->spent; piece++) {
        AZ_EACH_COVERED (covered, position->placements, position->pieces.items[piece]) {
            for (int side = 0; side < AZ_SIDES; side++) {
                try_from(corral, position, position->puzzle->tiles.items[*covered].next[side],
                         budget);
            }
        }
    }
    return corral->best_move_count != INT32_MAX;
}
