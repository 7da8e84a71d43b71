// What the parts of the map loader share. Nothing outside src/map includes this.
//
// Loading goes in stages. Patches and spaces are read into drafts. Their links are sewn, snapped
// and checked. A first world is built, over which places and lines are walked. If that adds walls,
// the world is built again. A part that is faulty is marked and skipped, so that one fault is not
// reported again as others.
#pragma once

#include "base/names.h"
#include "document/read.h"
#include "objects/level.h"

#define AZ_MAX_PATCHES 100000
#define AZ_MAX_EDGES 2000000
#define AZ_MAX_CURVATURE 100
#define AZ_MAX_COORDINATE 1e6
#define AZ_MAX_RADIUS 1000
#define AZ_DEFAULT_PILLAR 0.25
#define AZ_SHORTEST_EDGE 0.001

/// Ends and objects this near to where they must have been meant are moved there.
#define AZ_SNAP 0.001

/// How far a chord may stray from its curve. A corridor has two such errors, and must keep to 0.01.
#define AZ_CURVE_SAG 0.004

typedef struct AzLinkDraft {
    const cJSON *source; ///< The link, or the seam's mention of the edge.
    const cJSON *dest;   ///< NULL for a seam's link.
    const char *name;
    AzSegment segment;
    double typed_length; ///< Before snapping.
    bool mirror, resize, past;
    const cJSON *shunt; ///< The object whose `state` it is sewn in. NULL if it always is.
    int state;
    bool unseen;
    bool faulty;
    int partner_patch, partner_link;
} AzLinkDraft;

typedef struct AzPatchDraft {
    const cJSON *source;
    const char *name;
    double k;
    AZ_ARRAY(AzVec3) corners; ///< Empty if the shape or the curvature is faulty.
    bool clockwise;
    bool has_compass;
    AZ_ARRAY(AzLinkDraft) links; ///< Those written, then those of seams.
    int written_links;
    AzNames link_names;
    AZ_ARRAY(AzWall) walls;
    AzFloor floor;
    double pillar;                      ///< The radius of one on each corner.
    int space;                          ///< That generated it.
    uint64_t sewn[AZ_MAX_CORNERS / 64]; ///< A bit for each edge that a seam has taken.
} AzPatchDraft;

typedef struct AzEdge {
    int patch, index;
    bool reversed; ///< In a run of edges: this one goes from left to right, as seen from inside.
} AzEdge;

/// A run of edges, end to end.
typedef AZ_ARRAY(AzEdge) AzEdges;

typedef struct AzOpenEdge {
    const char *name;
    AzEdges edges;
} AzOpenEdge;

typedef struct AzSpaceDraft {
    const cJSON *source;
    const char *name;
    bool faulty;
    int first_patch, patch_count;
    AzFloor floor;
    AzOpenEdge open[4];
    double apex_degrees; ///< As in AzSpace.
    bool corners_may_be_cones;
    bool shows_tiles; ///< Its patches are part of its look.
    double pillar, doorways;
    const cJSON *pillars, *shut;
} AzSpaceDraft;

typedef struct AzObjectDraft {
    const cJSON *source;
    enum {
        AZ_UNPLACED,
        AZ_PLACING,
        AZ_PLACED,
        AZ_LOST
    } progress;
    const AzSpaceDraft *apex;
} AzObjectDraft;

typedef struct AzLoader {
    AzDocument *document;
    const char *map_folder, *assets_folder;
    AzLevel *level;
    AZ_ARRAY(AzPatchDraft) patches;
    AZ_ARRAY(AzSpaceDraft) spaces;
    AZ_ARRAY(AzObjectDraft) objects;
    bool has_broken_seam, has_world, has_new_walls;
    bool has_portals;
    double widest_pillar;
    double work_left; ///< Walking can be asked for without end, so it has an allowance.
    bool out_of_work;
    int depth; ///< Of places within places.
    AzNames patch_names, object_names;
    int listed_objects; ///< Those in "objects". Doors made from lines follow them.
    bool is_full;       ///< A space has passed the limit on patches, so no more are tried.
    int edge_count;
    int guesses_left; ///< Guessing a name looks at them all, so only the first faults get one.
} AzLoader;

static inline AzPolygon az_draft_polygon(const AzPatchDraft *patch)
{
    return (AzPolygon){patch->corners.items, patch->corners.count};
}
