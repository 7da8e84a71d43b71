#include "ui/inspector.h"

#include "map/edit/address.h"
#include "ui/labels.h"

#include <stdio.h>

#define OUTLINED_PIECES 800

/// In the interface's units.
#define LIST_TEXT 13
#define LIST_TOP 70
#define LIST_MARGIN 20
#define LIST_COLUMN_GAP 12
#define PANEL_TEXT 14
#define PANEL_WIDTH 290
#define PANEL_PADDING 10

/// A link whose middle is this near an edge lies on it, in the patch's units.
#define ON_EDGE 1e-3

#define LINK_COLOR ((AzColor){0x8F, 0xDD, 0xE0, 0xFF})
#define SOLID_BODY_COLOR ((AzColor){0xFF, 0x2B, 0xD6, 0xFF})

enum {
    SHAPE_CHORDS = 20
};

typedef struct Overlay {
    AzInspector *inspector;
    const AzUi *ui;
    const AzLevel *level;
    const AzView *view;
    double scale;
} Overlay;

// "hall.2" for a link that lies on an edge, and "hall link 0" for one that stands free.
static AzLabel link_label(const AzLevel *level, const AzLink *link)
{
    const AzPatch *patch = az_world_patch(&level->world, link->patch);
    const AzFace *face = az_world_face(&level->world, link->face);
    AzPolygon polygon = az_world_polygon(&level->world, link->patch);
    AzLabel name = az_patch_label(level, link->patch);
    size_t length = strlen(name.text);
    for (int i = 0; i < polygon.count && face->outer; i++) {
        AzSegment edge = az_polygon_edge(patch->k, polygon, i, false);
        if (az_distance(patch->k, az_segment_nearest(patch->k, &edge, face->segment.frame.p),
                        face->segment.frame.p) < ON_EDGE) {
            snprintf(name.text + length, sizeof name.text - length, ".%d", i);
            return name;
        }
    }
    snprintf(name.text + length, sizeof name.text - length, " link %d",
             link->face - patch->first_face);
    return name;
}

// A patch's links are its first faces.
static int count_links(const AzWorld *world, const AzPatch *patch)
{
    int count = 0;
    while (count < patch->face_count &&
           az_world_face(world, patch->first_face + count)->link != AZ_NONE) {
        count++;
    }
    return count;
}

static AzPhrase describe_link(const Overlay *overlay, const AzPatch *patch, int index)
{
    const AzLevel *level = overlay->level;
    const AzWords *words = overlay->ui->words;
    const AzWorld *world = &level->world;
    const AzLink *link =
        az_world_link(world, az_world_face(world, patch->first_face + index)->link);
    AzPhrase line;
    snprintf(line.text, sizeof line.text, "%s → %s%.80s%.80s", link_label(level, link).text,
             link_label(level, az_world_link(world, link->partner)).text,
             link->mirror ? az_phrase(", {}", az_word(words, "inspector", "mirror")).text : "",
             link->ratio != 1 ? az_phrase(", {}", az_word(words, "inspector", "resize")).text : "");
    return line;
}

// Where each link of the patch leads, in columns from the top right that end above `bottom`. If
// even the whole window cannot hold them, a line at the top says how many are left out.
static void list_links(const Overlay *overlay, const AzPatch *patch, double bottom)
{
    AzTextStyle style = {
        .size = LIST_TEXT * overlay->scale, .color = LINK_COLOR, .align = AZ_ALIGN_RIGHT};
    double line = az_canvas_text_height(overlay->ui->canvas, overlay->view->width, "0", style);
    double top = LIST_TOP * overlay->scale;
    double gap = LIST_COLUMN_GAP * overlay->scale;
    double edge = overlay->view->width - LIST_MARGIN * overlay->scale;
    double right = edge;
    int rows = (int)az_max(1, (bottom - top) / line);
    int count = count_links(&overlay->level->world, patch);
    for (int first = 0; first < count; first += rows) {
        int end = (int)az_min(first + rows, count);
        double width = 0;
        for (int i = first; i < end; i++) {
            width = az_max(width,
                           az_canvas_text_width(overlay->ui->canvas,
                                                describe_link(overlay, patch, i).text, style.size));
        }
        if (first > 0 && width > right) {
            AzPhrase more =
                az_number_phrase(az_word(overlay->ui->words, "inspector", "more"), count - first);
            az_canvas_text(overlay->ui->canvas, (AzRect){0, top - line, edge, line}, more.text,
                           style);
            return;
        }
        if (right - width < overlay->view->centre.x + overlay->view->disc && count > rows / 2) {
            // A long column reaches over the disc, against which it could not be read.
            az_canvas_box(overlay->ui->canvas,
                          (AzRect){right - width - gap / 2, top, width + gap, (end - first) * line},
                          0, az_color_faded(AZ_INK, 0.9));
        }
        for (int i = first; i < end; i++) {
            AzPhrase link = describe_link(overlay, patch, i);
            double y = top + (i - first) * line;
            az_canvas_text(overlay->ui->canvas, (AzRect){0, y, right, line}, link.text, style);
            az_widget_log_add(overlay->ui->log, link.text, (AzRect){right - width, y, width, line});
        }
        right -= width + gap;
    }
}

// The outline that each moving or solid body collides with, wherever the near pieces show it.
static void outline_bodies(const Overlay *overlay, const AzGame *game, const AzScene *scene,
                           const AzPiece *piece)
{
    const AzPresences *presences = &scene->contents.objects;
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
                az_canvas_line(overlay->ui->canvas, at, at, 3 * overlay->scale,
                               object->body == AZ_BODY_PASS ? AZ_WHITE : SOLID_BODY_COLOR);
            }
        }
    }
}

static void follow_pointer(AzInspector *inspector, const AzGame *game, const AzView *view,
                           AzVec2 pointer)
{
    AzVec2 offset = az_view_offset(view, pointer);
    AzPose pose = az_game_pose(game, game->stage.state.eye, view->lag);
    bool on_floor =
        az_length2(offset) <= view->radius && !az_walk(&game->level->world, &pose,
                                                       (AzWalkDesc){.direction = az_unit2(offset),
                                                                    .length = az_length2(offset),
                                                                    .blocks = AZ_BLOCKS_SIGHT})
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

// Returns the height on the screen at which it starts.
static double draw_panel(const Overlay *overlay, const AzScene *scene)
{
    const AzInspector *inspector = overlay->inspector;
    const AzView *view = overlay->view;
    int layers = 0;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        layers = (int)az_max(layers, piece->layer + 1);
    }
    const AzWords *words = overlay->ui->words;
    const char *prompt = inspector->copied ? "copied" : "copy";
    char text[1024];
    snprintf(
        text, sizeof text, "%.300s%s%.100s\n%.100s, %.100s, %.100s",
        inspector->address ? inspector->address : "", inspector->address ? "\n" : "",
        az_word(words, "inspector", inspector->address ? prompt : "point"),
        az_tenths_phrase(words, az_word(words, "inspector", "frame"), inspector->frame_ms).text,
        az_number_phrase(az_word(words, "inspector", "nodes"), scene->sight.node_count).text,
        az_number_phrase(az_word(words, "inspector", "depth"), layers).text);
    AzTextStyle style = {PANEL_TEXT * overlay->scale, AZ_BONE, AZ_ALIGN_RIGHT, 6};
    double pad = PANEL_PADDING * overlay->scale;
    double width = PANEL_WIDTH * overlay->scale;
    double height = az_canvas_text_height(overlay->ui->canvas, width, text, style);
    AzRect area = {view->width - width - 2 * pad, view->height - height - 2 * pad, width, height};
    az_canvas_box(overlay->ui->canvas,
                  (AzRect){area.x - pad, area.y - pad, width + 2 * pad, height + 2 * pad}, pad / 2,
                  az_color_faded(AZ_INK, 0.9));
    az_canvas_text(overlay->ui->canvas, area, text, style);
    return area.y - pad;
}

void az_inspector_draw(AzInspector *inspector, const AzUi *ui, const AzGame *game,
                       const AzScene *scene)
{
    const AzView *view = &scene->view;
    Overlay overlay = {inspector, ui, game->level, view,
                       az_layout_scale((AzWindowSize){view->width, view->height}, 1)};
    for (int i = 0; i < scene->sight.pieces.count && i < OUTLINED_PIECES; i++) {
        outline_bodies(&overlay, game, scene, &scene->sight.pieces.items[i]);
    }
    AzLabels labels = {ui->canvas, game->level, scene, overlay.scale};
    az_label_cones(&labels);
    az_label_patches(&labels);
    follow_pointer(inspector, game, view, ui->pointer);
    double panel_top = draw_panel(&overlay, scene);
    AzPatchId patch = az_stage_object(&game->stage, game->stage.state.eye)->pose.patch;
    list_links(&overlay, az_world_patch(&game->level->world, patch), panel_top);
}

void az_inspector_release(AzInspector *inspector)
{
    free(inspector->address);
}
