// What the parts of the map loader share. Nothing outside src/map includes this.
//
// Loading goes in stages: patches and their links are read into drafts, links are snapped and
// checked, seams and destinations pair them up, the world is built, and objects are placed in it.
// A part that is faulty is marked and skipped, so that one fault is not reported again as others.
#pragma once

#include "base/names.h"
#include "document/read.h"
#include "world/level.h"

#define AZ_MAX_PATCHES 100000
#define AZ_MAX_EDGES 2000000
#define AZ_MAX_CURVATURE 100
#define AZ_MAX_COORDINATE 1e6
#define AZ_SHORTEST_EDGE 0.001

/// Ends and objects this near to where they must have been meant are moved there.
#define AZ_SNAP 0.001

typedef struct AzLinkDraft {
    const cJSON *source; ///< The link, or the seam's mention of the edge.
    const cJSON *dest;   ///< NULL for a seam's link.
    const char *name;
    AzSegment segment;
    double typed_length; ///< Before snapping.
    bool mirror, resize;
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
} AzPatchDraft;

typedef struct AzLoader {
    AzDocument *document;
    const char *map_folder, *assets_folder;
    AzLevel *level;
    AZ_ARRAY(AzPatchDraft) patches;
    AzNames patch_names, object_names;
    int edge_count;
    int guesses_left; ///< Guessing a name looks at them all, so only the first faults get one.
} AzLoader;

static inline AzPolygon az_draft_polygon(const AzPatchDraft *patch)
{
    return (AzPolygon){patch->corners.items, patch->corners.count};
}
