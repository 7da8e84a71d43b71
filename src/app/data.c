#include "app/data.h"

#include "base/path.h"
#include "base/system.h"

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
    // SDL would take an empty one for the root of the file system.
    const char *chosen = SDL_getenv("XDG_DATA_HOME");
    if (chosen && !*chosen) {
        az_system_forget_variable("XDG_DATA_HOME");
    }
    char *path = SDL_GetPrefPath("", "azimuth-puzzle");
    char *folder = path ? az_path_folder(path) : NULL;
    SDL_free(path);
    return folder;
}
