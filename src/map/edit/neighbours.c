#include "map/edit/neighbours.h"

#include "map/build/chords.h"
#include "map/build/edge.h"
#include "map/edit/board_text.h"

/// Lengths whose ratios differ by less than this have changed alike.
#define SAME_RATIO 1e-7
#define DIGITS 9

/// Moving a polygon's corner changes two edges, so a ring of polygons might never settle.
#define MOST_CHANGES 4

static double curvature_of(const AzSewnEdge *edge)
{
    return az_number_of(edge->end.floor_value, "curvature", 0);
}

static bool is_upright(const AzSewnEdge *edge)
{
    int index = az_seam_end_index(&edge->end);
    return index == AZ_EAST || index == AZ_WEST;
}

/// An edge that is `factor` times as long as S(radius), where the radius is one number in the text.
/// With a curvature of 0 that covers all that is in proportion to a number.
typedef struct Measure {
    cJSON *number; ///< NULL if the edge is not of this sort.
    double k, factor;
} Measure;

static Measure measure_of(const AzSewnEdge *edge)
{
    const cJSON *floor = edge->end.floor_value;
    const cJSON *hole = az_seam_end_hole(&edge->end);
    const cJSON *size = az_member(floor, "size");
    double k = curvature_of(edge);
    int element = is_upright(edge) ? 1 : 0;
    if (hole) {
        return (Measure){az_member(hole, "radius"), edge->hole_curvature, 2 * AZ_PI};
    }
    if (az_member(floor, "rect")) {
        return (Measure){cJSON_GetArrayItem(az_member(floor, "rect"), element), .factor = 1};
    }
    if (size && edge->end.floor.kind == AZ_ITEM_SPACE) { // A curved tube flares at its ends.
        return (Measure){cJSON_GetArrayItem(size, element),
                         .factor = az_trig(k, az_pair_of(size).y / 2).c};
    }
    if (az_member(floor, "rim")) {
        return (Measure){az_member(floor, "rim"), .factor = 1};
    }
    return (Measure){az_member(floor, "radius"), k,
                     az_number_of(floor, "angle", 360) * AZ_PI / 180};
}

// Corner 0 or 1 of a polygon's edge.
static cJSON *corner_of(const AzSewnEdge *edge, int which)
{
    const cJSON *polygon = az_member(edge->end.floor_value, "polygon");
    int count = cJSON_GetArraySize(polygon);
    return count > 0 ? cJSON_GetArrayItem(polygon, (az_seam_end_index(&edge->end) + which) % count)
                     : NULL;
}

static AzVec3 point_of(double k, const cJSON *value)
{
    AzVec2 pair = az_pair_of(value);
    const cJSON *z = cJSON_GetArrayItem(value, 2);
    return z ? (AzVec3){pair.x, pair.y, z->valuedouble} : az_point_from_offset(k, pair);
}

static double regular_edge(double k, const cJSON *regular)
{
    int sides = (int)az_clamp(az_number_of(regular, "sides", 0), 3, AZ_MAX_CORNERS);
    double radius = az_number_of(regular, "radius", 0);
    if (az_member(regular, "angle")) {
        radius = az_polygon_radius_for_angle(k, sides, az_number_of(regular, "angle", 0));
    }
    return az_number_of(regular, "edge", az_regular_edge(k, sides, radius));
}

// Only its ratio to the old length counts, so a rim may stand for its chords.
static double length_of(const AzSewnEdge *edge)
{
    const cJSON *floor = edge->end.floor_value;
    const cJSON *stretch = edge->end.stretch;
    double k = curvature_of(edge);
    if (az_member(stretch, "from") || az_member(stretch, "to")) {
        return az_max(0, az_number_of(stretch, "to", 0) - az_number_of(stretch, "from", 0));
    }
    if (corner_of(edge, 0)) {
        return az_distance(k, point_of(k, corner_of(edge, 0)), point_of(k, corner_of(edge, 1)));
    }
    if (az_member(floor, "regular")) {
        return regular_edge(k, az_member(floor, "regular"));
    }
    if (az_is_board(floor)) {
        AzBoardSize size = az_board_size(floor);
        return (is_upright(edge) ? size.rows : size.columns) * az_number_of(floor, "edge", 1);
    }
    Measure measure = measure_of(edge);
    return cJSON_IsNumber(measure.number)
               ? measure.factor * az_trig(measure.k, measure.number->valuedouble).s
               : 0;
}

static void stretch_polygon(AzEdit *edit, const AzSewnEdge *edge, double length)
{
    double k = curvature_of(edge);
    AzFrame start = az_frame_at(k, point_of(k, corner_of(edge, 0)));
    AzVec2 along = az_unit2(az_frame_offset_to(k, start, point_of(k, corner_of(edge, 1))));
    AzVec2 end = az_point_to_offset(k, az_frame_move(k, start, az_scale2(along, length)).p);
    if (isfinite(az_length2(end))) {
        az_splice_replace(&edit->document, corner_of(edge, 1), az_edit_pair(edit, end, DIGITS));
    }
}

static void set_regular_edge(AzEdit *edit, cJSON *regular, double length)
{
    AzDocument *document = &edit->document;
    az_splice_set(document, regular, "edge", az_edit_number(edit, length, DIGITS), NULL);
    az_splice_remove(document, regular, az_member(regular, "radius"));
    az_splice_remove(document, regular, az_member(regular, "angle"));
}

static void set_length(AzEdit *edit, const AzSewnEdge *edge, double length)
{
    cJSON *stretch = edge->end.stretch;
    cJSON *regular = az_member(edge->end.floor_value, "regular");
    Measure measure = measure_of(edge);
    double number = az_arc_sine(measure.k, length / measure.factor);
    if (az_member(stretch, "to")) {
        double to = az_number_of(stretch, "from", 0) + length;
        az_splice_set(&edit->document, stretch, "to", az_edit_number(edit, to, DIGITS), NULL);
    } else if (corner_of(edge, 0)) {
        stretch_polygon(edit, edge, length);
    } else if (regular) {
        set_regular_edge(edit, regular, length);
    } else if (cJSON_IsNumber(measure.number) && isfinite(number)) {
        az_splice_replace(&edit->document, measure.number, az_edit_number(edit, number, DIGITS));
    }
}

// 0 unless it is a part of a rectangle's side.
static double side_of(const AzSewnEdge *edge)
{
    const cJSON *floor = edge->end.floor_value;
    AzVec2 size = az_pair_of(az_member(floor, az_member(floor, "rect") ? "rect" : "size"));
    if (!az_member(edge->end.stretch, "to") || az_seam_end_index(&edge->end) == AZ_NONE) {
        return 0;
    }
    return is_upright(edge) ? size.y : size.x;
}

void az_edit_slide_part(AzEdit *edit, const AzSeamEnd *end, double distance)
{
    cJSON *to = az_member(end->stretch, "to");
    double from = az_number_of(end->stretch, "from", 0);
    distance = az_max(distance, -from);
    if (!to || distance == 0) {
        return;
    }
    az_splice_set(&edit->document, end->stretch, "from",
                  az_edit_number(edit, from + distance, DIGITS), "to");
    if (cJSON_IsNumber(to)) {
        az_splice_replace(&edit->document, to,
                          az_edit_number(edit, to->valuedouble + distance, DIGITS));
    }
}

AzNeighbours az_edit_measure_neighbours(const AzEdit *edit)
{
    const AzLevel *level = edit->level;
    AzSeamEnds ends = az_find_seam_ends(&edit->document);
    AzNeighbours neighbours = {0};
    AZ_EACH (const AzSeamEnd, end, ends) {
        if (!cJSON_IsTrue(az_member(end->seam, "resize"))) {
            AzSewnEdge edge = {.end = *end};
            if (az_seam_end_hole(end)) {
                edge.hole_curvature = az_world_curvature(
                    az_uncut_world(level), az_uncut_first_patch(level, end->floor.index));
            }
            edge.old_length = length_of(&edge);
            edge.old_side = side_of(&edge);
            AZ_PUSH(neighbours, edge);
        }
    }
    AZ_RELEASE(ends);
    return neighbours;
}

// Returns whether one of a seam's two edges had to follow the other.
static bool fit_seam(AzEdit *edit, AzSewnEdge edges[2], AzItem changed)
{
    double ratios[2];
    for (int i = 0; i < 2; i++) {
        ratios[i] = length_of(&edges[i]) / edges[i].old_length;
        if (!(ratios[i] > 0 && ratios[i] < AZ_MAX_COORDINATE)) {
            return false;
        }
    }
    bool first_leads =
        fabs(ratios[1] - 1) < SAME_RATIO ||
        (fabs(ratios[0] - 1) >= SAME_RATIO && az_item_is(edges[0].end.floor, changed));
    AzSewnEdge *follower = &edges[first_leads ? 1 : 0];
    if (fabs(ratios[0] - ratios[1]) < SAME_RATIO || follower->changes == MOST_CHANGES) {
        return false;
    }
    follower->changes++;
    set_length(edit, follower, follower->old_length * ratios[first_leads ? 0 : 1]);
    return true;
}

void az_edit_fit_neighbours(AzEdit *edit, AzNeighbours *neighbours, AzItem changed)
{
    if (!az_item_is_floor(changed)) {
        changed = (AzItem){az_item_owner_kind(changed.kind), changed.owner};
    }
    for (bool again = true; again;) {
        again = false;
        for (int i = 0; i + 1 < neighbours->count; i += 2) {
            again |= fit_seam(edit, &neighbours->items[i], changed);
        }
    }
    AZ_EACH (const AzSewnEdge, edge, *neighbours) {
        if (edge->old_side > 0 && side_of(edge) > 0) {
            az_edit_slide_part(edit, &edge->end, (side_of(edge) - edge->old_side) / 2);
        }
    }
    AZ_RELEASE(*neighbours);
}
