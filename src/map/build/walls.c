#include "map/build/walls.h"

#include "map/generate.h"
#include "world/spread.h"

#define BISECTIONS 12

static void lay_track(AzLoader *loader, const AzTrack *track, AzWall wall)
{
    AzPatchDraft *patch = &loader->patches.items[track->patch];
    double length = az_distance(patch->k, track->from, track->to);
    if (length < 1e-7) {
        return;
    }
    // Its front is on the walker's left.
    wall.segment = track->mirrored ? az_segment_make(patch->k, track->from, track->to)
                                   : az_segment_make(patch->k, track->to, track->from);
    if (length < 1.1 * AZ_SHORTEST_EDGE) { // Leaving it out would let light through.
        double half = 0.55 * AZ_SHORTEST_EDGE;
        wall.segment =
            az_segment_make(patch->k, az_segment_frame_at(patch->k, &wall.segment, half).p,
                            az_segment_frame_at(patch->k, &wall.segment, -half).p);
    }
    AZ_PUSH(patch->walls, wall);
    loader->has_new_walls = true;
}

// The centre of the circle that a stride is a chord of, in the patch of one of its tracks.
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

static void lay_stride(AzLoader *loader, AzStride stride, AzWall wall)
{
    AzTrail trail = {0};
    az_pen_walk(loader, &stride.from, stride.offset, &trail);
    AZ_EACH (const AzTrack, track, trail) {
        if (wall.pillar.radius > 0) {
            wall.pillar.centre = centre_beside(loader->patches.items[track->patch].k, track,
                                               az_length2(stride.offset), wall.pillar.radius);
        }
        lay_track(loader, track, wall);
    }
    loader->work_left -= 2 * trail.count;
    AZ_RELEASE(trail);
}

void az_lay_strides(AzLoader *loader, const AzStrides *strides, AzWall wall)
{
    AZ_EACH (const AzStride, stride, *strides) {
        lay_stride(loader, *stride, wall);
    }
}

typedef struct Piece {
    int patch;
    AzSegment segment;
} Piece;

// The outline is made of chords along both sides of each stride and round each bend. Those parts of
// them that lie inside the corridor, as where it meets itself, are left out.
typedef struct Corridor {
    AzLoader *loader;
    double radius;
    AzWall wall;
    AZ_ARRAY(Piece) middle;
    AzSpread spread;
} Corridor;

static double curvature_at(const Corridor *corridor, const AzPose *pose)
{
    return corridor->loader->level->world.patches.items[pose->patch].k * pose->size * pose->size;
}

static bool is_inside(Corridor *corridor, AzStride stride, double share)
{
    const AzWorld *world = &corridor->loader->level->world;
    // Chords dip inside by the sag. So trimmed ends overshoot by as much, and leave no gap.
    double radius = az_max(corridor->radius - 1.1 * AZ_CURVE_SAG, corridor->radius / 2);
    az_pen_walk(corridor->loader, &stride.from, az_scale2(stride.offset, share), NULL);
    az_spread(&corridor->spread, world, &stride.from, radius, 0);
    corridor->loader->work_left -=
        corridor->spread.sectors.count * (1 + corridor->middle.count / 200.0);
    AZ_EACH (const AzSector, sector, corridor->spread.sectors) {
        double k = world->patches.items[sector->patch].k;
        double reach = radius * sector->size;
        double deepest = az_trig(k, az_min(reach, az_half_turn(k) / 2)).s;
        AZ_EACH (const Piece, piece, corridor->middle) {
            if (piece->patch != sector->patch ||
                fabs(az_dot(piece->segment.normal, sector->frame.p)) > deepest) {
                continue;
            }
            AzVec3 nearest = az_segment_nearest(k, &piece->segment, sector->frame.p);
            if (az_distance(k, nearest, sector->frame.p) < reach &&
                az_sector_admits(sector, world, nearest, 1e-6)) {
                return true;
            }
        }
    }
    return false;
}

// Between a share of the chord that is outside and one that is inside, finds where it goes in.
static double find_way_in(Corridor *corridor, AzStride chord, double outside, double inside)
{
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (outside + inside) / 2;
        *(is_inside(corridor, chord, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

// Lays what is outside of the chord between two points, given in a pose's frame.
static void lay_chord(Corridor *corridor, AzPose pose, AzVec3 from, AzVec3 to)
{
    AzLoader *loader = corridor->loader;
    double k = curvature_at(corridor, &pose);
    AzVec2 start = az_point_to_offset(k, from);
    AzStride chord = {pose, az_frame_offset_to(k, az_frame_move(k, AZ_FRAME_ORIGIN, start), to)};
    if (az_pen_walk(loader, &chord.from, start, NULL).stopped) {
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
    az_pen_walk(loader, &chord.from, az_scale2(chord.offset, first), NULL);
    lay_stride(loader, (AzStride){chord.from, az_scale2(chord.offset, last - first)},
               corridor->wall);
}

// An arc round a pose, turning counter-clockwise from a direction.
static void lay_arc(Corridor *corridor, AzPose pose, AzVec2 from, double radians)
{
    double k = curvature_at(corridor, &pose);
    double count = ceil(radians / az_chord_angle(k, corridor->radius) - 1e-6);
    AzVec2 spoke = az_scale2(from, corridor->radius);
    for (int i = 0; i < count && corridor->loader->work_left >= 0; i++) {
        AzVec2 next = az_rotate2(spoke, (AzVec2){cos(radians / count), sin(radians / count)});
        lay_chord(corridor, pose, az_point_from_offset(k, spoke), az_point_from_offset(k, next));
        spoke = next;
    }
}

// Returns the pose at the stride's end.
static AzPose lay_sides(Corridor *corridor, AzStride stride)
{
    AzVec2 direction = az_unit2(stride.offset);
    AzPose pose = stride.from;
    double longest =
        az_min(corridor->radius, az_chord_base(curvature_at(corridor, &pose), corridor->radius));
    double count = ceil(az_length2(stride.offset) / longest);
    AzVec2 step = az_scale2(stride.offset, 1 / count);
    for (int i = 0; i < count && corridor->loader->work_left >= 0; i++) {
        double k = curvature_at(corridor, &pose);
        for (int side = -1; side <= 1; side += 2) {
            AzVec2 out = az_scale2((AzVec2){-direction.y, direction.x}, side * corridor->radius);
            lay_chord(corridor, pose, az_point_from_offset(k, out),
                      az_frame_move(k, az_frame_move(k, AZ_FRAME_ORIGIN, step), out).p);
        }
        az_pen_walk(corridor->loader, &pose, step, NULL);
    }
    return pose;
}

static void trace_middle(Corridor *corridor, const AzStrides *strides)
{
    AzTrail trail = {0};
    AZ_EACH (const AzStride, stride, *strides) {
        AzPose pose = stride->from;
        az_pen_walk(corridor->loader, &pose, stride->offset, &trail);
    }
    AZ_EACH (const AzTrack, track, trail) {
        double k = corridor->loader->patches.items[track->patch].k;
        if (az_distance(k, track->from, track->to) > 1e-7) {
            AZ_PUSH(corridor->middle,
                    (Piece){track->patch, az_segment_make(k, track->from, track->to)});
        }
    }
    AZ_RELEASE(trail);
}

// The outside of the bend where one stride, ending at `end`, gives way to the next.
static void lay_bend(Corridor *corridor, AzPose end, AzVec2 before, const AzStride *next)
{
    // After a curve the pen's frame is corrected, so the two strides' frames may differ by a turn.
    AzVec2 after = az_unit2(next->offset);
    if (end.patch == next->from.patch) {
        double k = corridor->loader->patches.items[end.patch].k;
        AzVec3 heading = az_frame_turn(next->from.frame, after).v1;
        after = az_unit2(az_xy(az_frame_apply(az_frame_invert(k, end.frame), heading)));
    }
    double turn = atan2(az_cross2(before, after), az_dot2(before, after));
    lay_arc(corridor, end, turn > 0 ? (AzVec2){before.y, -before.x} : (AzVec2){-after.y, after.x},
            fabs(turn));
}

void az_lay_corridor(AzLoader *loader, const cJSON *source, const AzStrides *strides, double width,
                     AzWall wall)
{
    Corridor corridor = {loader, width / 2, .wall = wall};
    trace_middle(&corridor, strides);
    for (int i = 0; i < strides->count; i++) {
        const AzStride *stride = &strides->items[i];
        AzVec2 direction = az_unit2(stride->offset);
        double k = curvature_at(&corridor, &stride->from);
        if (width >= 0.9 * az_half_turn(k) || -k * width * width > 12 * 12) {
            az_document_error(loader->document, source,
                              "this corridor is too wide for curvature %g; make it narrower", k);
            break;
        }
        if (i == 0) {
            lay_arc(&corridor, stride->from, (AzVec2){-direction.y, direction.x}, AZ_PI);
        }
        AzPose end = lay_sides(&corridor, *stride);
        if (i + 1 < strides->count) {
            lay_bend(&corridor, end, direction, stride + 1);
        } else {
            lay_arc(&corridor, end, (AzVec2){direction.y, -direction.x}, AZ_PI);
        }
    }
    az_spread_release(&corridor.spread);
    AZ_RELEASE(corridor.middle);
}
