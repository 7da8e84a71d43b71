#include "map/spaces.h"

#include "document/number.h"
#include "map/build/pillars.h"
#include "map/places.h"
#include "map/spaces/registry.h"

static void check_name(const AzDraft *draft, const AzSpaceDraft *space)
{
    const char *name = space->keys.name;
    bool taken = az_names_find(&draft->patch_names, name) != AZ_NONE;
    for (const AzSpaceDraft *other = draft->spaces.items; other < space; other++) {
        taken |= other->keys.name && strcmp(other->keys.name, name) == 0;
    }
    if (taken) {
        az_document_error(draft->document, az_member(space->source, "name"),
                          "duplicate name: a patch or space is already \"%.60s\"; rename one",
                          name);
    }
}

static void generate(AzDraft *draft, AzFields *fields, const AzSpaceKind *kind, AzSpaceDraft *space)
{
    void *params = az_allocate(1, kind->keys.size);
    if (az_read_keys(fields, &kind->keys, params)) {
        space->faulty = false;
        space->corners_may_be_cones = kind->corners_may_be_cones;
        space->shows_tiles = kind->shows_tiles;
        kind->generate(&(AzSpaceBuilder){draft, space}, params);
    }
    free(params);
}

static void read_space(AzLoader *loader, AzSpaceDraft *space)
{
    AzFields fields;
    if (!az_fields_open(&fields, loader->document, space->source, az_space_keys.what)) {
        return;
    }
    AzSpaceKeys *keys = &space->keys;
    *keys = (AzSpaceKeys){.kind = AZ_NONE, .look.floor = AZ_BARE_FLOOR};
    az_read_keys(&fields, &az_space_keys, keys);
    az_read_texture(&loader->textures, keys->look.texture, &keys->look.floor.texture);
    if (keys->name) {
        check_name(&loader->draft, space);
    }
    if (keys->kind != AZ_NONE) { // Which keys it may have depends on the kind.
        generate(&loader->draft, &fields, az_space_kind_at(keys->kind), space);
        az_fields_close(&fields);
    }
}

static void note_rims(AzLevel *level, const AzSpaceDraft *space)
{
    AZ_EACH (const AzOpenEdge, open, space->open_edges) {
        AZ_EACH (const AzEdge, edge, open->edges) {
            AZ_PUSH(level->rims, (AzRim){edge->patch, edge->index, open->name});
        }
    }
}

void az_read_spaces(AzLoader *loader, const cJSON *list)
{
    AzDraft *draft = &loader->draft;
    for (const cJSON *item = az_read_items(loader->document, list); item; item = item->next) {
        if (draft->spaces.count == AZ_MAX_SPACES) {
            az_document_error(loader->document, item, "a map has at most the limit of %s spaces",
                              az_count_text(AZ_MAX_SPACES).text);
            break;
        }
        AzSpaceDraft *space = AZ_APPEND(draft->spaces);
        *space =
            (AzSpaceDraft){.source = item, .faulty = true, .first_patch = draft->patches.count};
        if (!draft->is_full) {
            read_space(loader, space);
        }
        if (space->patch_count == 0) { // Its name still needs a patch to refer to.
            AZ_PUSH(draft->patches,
                    (AzPatchDraft){.source = item, .space = draft->spaces.count - 1});
            space->patch_count = 1;
        }
        note_rims(loader->level, space);
    }
    AZ_EACH (const AzSpaceDraft, space, draft->spaces) {
        if (space->keys.name) {
            AZ_PUSH(draft->patch_names, (AzName){space->keys.name, space->first_patch});
        }
    }
    az_names_sort(&draft->patch_names);
}

static bool find_place(AzLoader *loader, const AzSpaceDraft *space, const cJSON *owner,
                       const cJSON *value, AzPlace *out)
{
    return az_read_place(loader, value, (AzHome){owner, space->first_patch}, out) &&
           loader->draft.world;
}

static void read_pillar(AzLoader *loader, const AzSpaceDraft *space, const cJSON *value)
{
    AzPillarKeys pillar = {.radius =
                               space->keys.pillar > 0 ? space->keys.pillar : AZ_DEFAULT_PILLAR};
    az_read_record(loader->document, value, &az_pillar_keys, &pillar);
    AzPlace centre;
    if (cJSON_IsObject(value) && find_place(loader, space, value, pillar.at, &centre)) {
        az_note_anchor(loader, value, "at", centre.pose);
        az_build_pillar(&loader->draft, value, centre, pillar.radius);
    }
}

void az_read_space_walls(AzLoader *loader)
{
    AzDocument *document = loader->document;
    AZ_EACH (const AzSpaceDraft, space, loader->draft.spaces) {
        if (loader->draft.world) {
            az_build_cone_pillars(&loader->draft, space);
        }
        for (const cJSON *item = az_read_items(document, space->keys.pillars); item;
             item = item->next) {
            read_pillar(loader, space, item);
        }
        for (const cJSON *item = az_read_items(document, space->shut); item; item = item->next) {
            AzPlace place;
            if (find_place(loader, space, item, item, &place)) {
                az_shut_doorway(&loader->draft, &place.pose, space->doorway_width);
            }
        }
    }
}
