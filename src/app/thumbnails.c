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
        az_scene_build(
            &scene, game,
            &(AzView){target->width, target->height, {half, half}, half, level->view_radius});
        az_renderer_draw(renderer, &scene, &pictures, &error);
        az_scene_release(&scene);
    }
    az_pictures_destroy(&pictures);
    az_game_destroy(game);
}

static const AzThumbnail *find(const AzThumbnails *thumbnails, const AzPictureSlot *slot)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        const AzThumbnail *thumbnail = &thumbnails->items[i];
        if (thumbnail->map == slot->map && thumbnail->target.width == (int)slot->rect.width) {
            return thumbnail;
        }
    }
    return NULL;
}

void az_thumbnails_draw(AzThumbnails *thumbnails, const AzGallery *gallery,
                        const AzCatalog *catalog, const AzData *data, AzRenderer *renderer,
                        AzScreen screen)
{
    GLint output = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &output);
    bool made_one = false;
    for (const AzPictureSlot *slot = gallery->slots; slot < gallery->slots + gallery->slot_count;
         slot++) {
        int side = (int)slot->rect.width;
        const AzThumbnail *found = side > 0 ? find(thumbnails, slot) : NULL;
        if (!found && !made_one && side > 0) {
            AzThumbnail *fresh = &thumbnails->items[thumbnails->next];
            thumbnails->next = (thumbnails->next + 1) % AZ_COUNT(thumbnails->items);
            az_target_destroy(&fresh->target);
            fresh->map = slot->map;
            if (az_target_create(&fresh->target, side, side, &(AzError){0})) {
                paint(&fresh->target, catalog->maps.items[slot->map].path, data, renderer);
            }
            found = fresh;
            made_one = true;
        }
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)output);
        if (found) {
            int left = (int)slot->rect.x;
            int bottom = screen.height - (int)slot->rect.y - side;
            glBindFramebuffer(GL_READ_FRAMEBUFFER, found->target.framebuffer);
            glBlitFramebuffer(0, 0, side, side, left, bottom, left + side, bottom + side,
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)output);
    glViewport(0, 0, screen.width, screen.height);
}

void az_thumbnails_clear(AzThumbnails *thumbnails)
{
    for (int i = 0; i < AZ_COUNT(thumbnails->items); i++) {
        az_target_destroy(&thumbnails->items[i].target);
    }
}
