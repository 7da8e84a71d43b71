// The floor is cut at that seam, and its outline is laid evenly round a rectangle. The rest goes
// where a stretched sheet would, and the rectangle is then made into the strip.
#include "atlas/model/mobius.h"

#include "atlas/model/graph.h"
#include "atlas/model/wrapped.h"

#define MOMENTUM 0.91

enum {
    ROUNDS = 120,
    BANDS = 12, ///< From the middle of the strip to its rim.
};

typedef struct Node {
    AzVec2 at; ///< Along the rectangle and across it, each from −1/2 to 1/2.
    bool is_fixed;
    AzVec2 speed, pull;
    double weight;
} Node;

static AzLinkId find_only_mirror(const AzPart *part)
{
    AzLinkId found = AZ_NONE;
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (stitch->link != AZ_NONE && az_world_link(&part->level->world, stitch->link)->mirror) {
            if (found != AZ_NONE && found != stitch->link) {
                return AZ_NONE;
            }
            found = stitch->link;
        }
    }
    return found;
}

static AzGraph cut_at(const AzPart *part, AzLinkId link)
{
    AzPart cut = {part->level, part->atlas, part->mesh, part->vertices, part->corners};
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (stitch->link != link) {
            AZ_PUSH(cut.stitches, *stitch);
        }
    }
    AzGraph graph = az_graph_make(&cut, false);
    AZ_RELEASE(cut.stitches);
    return graph;
}

static AzVec2 run_of(const AzGraphEdge *edge, const Node *nodes)
{
    return az_subtract2(nodes[edge->nodes[1]].at, nodes[edge->nodes[0]].at);
}

static double area_of(const AzGraph *graph)
{
    double area = 0;
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        area += edge->cotangent * edge->length * edge->length / 2;
    }
    return area;
}

// An edge pulls harder the more it is drawn out lengthwise, since the strip draws it out again.
static void settle(const AzGraph *graph, Node *nodes)
{
    double usual = 1 / sqrt(area_of(graph));
    for (int round = 0; round < ROUNDS; round++) {
        AZ_EACH (const AzGraphEdge, edge, graph->edges) {
            AzVec2 run = run_of(edge, nodes);
            double weight = edge->cotangent * (usual + fabs(run.x) / edge->length);
            Node *from = &nodes[edge->nodes[0]];
            Node *to = &nodes[edge->nodes[1]];
            from->pull = az_add2(from->pull, az_scale2(run, weight));
            to->pull = az_subtract2(to->pull, az_scale2(run, weight));
            from->weight += fabs(weight);
            to->weight += fabs(weight);
        }
        for (Node *node = nodes; node < nodes + graph->node_count; node++) {
            double give = node->is_fixed ? 0 : 0.7 / az_max(node->weight, 1e-9);
            node->speed = az_add2(az_scale2(node->speed, MOMENTUM), az_scale2(node->pull, give));
            node->at = az_add2(node->at, node->speed);
            node->pull = (AzVec2){0, 0};
            node->weight = 0;
        }
    }
}

// Follows the rim from one end of the cut, until it comes to the cut's other side.
static void fix_rim(Node *nodes, const AzGraph *cut, const AzInts *rim, int start)
{
    double *walked = az_allocate((size_t)cut->node_count, sizeof *walked);
    bool *taken = az_allocate((size_t)rim->count, sizeof *taken);
    AzInts reached = {0};
    AZ_PUSH(reached, start);
    for (int step = 0; step < reached.count; step++) {
        int from = reached.items[step];
        for (int i = 0; i < rim->count && step == reached.count - 1; i++) {
            const AzGraphEdge *edge = &cut->edges.items[rim->items[i]];
            if (!taken[i] && (edge->nodes[0] == from || edge->nodes[1] == from)) {
                int to = edge->nodes[edge->nodes[0] == from ? 1 : 0];
                taken[i] = true;
                walked[to] = walked[from] + edge->length;
                AZ_PUSH(reached, to);
            }
        }
    }
    double length = az_max(walked[reached.items[reached.count - 1]], 1e-100);
    double across = nodes[start].at.y;
    AZ_EACH (const int, node, reached) {
        nodes[*node] = (Node){{walked[*node] / length - 0.5, across}, true};
    }
    AZ_RELEASE(reached);
    free(taken);
    free(walked);
}

static void fix_outline(Node *nodes, const AzPart *part, const AzGraph *cut, AzLinkId link)
{
    const int *node_of = cut->node_of_vertex.items;
    const AzStitch *first = part->stitches.items;
    while (first->link != link) {
        first++;
    }
    int steps = 0;
    while (first + steps + 1 < part->stitches.items + part->stitches.count &&
           first[steps + 1].link == link) {
        steps++;
    }
    for (int i = 0; i <= steps; i++) {
        nodes[node_of[first[i].vertices[0]]] = (Node){{-0.5, (double)i / steps - 0.5}, true};
        nodes[node_of[first[i].vertices[1]]] = (Node){{0.5, 0.5 - (double)i / steps}, true};
    }
    AzInts rim = {0};
    for (int i = 0; i < cut->edges.count; i++) {
        const AzGraphEdge *edge = &cut->edges.items[i];
        if (edge->triangles == 1 &&
            !(nodes[edge->nodes[0]].is_fixed && nodes[edge->nodes[1]].is_fixed)) {
            AZ_PUSH(rim, i);
        }
    }
    fix_rim(nodes, cut, &rim, node_of[first[0].vertices[0]]);
    fix_rim(nodes, cut, &rim, node_of[first[steps].vertices[0]]);
    AZ_RELEASE(rim);
}

// Floor that lies off to one side has been crowded against the rim, so each band is given width for
// the nodes that it has. Both sides are counted together, so that the cut still matches.
static void share_width(Node *nodes, int count)
{
    double within[BANDS + 1] = {0};
    for (int i = 0; i < count; i++) {
        within[1 + (int)az_min(2 * BANDS * fabs(nodes[i].at.y), BANDS - 1)] += 0.5 / count;
    }
    for (int band = 0; band < BANDS; band++) {
        within[band + 1] += within[band];
    }
    for (int i = 0; i < count; i++) {
        double out = 2 * BANDS * fabs(nodes[i].at.y);
        int band = (int)az_min(out, BANDS - 1);
        double shared = within[band] + (out - band) * (within[band + 1] - within[band]);
        nodes[i].at.y = copysign(shared, nodes[i].at.y);
    }
}

// The length and width of a plain rectangle with the same area, which is pulled as hard lengthwise.
static AzVec2 find_size(const AzGraph *cut, const Node *nodes)
{
    double energy = 0;
    double area = area_of(cut);
    AZ_EACH (const AzGraphEdge, edge, cut->edges) {
        energy += edge->cotangent * run_of(edge, nodes).x * run_of(edge, nodes).x;
    }
    return (AzVec2){sqrt(fabs(area / energy)), sqrt(fabs(area * energy))};
}

// The way on the page in which, on the whole, one of the rectangle's axes runs.
static AzVec2 find_heading(const AzPart *part, const AzGraph *cut, const Node *nodes, AzVec2 axis)
{
    const int *node_of = cut->node_of_vertex.items;
    AzVec2 sum = {1e-100, 0};
    for (int corner = 0; corner < part->corners.count; corner++) {
        int from = part->corners.items[corner];
        int to = part->corners.items[az_next_corner(corner)];
        double rise = az_dot2(axis, az_subtract2(nodes[node_of[to]].at, nodes[node_of[from]].at));
        AzVec2 run = az_subtract2(az_part_vertex(part, to)->flat, az_part_vertex(part, from)->flat);
        sum = az_add2(sum, az_scale2(run, rise));
    }
    return az_unit2(sum);
}

bool az_shape_mobius(const AzPart *part, AzVec2 *heading)
{
    AzLinkId link = find_only_mirror(part);
    if (link == AZ_NONE) {
        return false;
    }
    AzGraph cut = cut_at(part, link);
    Node *nodes = az_allocate((size_t)cut.node_count, sizeof *nodes);
    fix_outline(nodes, part, &cut, link);
    settle(&cut, nodes);
    share_width(nodes, cut.node_count);
    AzVec2 size = find_size(&cut, nodes);
    *heading = find_heading(part, &cut, nodes, (AzVec2){1, 0});
    double up = az_cross2(*heading, find_heading(part, &cut, nodes, (AzVec2){0, 1})) < 0 ? -1 : 1;
    AzVec2 middle = az_box_middle(az_part_box(part));
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec2 own = nodes[cut.node_of_vertex.items[*vertex]].at;
        AzVec3 point = az_strip_point(size, own.x, up * own.y);
        AzVec2 at = az_add2(middle, az_rotate2(az_xy(point), *heading));
        part->positions[*vertex] = (AzVec3){at.x, at.y, point.z};
    }
    free(nodes);
    az_graph_release(&cut);
    return true;
}
