// A part's triangles as one connected sheet: vertices that are stitched together are one node.
#pragma once

#include "atlas/model/part.h"

typedef struct AzGraphEdge {
    int nodes[2];
    double length;    ///< On the floor.
    double cotangent; ///< Half the sum of those of the angles that face it.
    int triangles;    ///< How many it is a side of.
} AzGraphEdge;

typedef struct AzGraph {
    int node_count;
    AzInts node_of_vertex; ///< For every vertex of the mesh. AZ_NONE outside the part.
    AZ_ARRAY(AzGraphEdge) edges;
    AzInts edge_of_corner; ///< For each of the part's corners, the edge to the next.
} AzGraph;

/// With `flat_only`, it is sewn only where it is joined on the page.
AzGraph az_graph_make(const AzPart *part, bool flat_only);

typedef struct AzTopology {
    int rims;
    /// By Euler's formula, once each rim is capped: 2 for a sphere, 1 for a Möbius strip, and less
    /// for a surface with handles.
    int euler;
} AzTopology;

AzTopology az_graph_topology(const AzGraph *graph);

void az_graph_release(AzGraph *graph);

/// How many rounds over all its nodes make one step of a model's building, if a round costs
/// `nanoseconds` for each node.
static inline int az_graph_rounds_in_step(const AzGraph *graph, double nanoseconds)
{
    return (int)az_max(1, 2.5e6 / (nanoseconds * graph->node_count));
}

/// Where each node is, for the caller to free: the position of one of its vertices.
AzVec3 *az_graph_gather(const AzGraph *graph, const AzPart *part);

/// Puts each vertex at its node.
void az_graph_scatter(const AzGraph *graph, const AzVec3 *nodes, const AzPart *part);
