#include "map/spaces.h"

#include "document/number.h"
#include "map/build/pillars.h"
#include "map/holes.h"
#include "map/places.h"
#include "map/spaces/registry.h"

/// A space whose size is "auto" is first built with one of these, which suit any curvature.
#define TRIAL_RADIUS 0.15
#define TRIAL_LENGTH 1.0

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

static void read_params(AzFields *fields, AzSpaceDraft *space)
{
    const AzSpaceKind *kind = az_space_kind_at(space->keys.kind);
    char *params = az_allocate(1, kind->keys.size);
    if (!az_read_keys(fields, &kind->keys, params)) {
        free(params);
        return;
    }
    space->params = params;
    space->corners_may_be_cones = kind->corners_may_be_cones;
    space->shows_tiles = kind->shows_tiles;
    AZ_EACH (const AzMapKey, row, kind->keys) {
        void *field = params + row->offset;
        if (row->or_auto && *(double *)field == AZ_AUTO) {
            space->auto_size = field;
            *space->auto_size = strcmp(row->name, "radius") == 0 ? TRIAL_RADIUS : TRIAL_LENGTH;
        }
    }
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
    az_read_holes(loader, space);
    if (keys->kind != AZ_NONE) { // Which keys it may have depends on the kind.
        read_params(&fields, space);
        az_fields_close(&fields);
    }
}

static void generate(AzDraft *draft, AzSpaceDraft *space)
{
    space->first_patch = draft->patches.count;
    space->faulty = !space->params || draft->is_full;
    if (!space->faulty) {
        az_space_kind_at(space->keys.kind)
            ->generate(&(AzSpaceBuilder){draft, space}, space->params);
    }
    if (space->patch_count == 0) { // Its name still needs a patch to refer to.
        AZ_PUSH(draft->patches, (AzPatchDraft){.source = space->source,
                                               .space = (int)(space - draft->spaces.items)});
        space->patch_count = 1;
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
        *space = (AzSpaceDraft){.source = item};
        if (!draft->is_full) {
            read_space(loader, space);
        }
        generate(draft, space);
    }
    AZ_EACH (const AzSpaceDraft, space, draft->spaces) {
        if (space->keys.name) {
            AZ_PUSH(draft->patch_names, (AzName){space->keys.name, space->first_patch});
        }
    }
    az_names_sort(&draft->patch_names);
}

void az_generate_spaces_again(AzDraft *draft)
{
    AzInts owners = {0};
    AZ_EACH (const AzName, name, draft->patch_names) {
        AZ_PUSH(owners, draft->patches.items[name->index].space);
    }
    while (draft->patches.count > (int)draft->spaces.items[0].first_patch) {
        AzPatchDraft *patch = &draft->patches.items[--draft->patches.count];
        draft->edge_count -= patch->corners.count;
        az_patch_draft_release(patch);
    }
    draft->object_count = 0;
    AZ_EACH (AzSpaceDraft, space, draft->spaces) {
        draft->work_left -= space->patch_count;
        az_space_draft_clear(space);
        generate(draft, space);
    }
    for (int i = 0; i < owners.count; i++) {
        if (owners.items[i] != AZ_NONE) {
            draft->patch_names.items[i].index = draft->spaces.items[owners.items[i]].first_patch;
        }
    }
    AZ_RELEASE(owners);
}

void az_list_rims(AzLoader *loader)
{
    AZ_EACH (const AzSpaceDraft, space, loader->draft.spaces) {
        AZ_EACH (const AzOpenEdge, open, space->open_edges) {
            AZ_EACH (const AzEdge, edge, open->edges) {
                AZ_PUSH(loader->level->rims, (AzRim){edge->patch, edge->index, open->name});
            }
        }
    }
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
        az_add_anchor(loader, value, "at", centre.pose);
        az_build_pillar(&loader->draft, value, centre, pillar.radius);
    }
}

void az_read_pillars_and_doorways(AzLoader *loader)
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
