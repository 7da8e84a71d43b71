#include "map/holes.h"

#include "document/number.h"
#include "map/build/assemble.h"
#include "map/build/carve.h"
#include "map/build/collar.h"
#include "map/build/outline.h"
#include "map/build/shading.h"
#include "map/hole_sizes.h"
#include "map/places.h"
#include "map/seams.h"

static void check_name(AzDraft *draft, const AzSpaceDraft *space, const AzHoleDraft *hole)
{
    const char *name = hole->keys.name;
    bool taken = az_text_matches(name, "rim");
    for (int i = 0; i < AZ_COMPASS_POINTS; i++) {
        taken |= az_text_matches(name, az_compass_name(i));
    }
    for (int i = space->first_hole; i < draft->holes.count; i++) {
        const char *other = draft->holes.items[i].keys.name;
        taken |= other && strcmp(other, name) == 0;
    }
    if (taken) {
        az_document_error(draft->document, az_member(hole->source, "name"),
                          "duplicate name: \"%.60s\" is another hole of this space, or the name of "
                          "an open edge; rename it",
                          name);
    }
}

static void read_list(AzLoader *loader, AzSpaceDraft *space, const cJSON *list, bool are_lenses)
{
    AzDraft *draft = &loader->draft;
    int count = 0;
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        if (count++ == AZ_MAX_HOLES || draft->holes.count == AZ_MAX_HOLES_IN_ALL) {
            az_document_error(loader->document, item,
                              "a space has at most the limit of %d holes and as many lenses, and a "
                              "map %s of both",
                              AZ_MAX_HOLES, az_count_text(AZ_MAX_HOLES_IN_ALL).text);
            return;
        }
        AzHoleDraft hole = {.source = item,
                            .keys.look.floor = AZ_BARE_FLOOR,
                            .is_lens = are_lenses,
                            .space = (int)(space - draft->spaces.items),
                            .partner = AZ_NONE};
        AzFloorKeys *look = &hole.keys.look;
        az_read_record(loader->document, item, are_lenses ? &az_lens_keys : &az_hole_keys,
                       &hole.keys);
        az_read_texture(&loader->textures, look->texture, &look->floor.texture);
        if (hole.keys.name) {
            check_name(draft, space, &hole);
        }
        AZ_PUSH(draft->holes, hole);
    }
}

void az_read_holes(AzLoader *loader, AzSpaceDraft *space)
{
    int errors = loader->document->report->errors;
    space->first_hole = loader->draft.holes.count;
    read_list(loader, space, space->keys.holes, false);
    read_list(loader, space, space->keys.lenses, true);
    space->hole_count = loader->draft.holes.count - space->first_hole;
    space->has_faulty_holes = loader->document->report->errors > errors;
}

static bool find_centre(AzLoader *loader, const AzHoleDraft *given, AzPose *centre)
{
    const AzDraft *draft = &loader->draft;
    const AzSpaceDraft *space = &draft->spaces.items[given->space];
    if (draft->patches.items[space->first_patch].columns > 0 && !space->shows_tiles) {
        return az_document_error(loader->document, given->source,
                                 "a board cannot be cut; put this in a floor, and sew that to it");
    }
    AzPlace place;
    if (!az_read_place(loader, given->keys.at, (AzHome){given->source, space->first_patch},
                       &place)) {
        return false;
    }
    *centre = place.pose;
    centre->size = 1;
    return draft->patches.items[centre->patch].space == given->space ||
           az_document_error(loader->document, given->keys.at,
                             "this place is not in its own space; list it with the one it is in");
}

// Returns false if any of them does not fit.
static bool trace_holes(AzLoader *loader, AzHoles *holes)
{
    AzDraft *draft = &loader->draft;
    bool good = true;
    AZ_EACH (const AzHoleDraft, given, draft->holes) {
        AzHole hole = {.source = az_document_span(loader->document, given->source).start,
                       .space = given->space,
                       .radius = given->keys.radius,
                       .collar = AZ_NONE,
                       .lens = AZ_NONE,
                       .partner = given->partner};
        if (given->keys.name) {
            hole.name = az_keep_text(loader->level, given->keys.name);
        }
        bool found = find_centre(loader, given, &hole.centre);
        AZ_PUSH(holes->list, hole);
        good &= found && az_trace_hole_outline(draft, holes, holes->list.count - 1);
    }
    return good;
}

// With the floor on its left, a rim runs clockwise. It starts at bearing 0, unless it must start
// at a corner to meet those of what it is sewn to.
static void list_rim(const AzDraft *draft, AzHoleDraft *given, const AzHole *hole)
{
    for (int i = hole->sides - 1; i >= 0; i--) {
        AZ_PUSH(given->rim, (AzEdge){hole->collar + i, AZ_COLLAR_RIM});
    }
    if (given->collar.rim.turn == 0 && hole->first_bearing > 0) {
        AzEdge first = given->rim.items[0];
        double length = 2 * az_draft_edge(draft, first).half;
        given->rim.items[0].before = length * hole->first_bearing * hole->sides / 360;
        first.after = length - given->rim.items[0].before;
        AZ_PUSH(given->rim, first);
    }
}

static void add_collars(AzDraft *draft, AzHoles *holes)
{
    for (int i = 0; i < draft->holes.count; i++) {
        AzHoleDraft *given = &draft->holes.items[i];
        AzHole *hole = &holes->list.items[i];
        if (given->collar.rim.sides == 0) {
            continue;
        }
        hole->collar = az_add_collar(draft, given);
        az_join_collar(draft, given, hole->collar);
        if (given->is_lens) {
            hole->lens = az_add_lens(draft, given, hole->collar, hole->first_bearing);
        } else {
            list_rim(draft, given, hole);
        }
    }
}

static void move_rims(AzLoader *loader, const AzHoles *holes)
{
    const AzDraft *draft = &loader->draft;
    AzLevel *level = loader->level;
    AZ_EACH (AzRim, rim, level->rims) {
        AzPolygon polygon = az_world_polygon(&holes->uncut, rim->patch);
        AzEdge edge =
            az_find_cut_edge(draft, holes->pieces.items[rim->patch], polygon.corners[rim->edge],
                             polygon.corners[(rim->edge + 1) % polygon.count]);
        rim->patch = edge.patch;
        rim->edge = edge.index;
    }
    for (int i = 0; i < holes->list.count; i++) {
        const AzHole *hole = &holes->list.items[i];
        const AzTrail *outline = &draft->holes.items[i].outline;
        bool has_collar = hole->collar != AZ_NONE;
        for (int j = (has_collar ? hole->sides : outline->count) - 1; j >= 0 && hole->name; j--) {
            const AzTrack *track = &outline->items[j];
            AzEdge edge = has_collar ? (AzEdge){hole->collar + j, AZ_COLLAR_RIM}
                                     : az_find_cut_edge(draft, holes->pieces.items[track->patch],
                                                        track->from, track->to);
            AZ_PUSH(level->rims, (AzRim){edge.patch, edge.index, hole->name});
        }
    }
}

static bool move_poses(AzLoader *loader, const AzHoles *holes)
{
    AzLevel *level = loader->level;
    for (int i = 0; i < holes->list.count; i++) {
        az_add_anchor(loader, loader->draft.holes.items[i].source, "at",
                      holes->list.items[i].centre);
    }
    AZ_EACH (AzAnchor, anchor, level->anchors) {
        az_holes_cut_pose(holes, &level->world, &anchor->pose);
    }
    bool good = true;
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        AzObject *object = &level->objects.items[id];
        if (object->shape != AZ_SHAPE_SEGMENT &&
            az_holes_cut_pose(holes, &level->world, &object->pose)) {
            good = az_document_error(loader->document, loader->objects.items[id].source,
                                     "this object is in a hole, where there is no floor; move it "
                                     "out with \"at\"");
        }
    }
    return good;
}

static bool check_limits(const AzDraft *draft)
{
    if (draft->patches.count > AZ_MAX_PATCHES || draft->edge_count > AZ_MAX_EDGES) {
        return az_document_error(
            draft->document, draft->holes.items[draft->holes.count - 1].source,
            "with its holes and lenses the map passes the limit of %s patches or %s edges",
            az_count_text(AZ_MAX_PATCHES).text, az_count_text(AZ_MAX_EDGES).text);
    }
    return az_draft_check_walls(draft);
}

bool az_cut_holes(AzLoader *loader)
{
    AzDraft *draft = &loader->draft;
    AzLevel *level = loader->level;
    if (draft->holes.count == 0) {
        return true;
    }
    AzHoles *holes = level->holes = az_allocate(1, sizeof *holes);
    if (!az_size_holes(draft) || !trace_holes(loader, holes)) {
        return false;
    }
    az_keep_shading(draft);
    holes->uncut = level->world;
    level->world = (AzWorld){0};
    draft->world = &holes->uncut;

    add_collars(draft, holes);
    az_sew_seams(draft, AZ_SEAMS_WITH_HOLES);
    if (loader->document->report->errors > 0 || !az_carve(draft, holes) || !check_limits(draft)) {
        return false;
    }
    az_assemble_world(draft, level);
    move_rims(loader, holes);
    return move_poses(loader, holes);
}
