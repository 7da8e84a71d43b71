#include "map/object_check.h"

#include "objects/registry.h"
#include "objects/types/unwinnable.h"
#include "physics/contact.h"
#include "world/posts.h"
#include "world/walk.h"

/// A body may overlap a wall by this share of its radius, as typed decimals leave it.
#define ALLOWED_OVERLAP 0.01

static void check_clear(AzLoader *loader, AzSurroundings *surroundings, AzObjectId id)
{
    const AzLevel *level = loader->level;
    const AzObject *object = &level->objects.items[id];
    const cJSON *source = loader->objects.items[id].source;
    if (az_is_in_pillar(&level->world, object->pose, 2 * loader->draft.widest_pillar)) {
        az_document_error(loader->document, source,
                          "this object is in a wall, inside a pillar; move it out with \"at\"");
        return;
    }
    double radius = az_body_radius(object);
    az_survey(surroundings, &level->world, NULL, NULL,
              &(AzProbe){.pose = object->pose, .radius = radius, .walls_only = true});
    loader->draft.work_left -= surroundings->spread.sectors.count;
    // Walls come nearest first. A door may start open, so it is no wall yet.
    const AzContact *wall = surroundings->contacts.count > 0 ? surroundings->contacts.items : NULL;
    const AzFace *face = wall ? az_world_face(&level->world, wall->face) : NULL;
    if (!face || face->owner != AZ_NONE) {
        return;
    }
    // Objects that never move may well stand against a wall, but not inside its stone.
    if (face->wall && face->blocks == AZ_BLOCKS_ALL && radius + wall->gap < AZ_SNAP &&
        radius > AZ_SNAP) {
        az_document_error(loader->document, source,
                          "this object is in a wall, with its centre on it; move it to one side");
    } else if (-wall->gap > ALLOWED_OVERLAP * radius && object->material.mass > 0) {
        az_document_warn(loader->document, source,
                         "this object is in a wall, by %.3g; move it clear", -wall->gap);
    }
}

void az_find_player(AzLoader *loader, const cJSON *list, AzSeverity if_missing)
{
    AzLevel *level = loader->level;
    bool all_known =
        !loader->has_faulty_legend &&
        (!list || (cJSON_IsArray(list) && cJSON_GetArraySize(list) == loader->first_board_object));
    for (AzObjectId i = 0; i < level->objects.count; i++) {
        int type = level->objects.items[i].type;
        if (type != AZ_NONE && az_type(type) == &az_player_type) {
            level->eye = level->player = i;
            return;
        }
        all_known &= type != AZ_NONE;
    }
    const AzSpaceDraft *board = NULL;
    bool all_sound = true; // The rows that hold the player may be under a mistyped key.
    AZ_EACH (const AzSpaceDraft, space, loader->draft.spaces) {
        if (az_member(space->source, "rows")) {
            board = space;
        }
        all_sound &= az_space_is_sound(&loader->draft, space);
    }
    all_known &= !board || all_sound;
    AzFields fields;
    if (!list && !board) {
        az_fields_open(&fields, loader->document, loader->document->root, az_top_keys.what);
        az_field_required(&fields, "objects");
    } else if (all_known && board) {
        az_report_add(loader->document->report, if_missing,
                      az_document_span(loader->document, az_member(board->source, "rows")).start,
                      "the map has no player; put a @ in these rows");
    } else if (all_known) {
        az_report_add(loader->document->report, if_missing,
                      az_document_span(loader->document, list).start,
                      "the map has no player; add {\"objectType\": \"Player\", \"patch\": 0}");
    }
}

static bool may_be_board(const AzSpaceDraft *space)
{
    const char *kind = cJSON_GetStringValue(az_member(space->source, "kind"));
    return !kind || space->keys.kind == AZ_NONE || az_text_matches(kind, "board");
}

// What a list or a record lacks is reported at its first byte, so this doubts only that.
static void doubt_absence(AzDocument *document, const cJSON *value)
{
    size_t start = az_document_span(document, value).start;
    az_report_doubt(document->report, (AzDoubt){AZ_FAULT_CONFLICT, start, start + 1});
}

void az_doubt_objects(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    bool lost = loader->has_faulty_legend;
    AZ_EACH (const AzSpaceDraft, space, loader->draft.spaces) {
        lost |= may_be_board(space) && !az_space_is_sound(&loader->draft, space);
    }
    if (lost) {
        az_document_doubt(document, AZ_FAULT_REFERENCE, document->root);
        doubt_absence(document, list ? list : document->root);
    }
}

// An unknown key may have been meant to move an object, and so all that is placed from it.
static void doubt_places(AzLoader *loader)
{
    AzDocument *document = loader->document;
    AZ_EACH (const AzObjectId, id, loader->draft.used_as_places) {
        if (az_document_has_fault(document, AZ_FAULT_KEY, loader->objects.items[*id].source)) {
            az_document_doubt(document, AZ_FAULT_CONFLICT, document->root);
            return;
        }
    }
}

void az_check_object_places(AzLoader *loader)
{
    const AzLevel *level = loader->level;
    if (loader->document->report->errors > 0) { // Walls and bodies may not be as they were meant.
        doubt_places(loader);
        return;
    }
    AzSurroundings surroundings = {0};
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        if (object->shape == AZ_SHAPE_SEGMENT && object->face == AZ_NONE) {
            az_document_error(loader->document, loader->objects.items[id].source,
                              "this segment has no length; move its ends apart");
        } else if (loader->objects.items[id].place_status == AZ_PLACED &&
                   az_object_is_body(object) && loader->draft.work_left > 0) {
            check_clear(loader, &surroundings, id);
        }
    }
    az_surroundings_release(&surroundings);
}

void az_warn_if_unwinnable(AzLoader *loader)
{
    AzDeadEnds dead_ends = az_find_dead_ends(loader->level);
    AZ_EACH (const AzDeadEnd, dead_end, dead_ends) {
        const cJSON *object = loader->objects.items[dead_end->object].source;
        const cJSON *value = dead_end->key ? az_member(object, dead_end->key) : NULL;
        az_document_warn(loader->document, value ? value : object, "%s", dead_end->message);
    }
    az_dead_ends_release(&dead_ends);
}
