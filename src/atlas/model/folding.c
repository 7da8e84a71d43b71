#include "atlas/model/folding.h"

#include "atlas/model/graph.h"
#include "atlas/model/rotation.h"

/// A stage is near enough once the square of its error has fallen to this share.
#define SOLVED 1e-3

enum {
    SOLVER_ROUNDS = 48
};

/// A rotation by twice its angle. Its sign tells one of more than a half turn from the short way.
typedef struct Quaternion {
    AzVec3 axis;
    double w;
} Quaternion;

/// How one triangle gets from the page to its place.
typedef struct Motion {
    Quaternion turn;
    bool settled; ///< Its sign agrees with its neighbours'.
} Motion;

struct AzFolding {
    const AzPart *part;
    AzVec3 *const *stages;
    int count, found; ///< Of the stages.
    AzGraph graph;
    Motion *motions;
};

static double quaternion_dot(Quaternion a, Quaternion b)
{
    return az_dot(a.axis, b.axis) + a.w * b.w;
}

static Quaternion quaternion_add(Quaternion a, Quaternion b, double factor)
{
    return (Quaternion){az_combine(a.axis, 1, b.axis, factor), a.w + factor * b.w};
}

// The rows of this symmetric matrix are all multiples of the answer, and the largest is exact.
static Quaternion quaternion_of(AzFrame m)
{
    const Quaternion rows[] = {
        {{m.v2.z - m.p.y, m.p.x - m.v1.z, m.v1.y - m.v2.x}, 1 + m.v1.x + m.v2.y + m.p.z},
        {{1 + m.v1.x - m.v2.y - m.p.z, m.v1.y + m.v2.x, m.p.x + m.v1.z}, m.v2.z - m.p.y},
        {{m.v1.y + m.v2.x, 1 - m.v1.x + m.v2.y - m.p.z, m.v2.z + m.p.y}, m.p.x - m.v1.z},
        {{m.p.x + m.v1.z, m.v2.z + m.p.y, 1 - m.v1.x - m.v2.y + m.p.z}, m.v1.y - m.v2.x}};
    Quaternion best = rows[0];
    for (int i = 1; i < AZ_COUNT(rows); i++) {
        if (quaternion_dot(rows[i], rows[i]) > quaternion_dot(best, best)) {
            best = rows[i];
        }
    }
    return quaternion_add((Quaternion){.w = 0}, best, 1 / sqrt(quaternion_dot(best, best)));
}

static double angle_of(Quaternion turn)
{
    return 2 * atan2(az_length(turn.axis), turn.w);
}

// The rotation that is nearest to a triangle's whole motion.
static Quaternion turn_of_triangle(const AzPart *part, const int *corners)
{
    AzVec3 flat[2];
    AzVec3 placed[2];
    for (int i = 0; i < 2; i++) {
        flat[i] = az_subtract(az_part_flat(part, corners[i + 1]), az_part_flat(part, corners[0]));
        placed[i] = az_subtract(part->positions[corners[i + 1]], part->positions[corners[0]]);
    }
    double sign = az_cross(flat[0], flat[1]).z < 0 ? -1 : 1;
    AzVec3 x = az_combine(placed[0], sign * flat[1].y, placed[1], -sign * flat[0].y);
    AzVec3 y = az_combine(placed[1], sign * flat[0].x, placed[0], -sign * flat[1].x);
    AzVec3 normal = az_unit(az_cross(x, y));
    return quaternion_of(az_rotation_to(az_add(x, az_cross(y, normal)), normal));
}

// Settles the triangles that touch a settled node, and returns whether there were any.
static bool settle_neighbours(const AzPart *part, const AzGraph *graph, Motion *motions,
                              Motion *nodes)
{
    bool any = false;
    for (int corner = 0; corner < part->corners.count; corner++) {
        Motion *motion = &motions[corner / 3];
        const Motion *node = &nodes[graph->node_of_vertex.items[part->corners.items[corner]]];
        if (motion->settled || !node->settled) {
            continue;
        }
        double sign = quaternion_dot(motion->turn, node->turn) < 0 ? -1 : 1;
        *motion = (Motion){quaternion_add((Quaternion){.w = 0}, motion->turn, sign), true};
        for (int i = corner - corner % 3; i < corner - corner % 3 + 3; i++) {
            nodes[graph->node_of_vertex.items[part->corners.items[i]]] = *motion;
        }
        any = true;
    }
    return any;
}

// Each connected sheet starts from its least turned triangle, which goes the short way.
static Motion *find_motions(const AzPart *part, const AzGraph *graph)
{
    int count = part->corners.count / 3;
    Motion *motions = az_allocate((size_t)count, sizeof *motions);
    Motion *nodes = az_allocate((size_t)graph->node_count, sizeof *nodes);
    for (int i = 0; i < count; i++) {
        motions[i].turn = turn_of_triangle(part, part->corners.items + 3 * (size_t)i);
    }
    for (;;) {
        int seed = AZ_NONE;
        for (int i = 0; i < count; i++) {
            if (!motions[i].settled &&
                (seed == AZ_NONE || fabs(motions[i].turn.w) > fabs(motions[seed].turn.w))) {
                seed = i;
            }
        }
        if (seed == AZ_NONE) {
            break;
        }
        Quaternion turn = motions[seed].turn;
        nodes[graph->node_of_vertex.items[part->corners.items[3 * (size_t)seed]]] =
            (Motion){quaternion_add((Quaternion){.w = 0}, turn, turn.w < 0 ? -1 : 1), true};
        while (settle_neighbours(part, graph, motions, nodes)) {
        }
    }
    free(nodes);
    return motions;
}

static void mirror(const AzPart *part)
{
    AzVec3 centre = az_part_centre(part);
    double volume = 0;
    for (int i = 0; i < part->corners.count; i += 3) {
        AzVec3 out = az_subtract(part->positions[part->corners.items[i]], centre);
        volume += az_dot(out, az_part_normal(part, part->corners.items + i));
    }
    AZ_EACH (const int, vertex, part->vertices) {
        if (volume < 0) {
            part->positions[*vertex].z *= -1;
        }
    }
}

void az_face_up(const AzPart *part, bool turn_too)
{
    mirror(part);
    if (!turn_too) {
        return;
    }
    AzGraph graph = az_graph_make(part, true);
    Motion *motions = find_motions(part, &graph);
    AzPatchId first = az_part_vertex(part, part->vertices.items[0])->patch;
    // In a floor that stays open, all that is flat lies level. One that closes keeps its first
    // patch as it is.
    bool is_open = az_length(az_part_mean_normal(part)) > AZ_SHEET_SHARE;
    Quaternion mean = {.w = 0};
    AzVec3 flat_centre = {0, 0, 0};
    for (int i = 0; i < part->corners.count; i += 3) {
        const int *corners = part->corners.items + i;
        if (az_part_vertex(part, corners[0])->patch == first ||
            (is_open && az_part_placement(part, corners[0])->k == 0)) {
            mean =
                quaternion_add(mean, motions[i / 3].turn, az_length(az_part_normal(part, corners)));
        }
        flat_centre =
            az_combine(flat_centre, 1, az_part_flat(part, corners[0]), 3.0 / part->corners.count);
    }
    AzFrame back = az_rotation(az_unit(mean.axis), -angle_of(mean));
    AzVec3 centre = az_part_centre(part);
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec3 *position = &part->positions[*vertex];
        *position = az_add(az_frame_apply(back, az_subtract(*position, centre)), flat_centre);
    }
    free(motions);
    az_graph_release(&graph);
}

// The sum, at each node, of the edges that lead to it once their triangles have gone that far.
static void sum_edges(const AzPart *part, const AzGraph *graph, const Motion *motions, double share,
                      AzVec3 *sums)
{
    memset(sums, 0, (size_t)graph->node_count * sizeof *sums);
    for (int first = 0; first < part->corners.count; first += 3) {
        AzVec3 axis = az_unit(motions[first / 3].turn.axis);
        double angle = angle_of(motions[first / 3].turn);
        AzVec2 onward = az_turn_of(share * angle);
        AzVec2 back = az_turn_of((share - 1) * angle);
        const int *corners = part->corners.items + first;
        AzVec3 moved[3];
        for (int i = 0; i < 3; i++) {
            moved[i] = az_mix(az_rotate(az_part_flat(part, corners[i]), axis, onward),
                              az_rotate(part->positions[corners[i]], axis, back), share);
        }
        AzVec3 total = az_add(az_add(moved[0], moved[1]), moved[2]);
        for (int i = 0; i < 3; i++) {
            AzVec3 *sum = &sums[graph->node_of_vertex.items[corners[i]]];
            *sum = az_add(*sum, az_combine(moved[i], 3, total, -1));
        }
    }
}

// The same sums, for the edges as they are between some positions. Returns the sum of their dot
// products with those positions.
static double apply_laplacian(const AzGraph *graph, const AzVec3 *at, AzVec3 *sums)
{
    double energy = 0;
    memset(sums, 0, (size_t)graph->node_count * sizeof *sums);
    const AzGraphEdge *end = graph->edges.items + graph->edges.count;
    for (const AzGraphEdge *edge = graph->edges.items; edge < end; edge++) {
        int from = edge->nodes[0];
        int to = edge->nodes[1];
        AzVec3 along = az_subtract(at[to], at[from]);
        AzVec3 pull = az_scale(along, edge->triangles);
        sums[to] = az_add(sums[to], pull);
        sums[from] = az_subtract(sums[from], pull);
        energy += az_dot(along, pull);
    }
    return energy;
}

// Conjugate gradients, which leave the centre of each sheet where it was. `wanted` is used up.
static void solve(const AzGraph *graph, AzVec3 *wanted, AzVec3 *at)
{
    int count = graph->node_count;
    AzVec3 *direction = az_allocate((size_t)count, sizeof *direction);
    AzVec3 *change = az_allocate((size_t)count, sizeof *change);
    apply_laplacian(graph, at, change);
    double error = 0;
    for (int i = 0; i < count; i++) {
        direction[i] = wanted[i] = az_subtract(wanted[i], change[i]);
        error += az_dot(wanted[i], wanted[i]);
    }
    double enough = az_max(error * SOLVED, 1e-16);
    for (int round = 0; round < SOLVER_ROUNDS && error > enough; round++) {
        double step = error / apply_laplacian(graph, direction, change);
        double before = error;
        error = 0;
        for (int i = 0; i < count; i++) {
            wanted[i] = az_combine(wanted[i], 1, change[i], -step);
            error += az_dot(wanted[i], wanted[i]);
        }
        double kept = error / before;
        for (int i = 0; i < count; i++) {
            at[i] = az_combine(at[i], 1, direction[i], step);
            direction[i] = az_combine(wanted[i], 1, direction[i], kept);
        }
    }
    free(change);
    free(direction);
}

AzFolding *az_folding_create(const AzPart *part, AzVec3 *const *stages, int count)
{
    AzFolding *folding = az_allocate(1, sizeof *folding);
    *folding = (AzFolding){part, stages, count, 1, az_graph_make(part, true)};
    folding->motions = find_motions(part, &folding->graph);
    AZ_EACH (const int, vertex, part->vertices) {
        stages[0][*vertex] = az_part_flat(part, *vertex);
        stages[count - 1][*vertex] = part->positions[*vertex];
    }
    return folding;
}

bool az_folding_step(AzFolding *folding)
{
    const AzPart *part = folding->part;
    const AzGraph *graph = &folding->graph;
    int stage = folding->found++;
    AzVec3 *at = az_allocate((size_t)graph->node_count, sizeof *at);
    AzVec3 *wanted = az_allocate((size_t)graph->node_count, sizeof *wanted);
    AZ_EACH (const int, vertex, part->vertices) {
        at[graph->node_of_vertex.items[*vertex]] =
            az_mix(folding->stages[stage - 1][*vertex], part->positions[*vertex],
                   1.0 / (folding->count - stage));
    }
    sum_edges(part, graph, folding->motions, (double)stage / (folding->count - 1), wanted);
    solve(graph, wanted, at);
    AZ_EACH (const int, vertex, part->vertices) {
        folding->stages[stage][*vertex] = at[graph->node_of_vertex.items[*vertex]];
    }
    free(wanted);
    free(at);
    return folding->found == folding->count - 1;
}

void az_folding_destroy(AzFolding *folding)
{
    if (folding) {
        free(folding->motions);
        az_graph_release(&folding->graph);
        free(folding);
    }
}
