#include "app/thumbnails.h"

#include <GL/glew.h>

static GLuint bound_framebuffer(void)
{
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

// A map that does not load keeps an empty picture. Choosing it shows why.
static void paint(AzThumbnail *thumbnail, const AzThumbnailScene *result, const AzApp *app)
{
    GLuint output = bound_framebuffer();
    AzPictures pictures = {0};
    AzError error;
    if (az_target_create(&thumbnail->target, thumbnail->side, thumbnail->side, &error)) {
        az_renderer_clear(thumbnail->side, thumbnail->side, false);
        if (result->game) {
            pictures = az_pictures_upload(&result->pictures);
            az_renderer_draw(app->renderer, &result->scene, &pictures, &error);
        }
    }
    az_pictures_destroy(&pictures);
    glBindFramebuffer(GL_FRAMEBUFFER, output);
    glViewport(0, 0, app->ui.screen.width, app->ui.screen.height);
}

static void end_job(AzThumbnails *thumbnails, AzThumbnail *thumbnail)
{
    if (thumbnail->job) {
        az_thumbnail_job_release(thumbnail->job);
        thumbnail->job = NULL;
        thumbnails->loading--;
    }
}

static void forget(AzThumbnails *thumbnails, AzThumbnail *thumbnail)
{
    end_job(thumbnails, thumbnail);
    az_target_destroy(&thumbnail->target);
    *thumbnail = (AzThumbnail){0};
}

void az_thumbnails_update(AzThumbnails *thumbnails, const AzApp *app)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        AzThumbnail *thumbnail = &thumbnails->items[i];
        const AzThumbnailScene *result =
            thumbnail->job ? az_thumbnail_job_result(thumbnail->job) : NULL;
        if (result) {
            paint(thumbnail, result, app);
            end_job(thumbnails, thumbnail);
            return;
        }
    }
}

static const AzThumbnail *find(const AzThumbnails *thumbnails, int map, int side)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        const AzThumbnail *thumbnail = &thumbnails->items[i];
        if (thumbnail->map == map && thumbnail->side == side) {
            return thumbnail;
        }
    }
    return NULL;
}

// It takes the place of the oldest.
static void start(AzThumbnails *thumbnails, const AzApp *app, int map, int side)
{
    AzThumbnail *thumbnail = &thumbnails->items[thumbnails->oldest];
    thumbnails->oldest = (thumbnails->oldest + 1) % AZ_COUNT(thumbnails->items);
    forget(thumbnails, thumbnail);
    *thumbnail = (AzThumbnail){
        .map = map,
        .side = side,
        .job = az_thumbnail_job_start(app->catalog.maps.items[map].path, app->data->assets, side)};
    thumbnails->loading++;
}

void az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app, int map, AzRect square)
{
    int side = (int)square.width;
    if (side <= 0) {
        return;
    }
    const AzThumbnail *thumbnail = find(thumbnails, map, side);
    if (!thumbnail && thumbnails->loading < AZ_THUMBNAILS_LOADING) {
        start(thumbnails, app, map, side);
    }
    if (!thumbnail || thumbnail->job) {
        return;
    }
    GLuint output = bound_framebuffer();
    int left = (int)square.x;
    int bottom = app->ui.screen.height - (int)square.y - side;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, thumbnail->target.framebuffer);
    glBlitFramebuffer(0, 0, side, side, left, bottom, left + side, bottom + side,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, output);
}

void az_thumbnails_release(AzThumbnails *thumbnails)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        forget(thumbnails, &thumbnails->items[i]);
    }
}
