#include "map/map.h"

#include "map/build/assemble.h"
#include "map/build/crowding.h"
#include "map/build/link.h"
#include "map/build/link_check.h"
#include "map/build/pillars.h"
#include "map/build/wires.h"
#include "map/expand.h"
#include "map/lines.h"
#include "map/objects.h"
#include "map/patches.h"
#include "map/spaces.h"
#include "map/texts.h"
#include "map/values.h"
#include "objects/registry.h"

#define DEFAULT_VIEW_RADIUS 6

/// How many names may be compared with mistyped ones in all: a fraction of a second's worth.
#define GUESS_BUDGET 200000

/// Steps of walking for places and lines: about a second's worth.
#define WORK_BUDGET 2000000

/// In one patch. Every ray and body there looks at them all.
#define MOST_WALLS 4000

static const char *const SHORT_LISTS[] = {"patches", "objects", NULL};

// A map that names its eye can be watched without a player, so there it is only a warning.
static void find_player(AzLoader *loader, const cJSON *list, AzSeverity if_missing)
{
    AzLevel *level = loader->level;
    bool all_typed = cJSON_IsArray(list) && cJSON_GetArraySize(list) == level->objects.count;
    for (int i = 0; i < level->objects.count; i++) {
        int type = level->objects.items[i].type;
        if (type != AZ_NONE && az_type(type) == &az_player_type) {
            level->eye = level->player = i;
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

static bool is_empty(const cJSON *list)
{
    return !list || (cJSON_IsArray(list) && !list->child);
}

static void read_floors(AzLoader *loader, AzFields *fields)
{
    AzDocument *document = loader->document;
    const cJSON *patches = az_field(fields, "patches");
    az_read_patches(loader, patches);
    const cJSON *spaces = az_field(fields, "spaces");
    az_read_spaces(loader, spaces);
    if (is_empty(patches) && is_empty(spaces)) {
        az_document_error(
            document, patches ? patches : fields->object,
            "a map needs \"patches\" or \"spaces\"; add one, such as {\"rect\": [4, 4]}");
    }
    az_read_seams(loader, az_field(fields, "seams"));
    AZ_EACH (AzPatchDraft, patch, loader->patches) {
        az_place_links(loader, patch);
    }
    az_pair_links(loader);
}

// Slips such as an unknown key or a bad colour leave the floors fit to walk over.
static bool are_floors_sound(const AzLoader *loader)
{
    bool sound = loader->patches.count > 0 && !loader->has_broken_seam;
    AZ_EACH (const AzSpaceDraft, space, loader->spaces) {
        sound &= !space->faulty;
    }
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        sound &= patch->corners.count > 0;
        AZ_EACH (const AzLinkDraft, link, patch->links) {
            sound &= !link->faulty && link->partner_patch != AZ_NONE;
        }
    }
    return sound;
}

static bool check_wall_counts(AzLoader *loader)
{
    AZ_EACH (const AzPatchDraft, patch, loader->patches) {
        if (patch->walls.count > MOST_WALLS) {
            return az_document_error(loader->document, patch->source,
                                     "a patch here has %d pieces of wall, over the limit of 4,000; "
                                     "use fewer or shorter lines and pillars",
                                     patch->walls.count);
        }
    }
    return true;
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
    az_read_texts(&fields, loader->level);
    read_floors(loader, &fields);
    if (are_floors_sound(loader)) {
        az_assemble_world(loader);
    }
    const cJSON *objects = az_field_required(&fields, "objects");
    az_read_objects(loader, objects);
    read_view(loader, az_field(&fields, "view"), objects);
    az_read_lines(loader, az_field(&fields, "lines"));
    az_furnish(loader);
    az_fields_close(&fields);
    if (check_wall_counts(loader) && loader->has_world && !loader->out_of_work) {
        if (loader->has_new_walls || loader->has_portals) {
            az_assemble_world(loader);
        }
        az_settle_objects(loader);
        az_wire_up(loader);
    }
    if (loader->has_world && document->report->errors == 0) {
        az_check_crowding(loader);
    }
}

static void release_drafts(AzLoader *loader)
{
    AZ_EACH (AzPatchDraft, patch, loader->patches) {
        AZ_RELEASE(patch->corners);
        AZ_RELEASE(patch->links);
        AZ_RELEASE(patch->link_names);
        AZ_RELEASE(patch->walls);
    }
    AZ_EACH (AzSpaceDraft, space, loader->spaces) {
        for (int i = 0; i < AZ_COUNT(space->open); i++) {
            AZ_RELEASE(space->open[i].edges);
        }
    }
    AZ_RELEASE(loader->patches);
    AZ_RELEASE(loader->spaces);
    AZ_RELEASE(loader->objects);
    AZ_RELEASE(loader->patch_names);
    AZ_RELEASE(loader->object_names);
}

// Closes the document. `expanded` may be NULL.
static AzLevel *load(AzDocument *document, const char *path, const char *assets_folder,
                     char **expanded)
{
    char *folder = az_path_folder(path);
    AzLevel *level = az_allocate(1, sizeof *level);
    level->view_radius = DEFAULT_VIEW_RADIUS;
    level->player = AZ_NONE;
    AzLoader loader = {document,
                       folder,
                       assets_folder,
                       level,
                       .guesses_left = GUESS_BUDGET,
                       .work_left = WORK_BUDGET};
    read_map(&loader);
    if (document->report->errors > 0) {
        az_level_destroy(level);
        level = NULL;
    } else if (expanded) {
        *expanded = az_expand(&loader);
    }
    release_drafts(&loader);
    free(folder);
    az_document_close(document);
    return level;
}

AzLevel *az_map_load(const char *path, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.short_lists = SHORT_LISTS};
    az_document_open(&document, path, report);
    return load(&document, path, assets_folder, NULL);
}

AzLevel *az_map_parse(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.short_lists = SHORT_LISTS};
    az_document_parse(&document, path, bytes, report);
    return load(&document, path, assets_folder, NULL);
}

char *az_map_expand(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.short_lists = SHORT_LISTS};
    char *expanded = NULL;
    if (bytes.data) {
        az_document_parse(&document, path, bytes, report);
    } else {
        az_document_open(&document, path, report);
    }
    az_level_destroy(load(&document, path, assets_folder, &expanded));
    return expanded;
}
