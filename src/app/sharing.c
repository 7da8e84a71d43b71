#include "app/sharing.h"

#include "base/folder.h"
#include "base/system.h"
#include "content/map_files.h"
#include "content/share_link.h"

/// In the browser's scratch folder. A map can read nothing outside its own folder.
#define FOLDER "link"

static void refuse(AzApp *app, const char *why, const char *detail)
{
    az_app_show_error(app, az_phrase(az_word(&app->words, "link", why), detail).text);
}

// AZ_NONE unless it is one of the game's own, which every player has.
static int if_shipped(const AzApp *app, int map)
{
    return map != AZ_NONE && map < app->catalog.chapters.items[app->catalog.own_chapter].first
               ? map
               : AZ_NONE;
}

// Reports the map's first error, if it has any.
static AzLevel *load(AzApp *app, const char *path)
{
    AzError error;
    AzLevel *level = az_map_file_load(path, app->data->assets, &error);
    if (!level) {
        refuse(app, "broken", error.message);
    }
    return level;
}

static void follow_to_level(AzApp *app, const char *name)
{
    int map = if_shipped(app, az_catalog_find_name(&app->catalog, name));
    if (map == AZ_NONE) {
        refuse(app, "noLevel", "");
    } else {
        az_screens_request(
            app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = app->catalog.maps.items[map].path});
    }
}

static void follow_to_map(AzApp *app, AzBytes map)
{
    char *folder = az_path_join(app->browser->scratch, FOLDER);
    az_system_make_folder(folder);
    char *path = az_unused_path(folder, "shared", ".json");
    AzError error;
    AzLevel *level = NULL;
    if (az_file_create(path, map.data, map.size, &error)) {
        level = load(app, path);
    } else {
        az_app_show_error(app, error.message);
    }
    if (level) {
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = path});
    }
    az_level_destroy(level);
    free(path);
    free(folder);
}

void az_sharing_follow_link(AzApp *app, const char *fragment)
{
    AzShareLink link = az_share_link_parse(fragment);
    switch (link.kind) {
    case AZ_SHARE_LINK_LEVEL:
        follow_to_level(app, link.level);
        break;
    case AZ_SHARE_LINK_ENDLESS:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_ENDLESS, .endless = &link.endless});
        break;
    case AZ_SHARE_LINK_MAP:
        follow_to_map(app, link.map);
        break;
    case AZ_SHARE_LINK_UNKNOWN:
        refuse(app, "unknown", "");
        break;
    case AZ_SHARE_LINK_DAMAGED:
        refuse(app, "damaged", "");
        break;
    case AZ_SHARE_LINK_TOO_LARGE:
        refuse(app, "tooLarge", "");
        break;
    }
    free(link.map.data);
    az_screens_close_ended(app);
}

bool az_sharing_came_in_link(const AzApp *app, const char *map)
{
    if (!app->browser) {
        return false;
    }
    char *folder = az_path_join(app->browser->scratch, FOLDER);
    bool brought = az_folder_contains(folder, map);
    free(folder);
    return brought;
}

// Takes ownership of the fragment.
static void copy(AzApp *app, char *fragment)
{
    char *link = az_text_format("%s#%s", app->browser->address, fragment);
    az_app_copy_text(app, link, az_word(&app->words, "link", "copied"));
    free(link);
    free(fragment);
}

static bool has_own_pictures(const AzLevel *level, const char *map)
{
    AZ_EACH (const AzTexture, texture, level->textures) {
        if (az_texture_beside_map(texture, map)) {
            return true;
        }
    }
    return false;
}

static void copy_whole_map(AzApp *app, const char *map)
{
    AzBytes bytes = {0};
    char *fragment =
        az_file_read(map, 1, &bytes, &(AzError){0}) ? az_share_link_to_map(bytes) : NULL;
    free(bytes.data);
    if (fragment) {
        copy(app, fragment);
    } else {
        refuse(app, "tooLarge", "");
    }
}

void az_sharing_copy_map_link(AzApp *app, const char *map)
{
    int shipped = if_shipped(app, az_catalog_find_path(&app->catalog, map));
    if (shipped != AZ_NONE) {
        copy(app, az_share_link_to_level(app->catalog.maps.items[shipped].name));
        return;
    }
    AzLevel *level = load(app, map);
    if (level && has_own_pictures(level, map)) {
        refuse(app, "hasPictures", "");
    } else if (level) {
        copy_whole_map(app, map);
    }
    az_level_destroy(level);
}

void az_sharing_copy_endless_link(AzApp *app, const char *code)
{
    copy(app, az_share_link_to_endless(code));
}
