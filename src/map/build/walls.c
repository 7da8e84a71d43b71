#include "map/build/walls.h"

void az_add_wall_part(AzDraft *draft, AzPatchId patch, AzVec3 left, AzVec3 right, AzWall wall)
{
    double k = draft->patches.items[patch].k;
    double length = az_distance(k, left, right);
    if (length < AZ_SHORTEST_TRACK) {
        return;
    }
    wall.segment = az_segment_make(k, left, right);
    if (length < 1.1 * AZ_SHORTEST_EDGE) { // Leaving it out would let light through.
        double half = 0.55 * AZ_SHORTEST_EDGE;
        wall.segment = az_segment_make(k, az_segment_frame_at(k, &wall.segment, half).p,
                                       az_segment_frame_at(k, &wall.segment, -half).p);
    }
    az_draft_add_wall(draft, patch, wall);
}

// Its front is on the walker's left.
static void add_track(AzDraft *draft, const AzTrack *track, AzWall wall)
{
    if (track->mirrored) {
        az_add_wall_part(draft, track->patch, track->from, track->to, wall);
    } else {
        az_add_wall_part(draft, track->patch, track->to, track->from, wall);
    }
}

// The centre of the circle that a move is a chord of, in the patch of one of its tracks.
static AzVec3 centre_beside(double k, const AzTrack *track, double chord, double radius)
{
    AzTrig half = az_trig(k, chord / 2);
    double spoke = az_trig(k, radius).s;
    double apothem = az_arc_sine(k, sqrt(az_max(0, spoke * spoke - half.s * half.s)) / half.c);
    AzFrame end = az_frame_at(k, track->to);
    AzVec2 onward = az_scale2(az_unit2(az_frame_offset_to(k, end, track->from)), -1);
    AzFrame middle = az_frame_advance(k, az_frame_turn(end, onward), chord / 2 - track->travelled);
    return az_frame_move(k, middle, (AzVec2){0, track->mirrored ? -apothem : apothem}).p;
}

void az_build_wall(AzDraft *draft, AzMove move, AzWall wall)
{
    AzTrail trail = {0};
    az_draft_walk(draft, &move.from, move.offset, &trail);
    AZ_EACH (const AzTrack, track, trail) {
        if (wall.pillar.radius > 0) {
            wall.pillar.centre = centre_beside(draft->patches.items[track->patch].k, track,
                                               az_length2(move.offset), wall.pillar.radius);
        }
        add_track(draft, track, wall);
    }
    draft->work_left -= 2 * trail.count;
    AZ_RELEASE(trail);
}

void az_build_walls(AzDraft *draft, const AzMoves *moves, AzWall wall)
{
    AZ_EACH (const AzMove, move, *moves) {
        az_build_wall(draft, *move, wall);
    }
}
