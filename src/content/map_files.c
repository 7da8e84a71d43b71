#include "content/map_files.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "base/system.h"
#include "content/json_file.h"
#include "content/pack_list.h"
#include "game/replay_file.h"
#include "map/map.h"

#include <ctype.h>

#define LONGEST_STEM 60
#define LARGEST_COPY_MIB 512

bool az_is_map_name(const char *path)
{
    return az_text_ends_with(path, ".json") && !az_text_ends_with(path, ".solution.json");
}

AzLevel *az_map_file_load(const char *path, const char *assets_folder, AzError *error)
{
    AzReport report = {0};
    AzLevel *level = az_map_load(path, assets_folder, &report);
    if (!level) {
        az_fail_with_report(error, &report);
    }
    az_report_release(&report);
    return level;
}

char *az_file_stem_for(const char *title)
{
    char *stem = az_allocate(strlen(title) + 1, 1);
    size_t length = 0;
    for (const char *at = title; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (isalnum(byte) || byte >= 0x80) {
            stem[length++] = (char)tolower(byte);
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    length = az_utf8_prefix(stem, LONGEST_STEM);
    if (length > 0 && stem[length - 1] == '-') {
        length--;
    }
    stem[length] = '\0';
    // A title such as "Aux" is a device's name on Windows.
    char *name = length == 0
                     ? az_text_copy("untitled")
                     : az_text_format("%s%s", stem, az_file_name_is_portable(stem) ? "" : "-1");
    free(stem);
    return name;
}

static char *numbered_path(const char *folder, const char *stem, int number, const char *extension)
{
    return number == 1 ? az_path_format(folder, "%s%s", stem, extension)
                       : az_path_format(folder, "%s-%d%s", stem, number, extension);
}

// A new map must not pass for a pack's list, nor adopt a solution that another has left.
static bool is_unused(const char *path)
{
    char *solution = az_solution_path(path);
    bool unused = !az_folder_has_entry(path) &&
                  !az_text_matches(az_path_name(path), AZ_PACK_FILE) &&
                  !(az_text_ends_with(path, ".json") && az_folder_has_entry(solution));
    free(solution);
    return unused;
}

static bool read_file(const char *path, AzBytes *bytes, AzError *error)
{
    AzError cause;
    return az_file_read(path, LARGEST_COPY_MIB, bytes, &cause) ||
           az_fail(error, "%s: %s", path, cause.message);
}

static bool have_same_content(const char *a, const char *b)
{
    AzBytes first = {0};
    AzBytes second = {0};
    AzError error;
    bool same = az_system_kind_of(b) == AZ_PATH_FILE && read_file(a, &first, &error) &&
                read_file(b, &second, &error) && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;
    free(first.data);
    free(second.data);
    return same;
}

// The first numbered path that is unused, or that holds the same as `model` if that is not NULL.
static char *choose_path(const char *folder, const char *stem, const char *extension,
                         const char *model)
{
    for (int number = 1;; number++) {
        char *path = numbered_path(folder, stem, number, extension);
        if (is_unused(path) || (model && have_same_content(model, path))) {
            return path;
        }
        free(path);
    }
}

char *az_unused_path(const char *folder, const char *stem, const char *extension)
{
    return choose_path(folder, stem, extension, NULL);
}

// Adds `to` to `made`, unless that is NULL.
static bool copy_file(const char *from, const char *to, AzStrings *made, AzError *error)
{
    char *parent = az_path_folder(to);
    az_system_make_folder(parent);
    free(parent);
    AzBytes bytes = {0};
    bool copied =
        read_file(from, &bytes, error) && az_file_create(to, bytes.data, bytes.size, error);
    if (copied && made) {
        AZ_PUSH(*made, az_text_copy(to));
    }
    free(bytes.data);
    return copied;
}

char *az_file_copy_once(const char *path, const char *folder, const char *extension, AzError *error)
{
    char *stem = az_path_stem(path, extension);
    char *copy = choose_path(folder, stem, extension, path);
    free(stem);
    if (!az_folder_has_entry(copy) && !copy_file(path, copy, NULL, error)) {
        free(copy);
        return NULL;
    }
    return copy;
}

const char *az_texture_beside_map(const AzTexture *texture, const char *map)
{
    char *folder = az_path_folder(map);
    const char *name = az_path_within(folder, texture->path);
    free(folder);
    return name && strncmp(name, texture->name, strlen(texture->name)) == 0 ? name : NULL;
}

// A file that is there already is left alone: check_pictures tells whether it is the same one.
static bool copy_pictures(const AzMapCopyDesc *desc, const AzLevel *level, AzStrings *made,
                          AzError *error)
{
    bool copied = true;
    AZ_EACH (const AzTexture, texture, level->textures) {
        const char *name = az_texture_beside_map(texture, desc->map);
        char *to = name ? az_path_join(desc->folder, name) : NULL;
        if (copied && to && !az_folder_has_entry(to)) {
            copied = copy_file(texture->path, to, made, error);
        }
        free(to);
    }
    return copied;
}

// The copy must load where it now is, and find the same pictures.
static bool check_pictures(const AzMapCopyDesc *desc, const AzLevel *original, const char *path,
                           AzError *error)
{
    if (original->textures.count == 0) {
        return true;
    }
    AzLevel *copy = az_map_file_load(path, desc->assets_folder, &(AzError){0});
    bool same = copy || az_fail(error, "the map would not find its pictures in %s", desc->folder);
    for (int i = 0; copy && same && i < original->textures.count; i++) {
        const char *wanted = original->textures.items[i].path;
        const char *found = copy->textures.items[i].path;
        same = have_same_content(wanted, found) ||
               az_fail(error,
                       "a different picture has the same name, so the map would show %s in place "
                       "of %s; rename one of them",
                       found, wanted);
    }
    az_level_destroy(copy);
    return same;
}

static bool copy_solution(const char *map, const char *copy, AzStrings *made, AzError *error)
{
    char *from = az_solution_path(map);
    char *to = az_solution_path(copy);
    bool copied = az_system_kind_of(from) != AZ_PATH_FILE || copy_file(from, to, made, error);
    free(from);
    free(to);
    return copied;
}

char *az_map_files_copy(const AzMapCopyDesc *desc, AzError *error)
{
    AzLevel *level = az_map_file_load(desc->map, desc->assets_folder, &(AzError){0});
    char *stem = desc->stem ? az_text_copy(desc->stem) : az_path_stem(desc->map, ".json");
    char *path = choose_path(desc->folder, stem, ".json", desc->reuses_copy ? desc->map : NULL);
    free(stem);
    AzStrings made = {0};
    bool copied = az_folder_has_entry(path) || (copy_file(desc->map, path, &made, error) &&
                                                copy_solution(desc->map, path, &made, error));
    if (copied && level) {
        copied =
            copy_pictures(desc, level, &made, error) && check_pictures(desc, level, path, error);
    }
    if (!copied) {
        for (int i = 0; i < made.count; i++) {
            remove(made.items[i]);
        }
        free(path);
        path = NULL;
    }
    az_strings_release(&made);
    az_level_destroy(level);
    return path;
}

void az_map_files_remove(const char *map)
{
    char *solution = az_solution_path(map);
    if (remove(map) == 0 && az_system_kind_of(solution) == AZ_PATH_FILE) {
        remove(solution);
    }
    free(solution);
}

char *az_map_files_move(const AzMapCopyDesc *desc, AzError *error)
{
    char *path = az_map_files_copy(desc, error);
    if (path && !az_system_same_file(path, desc->map)) {
        az_map_files_remove(desc->map);
    }
    return path;
}

bool az_map_file_set_title(const char *map, const char *language, const char *title, AzError *error)
{
    AzJsonFile file;
    if (!az_json_file_open(&file, map, error)) {
        return false;
    }
    az_json_file_set_text(&file, file.document.root, "title", language, title);
    return az_json_file_finish(&file, error);
}
