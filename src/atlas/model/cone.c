#include "atlas/model/cone.h"

#include "atlas/model/graph.h"
#include "atlas/model/wrapped.h"

/// Two places are the same if they are this near, in the mesh's spacings.
#define SAME_PLACE 0.02

/// A way round that scales by less than this keeps its size. It is a logarithm.
#define SAME_SIZE 1e-3

/// How far above and below the level a saddle's waves may reach, in radians, before it has more.
#define STEEPEST_WAVE 0.75

/// A doughnut is made no slimmer than a rectangle of this shape would be.
#define SLIMMEST_DOUGHNUT 2.8

/// In turns round its tube, from the outside. The middle of the floor goes there.
#define DOUGHNUT_TOP 0.15

enum {
    RIM_STEPS = 512,
    MOST_WAVES = 12,
    HALVINGS = 30,
};

/// Points of the plane are complex numbers here.
typedef struct Unfolding {
    const AzPart *part;
    AzInts twins;     ///< For each corner, the one that begins the same edge in the next triangle.
    AzInts order;     ///< The first corner of each triangle, as they were reached,
    AzInts parents;   ///< and of the triangle that each was reached from.
    AzVec2 *at;       ///< For each corner.
    double *bearings; ///< For each triangle: from the apex, and going on past a full turn.
    AzGraph graph;
    AzVec2 apex;
} Unfolding;

static AzVec2 flat_corner(const AzPart *part, int corner)
{
    return az_part_vertex(part, part->corners.items[corner])->flat;
}

static int node_at(const Unfolding *unfolding, int corner)
{
    return unfolding->graph.node_of_vertex.items[unfolding->part->corners.items[corner]];
}

static bool shares_vertices(const AzPart *part, int corner, int other)
{
    const int *vertices = part->corners.items;
    return vertices[corner] == vertices[az_next_corner(other)] &&
           vertices[other] == vertices[az_next_corner(corner)];
}

// Round a sharp point two edges may join the same nodes. So those within a patch are paired first,
// and then those on seams.
static void find_twins(Unfolding *unfolding)
{
    const AzInts *edges = &unfolding->graph.edge_of_corner;
    // Each edge has a chain of its corners. Both lists count from 1.
    int *heads = az_allocate((size_t)unfolding->graph.edges.count, sizeof *heads);
    AzInts chain = {0};
    AZ_RESERVE(chain, edges->count);
    AZ_RESERVE(unfolding->twins, edges->count);
    for (int corner = 0; corner < edges->count; corner++) {
        AZ_PUSH(unfolding->twins, AZ_NONE);
        AZ_PUSH(chain, heads[edges->items[corner]]);
        heads[edges->items[corner]] = corner + 1;
    }
    int *twins = unfolding->twins.items;
    for (int i = 0; i < 2 * edges->count; i++) {
        int corner = i % edges->count;
        for (int other = chain.items[corner] - 1; other >= 0; other = chain.items[other] - 1) {
            if (twins[corner] == AZ_NONE && twins[other] == AZ_NONE &&
                (i >= edges->count || shares_vertices(unfolding->part, corner, other))) {
                twins[corner] = other;
                twins[other] = corner;
            }
        }
    }
    AZ_RELEASE(chain);
    free(heads);
}

// Whether a corner's twin begins at the same point as it does, as across a seam that mirrors.
static bool runs_same_way(const Unfolding *unfolding, int corner)
{
    int twin = unfolding->twins.items[corner];
    return !shares_vertices(unfolding->part, corner, twin) &&
           node_at(unfolding, twin) == node_at(unfolding, corner);
}

// Where the triangle beyond a corner's edge would lie: its corners, from the twin on.
static void unfold_across(const Unfolding *unfolding, int corner, AzVec2 placed[3])
{
    int twin = unfolding->twins.items[corner];
    bool same_way = runs_same_way(unfolding, corner);
    placed[0] = unfolding->at[same_way ? corner : az_next_corner(corner)];
    placed[1] = unfolding->at[same_way ? az_next_corner(corner) : corner];
    AzVec2 start = flat_corner(unfolding->part, twin);
    AzVec2 third = az_complex_divide(
        az_subtract2(flat_corner(unfolding->part, az_previous_corner(twin)), start),
        az_subtract2(flat_corner(unfolding->part, az_next_corner(twin)), start));
    AzVec2 edge = az_subtract2(placed[1], placed[0]);
    AzVec2 taken = az_subtract2(unfolding->at[az_previous_corner(corner)], placed[0]);
    third.y = copysign(third.y, -az_cross2(edge, taken));
    placed[2] = az_add2(placed[0], az_rotate2(third, edge));
}

static void unfold(Unfolding *unfolding)
{
    const AzPart *part = unfolding->part;
    bool *reached = az_allocate((size_t)part->corners.count, sizeof *reached);
    for (int corner = 0; corner < 3; corner++) {
        unfolding->at[corner] = flat_corner(part, corner);
    }
    reached[0] = true;
    AZ_PUSH(unfolding->order, 0);
    AZ_PUSH(unfolding->parents, 0);
    for (int i = 0; i < 3 * unfolding->order.count; i++) {
        int corner = unfolding->order.items[i / 3] + i % 3;
        int twin = unfolding->twins.items[corner];
        if (twin == AZ_NONE || reached[twin - twin % 3]) {
            continue;
        }
        AzVec2 placed[3];
        unfold_across(unfolding, corner, placed);
        for (int j = 0; j < 3; j++) {
            unfolding->at[twin - twin % 3 + (twin + j) % 3] = placed[j];
        }
        reached[twin - twin % 3] = true;
        AZ_PUSH(unfolding->order, twin - twin % 3);
        AZ_PUSH(unfolding->parents, corner - corner % 3);
    }
    free(reached);
}

// An angle of whole turns lays nothing apart, but it shows in the sum of the angles at one node.
static bool find_winding_apex(Unfolding *unfolding)
{
    double *sums = az_allocate((size_t)unfolding->graph.node_count, sizeof *sums);
    int found = 0;
    for (int corner = 0; corner < unfolding->twins.count; corner++) {
        AzVec2 at = unfolding->at[corner];
        AzVec2 turn =
            az_complex_divide(az_subtract2(unfolding->at[az_next_corner(corner)], at),
                              az_subtract2(unfolding->at[az_previous_corner(corner)], at));
        double *sum = &sums[node_at(unfolding, corner)];
        bool wound = *sum > 3 * AZ_PI;
        *sum += fabs(atan2(turn.y, turn.x));
        if (!wound && *sum > 3 * AZ_PI) {
            unfolding->apex = at;
            found++;
        }
    }
    free(sums);
    return found == 1;
}

// Looks at each edge whose two triangles were laid apart. Returns false unless one is always the
// other turned and scaled about the same point.
static bool find_apex(Unfolding *unfolding)
{
    double tolerance = SAME_PLACE * unfolding->part->mesh->spacing;
    bool found = false;
    for (int corner = 0; corner < unfolding->twins.count; corner++) {
        int twin = unfolding->twins.items[corner];
        if (twin == AZ_NONE) {
            continue;
        }
        AzVec2 here[3];
        unfold_across(unfolding, corner, here);
        const AzVec2 there[] = {unfolding->at[twin], unfolding->at[az_next_corner(twin)],
                                unfolding->at[az_previous_corner(twin)]};
        if (az_distance2(here[0], there[0]) + az_distance2(here[1], there[1]) < tolerance) {
            continue;
        }
        AzVec2 factor =
            az_complex_divide(az_subtract2(there[1], there[0]), az_subtract2(here[1], here[0]));
        AzVec2 shift = az_subtract2(there[0], az_rotate2(here[0], factor));
        AzVec2 rest = {1 - factor.x, -factor.y};
        AzVec2 apex = az_complex_divide(shift, rest);
        if (az_length2(rest) < SAME_SIZE ||
            az_distance2(az_add2(az_rotate2(here[2], factor), shift), there[2]) > tolerance ||
            (found && az_distance2(apex, unfolding->apex) > tolerance)) {
            return false;
        }
        unfolding->apex = apex;
        found = true;
    }
    return found || find_winding_apex(unfolding);
}

static double bearing_near(const Unfolding *unfolding, AzVec2 point, double near)
{
    AzVec2 out = az_subtract2(point, unfolding->apex);
    return near + remainder(atan2(out.y, out.x) - near, 2 * AZ_PI);
}

static void find_bearings(Unfolding *unfolding)
{
    for (int i = 0; i < unfolding->order.count; i++) {
        const AzVec2 *at = &unfolding->at[unfolding->order.items[i]];
        AzVec2 centre = az_scale2(az_add2(az_add2(at[0], at[1]), at[2]), 1.0 / 3);
        unfolding->bearings[unfolding->order.items[i] / 3] =
            bearing_near(unfolding, centre, unfolding->bearings[unfolding->parents.items[i] / 3]);
    }
}

// The logarithm of a corner's place from the apex: that of its distance, and its bearing.
static AzVec2 log_place(const Unfolding *unfolding, int corner)
{
    double distance = az_distance2(unfolding->at[corner], unfolding->apex);
    return (AzVec2){log(az_max(distance, 1e-12)), bearing_near(unfolding, unfolding->at[corner],
                                                               unfolding->bearings[corner / 3])};
}

// The least that going once round adds to that, other than a multiple of `known`, which may be
// zero. Its x is AZ_FAR if there is no such way round.
static AzVec2 find_period(const Unfolding *unfolding, AzVec2 known)
{
    AzVec2 period = {AZ_FAR, 0};
    for (int corner = 0; corner < unfolding->twins.count; corner++) {
        int twin = unfolding->twins.items[corner];
        if (twin == AZ_NONE ||
            az_distance2(unfolding->at[corner], unfolding->apex) < unfolding->part->mesh->spacing) {
            continue;
        }
        int same = runs_same_way(unfolding, corner) ? twin : az_next_corner(twin);
        AzVec2 step = az_subtract2(log_place(unfolding, same), log_place(unfolding, corner));
        double beyond =
            az_length2(known) > 0 ? fabs(az_cross2(az_unit2(known), step)) : az_length2(step);
        if (beyond > SAME_SIZE && az_length2(step) < az_length2(period)) {
            period = az_scale2(step, step.y < 0 ? -1 : 1);
        }
    }
    return period;
}

/// A closed curve on the unit sphere. The lines from the centre through it make the model.
typedef struct Rim {
    AzVec3 points[RIM_STEPS + 1];
    double walked[RIM_STEPS + 1];
} Rim;

// Its latitude is `level`, with waves of that height. Returns its length.
static double trace_rim(Rim *rim, double level, double height, int waves)
{
    for (int i = 0; i <= RIM_STEPS; i++) {
        double longitude = 2 * AZ_PI * i / RIM_STEPS;
        double latitude = level + height * cos(waves * longitude);
        AzVec2 round = az_scale2(az_turn_of(longitude), cos(latitude));
        rim->points[i] = (AzVec3){round.x, round.y, sin(latitude)};
        rim->walked[i] =
            i == 0 ? 0 : rim->walked[i - 1] + az_distance3(rim->points[i], rim->points[i - 1]);
    }
    return rim->walked[RIM_STEPS];
}

static void fit_rim(Rim *rim, double length)
{
    if (length <= 2 * AZ_PI) {
        trace_rim(rim, -acos(length / (2 * AZ_PI)), 0, 0);
        return;
    }
    int waves = 2;
    while (waves < MOST_WAVES && trace_rim(rim, 0, STEEPEST_WAVE, waves) < length) {
        waves++;
    }
    double height = STEEPEST_WAVE / 2;
    for (int i = 2; i < HALVINGS; i++) {
        height +=
            ldexp(trace_rim(rim, 0, height, waves) < length ? STEEPEST_WAVE : -STEEPEST_WAVE, -i);
    }
}

static AzVec3 rim_point(const Rim *rim, double turns)
{
    double wanted = (turns - floor(turns)) * rim->walked[RIM_STEPS];
    int step = 0;
    while (step < RIM_STEPS - 1 && rim->walked[step + 1] < wanted) {
        step++;
    }
    return az_mix(rim->points[step], rim->points[step + 1],
                  (wanted - rim->walked[step]) / (rim->walked[step + 1] - rim->walked[step]));
}

static AzModelKind place(const Unfolding *unfolding, AzVec2 period)
{
    const AzPart *part = unfolding->part;
    AzVec2 apex = unfolding->apex;
    bool scales = fabs(period.x) > SAME_SIZE;
    // The first triangle stays about where it is on the page, and as large.
    AzVec2 first = log_place(unfolding, 0);
    double radius = az_distance2(flat_corner(part, 1), apex) * az_length2(period) / (2 * AZ_PI);
    Rim rim;
    fit_rim(&rim, period.y);
    for (int corner = 0; corner < part->corners.count; corner++) {
        AzVec2 at = log_place(unfolding, corner);
        AzVec2 turns = az_complex_divide(az_subtract2(at, first), period);
        AzVec3 point = az_scale(rim_point(&rim, turns.x + first.y / (2 * AZ_PI)), exp(at.x));
        if (scales) {
            AzVec2 round = az_scale2(az_turn_of(2 * AZ_PI * turns.x), radius);
            point = (AzVec3){round.x, round.y, 2 * AZ_PI * radius * turns.y};
        }
        part->positions[part->corners.items[corner]] = az_add(point, (AzVec3){apex.x, apex.y, 0});
    }
    return scales ? AZ_MODEL_SPIRAL : period.y < 2 * AZ_PI ? AZ_MODEL_CONE : AZ_MODEL_SADDLE;
}

// Euclid's algorithm finds the way round that keeps its size. That becomes the ring, so that the
// floor swells into the doughnut where it lies.
static AzModelKind place_on_doughnut(const Unfolding *unfolding, AzVec2 tube, AzVec2 ring)
{
    const AzPart *part = unfolding->part;
    for (int i = 0; i < HALVINGS && fabs(ring.x) > SAME_SIZE; i++) {
        AzVec2 rest = az_subtract2(tube, az_scale2(ring, round(tube.x / ring.x)));
        tube = ring;
        ring = rest;
    }
    tube = az_subtract2(tube, az_scale2(ring, round(az_complex_divide(tube, ring).x)));
    tube = az_scale2(tube, tube.x < 0 ? -1 : 1);
    ring = az_scale2(ring, az_cross2(tube, ring) < 0 ? -1 : 1);
    double area = az_cross2(tube, ring);
    double slimness = az_min(az_length2(ring) / az_length2(tube), SLIMMEST_DOUGHNUT);
    double radius = az_length2(az_box_size(az_part_box(part))) / 4;
    AzVec3 centre = {unfolding->apex.x, unfolding->apex.y, 0};
    for (int corner = 0; corner < part->corners.count; corner++) {
        AzVec2 at = az_subtract2(log_place(unfolding, corner), (AzVec2){log(radius), 0});
        AzVec3 point = az_doughnut_point(slimness, az_cross2(tube, at) / area,
                                         DOUGHNUT_TOP - az_cross2(at, ring) / area);
        part->positions[part->corners.items[corner]] = az_combine(centre, 1, point, radius);
    }
    return AZ_MODEL_DOUGHNUT;
}

static AzModelKind place_by_periods(const Unfolding *unfolding)
{
    AzVec2 first = find_period(unfolding, (AzVec2){0, 0});
    if (first.x == AZ_FAR) {
        return AZ_MODEL_NONE;
    }
    AzVec2 second = find_period(unfolding, first);
    return second.x < AZ_FAR ? place_on_doughnut(unfolding, first, second)
                             : place(unfolding, first);
}

static bool is_flat(const AzPart *part)
{
    AZ_EACH (const int, vertex, part->vertices) {
        const AzPlacement *placement = az_part_placement(part, *vertex);
        if (placement->k != 0 || placement->inset_scale > 0) {
            return false;
        }
    }
    return true;
}

AzModelKind az_shape_cone(const AzPart *part)
{
    if (!is_flat(part)) {
        return AZ_MODEL_NONE;
    }
    Unfolding unfolding = {.part = part,
                           .at = az_allocate((size_t)part->corners.count, sizeof(AzVec2)),
                           .bearings = az_allocate((size_t)part->corners.count / 3, sizeof(double)),
                           .graph = az_graph_make(part, false)};
    find_twins(&unfolding);
    unfold(&unfolding);
    AzModelKind kind = AZ_MODEL_NONE;
    if (3 * unfolding.order.count == part->corners.count && find_apex(&unfolding)) {
        find_bearings(&unfolding);
        kind = place_by_periods(&unfolding);
    }
    AZ_RELEASE(unfolding.twins);
    AZ_RELEASE(unfolding.order);
    AZ_RELEASE(unfolding.parents);
    free(unfolding.at);
    free(unfolding.bearings);
    az_graph_release(&unfolding.graph);
    return kind;
}
