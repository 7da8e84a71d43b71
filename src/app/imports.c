#include "app/imports.h"

#include "app/own_maps.h"
#include "base/folder.h"
#include "base/system.h"
#include "content/map_files.h"

#include <errno.h>

// A pack needs only a list that can be read, as when it is opened from a disk.
static bool can_open(const AzApp *app, const char *path, AzError *error)
{
    if (!az_is_pack(path)) {
        AzLevel *level = az_map_file_load(path, app->data->assets, error);
        bool loaded = level != NULL;
        az_level_destroy(level);
        return loaded;
    }
    AzPack pack = {0};
    AzReport report = {0};
    bool opened = az_pack_open(&pack, path, &report) || az_fail_with_report(error, &report);
    az_pack_close(&pack);
    az_report_release(&report);
    return opened;
}

static char *move_folder(const AzApp *app, const char *path, AzError *error)
{
    char *stem = az_file_stem_for(az_path_name(path));
    char *kept = az_unused_path(app->catalog.own_folder, stem, "");
    free(stem);
    if (rename(path, kept) != 0) {
        az_fail(error, "cannot move %s: %s", path, strerror(errno));
        free(kept);
        return NULL;
    }
    return kept;
}

// Returns the new path for the caller to free, or NULL.
static char *keep(const AzApp *app, const char *path, AzError *error)
{
    if (!az_own_maps_require_folder(app, error)) {
        return NULL;
    }
    if (az_system_kind_of(path) == AZ_PATH_FOLDER) {
        return move_folder(app, path, error);
    }
    return az_is_pack(path) ? az_file_copy_once(path, app->catalog.own_folder, ".zip", error)
                            : az_own_maps_keep(app, path, error);
}

static bool has_pack_list(const char *folder)
{
    char *list = az_path_join(folder, AZ_PACK_FILE);
    bool has = az_system_kind_of(list) == AZ_PATH_FILE;
    free(list);
    return has;
}

// A folder of pictures is no pack. If the files include a pack's list, they are one pack together.
static AzStrings find_maps_and_packs(const char *folder)
{
    AzStrings found = {0};
    if (has_pack_list(folder)) {
        AZ_PUSH(found, az_text_copy(folder));
        return found;
    }
    AzStrings names = {0};
    az_system_list(folder, &names);
    for (int i = 0; i < names.count; i++) {
        char *path = az_path_join(folder, names.items[i]);
        bool is_file = az_system_kind_of(path) == AZ_PATH_FILE;
        if (is_file ? az_is_map_name(path) || az_is_pack(path) : has_pack_list(path)) {
            AZ_PUSH(found, path);
        } else {
            free(path);
        }
    }
    az_strings_release(&names);
    return found;
}

void az_imports_take(AzApp *app, const char *folder)
{
    AzStrings found = find_maps_and_packs(folder);
    az_notice_release(&app->notice);
    if (found.count == 0) {
        az_app_add_error(app, az_word(&app->words, "import", "nothing"));
    }
    const char *last_source = NULL;
    char *last = NULL;
    for (int i = 0; i < found.count; i++) {
        const char *path = found.items[i];
        AzError error;
        char *kept = can_open(app, path, &error) ? keep(app, path, &error) : NULL;
        if (kept) {
            free(last);
            last = kept;
            last_source = path;
        } else {
            az_app_add_error(app, error.message);
        }
    }
    if (last && !app->notice.text) {
        az_own_maps_tell_kept(app, last_source, last);
    }
    az_strings_release(&found);
    az_folder_remove(folder);
    if (last) {
        az_catalog_refresh(&app->catalog);
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = last});
        az_screens_close_ended(app);
    }
    free(last);
}

bool az_imports_restore(const AzApp *app, const char *folder, AzError *error)
{
    AzStrings found = find_maps_and_packs(folder);
    bool whole = true;
    for (int i = 0; i < found.count; i++) {
        char *kept = keep(app, found.items[i], error);
        whole &= kept != NULL;
        free(kept);
    }
    az_strings_release(&found);
    if (whole) {
        az_folder_remove(folder);
    }
    return whole;
}
