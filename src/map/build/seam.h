// Joining edges with links, for seams and for generated spaces alike.
#pragma once

#include "map/loader.h"

/// Sews two runs of edges along their whole lengths, cutting each at the other's corners. `link`
/// gives the mirror and resize; `first` and `second` are where faults about each are reported.
void az_sew(AzLoader *loader, const AzEdges *a, const AzEdges *b, AzLinkDraft link,
            const cJSON *first, const cJSON *second);

/// Sews two whole edges of a space, which are known to fit.
void az_sew_pair(AzLoader *loader, AzEdge a, AzEdge b, bool mirror);

/// Adds a pair of links on any two segments. They may be the same one.
void az_link_segments(AzLoader *loader, int a, AzSegment on_a, int b, AzSegment on_b,
                      AzLinkDraft link);

AzSegment az_edge_segment(const AzLoader *loader, AzEdge edge);

/// Whether the two sides of a link that does not resize are near enough in length.
bool az_lengths_agree(double a, double b);

/// Returns false.
bool az_report_lengths(AzDocument *document, const cJSON *value, double a, double b);
