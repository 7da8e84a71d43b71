#include "map/map.h"

#include "map/objects.h"
#include "map/pairing.h"
#include "map/patches.h"
#include "map/placement.h"
#include "map/values.h"
#include "objects/registry.h"
#include "world/posts.h"

#define DEFAULT_VIEW_RADIUS 6

/// How many names may be compared with mistyped ones in all: a fraction of a second's worth.
#define GUESS_BUDGET 200000

static char *read_copy(AzDocument *document, const cJSON *value)
{
    const char *text = NULL;
    return az_read_text(document, value, &text) ? az_text_copy(text) : NULL;
}

// A map that names its eye can be watched without a player, so there it is only a warning.
static void find_player(AzLoader *loader, const cJSON *list, AzSeverity if_missing)
{
    AzLevel *level = loader->level;
    bool all_typed = cJSON_IsArray(list) && cJSON_GetArraySize(list) == level->objects.count;
    for (int i = 0; i < level->objects.count; i++) {
        int type = level->objects.items[i].type;
        if (type != AZ_NONE && az_type(type) == &az_player_type) {
            level->eye = i;
            return;
        }
        all_typed &= type != AZ_NONE;
    }
    if (all_typed) {
        az_report_add(loader->document->report, if_missing,
                      az_document_span(loader->document, list).start,
                      "the map has no player; add {\"objectType\": \"Player\", \"patch\": 0}");
    }
}

static void read_view(AzLoader *loader, const cJSON *view, const cJSON *objects)
{
    AzLevel *level = loader->level;
    AzFields fields;
    const cJSON *eye = NULL;
    if (az_fields_open(&fields, loader->document, view, "the view")) {
        az_read_positive(loader->document, az_field(&fields, "radius"), AZ_MAX_VIEW_RADIUS,
                         &level->view_radius);
        eye = az_field(&fields, "object");
        az_fields_close(&fields);
    }
    find_player(loader, objects, eye ? AZ_WARNING : AZ_ERROR);
    az_read_reference(loader, eye, az_object_directory(loader), &level->eye);
}

static void build_world(AzLoader *loader)
{
    AzWorld *world = &loader->level->world;
    int *first_links = az_allocate((size_t)loader->patches.count, sizeof(int));
    AZ_ARRAY(AzSegment) segments = {0};
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        first_links[world->patches.count] = world->links.count;
        segments.count = 0;
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            AZ_PUSH(segments, link->segment);
        }
        az_world_add_patch(world, &(AzPatchDesc){patch->k, az_draft_polygon(patch), segments.items,
                                                 segments.count, patch->walls.items,
                                                 patch->walls.count, patch->floor});
    }
    int index = 0;
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            int partner = first_links[link->partner_patch] + link->partner_link;
            if (index <= partner) {
                az_world_join(world, index, partner, link->mirror, link->resize);
            }
            index++;
        }
    }
    for (int i = world->faces.count - 1; i >= 0; i--) { // Backwards, to end on each wall's front.
        if (world->faces.items[i].owner != AZ_NONE) {
            loader->level->objects.items[world->faces.items[i].owner].face = i;
        }
    }
    az_world_find_posts(world);
    AZ_RELEASE(segments);
    free(first_links);
}

static void read_map(AzLoader *loader)
{
    AzDocument *document = loader->document;
    AzFields fields;
    if (!az_fields_open(&fields, document, document->root, "a map") ||
        !az_read_format(&fields, AZ_MAP_FORMAT)) {
        return;
    }
    az_field(&fields, "$schema");
    loader->level->title = read_copy(document, az_field(&fields, "title"));
    loader->level->hint = read_copy(document, az_field(&fields, "hint"));

    az_read_patches(loader, az_field_required(&fields, "patches"));
    az_read_seams(loader, az_field(&fields, "seams"));
    AZ_EACH (AzPatchDraft, patch, loader->patches) {
        az_place_links(loader, patch);
    }
    az_pair_links(loader);

    const cJSON *objects = az_field_required(&fields, "objects");
    az_read_objects(loader, objects);
    read_view(loader, az_field(&fields, "view"), objects);
    az_fields_close(&fields);
    if (document->report->errors == 0) {
        build_world(loader);
    }
}

// Closes the document.
static AzLevel *load(AzDocument *document, const char *path, const char *assets_folder)
{
    char *folder = az_path_folder(path);
    AzLevel *level = az_allocate(1, sizeof *level);
    level->view_radius = DEFAULT_VIEW_RADIUS;
    AzLoader loader = {document, folder, assets_folder, level, .guesses_left = GUESS_BUDGET};
    read_map(&loader);
    if (document->report->errors > 0) {
        az_level_destroy(level);
        level = NULL;
    }

    AZ_EACH (AzPatchDraft, patch, loader.patches) {
        AZ_RELEASE(patch->corners);
        AZ_RELEASE(patch->links);
        AZ_RELEASE(patch->link_names);
        AZ_RELEASE(patch->walls);
    }
    AZ_RELEASE(loader.patches);
    AZ_RELEASE(loader.patch_names);
    AZ_RELEASE(loader.object_names);
    free(folder);
    az_document_close(document);
    return level;
}

AzLevel *az_map_load(const char *path, const char *assets_folder, AzReport *report)
{
    AzDocument document;
    az_document_open(&document, path, report);
    return load(&document, path, assets_folder);
}

AzLevel *az_map_parse(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report)
{
    AzDocument document;
    az_document_parse(&document, path, bytes, report);
    return load(&document, path, assets_folder);
}
