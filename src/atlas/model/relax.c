#include "atlas/model/relax.h"

#include "atlas/model/spread_out.h"
#include "world/corner.h"

/// The sheet's stiffness against bending, beside a spring's of 1. It starts stiff, so that it takes
/// on one large shape and not many wrinkles.
#define FIRST_STIFFNESS 7.0
#define LAST_STIFFNESS 0.5

/// Only its stiffness keeps a floor with a rim smooth, so that is this many times greater. A closed
/// one is held in shape by its own lengths.
#define STIFFER_WITH_RIM 7.0

#define MOMENTUM 0.975

enum {
    ROUNDS = 520,
    SETTLING_ROUNDS = 60, ///< The last of those, with less momentum.
    NANOSECONDS_FOR_NODE = 50,
};

typedef struct Node {
    AzVec3 speed, force;
    AzVec3 bend;     ///< The Laplacian of the positions: zero where the sheet is flat.
    double firmness; ///< 1 where it resists bending, and 0 on a rim or a crease.
    double springs, cotangents;
} Node;

struct AzRelaxation {
    const AzPart *part;
    AzGraph graph;
    AzVec3 *at; ///< NULL until the first step.
    Node *nodes;
    int round;
    bool is_stiff;
};

static bool is_peak(const AzWorld *world, AzPatchId patch, AzVec3 point)
{
    AzCorner corner = az_corner(world, (AzSite){patch, point}, NULL);
    return az_corner_is_cone(corner) && corner.degrees < 330;
}

static void mark_creases(const AzPart *part, const AzGraph *graph, Node *nodes)
{
    const AzWorld *world = &part->level->world;
    AzLinkId last = AZ_NONE;
    bool peaks[2] = {false, false};
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (stitch->link == AZ_NONE) {
            continue;
        }
        const AzLink *link = az_world_link(world, stitch->link);
        const AzSegment *segment = &az_world_face(world, link->face)->segment;
        bool first = stitch->link != last;
        bool ends = stitch + 1 == part->stitches.items + part->stitches.count ||
                    stitch[1].link != stitch->link;
        if (first) {
            peaks[0] = is_peak(world, link->patch, segment->right);
            peaks[1] = is_peak(world, link->patch, segment->left);
            last = stitch->link;
        }
        // A seam within one patch closes a pillow, which would lie flat if it were creased.
        bool between_patches = az_world_link(world, link->partner)->patch != link->patch;
        if ((peaks[0] && peaks[1] && between_patches) || (peaks[0] && first) ||
            (peaks[1] && ends)) {
            nodes[graph->node_of_vertex.items[stitch->vertices[0]]].firmness = 0;
        }
    }
}

static Node *make_nodes(const AzPart *part, const AzGraph *graph)
{
    Node *nodes = az_allocate((size_t)graph->node_count, sizeof *nodes);
    for (int i = 0; i < graph->node_count; i++) {
        nodes[i].firmness = 1;
    }
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        for (int i = 0; i < 2; i++) {
            Node *node = &nodes[edge->nodes[i]];
            node->springs++;
            node->cotangents += fabs(edge->cotangent);
            if (edge->triangles != 2) {
                node->firmness = 0;
            }
        }
    }
    mark_creases(part, graph, nodes);
    for (int i = 0; i < graph->node_count; i++) {
        nodes[i].firmness /= az_max(nodes[i].cotangents, 1);
    }
    return nodes;
}

// Sets each node's force, and returns the sum of the squares of the strains.
static double find_forces(const AzGraph *graph, const AzVec3 *at, Node *nodes, double stiffness)
{
    double strain = 0;
    for (int i = 0; i < graph->node_count; i++) {
        nodes[i].force = nodes[i].bend = (AzVec3){0, 0, 0};
    }
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        Node *a = &nodes[edge->nodes[0]];
        Node *b = &nodes[edge->nodes[1]];
        AzVec3 along = az_subtract(at[edge->nodes[1]], at[edge->nodes[0]]);
        double length = az_length(along) + 1e-12;
        AzVec3 pull = az_scale(along, 1 - edge->length / length);
        AzVec3 bend = az_scale(along, edge->cotangent);
        a->force = az_add(a->force, pull);
        b->force = az_subtract(b->force, pull);
        a->bend = az_add(a->bend, bend);
        b->bend = az_subtract(b->bend, bend);
        strain += (length - edge->length) * (length - edge->length);
    }
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        Node *a = &nodes[edge->nodes[0]];
        Node *b = &nodes[edge->nodes[1]];
        double weight = stiffness * edge->cotangent;
        AzVec3 push = az_combine(a->bend, weight * a->firmness, b->bend, -weight * b->firmness);
        a->force = az_add(a->force, push);
        b->force = az_subtract(b->force, push);
    }
    return strain;
}

AzRelaxation *az_relaxation_create(const AzPart *part, AzTopology topology)
{
    // Paper can make a Möbius strip only while its rim is left open.
    if (topology.euler < (topology.rims > 0 ? 1 : 2)) {
        return NULL;
    }
    AzRelaxation *relaxation = az_allocate(1, sizeof *relaxation);
    *relaxation = (AzRelaxation){part, az_graph_make(part, false), .is_stiff = topology.rims > 0};
    relaxation->nodes = make_nodes(part, &relaxation->graph);
    return relaxation;
}

// Returns the sum of the squares of the strains.
static double run_round(AzRelaxation *relaxation)
{
    int round = relaxation->round++;
    double stiffness = (relaxation->is_stiff ? STIFFER_WITH_RIM : 1) * FIRST_STIFFNESS *
                       pow(LAST_STIFFNESS / FIRST_STIFFNESS, (double)round / ROUNDS);
    double momentum = round < ROUNDS - SETTLING_ROUNDS ? MOMENTUM : MOMENTUM * MOMENTUM - 0.15;
    double strain = find_forces(&relaxation->graph, relaxation->at, relaxation->nodes, stiffness);
    for (int i = 0; i < relaxation->graph.node_count; i++) {
        Node *node = &relaxation->nodes[i];
        // A node's mass bounds how stiffly it is held, which keeps the steps stable.
        double mass = 0.6 * (node->springs + 2 * stiffness * node->cotangents);
        node->speed = az_combine(node->speed, momentum, node->force, 1 / mass);
        relaxation->at[i] = az_add(relaxation->at[i], node->speed);
    }
    return strain;
}

bool az_relaxation_step(AzRelaxation *relaxation, double *strain)
{
    const AzGraph *graph = &relaxation->graph;
    if (!relaxation->at) {
        relaxation->at = az_allocate((size_t)graph->node_count, sizeof(AzVec3));
        az_spread_out(graph, relaxation->at);
        return false;
    }
    double squares = 0;
    int rounds = az_graph_rounds_in_step(graph, NANOSECONDS_FOR_NODE);
    for (int i = 0; i < rounds && relaxation->round < ROUNDS; i++) {
        squares = run_round(relaxation);
    }
    if (relaxation->round < ROUNDS) {
        return false;
    }
    double lengths = 0;
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        lengths += edge->length * edge->length;
    }
    *strain = sqrt(squares / lengths);
    az_graph_scatter(graph, relaxation->at, relaxation->part);
    return true;
}

void az_relaxation_destroy(AzRelaxation *relaxation)
{
    if (relaxation) {
        free(relaxation->nodes);
        free(relaxation->at);
        az_graph_release(&relaxation->graph);
        free(relaxation);
    }
}
