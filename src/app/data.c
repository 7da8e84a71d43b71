#include "app/data.h"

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
    char *root = az_text_format("%s" SHARE, program);
    if (az_system_kind_of(root) != AZ_PATH_FOLDER) {
        free(root);
        root = az_text_format("%s../" SHARE, program);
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
    *data = (AzData){az_text_format("%s/assets", root), az_text_format("%s/shaders", root),
                     az_text_format("%s/maps", root), az_text_format("%s/font", root),
                     az_text_format("%s/assets/icon.svg", root)};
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
