#include "map/build/corridor.h"

#include "map/build/chords.h"
#include "map/build/walls.h"
#include "world/spread.h"

#define BISECTIONS 12

/// Forgives rounding in a sector's bounds, and in a whole number of chords.
#define SLACK 1e-6

typedef struct Piece {
    AzPatchId patch;
    AzSegment segment;
} Piece;

// The outline is made of chords along both sides of each move and round each bend. Those parts of
// them that lie inside the corridor, as where it meets itself, are left out.
typedef struct Corridor {
    AzDraft *draft;
    double radius;
    AzWall wall;
    AZ_ARRAY(Piece) middle;
    AzSpread spread;
} Corridor;

static double curvature_at(const Corridor *corridor, const AzPose *pose)
{
    return az_world_curvature(corridor->draft->world, pose->patch) * pose->size * pose->size;
}

static bool is_inside(Corridor *corridor, AzMove move, double share)
{
    const AzWorld *world = corridor->draft->world;
    // Chords dip inside by the sag. So trimmed ends overshoot by as much, and leave no gap.
    double radius = az_max(corridor->radius - 1.1 * AZ_CURVE_SAG, corridor->radius / 2);
    az_draft_walk(corridor->draft, &move.from, az_scale2(move.offset, share), NULL);
    az_spread(&corridor->spread, world, &move.from, radius, 0);
    corridor->draft->work_left -=
        corridor->spread.sectors.count * (1 + corridor->middle.count / 200.0);
    AZ_EACH (const AzSector, sector, corridor->spread.sectors) {
        double k = az_world_curvature(world, sector->patch);
        double reach = radius * sector->size;
        double deepest = az_trig(k, az_min(reach, az_half_turn(k) / 2)).s;
        AZ_EACH (const Piece, piece, corridor->middle) {
            if (piece->patch != sector->patch ||
                fabs(az_dot(piece->segment.normal, sector->frame.p)) > deepest) {
                continue;
            }
            AzVec3 nearest = az_segment_nearest(k, &piece->segment, sector->frame.p);
            if (az_distance(k, nearest, sector->frame.p) < reach &&
                az_sector_admits(sector, world, nearest, SLACK)) {
                return true;
            }
        }
    }
    return false;
}

// Between a share of the chord that is outside and one that is inside, finds where it goes in.
static double find_way_in(Corridor *corridor, AzMove chord, double outside, double inside)
{
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (outside + inside) / 2;
        if (is_inside(corridor, chord, middle)) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    return inside;
}

// Adds what is outside of the chord between two points, given in a pose's frame.
static void add_chord(Corridor *corridor, AzPose pose, AzVec3 from, AzVec3 to)
{
    AzDraft *draft = corridor->draft;
    double k = curvature_at(corridor, &pose);
    AzVec2 start = az_point_to_offset(k, from);
    AzMove chord = {pose, az_frame_offset_to(k, az_frame_move(k, AZ_FRAME_ORIGIN, start), to)};
    if (az_draft_walk(draft, &chord.from, start, NULL).stopped) {
        return;
    }
    // On the inner side of a curve, both ends are inside and only the middle is left.
    bool starts_inside = is_inside(corridor, chord, 0);
    bool ends_inside = is_inside(corridor, chord, 1);
    double outside = starts_inside ? 1 : 0;
    if (starts_inside && ends_inside) {
        outside = 0.5;
        if (is_inside(corridor, chord, outside)) {
            return;
        }
    }
    double first = starts_inside ? find_way_in(corridor, chord, outside, 0) : 0;
    double last = ends_inside ? find_way_in(corridor, chord, outside, 1) : 1;
    az_draft_walk(draft, &chord.from, az_scale2(chord.offset, first), NULL);
    az_build_wall(draft, (AzMove){chord.from, az_scale2(chord.offset, last - first)},
                  corridor->wall);
}

// An arc round a pose, turning counter-clockwise from a direction.
static void add_arc(Corridor *corridor, AzPose pose, AzVec2 from, double radians)
{
    double k = curvature_at(corridor, &pose);
    double count = ceil(radians / az_chord_angle(k, corridor->radius) - SLACK);
    AzVec2 spoke = az_scale2(from, corridor->radius);
    for (int i = 0; i < count && corridor->draft->work_left >= 0; i++) {
        AzVec2 next = az_rotate2(spoke, (AzVec2){cos(radians / count), sin(radians / count)});
        add_chord(corridor, pose, az_point_from_offset(k, spoke), az_point_from_offset(k, next));
        spoke = next;
    }
}

// Returns the pose at the move's end.
static AzPose add_sides(Corridor *corridor, AzMove move)
{
    AzVec2 direction = az_unit2(move.offset);
    AzPose pose = move.from;
    double longest =
        az_min(corridor->radius, az_chord_base(curvature_at(corridor, &pose), corridor->radius));
    double count = ceil(az_length2(move.offset) / longest);
    AzVec2 step = az_scale2(move.offset, 1 / count);
    for (int i = 0; i < count && corridor->draft->work_left >= 0; i++) {
        double k = curvature_at(corridor, &pose);
        for (int side = -1; side <= 1; side += 2) {
            AzVec2 out = az_scale2((AzVec2){-direction.y, direction.x}, side * corridor->radius);
            add_chord(corridor, pose, az_point_from_offset(k, out),
                      az_frame_move(k, az_frame_move(k, AZ_FRAME_ORIGIN, step), out).p);
        }
        az_draft_walk(corridor->draft, &pose, step, NULL);
    }
    return pose;
}

static void trace_middle(Corridor *corridor, const AzMoves *moves)
{
    AzTrail trail = {0};
    AZ_EACH (const AzMove, move, *moves) {
        AzPose pose = move->from;
        az_draft_walk(corridor->draft, &pose, move->offset, &trail);
    }
    AZ_EACH (const AzTrack, track, trail) {
        double k = corridor->draft->patches.items[track->patch].k;
        if (az_distance(k, track->from, track->to) > AZ_SHORTEST_TRACK) {
            AZ_PUSH(corridor->middle,
                    (Piece){track->patch, az_segment_make(k, track->from, track->to)});
        }
    }
    AZ_RELEASE(trail);
}

// The outside of the bend where one move, ending at `end`, gives way to the next.
static void add_bend(Corridor *corridor, AzPose end, AzVec2 before, const AzMove *next)
{
    // After a curve the turtle's frame is corrected, so the two moves' frames may differ by a turn.
    AzVec2 after = az_unit2(next->offset);
    if (end.patch == next->from.patch) {
        double k = corridor->draft->patches.items[end.patch].k;
        AzVec3 heading = az_frame_turn(next->from.frame, after).v1;
        after = az_unit2(az_xy(az_frame_apply(az_frame_invert(k, end.frame), heading)));
    }
    double turn = atan2(az_cross2(before, after), az_dot2(before, after));
    add_arc(corridor, end, turn > 0 ? (AzVec2){before.y, -before.x} : (AzVec2){-after.y, after.x},
            fabs(turn));
}

void az_build_corridor(AzDraft *draft, const cJSON *source, const AzMoves *moves, double width,
                       AzWall wall)
{
    Corridor corridor = {.draft = draft, .radius = width / 2, .wall = wall};
    trace_middle(&corridor, moves);
    for (int i = 0; i < moves->count; i++) {
        const AzMove *move = &moves->items[i];
        AzVec2 direction = az_unit2(move->offset);
        double k = curvature_at(&corridor, &move->from);
        if (width >= 0.9 * az_half_turn(k) ||
            -k * width * width > 4 * AZ_HYPERBOLIC_REACH * AZ_HYPERBOLIC_REACH) {
            az_document_error(draft->document, source,
                              "this corridor is too wide for curvature %g; make it narrower", k);
            break;
        }
        if (i == 0) {
            add_arc(&corridor, move->from, (AzVec2){-direction.y, direction.x}, AZ_PI);
        }
        AzPose end = add_sides(&corridor, *move);
        if (i + 1 < moves->count) {
            add_bend(&corridor, end, direction, move + 1);
        } else {
            add_arc(&corridor, end, (AzVec2){direction.y, -direction.x}, AZ_PI);
        }
    }
    az_spread_release(&corridor.spread);
    AZ_RELEASE(corridor.middle);
}
