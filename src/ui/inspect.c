#include "ui/inspect.h"

#include "map/edit/address.h"
#include "ui/labels.h"

#include <stdio.h>

#define OUTLINED_PIECES 800
#define MOST_LISTED_LINKS 16

enum {
    SHAPE_CHORDS = 20
};

typedef struct Overlay {
    AzInspector *inspector;
    AzCanvas *canvas;
    const AzLevel *level;
    const AzView *view;
    double scale;
} Overlay;

// "hall.2" for a link that lies on an edge, and "hall link 0" for one that stands free.
static AzLabel link_label(const AzLevel *level, const AzLink *link)
{
    const AzPatch *patch = &level->world.patches.items[link->patch];
    const AzFace *face = &level->world.faces.items[link->face];
    AzPolygon polygon = az_world_polygon(&level->world, link->patch);
    AzLabel name = az_patch_label(level, link->patch);
    size_t length = strlen(name.text);
    for (int i = 0; i < polygon.count && face->outer; i++) {
        AzSegment edge = az_polygon_edge(patch->k, polygon, i, false);
        if (az_distance(patch->k, az_segment_nearest(patch->k, &edge, face->segment.frame.p),
                        face->segment.frame.p) < 1e-3) {
            snprintf(name.text + length, sizeof name.text - length, ".%d", i);
            return name;
        }
    }
    snprintf(name.text + length, sizeof name.text - length, " link %d",
             link->face - patch->first_face);
    return name;
}

// A list at the top right: where each link of the eye's patch leads.
static void list_links(const Overlay *overlay, int index)
{
    const AzWorld *world = &overlay->level->world;
    const AzPatch *patch = &world->patches.items[index];
    AzTextStyle style = {13 * overlay->scale, {0x8F, 0xDD, 0xE0, 0xFF}, .align = AZ_ALIGN_RIGHT};
    AzRect row = {0, 70 * overlay->scale, overlay->view->width - 20 * overlay->scale, 0};
    for (int i = 0; i < patch->face_count && i < MOST_LISTED_LINKS &&
                    world->faces.items[patch->first_face + i].link != AZ_NONE;
         i++) {
        const AzLink *link = &world->links.items[world->faces.items[patch->first_face + i].link];
        char text[256];
        snprintf(text, sizeof text, "%s → %s%s%s", link_label(overlay->level, link).text,
                 link_label(overlay->level, &world->links.items[link->partner]).text,
                 link->mirror ? ", mirror" : "", link->ratio != 1 ? ", resize" : "");
        row.y += az_canvas_text(overlay->canvas, row, text, style);
    }
}

// The outline that each moving or solid body collides with, wherever the near pieces show it.
static void outline_bodies(const Overlay *overlay, const AzGame *game, const AzScene *scene,
                           const AzPiece *piece)
{
    const AzPresences *presences = &scene->figures.objects;
    for (const AzPresence *presence = az_presences_first(presences, piece->patch); presence;
         presence = az_presences_next(presences, presence)) {
        const AzObject *object = az_stage_object(&game->stage, presence->owner);
        double radius = az_body_radius(object) * presence->sector.size;
        for (int i = 0; i < SHAPE_CHORDS && az_object_is_body(object); i++) {
            AzVec3 point =
                az_frame_move(piece->fan.k, presence->sector.frame,
                              az_scale2(az_bearing(360.0 * i / SHAPE_CHORDS + 1), radius))
                    .p;
            AzVec2 at;
            if (az_sector_admits(&presence->sector, &overlay->level->world, point, 0) &&
                az_scene_locate(scene, &overlay->level->world, piece, point, &at)) {
                az_canvas_line(overlay->canvas, at, at, 3 * overlay->scale,
                               object->body == AZ_BODY_PASS ? AZ_WHITE
                                                            : (AzColor){0xFF, 0x2B, 0xD6, 0xFF});
            }
        }
    }
}

static void follow_pointer(AzInspector *inspector, const AzGame *game, const AzView *view)
{
    AzVec2 offset = az_view_offset(view, inspector->pointer);
    AzPose pose = az_game_pose(game, game->stage.state.eye, view->lag);
    bool on_floor =
        az_length2(offset) <= view->radius &&
        !az_walk(&game->level->world, &pose,
                 (AzWalkDesc){az_unit2(offset), az_length2(offset), .blocks = AZ_BLOCKS_SIGHT})
             .stopped;
    if (on_floor && inspector->address && pose.patch == inspector->pointed.patch &&
        pose.frame.p.x == inspector->pointed.frame.p.x &&
        pose.frame.p.y == inspector->pointed.frame.p.y) {
        return;
    }
    free(inspector->address);
    inspector->address = on_floor ? az_address_text(game->level, &pose) : NULL;
    inspector->pointed = pose;
    inspector->copied = false;
}

static void draw_panel(const Overlay *overlay, const AzScene *scene)
{
    const AzInspector *inspector = overlay->inspector;
    const AzView *view = overlay->view;
    int layers = 0;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        layers = (int)az_max(layers, piece->layer + 1);
    }
    char text[512];
    const char *prompt = inspector->copied ? "Copied" : "Click to copy";
    snprintf(text, sizeof text, "%.300s%s%s\n%.1f ms a frame, %d nodes, %d layers",
             inspector->address ? inspector->address : "", inspector->address ? "\n" : "",
             inspector->address ? prompt : "Point at the floor", inspector->frame_ms,
             scene->sight.node_count, layers);
    AzTextStyle style = {14 * overlay->scale, AZ_BONE, AZ_ALIGN_RIGHT, 6};
    double pad = 10 * overlay->scale;
    double width = 290 * overlay->scale;
    double height = az_canvas_text_height(overlay->canvas, width, text, style);
    AzRect area = {view->width - width - 2 * pad, view->height - height - 2 * pad, width, height};
    az_canvas_box(overlay->canvas,
                  (AzRect){area.x - pad, area.y - pad, width + 2 * pad, height + 2 * pad}, pad / 2,
                  az_color_faded(AZ_INK, 0.9));
    az_canvas_text(overlay->canvas, area, text, style);
}

void az_inspector_draw(AzInspector *inspector, AzCanvas *canvas, const AzGame *game,
                       const AzScene *scene)
{
    const AzView *view = &scene->view;
    Overlay overlay = {inspector, canvas, game->level, view,
                       az_layout_scale((AzScreen){view->width, view->height}, 1)};
    for (int i = 0; i < scene->sight.pieces.count && i < OUTLINED_PIECES; i++) {
        outline_bodies(&overlay, game, scene, &scene->sight.pieces.items[i]);
    }
    AzLabels labels = {canvas, game->level, scene, overlay.scale};
    az_label_cones(&labels);
    az_label_patches(&labels);
    list_links(&overlay, az_stage_object(&game->stage, game->stage.state.eye)->pose.patch);
    follow_pointer(inspector, game, view);
    draw_panel(&overlay, scene);
}

void az_inspector_release(AzInspector *inspector)
{
    free(inspector->address);
}
