#include "editor/viewport.h"

#include "map/map.h"

// The editor's own game never runs, so its walls can simply be changed into painted lines.
static void make_walls_clear(AzWorld *world)
{
    AZ_EACH (AzFace, face, world->faces) {
        if (face->wall && face->blocks & AZ_BLOCKS_SIGHT && face->pillar == AZ_NONE &&
            !face->inside_pillar) {
            face->blocks &= ~(unsigned)AZ_BLOCKS_SIGHT;
            if (face->owner == AZ_NONE) {
                face->paint = AZ_INK;
            }
        }
    }
}

static bool has_pictures_of(const AzViewport *viewport, const AzLevel *level)
{
    const AzStrings *paths = &viewport->picture_files.paths;
    bool same = viewport->pictures.texture != 0 && paths->count == level->textures.count;
    for (int i = 0; same && i < paths->count; i++) {
        same = strcmp(paths->items[i], level->textures.items[i].path) == 0;
    }
    return same;
}

// On failure the old ones stay.
static bool load_pictures(AzViewport *viewport, const AzLevel *level, AzStatus *status)
{
    AzPictures pictures;
    AzError error;
    if (!az_pictures_create(&pictures, level, false, &error)) {
        az_status_report(status, &error);
        return false;
    }
    az_pictures_destroy(&viewport->pictures);
    viewport->pictures = pictures;
    return true;
}

void az_viewport_set_level(AzViewport *viewport, AzOpenMap *map, AzStatus *status)
{
    AzLevel *level = map->game->level;
    if (viewport->sees_through_walls) {
        make_walls_clear(&level->world);
    }
    az_scene_release(&viewport->scene);
    az_gui_clear(&viewport->highlights);
    if (!has_pictures_of(viewport, level)) {
        az_watch_release(&viewport->picture_files);
        AZ_EACH (const AzTexture, texture, level->textures) {
            az_watch_add(&viewport->picture_files, texture->path);
        }
        az_pictures_destroy(&viewport->pictures);
        load_pictures(viewport, level, status);
    }
}

void az_viewport_build(AzViewport *viewport, const AzOpenMap *map, double zoom, AzWindowSize screen,
                       AzRect area)
{
    AzView view = {.radius = az_min(map->game->level->view_radius / zoom, AZ_MAX_VIEW_RADIUS),
                   .eye = &map->eye,
                   .extra = &viewport->highlights};
    az_layout_view(&view, screen, area);
    az_scene_build(&viewport->scene, map->game, &view);
}

bool az_viewport_follow_pictures(AzViewport *viewport, const AzOpenMap *map, AzStatus *status,
                                 double now)
{
    if (!az_watch_changed(&viewport->picture_files, now)) {
        return false;
    }
    if (load_pictures(viewport, map->game->level, status)) {
        az_status_dismiss(status); // It may be about the picture as it was.
    }
    return true;
}

void az_viewport_release(AzViewport *viewport)
{
    az_scene_release(&viewport->scene);
    az_gui_release(&viewport->highlights);
    az_pictures_destroy(&viewport->pictures);
    az_watch_release(&viewport->picture_files);
}
