#include "atlas/model/graph.h"

#include "atlas/model/disjoint_sets.h"

/// A sliver's angle counts as no sharper than this cotangent.
#define SHARPEST_COTANGENT 4

static void number_nodes(AzGraph *graph, const AzPart *part, bool flat_only)
{
    AzInts sets = az_sets_make(part->mesh->vertices.count);
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (!flat_only || az_stitch_is_flat(part->mesh, stitch)) {
            az_sets_join(&sets, stitch->vertices[0], stitch->vertices[1]);
        }
    }
    AZ_RESERVE(graph->node_of_vertex, sets.count);
    for (int i = 0; i < sets.count; i++) {
        AZ_PUSH(graph->node_of_vertex, AZ_NONE);
    }
    int *nodes = graph->node_of_vertex.items;
    AZ_EACH (const int, vertex, part->vertices) {
        int first = az_sets_find(&sets, *vertex);
        nodes[*vertex] = first == *vertex ? graph->node_count++ : nodes[first];
    }
    AZ_RELEASE(sets);
}

// The square of the side that runs from a corner to the next.
static double side_squared(const AzPart *part, int corner)
{
    const AzFloorVertex *from = az_part_vertex(part, part->corners.items[corner]);
    const AzFloorVertex *to = az_part_vertex(part, part->corners.items[az_next_corner(corner)]);
    return az_chord_squared(az_world_curvature(&part->level->world, from->patch), from->point,
                            to->point);
}

static void add_side(AzGraphEdge *edge, const AzPart *part, int corner)
{
    double own = side_squared(part, corner);
    double next = side_squared(part, az_next_corner(corner));
    double previous = side_squared(part, az_previous_corner(corner));
    double cosine = next + previous - own;
    double sine = sqrt(az_max(4 * next * previous - cosine * cosine, 1e-300));
    edge->cotangent += az_clamp(cosine / sine, -SHARPEST_COTANGENT, SHARPEST_COTANGENT) / 2;
    edge->triangles++;
    edge->length += (sqrt(own) - edge->length) / edge->triangles;
}

AzGraph az_graph_make(const AzPart *part, bool flat_only)
{
    AzGraph graph = {0};
    number_nodes(&graph, part, flat_only);
    // Each node has a chain of its edges to later nodes. Both lists count from 1.
    int *heads = az_allocate((size_t)graph.node_count, sizeof *heads);
    AzInts chain = {0};
    AZ_RESERVE(chain, part->corners.count);
    AZ_RESERVE(graph.edges, part->corners.count);
    for (int corner = 0; corner < part->corners.count; corner++) {
        int a = graph.node_of_vertex.items[part->corners.items[corner]];
        int b = graph.node_of_vertex.items[part->corners.items[az_next_corner(corner)]];
        AzGraphEdge edge = {.nodes = {a < b ? a : b, a < b ? b : a}};
        int found = heads[edge.nodes[0]];
        while (found > 0 && graph.edges.items[found - 1].nodes[1] != edge.nodes[1]) {
            found = chain.items[found - 1];
        }
        if (found == 0) {
            AZ_PUSH(graph.edges, edge);
            AZ_PUSH(chain, heads[edge.nodes[0]]);
            found = heads[edge.nodes[0]] = graph.edges.count;
        }
        add_side(&graph.edges.items[found - 1], part, corner);
        AZ_PUSH(graph.edge_of_corner, found - 1);
    }
    AZ_RELEASE(chain);
    free(heads);
    return graph;
}

AzTopology az_graph_topology(const AzGraph *graph)
{
    AzInts sets = az_sets_make(graph->node_count);
    int rims = 0;
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        if (edge->triangles == 1) {
            rims += az_sets_together(&sets, edge->nodes[0], edge->nodes[1]) ? 1 : 0;
            az_sets_join(&sets, edge->nodes[0], edge->nodes[1]);
        }
    }
    AZ_RELEASE(sets);
    int triangles = graph->edge_of_corner.count / 3;
    return (AzTopology){rims, graph->node_count - graph->edges.count + triangles + rims};
}

void az_graph_release(AzGraph *graph)
{
    AZ_RELEASE(graph->node_of_vertex);
    AZ_RELEASE(graph->edges);
    AZ_RELEASE(graph->edge_of_corner);
}

AzVec3 *az_graph_gather(const AzGraph *graph, const AzPart *part)
{
    AzVec3 *nodes = az_allocate((size_t)graph->node_count, sizeof *nodes);
    AZ_EACH (const int, vertex, part->vertices) {
        nodes[graph->node_of_vertex.items[*vertex]] = part->positions[*vertex];
    }
    return nodes;
}

void az_graph_scatter(const AzGraph *graph, const AzVec3 *nodes, const AzPart *part)
{
    AZ_EACH (const int, vertex, part->vertices) {
        part->positions[*vertex] = nodes[graph->node_of_vertex.items[*vertex]];
    }
}
