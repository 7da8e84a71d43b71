// Reading the map's "seams", and sewing them.
#pragma once

#include "map/loader.h"

/// Lists them in the draft. It only needs to know which edges there are, not how long.
void az_read_seams(AzLoader *loader, const cJSON *list);

/// Holes are cut after all places have been found, so their seams are sewn later than the rest.
typedef enum AzSeamGroup {
    AZ_SEAMS_WITHOUT_HOLES,
    AZ_SEAMS_WITH_HOLES,
} AzSeamGroup;

/// Adds their links to the draft, already paired, and checks that each patch's links fit in it.
void az_sew_seams(AzDraft *draft, AzSeamGroup group);

static inline bool az_side_is_whole(const AzSeamSide *side)
{
    return side->from == 0 && !az_is_given(side->to);
}

/// All of the edge that a side is on. It borrows from the draft and from the side.
AzEdges az_side_edges(const AzDraft *draft, AzSeamSide *side);

/// Its "to" must not be "auto".
double az_side_length(const AzDraft *draft, AzSeamSide *side);
