#include "map/build/draft.h"

#include "document/number.h"

/// In one patch. Every ray and body there looks at them all.
#define MOST_WALLS 4000

AzSegment az_draft_edge(const AzDraft *draft, AzEdge edge)
{
    const AzPatchDraft *patch = &draft->patches.items[edge.patch];
    return az_polygon_edge(patch->k, az_draft_polygon(patch), edge.index, patch->clockwise);
}

AzPatchId az_draft_add_patch(AzDraft *draft, AzPatchDraft patch, AzPolygon polygon)
{
    AZ_RESERVE(patch.corners, polygon.count);
    memcpy(patch.corners.items, polygon.corners, (size_t)polygon.count * sizeof *polygon.corners);
    patch.corners.count = polygon.count;
    draft->edge_count += polygon.count;
    AZ_PUSH(draft->patches, patch);
    return draft->patches.count - 1;
}

void az_draft_add_wall(AzDraft *draft, AzPatchId patch, AzWall wall)
{
    AZ_PUSH(draft->patches.items[patch].walls, wall);
    draft->has_new_walls = true;
}

bool az_space_is_sound(const AzDraft *draft, const AzSpaceDraft *space)
{
    return !space->faulty && !az_document_has_fault(draft->document, AZ_FAULT_KEY, space->source);
}

bool az_draft_is_sound(const AzDraft *draft)
{
    bool sound = draft->patches.count > 0 && !draft->has_broken_seam;
    AZ_EACH (const AzSpaceDraft, space, draft->spaces) {
        sound &= az_space_is_sound(draft, space) && !space->has_faulty_holes;
    }
    AZ_EACH (const AzPatchDraft, patch, draft->patches) {
        sound &= patch->corners.count > 0;
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            sound &= !link->faulty && link->partner_patch != AZ_NONE;
        }
    }
    return sound;
}

bool az_draft_check_walls(const AzDraft *draft)
{
    AZ_EACH (const AzPatchDraft, patch, draft->patches) {
        if (patch->walls.count > MOST_WALLS) {
            return az_document_error(draft->document, patch->source,
                                     "a patch here has %d pieces of wall, over the limit of %s; "
                                     "use fewer or shorter lines and pillars",
                                     patch->walls.count, az_count_text(MOST_WALLS).text);
        }
    }
    return true;
}

bool az_spend_work(AzDraft *draft, const cJSON *source, double work)
{
    draft->work_left -= work;
    if (draft->work_left < 0 && !draft->out_of_work) {
        draft->out_of_work = true;
        az_document_error(draft->document, source,
                          "the map's places and lines pass the limit of %s steps; make them "
                          "shorter or fewer",
                          az_count_text(AZ_WORK_BUDGET).text);
    }
    return !draft->out_of_work;
}

void az_patch_draft_release(AzPatchDraft *patch)
{
    AZ_RELEASE(patch->corners);
    AZ_RELEASE(patch->links);
    AZ_RELEASE(patch->link_names);
    AZ_RELEASE(patch->walls);
    AZ_RELEASE(patch->taken_parts);
}

void az_space_draft_clear(AzSpaceDraft *space)
{
    AZ_EACH (AzOpenEdge, open, space->open_edges) {
        AZ_RELEASE(open->edges);
    }
    AZ_RELEASE(space->open_edges);
    AZ_RELEASE(space->objects);
    space->patch_count = 0;
}

void az_draft_release(AzDraft *draft)
{
    AZ_EACH (AzPatchDraft, patch, draft->patches) {
        az_patch_draft_release(patch);
    }
    AZ_EACH (AzSpaceDraft, space, draft->spaces) {
        az_space_draft_clear(space);
        free(space->params);
    }
    AZ_EACH (AzHoleDraft, hole, draft->holes) {
        AZ_RELEASE(hole->rim);
        AZ_RELEASE(hole->outline);
    }
    AZ_RELEASE(draft->holes);
    AZ_RELEASE(draft->seams);
    AZ_RELEASE(draft->patches);
    AZ_RELEASE(draft->spaces);
    AZ_RELEASE(draft->used_as_places);
    AZ_RELEASE(draft->patch_names);
}
