// A flat rectangular floor, with wedges taken out or let in to make cone points.
//
// A wedge that is taken out becomes a notch in the outline, with its two sides sewn together. One
// that is let in is a patch of its own, reached through a two-sided link along the cut.
#include "map/generate.h"

#include "base/sort.h"
#include "map/values.h"

#define MOST_CONES 32
#define SMALLEST_CONE_DEGREES 30
#define LARGEST_CONE_DEGREES 690

/// Distances round the boundary count sides, from the south-west corner: 0 to 4.
typedef struct Cone {
    const cJSON *source;
    AzVec3 apex;
    double degrees;
    AzVec3 ends[2]; ///< Where its cuts meet the boundary, counter-clockwise. Equal if it is let in.
    double round[2];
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

static bool read_cone(AzDocument *document, const cJSON *value, const Floor *floor, Cone *cone)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a cone")) {
        return false;
    }
    AzVec2 at = {0, 0};
    const cJSON *place = az_field_required(&fields, "at");
    *cone = (Cone){.source = value};
    bool good = az_read_vec2(document, place, "[x, y]", AZ_MAX_COORDINATE, &at);
    good &= az_read_number(document, az_field_required(&fields, "angle"), SMALLEST_CONE_DEGREES,
                           LARGEST_CONE_DEGREES, &cone->degrees);
    double cut = atan2(at.y, at.x) * 180 / AZ_PI; // Away from the origin.
    az_read_number(document, az_field(&fields, "cut"), -AZ_MAX_COORDINATE, AZ_MAX_COORDINATE, &cut);
    az_fields_close(&fields);
    if (!good) {
        return false;
    }
    if (az_min(floor->corners[2].x - fabs(at.x), floor->corners[2].y - fabs(at.y)) < 10 * AZ_SNAP) {
        return az_document_error(document, place,
                                 "this cone point is not inside the floor; move it in");
    }
    cone->apex = (AzVec3){at.x, at.y, 1};
    double spread = az_max(0, 360 - cone->degrees) / 2;
    cut_to_boundary(floor, cone, 0, cut - spread);
    cut_to_boundary(floor, cone, 1, cut + spread);
    return fabs(cone->degrees - 360) >= 1 ||
           az_document_error(document, value,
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

static bool read_cones(AzGenerator *generator, const cJSON *list, Floor *floor)
{
    AzDocument *document = generator->loader->document;
    bool good = true;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        if (floor->count == MOST_CONES) {
            return az_document_error(document, item, "a floor has at most the limit of %d cones",
                                     MOST_CONES);
        }
        Cone *cone = &floor->cones[floor->count];
        bool fits = read_cone(document, item, floor, cone);
        for (int i = 0; i < floor->count && fits; i++) {
            fits = !clash(cone, &floor->cones[i]) ||
                   az_document_error(
                       document, item,
                       "this cone's wedge meets an earlier one's; turn its \"cut\" away");
        }
        floor->count += fits;
        good &= fits;
    }
    return good;
}

/// A corner of the outline.
typedef struct Mark {
    double round;
    AzVec3 point;
    int side; ///< That the next edge lies on, or AZ_NONE if it is a cut.
} Mark;

static int trace_outline(const Floor *floor, Mark *marks)
{
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool kept = true;
        for (int i = 0; i < floor->count; i++) {
            kept &= floor->cones[i].degrees > 360 || !removes(&floor->cones[i], corner);
        }
        marks[count] = (Mark){corner, floor->corners[corner], corner};
        count += kept;
    }
    for (const Cone *cone = floor->cones; cone < floor->cones + floor->count; cone++) {
        if (cone->degrees < 360) {
            marks[count++] = (Mark){cone->round[0], cone->ends[0], AZ_NONE};
            marks[count++] = (Mark){cone->round[0] + 1e-12, cone->apex, AZ_NONE};
            marks[count++] = (Mark){cone->round[0] + 2e-12, cone->ends[1], (int)cone->round[1] % 4};
        }
    }
    az_sort(marks, count, sizeof *marks, az_compare_doubles);
    return count;
}

static void close_notch(AzLoader *loader, int patch, const Cone *cone)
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
    az_link_segments(loader, patch, az_segment_make(0, cone->apex, ends[0]), patch,
                     az_segment_make(0, ends[1], cone->apex), (AzLinkDraft){0});
}

static bool let_in_wedge(AzGenerator *generator, int patch, const Cone *cone)
{
    AzVec2 cut = az_xy(az_subtract(cone->ends[0], cone->apex));
    double extra = cone->degrees - 360;
    int chords = (int)ceil(extra / 30);
    AzVec3 corners[16] = {AZ_FRAME_ORIGIN.p};
    for (int i = 0; i <= chords; i++) {
        corners[i + 1] = az_point_from_offset(0, az_rotate2(cut, az_bearing(extra * i / chords)));
    }
    int wedge = az_add_tile(generator, 0, corners, chords + 2);
    if (wedge == AZ_NONE) {
        return false;
    }
    AzLoader *loader = generator->loader;
    az_link_segments(loader, patch, az_segment_make(0, cone->apex, cone->ends[0]), wedge,
                     az_edge_segment(loader, (AzEdge){wedge, 0}), (AzLinkDraft){0});
    az_link_segments(loader, patch, az_segment_make(0, cone->ends[0], cone->apex), wedge,
                     az_edge_segment(loader, (AzEdge){wedge, chords + 1}), (AzLinkDraft){0});
    return true;
}

bool az_generate_floor(AzGenerator *generator)
{
    static const char *const sides[] = {"south", "east", "north", "west"};
    const cJSON *cones = az_field(generator->fields, "cones");
    AzVec2 size;
    Floor floor = {0};
    if (!az_read_size(generator, &size) || !az_polygon_rect(0, size.x, size.y, floor.corners) ||
        !read_cones(generator, cones, &floor)) {
        return false;
    }
    Mark marks[4 + 3 * MOST_CONES];
    AzVec3 corners[AZ_COUNT(marks)];
    int count = trace_outline(&floor, marks);
    for (int i = 0; i < count; i++) {
        corners[i] = marks[i].point;
    }
    int patch = az_add_tile(generator, 0, corners, count);
    for (int i = 0; i < count && patch != AZ_NONE; i++) {
        if (marks[i].side != AZ_NONE) {
            az_leave_open(generator, sides[marks[i].side], (AzEdge){patch, i});
        }
    }
    bool good = patch != AZ_NONE;
    for (int i = 0; i < floor.count && good; i++) {
        if (floor.cones[i].degrees < 360) {
            close_notch(generator->loader, patch, &floor.cones[i]);
        } else {
            good = let_in_wedge(generator, patch, &floor.cones[i]);
        }
    }
    generator->space->corners_may_be_cones = true;
    return good;
}
