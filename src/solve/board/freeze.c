// Every piece is first taken to be frozen. Then any that has a move which no frozen piece blocks is
// thawed, until none has. The rest can never move, since none of them can be the first to.
#include "solve/board/freeze.h"

static bool is_held(const AzPosition *position, const bool *frozen, int piece, int tile)
{
    int other = position->cover[tile];
    return other != AZ_NONE && other != piece && frozen[other];
}

static bool can_thaw(const AzPosition *position, const bool *frozen, int piece)
{
    AZ_EACH_MOVE (move, position->placements, position->pieces.items[piece]) {
        bool held = is_held(position, frozen, piece, move->push.tile);
        AZ_EACH_COVERED (covered, position->placements, move->to) {
            held = held || is_held(position, frozen, piece, *covered);
        }
        if (!held) {
            return true;
        }
    }
    return false;
}

bool az_is_freeze_deadlock(const AzPosition *position, int moved, bool *frozen)
{
    int count = position->pieces.count;
    for (int piece = 0; piece < count; piece++) {
        frozen[piece] = true;
    }
    for (bool thawed = true; thawed;) {
        if (can_thaw(position, frozen, moved)) {
            return false;
        }
        thawed = false;
        for (int piece = 0; piece < count; piece++) {
            if (frozen[piece] && can_thaw(position, frozen, piece)) {
                frozen[piece] = false;
                thawed = true;
            }
        }
    }
    int idle_cells = 0;
    int plates_off = 0;
    for (int piece = 0; piece < count; piece++) {
        if (frozen[piece]) {
            const AzPiecePlacement *placement =
                az_placement(position->placements, position->pieces.items[piece]);
            idle_cells += az_placement_idle_cells(placement);
            plates_off += placement->plates_off;
        }
    }
    return plates_off > 0 || idle_cells > position->placements->spare_cells;
}
