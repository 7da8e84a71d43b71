#include "solve/board/puzzle.h"

static unsigned orientation_bit(AzCell cell)
{
    return 1U << (cell.turns + (cell.hand < 0 ? AZ_SIDES : 0));
}

static AzPuzzleTile make_tile(const AzBoard *board, const AzExclusions *without, int id)
{
    AzPuzzleTile tile = {0};
    for (int side = 0; side < AZ_SIDES; side++) {
        AzSide way = board->tiles.items[id].sides[side];
        bool open = way.beyond == AZ_BEYOND_TILE && !board->tiles.items[way.tile].wall;
        tile.next[side] = open ? way.tile : AZ_NONE;
        tile.walk[side] = az_ints_contain(&without->links, way.link) ? AZ_NONE : tile.next[side];
    }
    return tile;
}

static void add_plate(AzPuzzle *puzzle, AzDemand plate)
{
    AzPuzzleTile *tile = &puzzle->tiles.items[plate.tile];
    if (!tile->has_plate) {
        tile->has_plate = true;
        puzzle->plate_count++;
    }
    for (int hand = -1; hand <= 1; hand += 2) {
        for (int turns = 0; turns < AZ_SIDES; turns++) {
            AzCell cell = {.tile = plate.tile, .turns = turns, .hand = hand};
            if (!az_demand_is_met(plate, cell)) {
                tile->refused |= orientation_bit(cell);
            }
        }
    }
    puzzle->turns_matter = puzzle->turns_matter || plate.turns != AZ_NONE;
    puzzle->hand_matters = puzzle->hand_matters || plate.hand != 0;
}

AzPuzzle az_puzzle_make(const AzBoard *board, const AzExclusions *without)
{
    AzPuzzle puzzle = {.board = board, .without = without};
    AZ_RESERVE(puzzle.tiles, board->tiles.count);
    for (int id = 0; id < board->tiles.count; id++) {
        AZ_PUSH(puzzle.tiles, make_tile(board, without, id));
    }
    AZ_EACH (const AzDemand, plate, board->plates) {
        add_plate(&puzzle, *plate);
    }
    return puzzle;
}

void az_puzzle_release(AzPuzzle *puzzle)
{
    AZ_RELEASE(puzzle->tiles);
}

bool az_puzzle_accepts(const AzPuzzle *puzzle, AzCell cell)
{
    const AzPuzzleTile *tile = &puzzle->tiles.items[cell.tile];
    return tile->has_plate && (tile->refused & orientation_bit(cell)) == 0;
}

bool az_puzzle_may_push(const AzPuzzle *puzzle, int piece)
{
    const AzBoardPiece *whole = &puzzle->board->pieces.items[piece];
    for (int i = 0; i < whole->shape.count; i++) {
        if (az_ints_contain(&puzzle->without->objects, whole->blocks[i])) {
            return false;
        }
    }
    return true;
}
