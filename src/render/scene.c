#include "render/scene.h"

#include "objects/draw.h"
#include "render/features.h"

/// The tolerance is how far anything may be out of place, in pixels. A plain picture is for
/// measuring, so it is exact rather than quick.
#define TOLERANCE 0.25
#define NODES_FOR_EACH_PIXEL 20 ///< Of the disc's radius.
#define FEWEST_NODES 4000
#define MOST_NODES 30000
#define PLAIN_TOLERANCE 0.02
#define PLAIN_NODE_BUDGET 250000

/// One node may meet thousands of walls, so the tree's work is bounded too, and with it its memory.
#define MOST_EFFORT 1.5e6
#define PLAIN_MOST_EFFORT 6e6

/// With more strips of marks and strokes than this, the view ends early, as at the node budget.
#define MARKS_FOR_EACH_NODE 5

/// The view also ends early once this many lines and marks have been tried against pieces.
#define MOST_MARKS_TRIED 5000000

/// Where hyperbolic distance squeezes a seam to less than this, its stitches would be too fine.
#define FAINTEST_STITCHED 0.3

#define STITCH_HALF_WIDTH 0.055

/// Each face works out its pillar's centre for itself, to within this.
#define SAME_PILLAR 1e-3

enum {
    HALO_CHORDS = 24
};

static void add_stitches(const AzStrokeContext *context, const AzStage *stage)
{
    const AzPiece *piece = context->piece;
    const AzFace *face = az_piece_exit(piece, context->world);
    const AzLink *link =
        face && face->link != AZ_NONE ? az_world_link(context->world, face->link) : NULL;
    if (!link || link->quiet) {
        return;
    }
    double clarity = piece->fan.k < 0 && piece->layer > 0 && link->tags == 0
                         ? az_exit_magnification(piece, context->world) / FAINTEST_STITCHED - 1
                         : 1;
    if (clarity <= 0) {
        return;
    }
    AzNib nib = {STITCH_HALF_WIDTH,
                 az_color_faded(AZ_INK, az_min(clarity, 1) * (link->mirror ? 0.5 : 0.3)),
                 link->mirror ? AZ_LINE_CROSSED : AZ_LINE_STITCHED};
    AzLine line = {piece->patch, face->segment.left, face->segment.right, nib, 0};
    if (link->tags != 0) {
        AzLinkLook look = az_stage_link_look(stage, link);
        if (look.band.half_width > 0) {
            az_add_line(context, &(AzLine){line.patch, line.from, line.to, look.band, 0});
        }
        if (look.stitch_opacity > 0) {
            line.nib.color = az_color_faded(AZ_INK, look.stitch_opacity);
        }
    }
    az_add_line(context, &line);
}

static void add_lines(AzScene *scene, const AzGame *game, const AzPieceGroup *group,
                      const AzPatchList *list)
{
    AzStrokeContext context = {&scene->lines, &game->level->world, NULL, &scene->view};
    const AzPiece *end = group->pieces + group->count;
    for (context.piece = group->pieces; context.piece < end; context.piece++) {
        add_stitches(&context, &game->stage);
    }
    for (int i = 0; i < list->line_count; i++) {
        const AzLine *line = &scene->contents.lines.items[list->first_line + i];
        if (group->count == 1 || az_line_may_show(&group->whole.fan, line)) {
            for (context.piece = group->pieces; context.piece < end; context.piece++) {
                az_add_line(&context, line);
            }
        }
    }
}

static void add_mark(AzScene *scene, const AzWorld *world, const AzPiece *piece, const AzMark *mark)
{
    int before = scene->marks.count;
    az_add_mark(&scene->marks, &scene->quads, world, piece, mark, &scene->view);
    if (scene->marks.count > before && mark->tone.alpha > 0 && !scene->view.plain) {
        az_add_speck(&(AzStrokeContext){&scene->lines, world, piece, &scene->view},
                     mark->sector.frame.p, mark->half_width * mark->sector.size, mark->tone);
    }
}

static void add_marks(AzScene *scene, const AzWorld *world, const AzPieceGroup *group,
                      const AzPatchList *list)
{
    for (int i = 0; i < list->mark_count; i++) {
        const AzMark *mark = &scene->contents.marks.items[list->first_mark + i];
        double farthest = group->count > 1 ? az_mark_farthest(&group->whole, mark) : AZ_FAR;
        if (group->count > 1 && farthest > 0 && farthest <= group->clear) {
            add_mark(scene, world, &group->whole, mark);
            continue;
        }
        for (int j = 0; j < group->count && farthest > 0; j++) {
            add_mark(scene, world, &group->pieces[j], mark);
        }
    }
}

static const AzPillar *pillar_of(const AzWorld *world, const AzPiece *piece)
{
    const AzFace *exit = az_piece_exit(piece, world);
    return exit && exit->pillar != AZ_NONE ? &world->pillars.items[exit->pillar] : NULL;
}

// A pillar has many faces. The pieces that end on them one after another get one top between them.
static void add_pillars(AzScene *scene, const AzWorld *world)
{
    const AzSight *sight = &scene->sight;
    for (int i = 0, count; i < sight->pieces.count; i += count) {
        const AzPiece *piece = &sight->pieces.items[i];
        const AzPillar *pillar = pillar_of(world, piece);
        for (count = 1; pillar && piece->node_fan != AZ_NONE && i + count < sight->pieces.count &&
                        piece[count].node_fan == piece->node_fan;
             count++) {
            const AzPillar *next = pillar_of(world, &piece[count]);
            if (!next || az_distance(piece->fan.k, next->centre, pillar->centre) > SAME_PILLAR) {
                break;
            }
        }
        if (pillar && piece->extent.low < scene->reach) {
            AzPiece whole = count > 1 ? az_sight_join(sight, i, count, world) : *piece;
            az_add_pillar(&scene->marks, &scene->quads, world, &whole, pillar, &scene->view);
        }
    }
}

// What belongs to the real player, and not to their images: a halo, and the gazes that meet them.
static void add_halo_and_gazes(AzScene *scene, const AzGame *game)
{
    const AzView *view = &scene->view;
    if (view->eye || game->stage.state.eye != game->level->player) {
        return;
    }
    double weight = az_max(0.7, view->disc / 420);
    AZ_EACH (const AzGaze, gaze, scene->contents.gui.gazes) {
        AzVec2 end =
            az_scale2(az_unit2(gaze->offset), az_view_pixels(view, az_length2(gaze->offset)));
        double half = (gaze->wanted ? 2 : 1.1) * weight;
        az_add_stroke(&scene->lines, (AzVec2){0, 0}, end, (AzRange){half, half},
                      gaze->wanted ? AZ_GOLD : az_tag_color(AZ_TAG_RED),
                      gaze->wanted ? AZ_LINE_EDGED : AZ_LINE_SOLID);
    }
    double radius =
        az_view_pixels(view, az_stage_object(&game->stage, game->level->player)->radius) +
        2.5 * weight;
    for (int i = 0; i < HALO_CHORDS; i++) {
        az_add_stroke(&scene->lines, az_scale2(az_bearing(360.0 * i / HALO_CHORDS - 1), radius),
                      az_scale2(az_bearing(360.0 * (i + 1) / HALO_CHORDS + 1), radius),
                      (AzRange){3 * weight, 3 * weight}, AZ_CREAM, AZ_LINE_EDGED);
    }
}

static void add_unseen(AzScene *scene, const AzWorld *world)
{
    az_occluders_find(&scene->occluders, world, &scene->sight, &scene->view);
    az_add_shadows(&scene->overlay, &scene->occluders, &scene->view);
    az_backdrop_cover(&scene->backdrop, &scene->occluders, &scene->view);
}

// On flat floors nothing is squeezed, unless a projection does it.
static void add_icons(AzScene *scene, const AzStage *stage)
{
    if (scene->features & AZ_FEATURE_CURVED || scene->view.projection_scale > 0) {
        az_piece_images_find(&scene->images, &scene->sight, stage, &scene->contents.objects);
        az_icons_choose(&scene->icons, &scene->images, stage, &scene->view, az_scene_rim(scene));
    }
}

void az_scene_update_contents(AzScene *scene, const AzGame *game, const AzView *view)
{
    scene->contents.joins_sectors = true;
    az_patch_contents_update(&scene->contents, game, view);
}

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view)
{
    const AzWorld *world = &game->level->world;
    AzSightDesc desc = {
        .eye = view->eye ? *view->eye : az_game_pose(game, game->stage.state.eye, view->lag),
        .radius = view->radius,
        .tolerance = (view->plain ? PLAIN_TOLERANCE : TOLERANCE) * view->radius / view->disc,
        .budget = view->plain
                      ? PLAIN_NODE_BUDGET
                      : (int)az_clamp(NODES_FOR_EACH_PIXEL * view->disc, FEWEST_NODES, MOST_NODES),
        .most_effort = view->plain ? PLAIN_MOST_EFFORT : MOST_EFFORT,
    };
    scene->view = *view;
    if (scene->features == 0) {
        scene->features = az_level_features(game->level);
    }
    az_sight_build(&scene->sight, world, &desc);
    az_scene_update_contents(scene, game, view);
    scene->reach = scene->sight.reach;
    scene->lines.count = scene->marks.count = scene->overlay.count = 0;
    scene->backdrop.count = scene->icons.count = 0;
    int tried = 0;
    AzPieceGroup group;
    for (int i = 0; i < scene->sight.pieces.count; i += group.count) {
        const AzPiece *piece = &scene->sight.pieces.items[i];
        az_piece_group_gather(&group, &scene->sight, world, i, view);
        if (group.smooth && !(scene->features & AZ_FEATURE_ROUND_WALLS)) {
            group.smooth = false;
            group.count = 1;
        }
        bool crowded =
            scene->marks.count + scene->lines.count > MARKS_FOR_EACH_NODE * desc.budget &&
            piece->layer > 0;
        if (crowded || tried > MOST_MARKS_TRIED) {
            scene->reach = az_min(scene->reach, piece->extent.low);
            continue;
        }
        const AzPatchList *list = az_patch_contents_of(&scene->contents, game, piece->patch);
        az_add_floors(&scene->floors, &scene->quads, world, &group, &list->floor, view);
        if (!view->plain) {
            add_lines(scene, game, &group, list);
        }
        add_marks(scene, world, &group, list);
        tried += group.count * (list->line_count + list->mark_count);
    }
    az_floors_sort(&scene->floors);
    if (!view->plain) {
        add_pillars(scene, world);
        add_halo_and_gazes(scene, game);
        add_unseen(scene, world);
        add_icons(scene, &game->stage);
    }
}

void az_scene_transfer(AzMessage *message, AzScene *scene)
{
    AZ_TRANSFER(message, scene->view);
    AZ_TRANSFER(message, scene->reach);
    AZ_TRANSFER(message, scene->features);
    AZ_TRANSFER_ARRAY(message, scene->floors.strips);
    AZ_TRANSFER(message, scene->floors.layer_count);
    AZ_TRANSFER(message, scene->floors.layer_starts);
    AZ_TRANSFER_ARRAY(message, scene->lines);
    AZ_TRANSFER_ARRAY(message, scene->marks);
    AZ_TRANSFER_ARRAY(message, scene->overlay);
    AZ_TRANSFER_ARRAY(message, scene->backdrop);
    AZ_TRANSFER_ARRAY(message, scene->icons);
}

void az_scene_release(AzScene *scene)
{
    az_sight_release(&scene->sight);
    az_patch_contents_release(&scene->contents);
    az_floors_release(&scene->floors);
    AZ_RELEASE(scene->lines);
    AZ_RELEASE(scene->marks);
    AZ_RELEASE(scene->overlay);
    AZ_RELEASE(scene->backdrop);
    AZ_RELEASE(scene->icons);
    az_piece_images_release(&scene->images);
    AZ_RELEASE(scene->quads);
    AZ_RELEASE(scene->occluders);
    scene->features = 0;
}
