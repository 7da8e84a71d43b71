// The floor of a map while it is being built: its patches, links and walls, before they are a
// world.
//
// A part that is faulty is marked and skipped, so that one fault is not reported again as others.
#pragma once

#include "base/names.h"
#include "map/build/edge.h"
#include "map/format.h"

typedef struct AzLinkDraft {
    const cJSON *source; ///< The link, or the seam's mention of the edge.
    const cJSON *dest;   ///< NULL for a seam's link.
    const char *name;    ///< Its own or its seam's, or NULL.
    bool wraps;          ///< It closes its space up, although it may not be drawn.
    AzSegment segment;
    double typed_length; ///< Before snapping.
    AzLinkOptions options;
    bool faulty;
    AzPatchId partner_patch;
    int partner_link; ///< Among that patch's.
    AzObjectId shunt; ///< The object that `options` names, once az_read_shunts has found it.
} AzLinkDraft;

typedef struct AzPatchDraft {
    const cJSON *source;
    double k;
    AZ_ARRAY(AzVec3) corners; ///< Empty if the shape or the curvature is faulty.
    bool clockwise;
    bool has_compass;            ///< Its edges have the names of az_compass_name.
    AZ_ARRAY(AzLinkDraft) links; ///< Those written, then those of seams.
    int written_links;
    AzNames link_names;
    AZ_ARRAY(AzWall) walls;
    AzFloor floor;
    int columns, rows;                   ///< Of tiles, as in AzPatchDesc.
    double pillar;                       ///< The radius of one on each corner.
    int space;                           ///< That generated it, or AZ_NONE.
    uint64_t taken[AZ_MAX_CORNERS / 64]; ///< A bit for each edge that is in a seam.
} AzPatchDraft;

/// A run of edges, end to end.
typedef AZ_ARRAY(AzEdge) AzEdges;

/// A part of a space's boundary that a seam can name.
typedef struct AzOpenEdge {
    const char *name;
    AzEdges edges;
} AzOpenEdge;

/// An object that a space puts on its first patch.
typedef struct AzTileObject {
    const cJSON *source; ///< Several may share one.
    AzVec2 at;
    int piece; ///< For a Block that gives none.
} AzTileObject;

typedef struct AzSpaceDraft {
    const cJSON *source;
    AzSpaceKeys keys;
    bool faulty;
    AzPatchId first_patch;
    int patch_count;
    AZ_ARRAY(AzOpenEdge) open_edges;
    double apex_degrees;                    ///< As in AzSpace.
    bool corners_may_be_cones, shows_tiles; ///< As in AzSpaceKind.
    AZ_ARRAY(AzTileObject) objects;
    double doorway_width;
    const cJSON *shut; ///< The places whose doorways are closed.
} AzSpaceDraft;

typedef struct AzDraft {
    AzDocument *document; ///< Faults go to its report.
    AZ_ARRAY(AzPatchDraft) patches;
    AZ_ARRAY(AzSpaceDraft) spaces;
    AzNames patch_names; ///< A space's name stands for its first patch.
    int edge_count;
    int object_count; ///< Of all the spaces.
    bool is_full;     ///< A space has passed the limit on patches, so no more are tried.
    bool has_broken_seam;
    bool needs_spare_pair; ///< Some script places the world's spare pair of links.

    const AzWorld *world; ///< NULL until one has been assembled from the draft.
    bool has_new_walls;   ///< Since then.
    double widest_pillar;
    AzInts landmarks; ///< The objects that places are measured from.
    double work_left; ///< Steps of walking: see az_spend.
    bool out_of_work;
} AzDraft;

/// Steps of walking for all of a map's places and lines: about a second's worth.
#define AZ_WORK_BUDGET 2000000

static inline AzPolygon az_draft_polygon(const AzPatchDraft *patch)
{
    return (AzPolygon){patch->corners.items, patch->corners.count};
}

/// With its front to the inside.
AzSegment az_draft_edge(const AzDraft *draft, AzEdge edge);

void az_draft_add_wall(AzDraft *draft, AzPatchId patch, AzWall wall);

/// A wall that stops sight and bodies, and belongs to no object.
static inline AzWall az_stone_wall(AzSegment segment)
{
    return (AzWall){.segment = segment, .blocks = AZ_BLOCKS_ALL, .owner = AZ_NONE};
}

/// Whether its shape is known. An unknown key may have been meant to change it.
bool az_space_is_sound(const AzDraft *draft, const AzSpaceDraft *space);

/// Whether a world can be assembled. A fault such as a bad colour does not stop that.
bool az_draft_is_sound(const AzDraft *draft);

/// Reports a patch that has too many walls, and then returns false.
bool az_draft_check_walls(const AzDraft *draft);

/// A map can ask for walking without end, so it has an allowance. This uses some up, and returns
/// false, with one report, when it is gone.
bool az_spend(AzDraft *draft, const cJSON *source, double work);

void az_draft_release(AzDraft *draft);
