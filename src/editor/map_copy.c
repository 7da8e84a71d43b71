#include "editor/map_copy.h"

#include "base/path.h"
#include "base/system.h"
#include "map/map.h"

#define MOST_PICTURE_MIB 512

static bool read_picture(const char *path, AzBytes *bytes, AzError *error)
{
    AzError cause;
    return az_file_read(path, MOST_PICTURE_MIB, bytes, &cause) ||
           az_fail(error, "%s: %s", path, cause.message);
}

// A file that is there already is left alone: check_pictures tells whether it is the same one.
static bool copy_picture(const char *from, const char *folder, const char *name, AzStrings *made,
                         AzError *error)
{
    char *to = az_path_join(folder, name);
    AzBytes bytes = {0};
    bool copied = true;
    if (az_system_kind_of(to) == AZ_PATH_MISSING) {
        char *parent = az_path_folder(to);
        az_system_make_folder(parent);
        free(parent);
        copied =
            read_picture(from, &bytes, error) && az_file_create(to, bytes.data, bytes.size, error);
        if (copied) {
            AZ_PUSH(*made, az_text_copy(to));
        }
    }
    free(bytes.data);
    free(to);
    return copied;
}

// Only those that lie with the map. The game's own are found from anywhere.
static bool copy_pictures(const AzOpenMap *map, const char *folder, AzStrings *made, AzError *error)
{
    char *home = az_path_folder(map->file.path);
    bool copied = true;
    AZ_EACH (const AzTexture, texture, map->game->level->textures) {
        char *stem = az_path_join(home, texture->name);
        if (copied && strncmp(texture->path, stem, strlen(stem)) == 0) {
            const char *name = texture->path + strlen(stem) - strlen(texture->name);
            copied = copy_picture(texture->path, folder, name, made, error);
        }
        free(stem);
    }
    free(home);
    return copied;
}

static bool check_picture(const char *wanted, const char *found, AzError *error)
{
    AzBytes a = {0};
    AzBytes b = {0};
    bool same = read_picture(wanted, &a, error) && read_picture(found, &b, error);
    if (same && (a.size != b.size || memcmp(a.data, b.data, a.size) != 0)) {
        same = az_fail(error, "the copy would show %s in place of %s; move or rename the first",
                       found, wanted);
    }
    free(a.data);
    free(b.data);
    return same;
}

// The copy must load where it now is, and find the same pictures.
static bool check_pictures(const AzOpenMap *map, const char *path, AzError *error)
{
    const AzLevel *original = map->game->level;
    AzReport report = {0};
    AzLevel *copy = az_map_load(path, map->assets, &report);
    bool same = copy != NULL;
    AZ_EACH (const AzFault, fault, report.faults) {
        if (fault->severity == AZ_ERROR) {
            az_fail(error, "the copy would not load: %s", fault->message);
            break;
        }
    }
    for (int i = 0; same && i < original->textures.count; i++) {
        same = check_picture(original->textures.items[i].path, copy->textures.items[i].path, error);
    }
    az_level_destroy(copy);
    az_report_release(&report);
    return same;
}

bool az_map_copy_to(const AzOpenMap *map, const char *path, AzError *error)
{
    const char *text = az_open_map_text(map);
    char *folder = az_path_folder(path);
    AzStrings made = {0};
    bool copied = az_file_create(path, text, strlen(text), error);
    if (copied && !az_open_map_is_broken(map)) {
        AZ_PUSH(made, az_text_copy(path));
        copied = copy_pictures(map, folder, &made, error) && check_pictures(map, path, error);
    }
    for (int i = 0; i < made.count && !copied; i++) {
        remove(made.items[i]);
    }
    az_strings_release(&made);
    free(folder);
    return copied;
}
