#include "map/patches.h"

#include "document/number.h"
#include "map/lines.h"
#include "map/links.h"
#include "map/lookup.h"
#include "map/meshes.h"
#include "map/shapes.h"
#include "map/tiles.h"

static void read_floor(AzLoader *loader, AzFloorKeys look, const cJSON *mesh, AzPatchDraft *patch)
{
    patch->floor = look.floor;
    az_read_texture(&loader->textures, look.texture, &patch->floor.texture);
    if (az_is_explicit_mesh(mesh)) {
        patch->floor.mesh = az_read_explicit_mesh(loader->document, mesh, patch->k, loader->level);
    }
    const cJSON *tile = az_member(patch->source, "tile");
    if (tile && (patch->floor.mesh != AZ_NONE || az_member(patch->source, "size"))) {
        az_document_error(loader->document, tile,
                          "only a whole texture on the whole floor can repeat; remove \"tile\"");
    }
}

static void read_patch(AzLoader *loader, AzPatchId index)
{
    AzPatchDraft *patch = &loader->draft.patches.items[index];
    AzFields fields;
    if (!az_fields_open(&fields, loader->document, patch->source, az_patch_keys.what)) {
        return;
    }
    AzPatchKeys keys = {.look.floor = AZ_BARE_FLOOR};
    az_read_keys(&fields, &az_patch_keys, &keys);
    AzShapeKeys shape = az_read_shape(&fields, patch);
    az_fields_close(&fields);
    if (az_document_has_fault(loader->document, AZ_FAULT_KEY, patch->source)) {
        patch->corners.count = 0; // The key may have been meant to change its shape.
    }

    if (keys.name) {
        AZ_PUSH(loader->draft.patch_names, (AzName){keys.name, index});
    }
    patch->pillar = keys.pillar;
    az_read_tiles(loader, keys.tiles, patch);
    read_floor(loader, keys.look, shape.mesh, patch);
    az_read_links(loader, keys.links, patch);
    az_read_walls(loader, keys.walls, index);
    loader->draft.edge_count += patch->corners.count;
}

void az_read_patches(AzLoader *loader, const cJSON *list)
{
    AzDocument *document = loader->document;
    AzDraft *draft = &loader->draft;
    if (!az_read_list(document, list)) {
        return;
    }
    int count = cJSON_GetArraySize(list);
    if (count > AZ_MAX_PATCHES) {
        az_document_error(document, list, "a map has at most the limit of %s patches, not %d",
                          az_count_text(AZ_MAX_PATCHES).text, count);
        return;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        AZ_PUSH(draft->patches, (AzPatchDraft){.source = item, .space = AZ_NONE});
        if (draft->edge_count <= AZ_MAX_EDGES) {
            read_patch(loader, draft->patches.count - 1);
        }
    }
    if (draft->edge_count > AZ_MAX_EDGES) {
        az_document_error(document, list, "the patches have more than the limit of %s edges",
                          az_count_text(AZ_MAX_EDGES).text);
    }
    az_check_names(document, &draft->patch_names, list, "patch");
}
