#include "app/thumbnails.h"

#include "map/map.h"

#include <GL/glew.h>

// A map that does not load keeps an empty picture. Choosing it shows why.
static void paint(const AzTarget *target, const char *path, const AzData *data,
                  AzRenderer *renderer)
{
    az_renderer_clear(target->width, target->height, false);
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    az_report_release(&report);
    if (!level) {
        return;
    }
    AzGame *game = az_game_create(level);
    AzPictures pictures;
    AzError error;
    if (az_pictures_create(&pictures, level, true, &error)) {
        AzScene scene = {0};
        double half = target->width / 2.0;
        az_scene_build(&scene, game,
                       &(AzView){.width = target->width,
                                 .height = target->height,
                                 .centre = {half, half},
                                 .disc = half,
                                 .radius = level->view_radius});
        az_renderer_draw(renderer, &scene, &pictures, &error);
        az_scene_release(&scene);
    }
    az_pictures_destroy(&pictures);
    az_game_destroy(game);
}

static const AzThumbnail *find(const AzThumbnails *thumbnails, int map, int side)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        const AzThumbnail *thumbnail = &thumbnails->items[i];
        if (thumbnail->map == map && thumbnail->target.width == side) {
            return thumbnail;
        }
    }
    return NULL;
}

// Takes the place of the oldest, and leaves its framebuffer bound.
static const AzThumbnail *make(AzThumbnails *thumbnails, const AzApp *app, int map, int side)
{
    AzThumbnail *thumbnail = &thumbnails->items[thumbnails->oldest];
    thumbnails->oldest = (thumbnails->oldest + 1) % AZ_COUNT(thumbnails->items);
    thumbnails->may_make = false;
    az_target_destroy(&thumbnail->target);
    thumbnail->map = map;
    if (az_target_create(&thumbnail->target, side, side, &(AzError){0})) {
        paint(&thumbnail->target, app->catalog.maps.items[map].path, app->data, app->renderer);
    }
    return thumbnail;
}

void az_thumbnails_begin_frame(AzThumbnails *thumbnails)
{
    thumbnails->may_make = true;
}

void az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app, int map, AzRect square)
{
    int side = (int)square.width;
    const AzThumbnail *thumbnail = find(thumbnails, map, side);
    if (side <= 0 || (!thumbnail && !thumbnails->may_make)) {
        return;
    }
    GLint output = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &output);
    if (!thumbnail) {
        thumbnail = make(thumbnails, app, map, side);
    }
    int left = (int)square.x;
    int bottom = app->ui.screen.height - (int)square.y - side;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)output);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, thumbnail->target.framebuffer);
    glBlitFramebuffer(0, 0, side, side, left, bottom, left + side, bottom + side,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)output);
    glViewport(0, 0, app->ui.screen.width, app->ui.screen.height);
}

void az_thumbnails_release(AzThumbnails *thumbnails)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        az_target_destroy(&thumbnails->items[i].target);
    }
}
