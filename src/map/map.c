#include "map/map.h"

#include "map/auto_size.h"
#include "map/build/assemble.h"
#include "map/build/pillars.h"
#include "map/crowding.h"
#include "map/expand.h"
#include "map/holes.h"
#include "map/lines.h"
#include "map/links.h"
#include "map/lookup.h"
#include "map/needs.h"
#include "map/object_check.h"
#include "map/objects.h"
#include "map/optics_check.h"
#include "map/patches.h"
#include "map/seams.h"
#include "map/shunts.h"
#include "map/spaces.h"
#include "map/tile_objects.h"
#include "map/tiles.h"
#include "map/wire_routes.h"

/// How many names may be compared with mistyped ones in all: a fraction of a second's worth.
#define GUESS_BUDGET 200000

static const char *const LIMITED_LISTS[] = {"patches", "objects", NULL};

// Gives the level its own copies of the texts that a table has read into `record`.
static void keep_texts(AzLevel *level, const AzKeyTable *table, void *record)
{
    AZ_EACH (const AzMapKey, row, *table) {
        void *field = (char *)record + row->offset;
        if (row->type == AZ_VALUE_GROUP) {
            keep_texts(level, row->table, field);
        } else if (row->type == AZ_VALUE_TEXT) {
            const char **texts = field;
            for (int i = 0; i < (row->arity == AZ_VALUE_LIST ? row->most : 1); i++) {
                texts[i] = texts[i] ? az_keep_text(level, texts[i]) : NULL;
            }
        }
    }
}

static void read_translations(AzDocument *document, const cJSON *languages, AzLevel *level)
{
    AzFields any_keys;
    if (!az_fields_open(&any_keys, document, languages, "\"translations\"")) {
        return;
    }
    for (const cJSON *item = languages->child; item; item = item->next) {
        AzTranslation translation = {.language = az_keep_text(level, item->string)};
        az_read_record(document, item, &az_translation_keys, &translation.texts);
        keep_texts(level, &az_translation_keys, &translation.texts);
        AZ_PUSH(level->translations, translation);
    }
}

static void read_view(AzLoader *loader, const AzTopKeys *top)
{
    AzViewKeys view = {0};
    az_set_defaults(&az_view_keys, &view);
    az_read_record(loader->document, top->view, &az_view_keys, &view);
    loader->level->view_radius = view.radius;
    // A map that names its eye can be watched without a player.
    az_find_player(loader, top->objects, view.object ? AZ_WARNING : AZ_ERROR);
    AzObjectId eye = az_read_object_id(loader, view.object);
    if (eye != AZ_NONE) {
        loader->level->eye = eye;
    }
}

static bool is_empty(const cJSON *list)
{
    return !list || (cJSON_IsArray(list) && !list->child);
}

static void read_floors(AzLoader *loader, const AzTopKeys *top)
{
    az_read_patches(loader, top->patches);
    az_read_spaces(loader, top->spaces);
    if (is_empty(top->patches) && is_empty(top->spaces)) {
        az_document_error(
            loader->document, top->patches ? top->patches : loader->document->root,
            "a map needs \"patches\" or \"spaces\"; add one, such as {\"rect\": [4, 4]}");
    }
    az_read_seams(loader, top->seams);
    az_work_out_space_sizes(&loader->draft);
    az_list_rims(loader);
    az_texture_boards(loader);
    az_sew_seams(&loader->draft, AZ_SEAMS_WITHOUT_HOLES);
    az_pair_links(loader);
}

static bool read_top_level(AzDocument *document, AzLevel *level, AzTopKeys *top)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, document->root, az_top_keys.what) ||
        !az_read_format(&fields, AZ_MAP_FORMAT)) {
        return false;
    }
    az_read_keys(&fields, &az_level_keys, level);
    az_read_keys(&fields, &az_top_keys, top);
    az_fields_close(&fields);
    keep_texts(level, &az_level_keys, level);
    read_translations(document, top->translations, level);
    return true;
}

// Places and lines are found by walking, so a first world is assembled from the floors alone. If
// walls are then added or holes cut, it is assembled again.
static void read_map(AzLoader *loader)
{
    AzDraft *draft = &loader->draft;
    AzTopKeys top = {0};
    if (!read_top_level(loader->document, loader->level, &top)) {
        return;
    }
    read_floors(loader, &top);
    if (az_draft_is_sound(draft)) {
        az_assemble_world(draft, loader->level);
    }
    az_read_objects(loader, top.objects);
    az_doubt_objects(loader, top.objects);
    read_view(loader, &top);
    az_read_lines(loader, top.lines);
    if (draft->world) {
        az_build_corner_pillars(draft);
    }
    az_read_pillars_and_doorways(loader);
    bool is_built =
        az_draft_check_walls(draft) && draft->world && !draft->out_of_work && az_cut_holes(loader);
    az_read_shunts(loader);
    if (!is_built) {
        return;
    }
    if (draft->has_new_walls || draft->needs_spare_pair) {
        az_assemble_world(draft, loader->level);
    }
    az_put_objects_on_tiles(loader);
    az_chain_segment_faces(loader->level);
    az_check_object_places(loader);
    if (loader->document->report->errors == 0) {
        az_connect_shunts(loader);
        az_choose_pictures(loader);
        az_route_wires(loader->level);
    }
    if (loader->document->report->errors == 0) {
        az_read_needs(loader, top.needs);
        az_check_crowding(loader);
        az_warn_if_unwinnable(loader);
    }
    if (loader->document->report->errors == 0) {
        az_check_optics(loader);
    }
}

// Closes the document. `expanded` may be NULL.
static AzLevel *load(AzDocument *document, const char *path, const char *assets_folder,
                     AzImageEffort effort, char **expanded)
{
    char *folder = az_path_folder(path);
    AzLevel *level = az_allocate(1, sizeof *level);
    level->player = AZ_NONE;
    AzLoader loader = {
        .document = document,
        .level = level,
        .draft = {.document = document, .work_left = AZ_WORK_BUDGET},
        .textures = {.document = document,
                     .level = level,
                     .map_folder = folder,
                     .assets_folder = assets_folder,
                     .effort = effort},
        .guesses_left = GUESS_BUDGET,
    };
    read_map(&loader);
    if (document->report->errors > 0) {
        az_level_destroy(level);
        level = NULL;
    } else if (expanded) {
        *expanded = az_expand(&loader);
    }
    az_draft_release(&loader.draft);
    AZ_RELEASE(loader.objects);
    AZ_RELEASE(loader.object_names);
    free(folder);
    az_document_close(document);
    return level;
}

AzLevel *az_map_load(const char *path, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.limited_lists = LIMITED_LISTS};
    az_document_open(&document, path, report);
    return load(&document, path, assets_folder, AZ_IMAGE_WHOLE, NULL);
}

AzLevel *az_map_parse(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.limited_lists = LIMITED_LISTS};
    az_document_parse(&document, path, bytes, report);
    return load(&document, path, assets_folder, AZ_IMAGE_HEADER, NULL);
}

char *az_map_expand(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report)
{
    AzDocument document = {.limited_lists = LIMITED_LISTS};
    char *expanded = NULL;
    if (bytes.data) {
        az_document_parse(&document, path, bytes, report);
    } else {
        az_document_open(&document, path, report);
    }
    az_level_destroy(load(&document, path, assets_folder, AZ_IMAGE_HEADER, &expanded));
    return expanded;
}
