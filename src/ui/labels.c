#include "ui/labels.h"

#include "sight/locate.h"
#include "world/corner.h"

#include <stdio.h>

/// Only the nearest pieces get labels; beyond them there is no room.
#define LABELLED_PIECES 80

/// An edge's label stands this far in from it, in the eye's units.
#define EDGE_INSET 0.2

/// Edges of a patch with more corners than this are parts of a curve, and go unlabelled.
#define MOST_LABELLED_CORNERS 24

/// In the interface's units.
#define LABEL_TEXT 12
#define LABEL_ROUNDING 4
#define LABEL_DROP 26

/// Nothing is labelled beyond this share of the view's radius, where the rim fades.
#define LABELLED_SHARE 0.9

/// A corner lies on the very side of the pieces that show it, so they are widened by this much.
#define PIECE_SLACK 1e-6

AzLabel az_patch_label(const AzLevel *level, AzPatchId patch)
{
    const AzPatch *patches = level->world.patches.items;
    int space = patches[patch].space;
    AzPatchId home = space != AZ_NONE ? level->spaces.items[space].first_patch : patch;
    AzLabel label = {0};
    int length = patches[home].name != AZ_NONE
                     ? snprintf(label.text, sizeof label.text, "%.60s",
                                level->patch_names.items[patches[home].name])
                     : snprintf(label.text, sizeof label.text, space != AZ_NONE ? "space %d" : "%d",
                                space != AZ_NONE ? space : home);
    if (space != AZ_NONE && level->spaces.items[space].patch_count > 1) {
        snprintf(label.text + length, sizeof label.text - (size_t)length, " #%d", patch - home);
    }
    return label;
}

bool az_scene_locate(const AzScene *scene, const AzWorld *world, const AzPiece *piece, AzVec3 point,
                     AzVec2 *out)
{
    AzSighting images[2];
    if (az_piece_locate(piece, world, point, PIECE_SLACK, images) == 0) {
        return false;
    }
    *out = az_view_point(&scene->view,
                         az_scale2(az_fan_direction(&piece->fan, images[0].u), images[0].distance));
    return true;
}

static bool locate(const AzLabels *labels, const AzPiece *piece, AzVec3 point, AzVec2 *out)
{
    const AzView *view = &labels->scene->view;
    return az_scene_locate(labels->scene, &labels->level->world, piece, point, out) &&
           az_length2(az_view_offset(view, *out)) < LABELLED_SHARE * view->radius;
}

// Draws a label unless it would cover an earlier one.
static void add_label(AzLabels *labels, AzVec2 at, const char *text, AzColor color)
{
    AzTextStyle style = {
        .size = LABEL_TEXT * labels->scale, .color = color, .align = AZ_ALIGN_CENTRE};
    AzVec2 size = {az_canvas_text_width(labels->canvas, text, style.size) + style.size,
                   1.45 * style.size};
    AzRect rect = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
    for (const AzRect *taken = labels->taken; taken < labels->taken + labels->count; taken++) {
        if (az_rects_overlap(rect, *taken)) {
            return;
        }
    }
    if (labels->count < AZ_MOST_LABELS) {
        labels->taken[labels->count++] = rect;
        az_canvas_box(labels->canvas, rect, LABEL_ROUNDING * labels->scale,
                      az_color_faded(AZ_INK, 0.85));
        rect.y += 0.1 * style.size;
        az_canvas_text(labels->canvas, rect, text, style);
    }
}

static bool locate_before(const AzLabels *labels, const AzPiece *piece, const AzSegment *segment,
                          double inset, AzVec2 *out)
{
    return locate(labels, piece,
                  az_frame_advance(piece->fan.k, segment->frame, -inset * piece->fan.size).p, out);
}

static void label_cones(AzLabels *labels, const AzPiece *piece)
{
    const AzWorld *world = &labels->level->world;
    const AzPatch *patch = az_world_patch(world, piece->patch);
    for (int end = 2 * patch->first_face; end < 2 * (patch->first_face + patch->face_count) &&
                                          az_world_face(world, end / 2)->link != AZ_NONE;
         end++) {
        // A pillar hides its cone point, so the piece is extended through walls to find that.
        AzPiece open = *piece;
        AzVec3 point = az_world_end(world, end);
        open.extent.high = labels->scene->view.radius;
        open.exit = piece->exit != AZ_NONE && az_world_face(world, piece->exit)->wall ? end / 2
                                                                                      : piece->exit;
        AzVec2 at;
        if (locate(labels, &open, point, &at)) {
            AzCorner corner = az_corner(world, (AzSite){piece->patch, point}, NULL);
            char text[32];
            snprintf(text, sizeof text, "%.4g°", corner.degrees);
            if (az_corner_is_cone(corner)) {
                add_label(labels, at, text, AZ_CORAL);
            }
        }
    }
}

static void label_patch(AzLabels *labels, const AzPiece *piece)
{
    AzPolygon polygon = az_world_polygon(&labels->level->world, piece->patch);
    double k = piece->fan.k;
    bool clockwise = az_polygon_is_clockwise(polygon);
    AzVec3 sum = {0, 0, 0};
    AzVec2 at;
    for (int i = 0; i < polygon.count; i++) {
        sum = az_add(sum, polygon.corners[i]);
        AzSegment edge = az_polygon_edge(k, polygon, i, clockwise);
        if (polygon.count <= MOST_LABELLED_CORNERS && piece->layer <= 1 &&
            locate_before(labels, piece, &edge, EDGE_INSET, &at)) {
            char text[16];
            snprintf(text, sizeof text, "%d", i);
            add_label(labels, at, text, AZ_BONE);
        }
    }
    const AzWorld *world = &labels->level->world;
    const AzPatch *patch = az_world_patch(world, piece->patch);
    for (int i = 0; i < patch->face_count && piece->layer == 0; i++) {
        const AzFace *face = az_world_face(world, patch->first_face + i);
        if (face->link != AZ_NONE && !face->outer &&
            locate_before(labels, piece, &face->segment, EDGE_INSET, &at)) {
            char text[24];
            snprintf(text, sizeof text, "link %d", i);
            add_label(labels, at, text, AZ_BONE);
        }
    }
    // A little above the middle, where the player so often stands.
    AzFrame middle = az_frame_at(k, az_point_normalize(k, sum));
    if (locate(labels, piece, az_frame_move(k, middle, (AzVec2){0.013, 0.33}).p, &at)) {
        add_label(labels, at, az_patch_label(labels->level, piece->patch).text, AZ_GOLD);
    }
}

void az_label_pose(AzLabels *labels, const AzPose *pose, const char *text, AzColor color)
{
    AZ_EACH (const AzPiece, piece, labels->scene->sight.pieces) {
        AzVec2 at;
        if (piece->patch == pose->patch && locate(labels, piece, pose->frame.p, &at)) {
            add_label(labels, (AzVec2){at.x, at.y + LABEL_DROP * labels->scale}, text, color);
            return;
        }
    }
}

void az_label_cones(AzLabels *labels)
{
    for (int i = 0; i < labels->scene->sight.pieces.count && i < LABELLED_PIECES; i++) {
        label_cones(labels, &labels->scene->sight.pieces.items[i]);
    }
}

void az_label_patches(AzLabels *labels)
{
    for (int i = 0; i < labels->scene->sight.pieces.count && i < LABELLED_PIECES; i++) {
        label_patch(labels, &labels->scene->sight.pieces.items[i]);
    }
}
