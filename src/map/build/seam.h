// Joining edges with links, for seams and for generated spaces alike.
#pragma once

#include "map/build/draft.h"

double az_run_length(const AzDraft *draft, const AzEdges *edges);

/// Keeps the part of a run that is between two distances along it. One that is within AZ_SNAP of a
/// corner is taken to be at it.
void az_trim_run(const AzDraft *draft, AzEdges *edges, double from, double to);

/// Joins two runs of edges along their whole lengths, cutting each at the other's corners. `link`
/// gives the options; `first` and `second` are where faults about each are reported.
void az_join_runs(AzDraft *draft, const AzEdges *a, const AzEdges *b, AzLinkDraft link,
                  const cJSON *first, const cJSON *second);

/// Joins two whole edges of a space, which are known to fit.
void az_join_edges(AzDraft *draft, AzEdge a, AzEdge b, AzLinkDraft link);

/// Adds a pair of links on any two segments. They may be the same one.
void az_join_segments(AzDraft *draft, AzPatchId a, AzSegment on_a, AzPatchId b, AzSegment on_b,
                      AzLinkDraft link);

/// Whether the two sides of a link that does not resize are near enough in length.
bool az_lengths_agree(double a, double b);

/// Returns false.
bool az_report_lengths(AzDocument *document, const cJSON *value, double a, double b);
