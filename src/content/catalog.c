#include "content/catalog.h"

#include "base/sort.h"
#include "base/system.h"
#include "content/map_files.h"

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

// Loose maps.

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
    if (!az_is_map_name(path) || az_system_kind_of(path) != AZ_PATH_FILE) {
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

// The paths of all that is in a folder, which may be NULL, in natural order.
static AzStrings list_paths(const char *folder)
{
    AzStrings paths = {0};
    if (folder) {
        az_system_list(folder, &paths);
    }
    az_sort(paths.items, paths.count, sizeof *paths.items, compare_names);
    for (int i = 0; i < paths.count; i++) {
        char *name = paths.items[i];
        paths.items[i] = az_path_join(folder, name);
        free(name);
    }
    return paths;
}

static void add_loose_chapter(AzCatalog *catalog, const char *name, const AzStrings *paths)
{
    AZ_PUSH(catalog->chapters,
            (AzChapter){.pack = AZ_NONE, .name = name, .first = catalog->maps.count});
    for (int i = 0; i < paths->count; i++) {
        if (may_be_map(paths->items[i])) {
            char *stem = az_path_stem(paths->items[i], ".json");
            add_map(catalog, (AzListing){.name = az_text_format("%s/%s", name, stem),
                                         .path = az_text_copy(paths->items[i])});
            free(stem);
        }
    }
}

// Packs.

static AzListedPack read_pack(const char *path, bool is_trusted)
{
    AzListedPack listed = {.pack = {.is_trusted = is_trusted}, .stamp = az_system_stamp(path)};
    AzReport report = {0};
    if (az_pack_open(&listed.pack, path, &report)) {
        listed.warning = az_report_first_error(&report);
    } else {
        listed.problem = az_report_first_error(&report);
    }
    if (is_trusted) {
        az_report_print(&report, stderr);
    }
    az_report_release(&report);
    return listed;
}

static void release_pack(AzListedPack *listed)
{
    az_pack_close(&listed->pack);
    free(listed->problem);
    free(listed->warning);
    *listed = (AzListedPack){0};
}

// The campaign's levels go by their bare names.
static char *progress_name(const AzPack *pack, const char *level)
{
    if (pack->is_trusted) {
        return az_text_copy(level);
    }
    char *id = az_pack_id(pack);
    char *name = az_text_format("pack/%s/%s", id, level);
    free(id);
    return name;
}

static void find_files(AzCatalog *catalog, const AzListedPack *listed)
{
    for (int i = 0; i < listed->map_count; i++) {
        AzListing *map = &catalog->maps.items[listed->first_map + i];
        AzError error;
        char *path = az_pack_level_path(&listed->pack, i, &error);
        if (path) {
            free(map->path);
            map->path = path;
        } else {
            map->problem = az_text_copy(error.message);
        }
    }
}

// Takes ownership.
static void add_pack(AzCatalog *catalog, AzListedPack listed)
{
    const AzPackList *list = &listed.pack.list;
    listed.first_chapter = catalog->chapters.count;
    listed.chapter_count = list->chapters.count;
    listed.first_map = catalog->maps.count;
    listed.map_count = list->levels.count;
    AZ_EACH (const AzPackChapter, chapter, list->chapters) {
        AZ_PUSH(catalog->chapters,
                (AzChapter){.pack = catalog->packs.count, .first = catalog->maps.count});
        for (int i = chapter->first; i < chapter->first + chapter->count; i++) {
            const AzPackLevel *level = &list->levels.items[i];
            add_map(catalog, (AzListing){.name = progress_name(&listed.pack, level->name),
                                         .path = az_text_copy(""),
                                         .optional = level->optional});
        }
    }
    if (listed.pack.folder) {
        find_files(catalog, &listed);
    }
    AZ_PUSH(catalog->packs, listed);
}

void az_catalog_unpack(AzCatalog *catalog, int pack)
{
    AzListedPack *listed = &catalog->packs.items[pack];
    if (listed->pack.folder || listed->problem) {
        return;
    }
    AzError error;
    if (az_pack_unpack(&listed->pack, &error)) {
        find_files(catalog, listed);
    } else {
        listed->problem = az_text_format("%s: %s", listed->pack.path, error.message);
    }
}

static bool may_be_pack(const char *path)
{
    char *list = az_path_join(path, AZ_PACK_FILE);
    bool may = az_system_kind_of(list) != AZ_PATH_MISSING ||
               (az_text_ends_with(path, ".zip") && az_system_kind_of(path) == AZ_PATH_FILE);
    free(list);
    return may;
}

// A zip that has not changed is taken from `old`, with all that it has unpacked.
static AzListedPack reread_pack(const char *path, AzListedPack *old, int old_count)
{
    for (AzListedPack *listed = old; listed < old + old_count; listed++) {
        if (listed->pack.is_zip && !listed->problem && strcmp(listed->pack.path, path) == 0 &&
            listed->stamp == az_system_stamp(path)) {
            AzListedPack taken = *listed;
            *listed = (AzListedPack){0};
            return taken;
        }
    }
    return read_pack(path, false);
}

// Lists these in place of all but the campaign.
static void replace_packs(AzCatalog *catalog, const AzStrings *paths)
{
    AZ_ARRAY(AzListedPack) old = {0};
    AZ_ASSIGN(old, catalog->packs);
    AZ_ERASE(old, AZ_CAMPAIGN, 1);
    catalog->packs.count = 1;
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        if (may_be_pack(path) && az_catalog_find_pack(catalog, path) == AZ_NONE) {
            add_pack(catalog, reread_pack(path, old.items, old.count));
        }
    }
    AZ_EACH (AzListedPack, listed, old) {
        release_pack(listed);
    }
    AZ_RELEASE(old);
}

// The whole catalog.

void az_catalog_open(AzCatalog *catalog, const char *maps_folder, const char *user_folder)
{
    char *levels = az_path_join(maps_folder, "levels");
    add_pack(catalog, read_pack(levels, true));
    free(levels);
    catalog->campaign_maps = catalog->maps.count;

    char *examples = az_path_join(maps_folder, "examples");
    AzStrings paths = list_paths(examples);
    add_loose_chapter(catalog, "examples", &paths);
    az_strings_release(&paths);
    free(examples);

    catalog->own_chapter = catalog->chapters.count;
    catalog->own_folder = user_folder ? az_path_join(user_folder, "maps") : NULL;
    az_catalog_refresh(catalog);
}

static void drop_chapters_from(AzCatalog *catalog, int chapter)
{
    while (catalog->maps.count > 0 &&
           catalog->maps.items[catalog->maps.count - 1].chapter >= chapter) {
        AzListing *map = &catalog->maps.items[--catalog->maps.count];
        free(map->name);
        free(map->path);
        free(map->problem);
        free(map->title);
    }
    catalog->chapters.count = chapter;
}

void az_catalog_refresh(AzCatalog *catalog)
{
    drop_chapters_from(catalog, catalog->own_chapter);
    AZ_EACH (AzListing, map, catalog->maps) {
        free(map->title);
        map->title = NULL;
    }
    AzStrings paths = list_paths(catalog->own_folder);
    add_loose_chapter(catalog, "own", &paths);
    for (int i = 0; i < catalog->outside_packs.count; i++) {
        AZ_PUSH(paths, az_text_copy(catalog->outside_packs.items[i]));
    }
    replace_packs(catalog, &paths);
    az_strings_release(&paths);
}

int az_catalog_add_pack(AzCatalog *catalog, const char *path, AzError *error)
{
    AzListedPack trial = read_pack(path, false);
    int pack = AZ_NONE;
    if (trial.problem) {
        az_fail(error, "%s", trial.problem);
    } else {
        AZ_PUSH(catalog->outside_packs, az_text_copy(trial.pack.path));
        az_catalog_refresh(catalog);
        pack = az_catalog_find_pack(catalog, trial.pack.path);
        if (pack == AZ_NONE) {
            az_fail(error, "%s is not a pack", path);
        }
    }
    release_pack(&trial);
    return pack;
}

void az_catalog_close(AzCatalog *catalog)
{
    drop_chapters_from(catalog, 0);
    AZ_EACH (AzListedPack, listed, catalog->packs) {
        release_pack(listed);
    }
    AZ_RELEASE(catalog->maps);
    AZ_RELEASE(catalog->chapters);
    AZ_RELEASE(catalog->packs);
    az_strings_release(&catalog->outside_packs);
    free(catalog->own_folder);
}

// Texts.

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
        const char *file = az_path_name(*listing->path ? listing->path : listing->name);
        listing->title = az_text_copy(title ? title : file);
        cJSON_Delete(root);
    }
    return listing->title;
}

const char *az_catalog_pack_title(const AzCatalog *catalog, int pack, const AzWords *words)
{
    const AzPack *found = &catalog->packs.items[pack].pack;
    const char *title = az_pack_title(&found->list.texts, az_words_code(words));
    return *title ? title : az_path_name(found->path);
}

static const AzPackTexts *chapter_texts(const AzCatalog *catalog, int chapter)
{
    const AzListedPack *listed = &catalog->packs.items[catalog->chapters.items[chapter].pack];
    return &listed->pack.list.chapters.items[chapter - listed->first_chapter].texts;
}

const char *az_catalog_chapter_title(const AzCatalog *catalog, int chapter, const AzWords *words)
{
    const AzChapter *found = &catalog->chapters.items[chapter];
    if (found->pack == AZ_NONE) {
        return az_word(words, "chapter", found->name);
    }
    const char *title = az_pack_title(chapter_texts(catalog, chapter), az_words_code(words));
    return *title ? title : az_catalog_pack_title(catalog, found->pack, words);
}

AzPhrase az_catalog_chapter_about(const AzCatalog *catalog, int chapter, const AzWords *words)
{
    const AzChapter *found = &catalog->chapters.items[chapter];
    if (found->pack == AZ_NONE) {
        return az_phrase(az_word(words, "about", found->name),
                         catalog->own_folder ? catalog->own_folder : "");
    }
    return az_plain_phrase(az_pack_about(chapter_texts(catalog, chapter), az_words_code(words)));
}

// Looking things up.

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

int az_catalog_find_pack(const AzCatalog *catalog, const char *path)
{
    for (int i = 0; i < catalog->packs.count; i++) {
        if (az_system_same_file(catalog->packs.items[i].pack.path, path)) {
            return i;
        }
    }
    return AZ_NONE;
}
