// The floor of a map while it is being built: its patches, links and walls, before they are a
// world.
//
// A part that is faulty is marked and skipped, so that one fault is not reported again as others.
#pragma once

#include "base/names.h"
#include "map/build/edge.h"
#include "map/format.h"
#include "world/walk.h"

typedef struct AzLinkDraft {
    const cJSON *source; ///< The link, or the seam's mention of the edge.
    const cJSON *dest;   ///< NULL for a seam's link.
    const char *name;    ///< Its own or its seam's, or NULL.
    bool wraps;          ///< It closes its space up, although it may not be drawn.
    bool quiet;          ///< As in AzLink, once the draft `is_shaded`.
    AzSegment segment;
    double typed_length; ///< Before snapping.
    AzLinkOptions options;
    bool faulty;
    AzPatchId partner_patch;
    int partner_link; ///< Its index among that patch's links.
    AzObjectId shunt; ///< The object that `options` names, once az_read_shunts has found it.
} AzLinkDraft;

/// The part of an edge that a seam has taken, by distances from its right end.
typedef struct AzTakenPart {
    int edge;
    double from, to;
} AzTakenPart;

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
    int space;                           ///< The one that generated it, or AZ_NONE.
    uint64_t taken[AZ_MAX_CORNERS / 64]; ///< A bit for each edge that is in a seam.
    AZ_ARRAY(AzTakenPart) taken_parts;   ///< Of those that are only partly in seams.
} AzPatchDraft;

/// A run of edges, end to end.
typedef AZ_ARRAY(AzEdge) AzEdges;

/// A part of a space's boundary that a seam can name.
typedef struct AzOpenEdge {
    const char *name;
    AzEdges edges;
} AzOpenEdge;

/// An object that a space puts on its first patch.
typedef struct AzBoardObject {
    const cJSON *source; ///< Several may share one.
    AzVec2 at;
    int piece; ///< For a Block that gives none.
} AzBoardObject;

typedef struct AzSpaceDraft {
    const cJSON *source;
    AzSpaceKeys keys;
    void *params;      ///< The struct of its kind's keys, or NULL if they are faulty.
    double *auto_size; ///< The field of `params` that is "auto", until it has been worked out.
    int first_hole, hole_count; ///< In the draft's holes.
    bool has_faulty_holes;
    bool faulty;
    AzPatchId first_patch;
    int patch_count;
    AZ_ARRAY(AzOpenEdge) open_edges;
    double apex_degrees;                    ///< As in AzSpace.
    bool corners_may_be_cones, shows_tiles; ///< As in AzSpaceKind.
    AZ_ARRAY(AzBoardObject) objects;
    double doorway_width;
    const cJSON *shut; ///< The places whose doorways are closed.
} AzSpaceDraft;

/// What a collar is sewn to.
typedef struct AzRimShape {
    double length;
    int sides;   ///< 0 if it is straight, so that any number will do.
    double turn; ///< At each corner, in degrees, towards its own floor.
} AzRimShape;

/// The shape of each patch in the ring that lines a hole: see map/build/collar.h.
typedef struct AzCollar {
    AzRimShape rim; ///< With no sides, the hole has no collar.
    double k;
    double width; ///< At its corners.
    AzVec3 corners[4];
    double cut_radius;  ///< To the corners of the polygon that it fits in.
    double lens_radius; ///< To the corners of the lens within it, if there is one.
} AzCollar;

/// A hole or a lens.
typedef struct AzHoleDraft {
    const cJSON *source;
    AzHoleKeys keys;
    bool is_lens;
    int space;
    int partner; ///< As in AzHole.
    AzCollar collar;
    AzEdges rim;     ///< Of its collar, once that is in the draft.
    AzTrail outline; ///< Counter-clockwise round the polygon that is cut, over the uncut floor.
} AzHoleDraft;

/// One side of a seam.
typedef struct AzSeamSide {
    const cJSON *source; ///< Its item in "join".
    AzEdge edge;         ///< Of a written patch, if `space` is AZ_NONE.
    int space;
    int open_edge, hole; ///< One of these says which of that space's, and the other is AZ_NONE.
    double from, to;     ///< As in AzEdgePartKeys.
} AzSeamSide;

typedef struct AzSeamDraft {
    AzSeamSide sides[2];
    AzLinkDraft link; ///< The pattern of its links.
} AzSeamDraft;

typedef struct AzDraft {
    AzDocument *document; ///< Faults go to its report.
    AZ_ARRAY(AzPatchDraft) patches;
    AZ_ARRAY(AzSpaceDraft) spaces;
    AZ_ARRAY(AzHoleDraft) holes;
    AZ_ARRAY(AzSeamDraft) seams; ///< Those that were read without a fault.
    AzNames patch_names;         ///< A space's name stands for its first patch.
    int edge_count;
    int object_count; ///< Of all the spaces.
    bool is_full;     ///< A space has passed the limit on patches, so no more are tried.
    bool has_broken_seam;
    bool is_shaded;        ///< Its floors and links keep the look that they had before being cut.
    bool needs_spare_pair; ///< Some script places the world's spare pair of links.

    const AzWorld *world; ///< NULL until one has been assembled from the draft.
    bool has_new_walls;   ///< Walls have been added since `world` was assembled.
    double widest_pillar;
    AZ_ARRAY(AzObjectId) used_as_places; ///< The objects that places are measured from.
    double work_left;                    ///< Steps of walking: see az_spend_work.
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

/// Adds a patch with a copy of these corners, and gives its id.
AzPatchId az_draft_add_patch(AzDraft *draft, AzPatchDraft patch, AzPolygon polygon);

void az_draft_add_wall(AzDraft *draft, AzPatchId patch, AzWall wall);

/// A wall that stops sight and bodies, and belongs to no object.
static inline AzWall az_stone_wall(AzSegment segment)
{
    return (AzWall){.segment = segment, .blocks = AZ_BLOCKS_ALL, .owner = AZ_NONE};
}

/// The curvature of all its patches, but for those in its holes.
static inline double az_space_curvature(const AzDraft *draft, int space)
{
    return draft->patches.items[draft->spaces.items[space].first_patch].k;
}

/// Whether its shape is known. An unknown key may have been meant to change it.
bool az_space_is_sound(const AzDraft *draft, const AzSpaceDraft *space);

/// Whether a world can be assembled. A fault such as a bad colour does not stop that.
bool az_draft_is_sound(const AzDraft *draft);

/// Reports a patch that has too many walls, and then returns false.
bool az_draft_check_walls(const AzDraft *draft);

/// A map can ask for walking without end, so it has an allowance. This uses some up, and returns
/// false, with one report, when it is gone.
bool az_spend_work(AzDraft *draft, const cJSON *source, double work);

/// The same for work that has been taken from `work_left` already.
static inline bool az_check_work(AzDraft *draft, const cJSON *source)
{
    return az_spend_work(draft, source, 0);
}

void az_patch_draft_release(AzPatchDraft *patch);

/// Releases what its kind generated, but keeps its keys.
void az_space_draft_clear(AzSpaceDraft *space);

void az_draft_release(AzDraft *draft);
