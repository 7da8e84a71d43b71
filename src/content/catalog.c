#include "content/catalog.h"

#include "base/sort.h"
#include "base/system.h"

#include <string.h>

/// A larger file would stall the menu, so it is listed unread.
#define LARGEST_READ_MIB 1

// Adds it to the last chapter.
static void add_map(AzCatalog *catalog, AzListing map)
{
    map.chapter = catalog->chapters.count - 1;
    AZ_PUSH(catalog->maps, map);
    catalog->chapters.items[catalog->chapters.count - 1].count++;
}

static void add_chapter(AzCatalog *catalog, const char *name)
{
    AZ_PUSH(catalog->chapters,
            (AzChapter){.name = az_text_copy(name), .first = catalog->maps.count});
}

static void read_chapter(AzCatalog *catalog, AzDocument *document, const cJSON *value,
                         const char *maps_folder)
{
    AzFields fields;
    const char *name = NULL;
    if (!az_fields_open(&fields, document, value, "a chapter") ||
        !az_read_text(document, az_field_required(&fields, "name"), &name)) {
        return;
    }
    add_chapter(catalog, name);
    for (const cJSON *item = az_read_items(document, az_field_required(&fields, "levels")); item;
         item = item->next) {
        if (az_read_text(document, item, &name)) {
            add_map(catalog,
                    (AzListing){.name = az_text_copy(name),
                                .path = az_text_format("%s/levels/%s.json", maps_folder, name)});
        }
    }
    az_fields_close(&fields);
}

static void read_campaign(AzCatalog *catalog, const char *maps_folder)
{
    char *path = az_path_join(maps_folder, "campaign.json");
    AzReport report = {0};
    AzDocument document = {0};
    az_document_open(&document, path, &report);
    for (const cJSON *item = az_read_items(&document, document.root); item; item = item->next) {
        read_chapter(catalog, &document, item, maps_folder);
    }
    az_document_close(&document);
    az_report_print(&report, stderr);
    az_report_release(&report);
    free(path);
}

// Returns the tree of a file, for the caller to delete. NULL if it is large or is not JSON.
static cJSON *read_small_file(const char *path)
{
    AzBytes bytes = {0};
    if (!az_file_read(path, LARGEST_READ_MIB, &bytes, &(AzError){0})) {
        return NULL;
    }
    AzReport report = {0};
    AzDocument document = {0};
    cJSON *root = NULL;
    if (az_document_parse(&document, path, bytes, &report)) {
        root = az_require_memory(cJSON_Duplicate(document.root, true));
    }
    az_document_close(&document);
    az_report_release(&report);
    free(bytes.data);
    return root;
}

// A file that does not parse may be a map with a slip in it.
static bool may_be_map(const char *path)
{
    if (!az_text_ends_with(path, ".json") || az_text_ends_with(path, ".solution.json") ||
        az_system_kind_of(path) != AZ_PATH_FILE) {
        return false;
    }
    cJSON *root = read_small_file(path);
    bool may = !root || cJSON_HasObjectItem(root, "patches") ||
               cJSON_HasObjectItem(root, "spaces") || cJSON_HasObjectItem(root, "objects");
    cJSON_Delete(root);
    return may;
}

static int compare_names(const void *left, const void *right)
{
    return az_text_compare_naturally(*(char *const *)left, *(char *const *)right);
}

static void add_folder(AzCatalog *catalog, const char *folder)
{
    const char *chapter = catalog->chapters.items[catalog->chapters.count - 1].name;
    AzStrings files = {0};
    az_system_list(folder, &files);
    az_sort(files.items, files.count, sizeof *files.items, compare_names);
    for (int i = 0; i < files.count; i++) {
        char *path = az_path_join(folder, files.items[i]);
        if (may_be_map(path)) {
            char *stem = az_path_stem(path, ".json");
            add_map(catalog, (AzListing){.name = az_text_format("%s/%s", chapter, stem),
                                         .path = az_text_copy(path)});
            free(stem);
        }
        free(path);
    }
    az_strings_release(&files);
}

void az_catalog_open(AzCatalog *catalog, const char *maps_folder, const char *user_folder)
{
    read_campaign(catalog, maps_folder);
    catalog->campaign_chapters = catalog->chapters.count;
    catalog->campaign_maps = catalog->maps.count;
    char *examples = az_path_join(maps_folder, "examples");
    add_chapter(catalog, "examples");
    add_folder(catalog, examples);
    free(examples);
    add_chapter(catalog, "own");
    catalog->own_folder = user_folder ? az_path_join(user_folder, "maps") : NULL;
    az_catalog_refresh(catalog);
}

static void drop_maps_from(AzCatalog *catalog, int first)
{
    while (catalog->maps.count > first) {
        AzListing *map = &catalog->maps.items[--catalog->maps.count];
        free(map->name);
        free(map->path);
        free(map->title);
    }
}

void az_catalog_refresh(AzCatalog *catalog)
{
    AzChapter *own = &catalog->chapters.items[catalog->chapters.count - 1];
    drop_maps_from(catalog, own->first);
    own->count = 0;
    AZ_EACH (AzListing, map, catalog->maps) {
        free(map->title);
        map->title = NULL;
    }
    if (catalog->own_folder) {
        add_folder(catalog, catalog->own_folder);
    }
}

const char *az_catalog_title(AzCatalog *catalog, int map, const char *language)
{
    AzListing *listing = &catalog->maps.items[map];
    if (!listing->title) {
        cJSON *root = read_small_file(listing->path);
        const cJSON *translation =
            cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(root, "translations"), language);
        const char *title = cJSON_GetStringValue(cJSON_GetObjectItem(translation, "title"));
        if (!title) {
            title = cJSON_GetStringValue(cJSON_GetObjectItem(root, "title"));
        }
        listing->title = az_text_copy(title ? title : az_path_name(listing->path));
        cJSON_Delete(root);
    }
    return listing->title;
}

int az_catalog_find_name(const AzCatalog *catalog, const char *name)
{
    for (int i = 0; i < catalog->maps.count && name; i++) {
        if (strcmp(catalog->maps.items[i].name, name) == 0) {
            return i;
        }
    }
    return AZ_NONE;
}

int az_catalog_find_path(const AzCatalog *catalog, const char *path)
{
    char *wanted = az_system_real_path(path);
    int found = AZ_NONE;
    for (int i = 0; i < catalog->maps.count && wanted && found == AZ_NONE; i++) {
        char *real = az_system_real_path(catalog->maps.items[i].path);
        if (real && strcmp(real, wanted) == 0) {
            found = i;
        }
        free(real);
    }
    free(wanted);
    return found;
}

int az_catalog_next(const AzCatalog *catalog, int map)
{
    if (map == AZ_NONE || map + 1 >= catalog->maps.count) {
        return AZ_NONE;
    }
    bool follows = map + 1 < catalog->campaign_maps ||
                   catalog->maps.items[map + 1].chapter == catalog->maps.items[map].chapter;
    return follows ? map + 1 : AZ_NONE;
}

int az_catalog_resume(const AzCatalog *catalog, const AzProgress *progress)
{
    int last = az_catalog_find_name(catalog, progress->last);
    if (last == AZ_NONE || last >= catalog->campaign_maps) {
        last = 0;
    }
    for (int i = 0; i < catalog->campaign_maps; i++) {
        int map = (last + i) % catalog->campaign_maps;
        if (!az_progress_is_solved(progress, catalog->maps.items[map].name)) {
            return map;
        }
    }
    return catalog->campaign_maps > 0 ? last : AZ_NONE;
}

int az_catalog_count_solved(const AzCatalog *catalog, int chapter, const AzProgress *progress)
{
    const AzChapter *found = &catalog->chapters.items[chapter];
    int solved = 0;
    for (int i = found->first; i < found->first + found->count; i++) {
        if (az_progress_is_solved(progress, catalog->maps.items[i].name)) {
            solved++;
        }
    }
    return solved;
}

void az_catalog_close(AzCatalog *catalog)
{
    drop_maps_from(catalog, 0);
    AZ_EACH (AzChapter, chapter, catalog->chapters) {
        free(chapter->name);
    }
    AZ_RELEASE(catalog->maps);
    AZ_RELEASE(catalog->chapters);
    free(catalog->own_folder);
}
