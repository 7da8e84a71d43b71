#include "app/thumbnails.h"

#include "render/gl.h"

static GLuint bound_framebuffer(void)
{
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

static void paint(AzThumbnail *thumbnail, const AzFirstFrame *frame, const AzApp *app)
{
    GLuint output = bound_framebuffer();
    int side = thumbnail->side;
    AzError error;
    thumbnail->state = AZ_THUMBNAIL_BROKEN;
    if (frame->loaded && az_target_create(&thumbnail->target, side, side, &error)) {
        az_renderer_clear(side, side, false);
        AzPictures pictures = az_pictures_upload(&frame->pictures);
        az_renderer_draw(app->renderer, &frame->scene, &pictures, &error);
        az_pictures_destroy(&pictures);
        thumbnail->state = AZ_THUMBNAIL_DRAWN;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, output);
    glViewport(0, 0, app->ui.screen.width, app->ui.screen.height);
}

static void end_job(AzThumbnails *thumbnails, AzThumbnail *thumbnail)
{
    if (thumbnail->job) {
        az_job_release(thumbnail->job);
        thumbnail->job = NULL;
        thumbnails->loading--;
    }
}

static void forget(AzThumbnails *thumbnails, AzThumbnail *thumbnail)
{
    end_job(thumbnails, thumbnail);
    az_target_destroy(&thumbnail->target);
    free(thumbnail->path);
    *thumbnail = (AzThumbnail){0};
}

void az_thumbnails_update(AzThumbnails *thumbnails, const AzApp *app)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        AzThumbnail *thumbnail = &thumbnails->items[i];
        const AzFirstFrame *frame = az_thumbnail_job_result(thumbnail->job);
        if (frame) {
            paint(thumbnail, frame, app);
            end_job(thumbnails, thumbnail);
            return;
        }
    }
}

static const AzThumbnail *find(const AzThumbnails *thumbnails, const char *path, int side)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        const AzThumbnail *thumbnail = &thumbnails->items[i];
        if (thumbnail->side == side && strcmp(thumbnail->path, path) == 0) {
            return thumbnail;
        }
    }
    return NULL;
}

// It takes the place of the oldest.
static void start(AzThumbnails *thumbnails, const AzApp *app, AzThumbnailSource source, int side)
{
    AzThumbnail *thumbnail = &thumbnails->items[thumbnails->oldest];
    thumbnails->oldest = (thumbnails->oldest + 1) % AZ_COUNT(thumbnails->items);
    forget(thumbnails, thumbnail);
    *thumbnail = (AzThumbnail){.path = az_text_copy(source.path),
                               .side = side,
                               .job = az_thumbnail_job_start(source, side, app->data->assets)};
    thumbnails->loading++;
}

static void copy_to_screen(const AzThumbnail *thumbnail, const AzUi *ui, AzVec2 middle)
{
    int side = thumbnail->side;
    int left = (int)lround(middle.x - side / 2.0);
    int bottom = ui->screen.height - (int)lround(middle.y + side / 2.0);
    GLuint output = bound_framebuffer();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, thumbnail->target.framebuffer);
    glBlitFramebuffer(0, 0, side, side, left, bottom, left + side, bottom + side,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, output);
}

AzThumbnailState az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app,
                                    AzThumbnailSource source, AzRect room)
{
    int side = (int)az_max(1, az_min(room.width, room.height));
    const AzThumbnail *thumbnail = find(thumbnails, source.path, side);
    if (!thumbnail) {
        if (thumbnails->loading < AZ_THUMBNAILS_LOADING) {
            start(thumbnails, app, source, side);
        }
        return AZ_THUMBNAIL_WAITING;
    }
    if (thumbnail->state == AZ_THUMBNAIL_DRAWN) {
        copy_to_screen(thumbnail, &app->ui, az_rect_middle(room));
    } else if (thumbnail->state == AZ_THUMBNAIL_BROKEN) {
        az_ui_label(&app->ui, room, "!",
                    (AzTextStyle){.size = 44, .color = AZ_CORAL, .align = AZ_ALIGN_CENTRE});
    }
    return thumbnail->state;
}

void az_thumbnails_release(AzThumbnails *thumbnails)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        forget(thumbnails, &thumbnails->items[i]);
    }
}
