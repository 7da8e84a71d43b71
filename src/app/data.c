#include "app/data.h"

#include "base/path.h"
#include "base/system.h"
#include "base/user.h"

#include <SDL.h>

#define SHARE "share/azimuth-puzzle"

static char *find_root(AzError *error)
{
    const char *chosen = getenv("AZIMUTH_DATA");
    if (chosen && *chosen) {
        if (az_system_kind_of(chosen) == AZ_PATH_FOLDER) {
            return az_text_copy(chosen);
        }
        az_fail(error, "AZIMUTH_DATA is %s, which is not a folder", chosen);
        return NULL;
    }
    char *base = SDL_GetBasePath();
    const char *program = base ? base : "./";
    char *root = az_path_join(program, SHARE);
    if (az_system_kind_of(root) != AZ_PATH_FOLDER) {
        free(root);
        root = az_path_join(program, "../" SHARE);
    }
    if (az_system_kind_of(root) != AZ_PATH_FOLDER) {
        az_fail(error,
                "cannot find the game's assets and shaders: there is no " SHARE " in or above %s; "
                "put it there, or set AZIMUTH_DATA to it",
                program);
        free(root);
        root = NULL;
    }
    SDL_free(base);
    return root;
}

bool az_data_find(AzData *data, AzError *error)
{
    char *root = find_root(error);
    if (!root) {
        return false;
    }
    *data = (AzData){.assets = az_path_join(root, "assets"),
                     .shaders = az_path_join(root, "shaders"),
                     .maps = az_path_join(root, "maps"),
                     .font = az_path_join(root, "font"),
                     .icon = az_path_join(root, "assets/icon.svg")};
    free(root);
    return true;
}

void az_data_release(AzData *data)
{
    free(data->assets);
    free(data->shaders);
    free(data->maps);
    free(data->font);
    free(data->icon);
    *data = (AzData){0};
}

char *az_data_user_folder(void)
{
    char *parent = az_user_data_folder();
    char *folder = parent ? az_path_join(parent, "azimuth-puzzle") : NULL;
    free(parent);
    if (folder) {
        az_system_make_folder(folder);
    }
    if (folder && az_system_kind_of(folder) != AZ_PATH_FOLDER) {
        free(folder);
        return NULL;
    }
    return folder;
}
