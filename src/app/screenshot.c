#include "app/screenshot.h"

#include "base/path.h"
#include "base/system.h"
#include "base/user.h"
#include "content/map_files.h"
#include "render/target.h"

#include <time.h>

static char *unused_path(const char *folder, const char *map_path)
{
    char stamp[32];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    char *map = az_path_stem(map_path, ".json");
    char *stem = az_text_format("%s-%s", map, stamp);
    char *path = az_unused_path(folder, stem, ".png");
    free(stem);
    free(map);
    return path;
}

// Takes ownership of the path, and returns the name that the player gets.
static char *download(const AzBrowser *browser, char *path)
{
    browser->download(path);
    remove(path);
    char *name = az_text_copy(az_path_name(path));
    free(path);
    return name;
}

char *az_screenshot_save(AzApp *app, const char *map_path, AzError *error)
{
    const char *parent = app->browser ? app->browser->scratch : app->user_folder;
    if (!parent) {
        az_fail(error, "%s", az_no_user_folder_message);
        return NULL;
    }
    AzWindowSize screen = app->ui.screen;
    az_canvas_flush(app->ui.canvas, screen.width, screen.height);
    char *folder = az_path_join(parent, "screenshots");
    az_system_make_folder(folder);
    char *path = unused_path(folder, map_path);
    free(folder);
    AzTarget window = az_target_in_use(screen.width, screen.height);
    if (!az_target_save_png(&window, path, error)) {
        free(path);
        return NULL;
    }
    return app->browser ? download(app->browser, path) : path;
}
