#include "atlas/model/wormholes.h"

#include "atlas/model/rotation.h"

/// The length of a neck, in the radii of its holes.
#define NECK 3.6

/// How far a handle leaves its holes before it turns, as a share of the distance between them, and
/// at least in their radii.
#define ARCH 0.6
#define LOWEST_ARCH 3.0

/// The tube is this much narrower than its mouths, which flare out to the floor.
#define WAIST 0.62

enum {
    TUBE_STEPS = 64
};

/// The rim of a hole, where it is in the model.
typedef struct Mouth {
    AzVec3 centre;
    AzVec3 normal;    ///< The rim's stitches go counter-clockwise about it.
    AzVec3 reference; ///< Towards the first of them.
    double radius;
} Mouth;

typedef struct Tube {
    AzVec3 centres[TUBE_STEPS + 1];
    AzFrame frames[TUBE_STEPS + 1]; ///< With z along it.
} Tube;

static int hole_of(const AzLevel *level, const AzFloorMesh *mesh, int vertex)
{
    return level->holes->origins.items[mesh->vertices.items[vertex].patch].hole;
}

bool az_is_wormhole_collar(const AzLevel *level, AzPatchId patch)
{
    int hole = level->holes ? level->holes->origins.items[patch].hole : AZ_NONE;
    return hole != AZ_NONE && level->holes->list.items[hole].partner != AZ_NONE;
}

bool az_stitch_is_in_wormhole(const AzLevel *level, const AzFloorMesh *mesh, const AzStitch *stitch)
{
    if (!level->holes) {
        return false;
    }
    int near = hole_of(level, mesh, stitch->vertices[0]);
    int far = hole_of(level, mesh, stitch->vertices[1]);
    return near != AZ_NONE && far != AZ_NONE && near != far &&
           level->holes->list.items[near].partner == far;
}

// The vertex of a stitch that is on the far end (1) or the near end (0) of a hole's wormhole, or
// AZ_NONE if it is not one of its stitches.
static int rim_vertex(const AzPart *part, const AzStitch *stitch, int hole, int end)
{
    for (int i = 0; i < 2 && az_stitch_is_in_wormhole(part->level, part->mesh, stitch); i++) {
        if (hole_of(part->level, part->mesh, stitch->vertices[i]) == hole) {
            return stitch->vertices[(i + end) % 2];
        }
    }
    return AZ_NONE;
}

// Both mouths are measured by bearings round the near one, so that their frames match on the rim.
static Mouth find_mouth(const AzPart *part, int hole, int end)
{
    const AzHole *near = &part->level->holes->list.items[hole];
    AzVec3 sums[3] = {{0, 0, 0}};
    int count = 0;
    AZ_EACH (const AzStitch, stitch, part->mesh->stitches) {
        int vertex = rim_vertex(part, stitch, hole, end);
        if (vertex != AZ_NONE) {
            AzPatchId patch = az_part_vertex(part, rim_vertex(part, stitch, hole, 0))->patch;
            AzVec2 bearing = az_bearing(360.0 * (int)(patch - near->collar) / near->sides);
            sums[0] = az_add(sums[0], part->positions[vertex]);
            sums[1] = az_combine(sums[1], 1, part->positions[vertex], bearing.x);
            sums[2] = az_combine(sums[2], 1, part->positions[vertex], bearing.y);
            count++;
        }
    }
    count = (int)az_max(count, 1);
    return (Mouth){az_scale(sums[0], 1.0 / count), az_unit(az_cross(sums[1], sums[2])),
                   az_unit(sums[1]), (az_length(sums[1]) + az_length(sums[2])) / count};
}

// 1 if a tube should leave along the mouth's normal, and −1 if against it: away from the body of a
// round part, and otherwise up for a handle and down for a neck.
static double way_out(const AzPart *part, const Mouth *mouth, bool is_handle)
{
    double out = az_dot(mouth->normal, az_subtract(mouth->centre, az_part_centre(part)));
    if (fabs(out) < mouth->radius) {
        out = is_handle ? mouth->normal.z : -mouth->normal.z;
    }
    return out < 0 ? -1 : 1;
}

void az_wormhole_place(const AzPart *near, const AzPart *far, int hole)
{
    Mouth from = find_mouth(near, hole, 0);
    Mouth to = find_mouth(near, hole, 1);
    double out = way_out(near, &from, false);
    AzFrame turn = az_frame_compose(az_rotation_to(from.reference, from.normal),
                                    az_rotation_invert(az_rotation_to(to.reference, to.normal)));
    AzVec3 axis = az_scale(from.normal, out);
    AzVec3 end = az_combine(from.centre, 1, axis, NECK * from.radius);
    // A part whose body would then be in the way is mirrored, which leaves its mouth as it is.
    AzVec3 body = az_frame_apply(turn, az_subtract(az_part_centre(far), to.centre));
    double mirrored = az_dot(body, axis) < -to.radius / 2 ? -2 : 0;
    AZ_EACH (const int, vertex, far->vertices) {
        AzVec3 offset = az_frame_apply(turn, az_subtract(far->positions[*vertex], to.centre));
        far->positions[*vertex] =
            az_add(end, az_combine(offset, 1, axis, mirrored * az_dot(offset, axis)));
    }
}

// A Bézier curve between the mouths. Its frames are carried along it, and then twisted to match.
static void lay_tube(Tube *tube, const Mouth *from, const Mouth *to, double out, double lead)
{
    const AzVec3 controls[] = {from->centre, az_combine(from->centre, 1, from->normal, out * lead),
                               az_combine(to->centre, 1, to->normal, -out * lead), to->centre};
    AzVec3 reference = from->reference;
    for (int i = 0; i <= TUBE_STEPS; i++) {
        double t = (double)i / TUBE_STEPS;
        AzVec3 middle = az_mix(controls[1], controls[2], t);
        AzVec3 a = az_mix(az_mix(controls[0], controls[1], t), middle, t);
        AzVec3 b = az_mix(middle, az_mix(controls[2], controls[3], t), t);
        tube->centres[i] = az_mix(a, b, t);
        tube->frames[i] = az_rotation_to(reference, az_scale(az_subtract(b, a), out));
        reference = tube->frames[i].v1;
    }
    AzVec3 twist = az_frame_pull_line(tube->frames[TUBE_STEPS], to->reference);
    for (int i = 0; i <= TUBE_STEPS; i++) {
        double share = az_smooth_step(0, TUBE_STEPS, i);
        tube->frames[i] =
            az_frame_turn(tube->frames[i], az_turn_of(share * atan2(twist.y, twist.x)));
    }
}

// How far across its collar a vertex is, from 0 at the floor to 1 at the rim.
static double share_across(const AzPart *part, const AzFloorVertex *vertex)
{
    const AzWorld *world = &part->level->world;
    AzPolygon quad = az_world_polygon(world, vertex->patch);
    double k = az_world_curvature(world, vertex->patch);
    bool clockwise = az_polygon_is_clockwise(quad);
    double to_rim = az_dot(az_polygon_edge(k, quad, 0, clockwise).normal, vertex->point);
    double to_floor = az_dot(az_polygon_edge(k, quad, 2, clockwise).normal, vertex->point);
    return az_clamp(to_floor / (to_floor + to_rim), 0, 1);
}

static void stretch_collar(const AzPart *part, int hole, const Tube *tube, const Mouth mouths[2],
                           int end)
{
    const Mouth *mouth = &mouths[end];
    AzFrame frame = tube->frames[end == 0 ? 0 : TUBE_STEPS];
    AZ_EACH (const int, vertex, part->vertices) {
        if (hole_of(part->level, part->mesh, *vertex) != hole) {
            continue;
        }
        double share = share_across(part, az_part_vertex(part, *vertex));
        int step = (int)lround(TUBE_STEPS * pow(share, 1.5) / 2);
        step = end == 0 ? step : TUBE_STEPS - step;
        AzVec3 own =
            az_frame_pull_line(frame, az_subtract(part->positions[*vertex], mouth->centre));
        AzVec2 round =
            az_scale2(az_unit2(az_xy(own)), WAIST * (mouths[0].radius + mouths[1].radius) / 2);
        AzVec3 section = az_mix(own, (AzVec3){round.x, round.y, 0}, 1 - pow(1 - share, 3));
        part->positions[*vertex] =
            az_add(tube->centres[step], az_frame_apply(tube->frames[step], section));
    }
}

void az_wormhole_stretch(const AzPart *near, const AzPart *far, int hole)
{
    const Mouth mouths[] = {find_mouth(near, hole, 0), find_mouth(near, hole, 1)};
    AzVec3 between = az_subtract(mouths[1].centre, mouths[0].centre);
    double out = way_out(near, &mouths[0], true);
    double lead = az_max(ARCH * az_length(between), LOWEST_ARCH * mouths[0].radius);
    if (near != far) {
        out = az_dot(between, mouths[0].normal) < 0 ? -1 : 1;
        lead = az_length(between) / 3;
    }
    Tube tube;
    lay_tube(&tube, &mouths[0], &mouths[1], out, lead);
    stretch_collar(near, hole, &tube, mouths, 0);
    stretch_collar(far, near->level->holes->list.items[hole].partner, &tube, mouths, 1);
    AZ_EACH (const AzStitch, stitch, near->mesh->stitches) {
        if (rim_vertex(near, stitch, hole, 0) != AZ_NONE) {
            near->positions[stitch->vertices[1]] = near->positions[stitch->vertices[0]];
        }
    }
}
