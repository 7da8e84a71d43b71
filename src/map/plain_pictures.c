#include "map/plain_pictures.h"

#include "base/path.h"
#include "base/system.h"
#include "base/text.h"

#include <string.h>

/// Each path is from the folder of the picture that it stands in for.
static const struct {
    const char *name, *path;
} STAND_INS[] = {
    {"sprites/echo", "plain/echo.svg"},
    {"sprites/eyes", "plain/eyes.svg"},
    {"sprites/goal", "plain/goal.svg"},
    {"sprites/goal_asleep", "plain/goal_asleep.svg"},
    {"sprites/keys", "plain/keys.svg"},
    {"sprites/player", "plain/player.svg"},
    {"sprites/sockets", "plain/sockets.svg"},
    {"sprites/alarms", "plain/eyes.svg"},
    {"sprites/lamps", "plain/keys.svg"},
    {"sprites/shades", "plain/keys.svg"},
    {"sprites/spools", "plain/keys.svg"},
    {"sprites/sockets_aimed", "plain/sockets.svg"},
    {"sprites/sockets_handed", "plain/sockets.svg"},
    {"sprites/switch_off", "../textures/button_red.svg"},
    {"sprites/pad_off", "../textures/button_red.svg"},
    {"sprites/counter_off", "../textures/button_red.svg"},
    {"sprites/dial_off", "../textures/button_red.svg"},
    {"sprites/switch_on", "../textures/button_green.svg"},
    {"sprites/pad_on", "../textures/button_green.svg"},
    {"sprites/counter_on", "../textures/button_green.svg"},
    {"sprites/dial_on", "../textures/button_green.svg"},
};

char *az_plain_picture_path(const AzTexture *texture)
{
    for (int i = 0; i < AZ_COUNT(STAND_INS); i++) {
        if (strcmp(texture->name, STAND_INS[i].name) != 0) {
            continue;
        }
        char *folder = az_path_folder(texture->path);
        char *path = az_path_join(folder, STAND_INS[i].path);
        free(folder);
        if (az_system_holds_data(path)) { // A map's own picture of that name has none beside it.
            return path;
        }
        free(path);
    }
    return az_text_copy(texture->path);
}
