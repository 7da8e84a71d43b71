// A flat rectangular floor, with wedges taken out or let in to make cone points.
//
// A wedge that is taken out becomes a notch in the outline, with its two sides sewn together. One
// that is let in is a patch of its own, reached through a two-sided link along the cut.
#include "base/sort.h"
#include "map/spaces/registry.h"

#define MOST_CONES 32
#define SMALLEST_CONE_DEGREES 30
#define LARGEST_CONE_DEGREES 690

/// How far inside the floor a cone point must be.
#define MARGIN (10 * AZ_SNAP)

/// The far side of a wedge that is let in has a corner at least this often.
#define DEGREES_PER_CHORD 30

/// Orders the three corners of a notch, which are at one place round the boundary.
#define NUDGE 1e-12

typedef struct ConeParams {
    AzVec2 at;
    double angle, cut;
} ConeParams;

typedef struct Params {
    AzVec2 size;
    ConeParams cones[MOST_CONES];
    int cone_count;
} Params;

static const AzMapKey CONE_KEYS[] = {
    {"at", AZ_PLAIN(PAIR, ConeParams, at), .high = AZ_MAX_COORDINATE, .required = true,
     .about = "Its point."},
    {"angle", AZ_PLAIN(NUMBER, ConeParams, angle), .low = SMALLEST_CONE_DEGREES,
     .high = LARGEST_CONE_DEGREES, .required = true, .about = "The degrees left round it."},
    {"cut", AZ_PLAIN(NUMBER, ConeParams, cut), .low = -AZ_MAX_COORDINATE, .high = AZ_MAX_COORDINATE,
     .fallback = AZ_NOT_GIVEN,
     .about = "The bearing of its wedge. The default is away from the origin."},
};

static const AzKeyTable CONE_TABLE = {"cone", "a cone", AZ_ROWS(ConeParams, CONE_KEYS)};

static const AzMapKey KEYS[] = {
    {"size", AZ_PLAIN(SIZE, Params, size), .required = true, .about = "[width, height]"},
    {"cones", AZ_RECORDS(Params, cones, cone_count), .table = &CONE_TABLE, .show = AZ_SHOW_IF_GIVEN,
     .about = "Its cone points."},
};

typedef struct Cone {
    AzVec3 apex;
    double degrees;
    AzVec3 ends[2]; ///< Where its cuts meet the boundary, counter-clockwise. Equal if it is let in.
    double round[2]; ///< The same, in sides from the south-west corner: 0 to 4.
} Cone;

typedef struct Floor {
    AzVec3 corners[4];
    Cone cones[MOST_CONES];
    int count;
} Floor;

static void cut_to_boundary(const Floor *floor, Cone *cone, int which, double bearing)
{
    AzVec2 half = az_xy(floor->corners[2]);
    AzVec2 direction = az_bearing(bearing);
    double to_x =
        direction.x != 0 ? (copysign(half.x, direction.x) - cone->apex.x) / direction.x : AZ_FAR;
    double to_y =
        direction.y != 0 ? (copysign(half.y, direction.y) - cone->apex.y) / direction.y : AZ_FAR;
    AzVec2 end = az_add2(az_xy(cone->apex), az_scale2(direction, az_min(to_x, to_y)));
    double across = (end.x / half.x + 1) / 2;
    double up = (end.y / half.y + 1) / 2;
    if (to_x < to_y) {
        cone->round[which] = direction.x > 0 ? 1 + up : 4 - up;
    } else {
        cone->round[which] = direction.y > 0 ? 3 - across : across;
    }
    cone->ends[which] = (AzVec3){end.x, end.y, 1};
    int corner = (int)lround(cone->round[which]) % 4;
    if (az_distance(0, cone->ends[which], floor->corners[corner]) < 2 * AZ_SNAP) {
        cone->ends[which] = floor->corners[corner];
        cone->round[which] = corner;
    }
}

static bool make_cone(AzSpaceBuilder *builder, const Floor *floor, const ConeParams *given,
                      int index, Cone *cone)
{
    AzVec2 at = given->at;
    if (az_min(floor->corners[2].x - fabs(at.x), floor->corners[2].y - fabs(at.y)) < MARGIN) {
        return az_space_item_error(builder, "cones", index, "at",
                                   "this cone point is not inside the floor; move it in");
    }
    *cone = (Cone){.apex = {at.x, at.y, 1}, .degrees = given->angle};
    double cut = az_is_given(given->cut) ? given->cut : atan2(at.y, at.x) * 180 / AZ_PI;
    double spread = az_max(0, 360 - cone->degrees) / 2;
    cut_to_boundary(floor, cone, 0, cut - spread);
    cut_to_boundary(floor, cone, 1, cut + spread);
    return fabs(cone->degrees - 360) >= 1 ||
           az_space_item_error(builder, "cones", index, NULL,
                               "a cone's angle must differ from 360° by at least 1°");
}

// Whether a place round the boundary is within a notch, ends included.
static bool removes(const Cone *cone, double round)
{
    return fmod(round - cone->round[0] + 4, 4) <= fmod(cone->round[1] - cone->round[0] + 4, 4);
}

static bool clash(const Cone *a, const Cone *b)
{
    for (int i = 0; i < 4; i++) {
        AzSegment mine = az_segment_make(0, a->apex, a->ends[i / 2]);
        AzSegment theirs = az_segment_make(0, b->apex, b->ends[i % 2]);
        if (az_segments_meet(&mine, &theirs)) {
            return true;
        }
    }
    return removes(a, b->round[0]) || removes(b, a->round[0]);
}

static void add_cone(AzSpaceBuilder *builder, Floor *floor, const ConeParams *given, int index)
{
    Cone cone = {0};
    if (!make_cone(builder, floor, given, index, &cone)) {
        return;
    }
    for (int i = 0; i < floor->count; i++) {
        if (clash(&cone, &floor->cones[i])) {
            az_space_item_error(builder, "cones", index, NULL,
                                "this cone's wedge meets an earlier one's; turn its \"cut\" away");
            return;
        }
    }
    floor->cones[floor->count++] = cone;
}

/// A corner of the outline.
typedef struct Corner {
    double round;
    AzVec3 point;
    int side; ///< That the next edge lies on, or AZ_NONE if it is a cut.
} Corner;

static int trace_outline(const Floor *floor, Corner *outline)
{
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool kept = true;
        for (int i = 0; i < floor->count; i++) {
            kept &= floor->cones[i].degrees > 360 || !removes(&floor->cones[i], corner);
        }
        if (kept) {
            outline[count++] = (Corner){corner, floor->corners[corner], corner};
        }
    }
    for (const Cone *cone = floor->cones; cone < floor->cones + floor->count; cone++) {
        if (cone->degrees < 360) {
            outline[count++] = (Corner){cone->round[0], cone->ends[0], AZ_NONE};
            outline[count++] = (Corner){cone->round[0] + NUDGE, cone->apex, AZ_NONE};
            outline[count++] =
                (Corner){cone->round[0] + 2 * NUDGE, cone->ends[1], (int)cone->round[1] % 4};
        }
    }
    az_sort(outline, count, sizeof *outline, az_compare_doubles);
    return count;
}

static void close_notch(AzSpaceBuilder *builder, const Cone *cone)
{
    // The longer side of the notch is left with a stretch of wall.
    double lengths[] = {az_distance(0, cone->apex, cone->ends[0]),
                        az_distance(0, cone->apex, cone->ends[1])};
    double length = az_min(lengths[0], lengths[1]);
    AzVec3 ends[2];
    for (int i = 0; i < 2; i++) {
        double share = length / lengths[i];
        ends[i] = lengths[i] - length < AZ_COINCIDENT
                      ? cone->ends[i]
                      : az_combine(cone->apex, 1 - share, cone->ends[i], share);
    }
    az_space_link(builder, 0, az_segment_make(0, cone->apex, ends[0]), 0,
                  az_segment_make(0, ends[1], cone->apex));
}

static void let_in_wedge(AzSpaceBuilder *builder, const Cone *cone)
{
    AzVec2 cut = az_xy(az_subtract(cone->ends[0], cone->apex));
    double extra = cone->degrees - 360;
    int chords = (int)ceil(extra / DEGREES_PER_CHORD);
    AzVec3 corners[360 / DEGREES_PER_CHORD + 2] = {AZ_FRAME_ORIGIN.p};
    for (int i = 0; i <= chords; i++) {
        corners[i + 1] = az_point_from_offset(0, az_rotate2(cut, az_bearing(extra * i / chords)));
    }
    AzPolygon polygon = {corners, chords + 2};
    AzPatchId wedge = az_space_add_patch(builder, 0, corners, polygon.count);
    az_space_link(builder, 0, az_segment_make(0, cone->apex, cone->ends[0]), wedge,
                  az_polygon_edge(0, polygon, 0, false));
    az_space_link(builder, 0, az_segment_make(0, cone->ends[0], cone->apex), wedge,
                  az_polygon_edge(0, polygon, chords + 1, false));
}

static void generate(AzSpaceBuilder *builder, const void *data)
{
    const Params *params = data;
    Floor floor = {0};
    az_polygon_rect(0, params->size.x, params->size.y, floor.corners);
    for (int i = 0; i < params->cone_count; i++) {
        add_cone(builder, &floor, &params->cones[i], i);
    }
    Corner outline[4 + 3 * MOST_CONES];
    AzVec3 points[AZ_COUNT(outline)];
    int count = trace_outline(&floor, outline);
    for (int i = 0; i < count; i++) {
        points[i] = outline[i].point;
    }
    az_space_add_patch(builder, 0, points, count);
    for (int i = 0; i < count; i++) {
        if (outline[i].side != AZ_NONE) {
            az_space_leave_open(builder, az_compass_name(outline[i].side), (AzEdge){0, i});
        }
    }
    for (int i = 0; i < floor.count; i++) {
        if (floor.cones[i].degrees < 360) {
            close_notch(builder, &floor.cones[i]);
        } else {
            let_in_wedge(builder, &floor.cones[i]);
        }
    }
}

const AzSpaceKind az_floor_space = {
    .name = "floor",
    .keys = {.what = "a floor", AZ_ROWS(Params, KEYS)},
    .generate = generate,
    .corners_may_be_cones = true,
    .starter = {.keys = "\"size\": [7, 5]",
                .extras = "\"cones\": [{\"at\": [0, 1], \"angle\": 270, \"cut\": 90}]",
                .view_radius = 5},
    .rect = {.size_key = "size"},
};
