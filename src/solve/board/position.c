#include "solve/board/position.h"

AzPosition az_position_make(const AzPuzzle *puzzle, const AzPlacements *placements)
{
    AzPosition position = {
        .puzzle = puzzle,
        .placements = placements,
        .cover = az_cover_make(puzzle),
        .reach = az_region_make(puzzle),
    };
    for (int piece = 0; piece < puzzle->board->pieces.count; piece++) {
        AZ_PUSH(position.pieces, AZ_NONE);
    }
    return position;
}

void az_position_release(AzPosition *position)
{
    AZ_RELEASE(position->pieces);
    free(position->cover);
    az_region_release(&position->reach);
}

static void set_cover(AzPosition *position, int placement, int piece)
{
    if (placement != AZ_NONE) {
        AZ_EACH_COVERED (covered, position->placements, placement) {
            position->cover[*covered] = piece;
        }
    }
}

void az_position_put(AzPosition *position, int piece, int placement)
{
    set_cover(position, position->pieces.items[piece], AZ_NONE);
    set_cover(position, placement, piece);
    position->pieces.items[piece] = placement;
}

bool az_position_is_won(const AzPosition *position)
{
    int plates_on = 0;
    AZ_EACH (const int, placement, position->pieces) {
        plates_on += az_placement(position->placements, *placement)->plates_on;
    }
    int goal = position->puzzle->board->goal;
    return plates_on == position->puzzle->plate_count &&
           (goal == AZ_NONE || position->reach.has[goal]);
}
