#include "app/screens/workshop/actions.h"

#include "app/imports.h"
#include "app/own_maps.h"
#include "app/profile.h"
#include "base/system.h"
#include "content/map_files.h"
#include "content/pack_edit.h"
#include "map/starter.h"

#include <errno.h>

bool az_workshop_can_change(const AzCatalog *catalog, int pack)
{
    return pack != AZ_NONE && pack != AZ_CAMPAIGN && !catalog->packs.items[pack].pack.is_zip &&
           !catalog->packs.items[pack].problem;
}

void az_workshop_finish(AzApp *app, bool done, const AzError *error)
{
    if (!done) {
        az_app_show_error(app, error->message);
    }
    az_catalog_refresh(&app->catalog);
}

static void tell(AzApp *app, const char *name, const char *value)
{
    az_app_show_news(app, az_phrase(az_word(&app->words, "workshop", name), value).text);
}

static bool set_title(const AzApp *app, const char *path, const char *title, AzError *error)
{
    return az_map_file_set_title(path, az_words_code(&app->words), title, error);
}

static char *create_map(const AzApp *app, const char *starter, const char *title, AzError *error)
{
    char *stem = az_file_stem_for(title);
    char *path = az_unused_path(app->catalog.own_folder, stem, ".json");
    char *text = az_starter_map(starter);
    if (!az_file_create(path, text, strlen(text), error) || !set_title(app, path, title, error)) {
        free(path);
        path = NULL;
    }
    free(text);
    free(stem);
    return path;
}

char *az_workshop_new_map(AzApp *app, const char *starter, const char *title)
{
    AzError error;
    char *path =
        az_own_maps_require_folder(app, &error) ? create_map(app, starter, title, &error) : NULL;
    az_workshop_finish(app, path != NULL, &error);
    return path;
}

char *az_workshop_new_pack(AzApp *app, const char *title)
{
    AzError error;
    char *folder = az_own_maps_require_folder(app, &error)
                       ? az_pack_create(app->catalog.own_folder, title, &error)
                       : NULL;
    az_workshop_finish(app, folder != NULL, &error);
    return folder;
}

static AzMapCopyDesc into_own_folder(const AzApp *app, int map)
{
    return (AzMapCopyDesc){.map = app->catalog.maps.items[map].path,
                           .folder = app->catalog.own_folder,
                           .assets_folder = app->data->assets};
}

char *az_workshop_save_as(AzApp *app, int map, const char *title)
{
    AzError error;
    AzMapCopyDesc desc = into_own_folder(app, map);
    char *stem = az_file_stem_for(title);
    desc.stem = stem;
    char *path = az_own_maps_require_folder(app, &error) ? az_map_files_copy(&desc, &error) : NULL;
    if (path) {
        tell(app, "copied", title);
    }
    az_workshop_finish(app, path && set_title(app, path, title, &error), &error);
    free(stem);
    return path;
}

// A map that has been solved stays so at its new path, which is NULL if the move failed.
static void finish_move(AzApp *app, bool solved, const char *path, const AzError *error)
{
    az_workshop_finish(app, path != NULL, error);
    int map = path ? az_catalog_find_path(&app->catalog, path) : AZ_NONE;
    if (solved && map != AZ_NONE) {
        az_progress_solve(&app->progress, app->catalog.maps.items[map].name);
        az_profile_save_progress(app);
    }
}

static bool is_solved(const AzApp *app, int map)
{
    return map != AZ_NONE &&
           az_progress_is_solved(&app->progress, app->catalog.maps.items[map].name);
}

char *az_workshop_rename(AzApp *app, int map, const char *title)
{
    AzError error;
    AzMapCopyDesc desc = into_own_folder(app, map);
    char *old_stem = az_path_stem(desc.map, ".json");
    char *stem = az_file_stem_for(title);
    desc.stem = stem;
    bool moves = app->catalog.maps.items[map].chapter == app->catalog.own_chapter &&
                 strcmp(stem, old_stem) != 0;
    char *path = NULL;
    if (set_title(app, desc.map, title, &error)) {
        path = moves ? az_map_files_move(&desc, &error) : az_text_copy(desc.map);
    }
    finish_move(app, is_solved(app, map), path, &error);
    free(stem);
    free(old_stem);
    return path;
}

// Removes the original and returns `copy`, or else removes and frees that and returns NULL.
static char *keep_one(const char *original, char *copy, bool keeps_copy)
{
    az_map_files_remove(keeps_copy ? original : copy);
    if (!keeps_copy) {
        free(copy);
        return NULL;
    }
    return copy;
}

// The pack gets its copy, and lists it, before the map goes. So a failure never hides the map.
char *az_workshop_put_in_pack(AzApp *app, const char *map_path, const char *pack_folder)
{
    AzError error;
    char *old_stem = az_path_stem(map_path, ".json");
    char *stem = az_file_stem_for(old_stem);
    AzMapCopyDesc desc = {
        .map = map_path, .folder = pack_folder, .stem = stem, .assets_folder = app->data->assets};
    bool solved = is_solved(app, az_catalog_find_path(&app->catalog, map_path));
    char *path = az_map_files_copy(&desc, &error);
    char *level = path ? az_path_stem(path, ".json") : NULL;
    if (path) {
        path = keep_one(map_path, path, az_pack_add_level(pack_folder, level, &error));
    }
    finish_move(app, solved, path, &error);
    free(level);
    free(stem);
    free(old_stem);
    return path;
}

char *az_workshop_take_out(AzApp *app, int map)
{
    const AzCatalog *catalog = &app->catalog;
    const AzListedPack *listed = &catalog->packs.items[az_catalog_pack_of(catalog, map)];
    const char *level = listed->pack.list.levels.items[map - listed->first_map].name;
    AzError error;
    AzMapCopyDesc desc = into_own_folder(app, map);
    char *path = az_own_maps_require_folder(app, &error) ? az_map_files_copy(&desc, &error) : NULL;
    if (path) {
        path = keep_one(desc.map, path, az_pack_remove_level(listed->pack.folder, level, &error));
    }
    finish_move(app, is_solved(app, map), path, &error);
    return path;
}

// In a browser the player could never empty it, so there it is not stored.
static char *removed_folder(const AzApp *app)
{
    return az_path_join(app->browser ? app->browser->scratch : app->user_folder, "removed");
}

static char *make_removed_folder(const AzApp *app)
{
    char *folder = removed_folder(app);
    az_system_make_folder(folder);
    return folder;
}

static void tell_removed(AzApp *app, const char *folder)
{
    tell(app, app->browser ? "restorable" : "removed", folder);
}

bool az_workshop_remove_map(AzApp *app, int map)
{
    AzError error;
    AzMapCopyDesc desc = into_own_folder(app, map);
    char *folder = make_removed_folder(app);
    desc.folder = folder;
    char *path = az_map_files_move(&desc, &error);
    bool removed = path != NULL;
    if (removed) {
        tell_removed(app, folder);
    }
    az_workshop_finish(app, removed, &error);
    free(path);
    free(folder);
    return removed;
}

bool az_workshop_remove_pack(AzApp *app, int pack)
{
    const AzPack *found = &app->catalog.packs.items[pack].pack;
    const char *extension = found->is_zip ? ".zip" : "";
    char *folder = make_removed_folder(app);
    char *stem = az_path_stem(found->path, extension);
    char *path = az_unused_path(folder, stem, extension);
    AzError error;
    bool removed = rename(found->path, path) == 0 ||
                   az_fail(&error, "cannot move %s: %s", found->path, strerror(errno));
    if (removed) {
        tell_removed(app, folder);
    }
    az_workshop_finish(app, removed, &error);
    free(path);
    free(stem);
    free(folder);
    return removed;
}

bool az_workshop_can_restore(const AzApp *app)
{
    char *folder = app->browser ? removed_folder(app) : NULL;
    bool can = folder && az_system_kind_of(folder) == AZ_PATH_FOLDER;
    free(folder);
    return can;
}

void az_workshop_restore(AzApp *app)
{
    AzError error;
    char *folder = removed_folder(app);
    az_workshop_finish(app, az_imports_restore(app, folder, &error), &error);
    free(folder);
}
