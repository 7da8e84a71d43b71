#include "app/own_maps.h"

#include "app/screens/edit.h"
#include "app/sharing.h"
#include "base/folder.h"
#include "base/user.h"
#include "content/map_files.h"

bool az_own_maps_require_folder(const AzApp *app, AzError *error)
{
    return app->catalog.own_folder || az_fail(error, "%s", az_no_user_folder_message);
}

char *az_own_maps_keep(const AzApp *app, const char *map, AzError *error)
{
    AzMapCopyDesc desc = {.map = map,
                          .folder = app->catalog.own_folder,
                          .assets_folder = app->data->assets,
                          .reuses_copy = true};
    return az_own_maps_require_folder(app, error) ? az_map_files_copy(&desc, error) : NULL;
}

void az_own_maps_tell_kept(AzApp *app, const char *path, const char *copy)
{
    // Keeping may also change a name's case or its punctuation, which is not worth telling.
    char *wanted = az_file_stem_for(az_path_name(path));
    char *given = az_file_stem_for(az_path_name(copy));
    const char *text =
        az_word(&app->words, "import", strcmp(wanted, given) == 0 ? "kept" : "renamed");
    az_app_show_news(app, az_phrase(text, az_path_name(copy)).text);
    free(given);
    free(wanted);
}

char *az_own_maps_keep_and_tell(AzApp *app, const char *map)
{
    AzError error;
    char *copy = az_own_maps_keep(app, map, &error);
    if (copy) {
        az_own_maps_tell_kept(app, map, copy);
    } else {
        az_app_show_error(app, error.message);
    }
    return copy;
}

static bool needs_copy(const AzApp *app, const char *map)
{
    AZ_EACH (const AzListedPack, listed, app->catalog.packs) {
        const AzPack *pack = &listed->pack;
        if (pack->is_zip && pack->folder && az_folder_contains(pack->folder, map)) {
            return true;
        }
    }
    return az_folder_contains(app->data->maps, map) || az_sharing_came_in_link(app, map);
}

bool az_own_maps_edit(AzApp *app, const void *parent, const char *map, const AzGame *game)
{
    AzError error;
    bool copies = needs_copy(app, map);
    char *path = copies ? az_own_maps_keep(app, map, &error) : az_text_copy(map);
    bool opened = path && (game ? az_edit_screen_open(app, parent, path, game, &error)
                                : az_edit_screen_open_from_menu(app, parent, path, &error));
    if (!opened) {
        az_app_show_error(app, error.message);
    } else if (copies) {
        az_app_show_news(app, az_word(&app->words, "workshop", "editingCopy"));
    }
    free(path);
    return opened;
}

int az_own_maps_install_pack(AzApp *app, const char *path, AzError *error)
{
    AzCatalog *catalog = &app->catalog;
    AzPack pack = {0};
    AzReport report = {0};
    char *copy = NULL;
    if (az_pack_open(&pack, path, &report) && pack.is_zip && catalog->own_folder &&
        !az_folder_contains(catalog->own_folder, path)) {
        copy = az_file_copy_once(path, catalog->own_folder, ".zip", error);
        if (copy) {
            az_own_maps_tell_kept(app, path, copy);
        } else {
            az_app_show_error(app, error->message); // It can still be played from where it is.
        }
    }
    az_report_release(&report);
    az_pack_close(&pack);
    int index = az_catalog_add_pack(catalog, copy ? copy : path, error);
    free(copy);
    return index;
}
