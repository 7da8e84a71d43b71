#include "render/scene.h"

#include "base/sort.h"
#include "render/palette.h"

/// How far anything may be out of place, in pixels, and the most nodes in the tree. A plain picture
/// is for measuring, so it is given the time that it takes.
#define TOLERANCE 0.25
#define NODE_BUDGET 20000
#define PLAIN_TOLERANCE 0.02
#define PLAIN_NODE_BUDGET 250000

#define GLASS_HALF_WIDTH 0.04

typedef struct AzLayered {
    int height, owner;
    AzMark mark;
} AzLayered;

/// A patch's slice of `layered`, made when the patch is first seen in a frame.
typedef struct AzPatchMarks {
    bool listed;
    int first, count;
} AzPatchMarks;

static bool is_plain_disc(const AzObject *object, const AzView *view)
{
    return view->plain && object->look.color.alpha > 0;
}

static void file_object(AzScene *scene, const AzGame *game, int id)
{
    const AzWorld *world = &game->level->world;
    const AzObject *object = &game->stage.objects.items[id];
    AzPose pose = az_game_pose(game, id, scene->view.lag);
    double reach = object->radius;
    if (object->look.side > 0 && !is_plain_disc(object, &scene->view)) {
        double k = world->patches.items[pose.patch].k;
        reach = az_square_reach(k * pose.size * pose.size, object->look.side / 2);
    }
    az_presences_remove(&scene->presences, id);
    az_spread(&scene->spread, world, &pose, reach, AZ_BLOCKS_SIGHT);
    AZ_EACH (const AzSector, sector, scene->spread.sectors) {
        az_presences_add(&scene->presences, id, sector, sector->patch);
    }
}

static void file_objects(AzScene *scene, const AzGame *game)
{
    if (scene->filed) {
        AZ_EACH (const int, id, game->movers) {
            file_object(scene, game, *id);
        }
        return;
    }
    az_presences_clear(&scene->presences);
    for (int id = 0; id < game->stage.objects.count; id++) {
        file_object(scene, game, id);
    }
    scene->filed = true;
}

static AzLayered layer_object(const AzObject *object, const AzPresence *presence,
                              const AzView *view)
{
    const AzLook *look = &object->look;
    double size = presence->sector.size;
    AzMark mark = {AZ_MARK_DISC, &presence->sector, object->radius * size, 0, look->color, AZ_NONE};
    if (!is_plain_disc(object, view)) {
        mark.texture = look->texture;
        mark.color = az_color_or(look->color, look->texture != AZ_NONE ? AZ_WHITE : AZ_STONE);
        mark.kind = look->side > 0 ? AZ_MARK_SQUARE : AZ_MARK_DISC;
        mark.half_width = look->side > 0 ? look->side / 2 * size : mark.half_width;
    }
    // What moves is drawn over what stays, and the player over all.
    int height = view->plain ? 0 : (object->material.mass > 0) + object->material.driven;
    return (AzLayered){height, presence->owner, mark};
}

static int compare_layered(const void *left, const void *right)
{
    const AzLayered *a = left;
    const AzLayered *b = right;
    return a->height != b->height ? a->height - b->height : a->owner - b->owner;
}

static AzPatchMarks marks_in(AzScene *scene, const AzGame *game, int patch)
{
    while (scene->patch_marks.count <= patch) {
        AZ_PUSH(scene->patch_marks, (AzPatchMarks){0});
    }
    AzPatchMarks *marks = &scene->patch_marks.items[patch];
    if (marks->listed) {
        return *marks;
    }
    int first = scene->layered.count;
    for (const AzPresence *presence = az_presences_first(&scene->presences, patch); presence;
         presence = az_presences_next(&scene->presences, presence)) {
        const AzObject *object = &game->stage.objects.items[presence->owner];
        AZ_PUSH(scene->layered, layer_object(object, presence, &scene->view));
    }
    *marks = (AzPatchMarks){true, first, scene->layered.count - first};
    if (marks->count > 1) {
        az_sort(scene->layered.items + first, marks->count, sizeof(AzLayered), compare_layered);
    }
    AZ_PUSH(scene->seen_patches, patch);
    return *marks;
}

static void add_glass(AzScene *scene, const AzWorld *world, const AzPiece *piece)
{
    const AzPatch *patch = &world->patches.items[piece->patch];
    // A patch's walls are its last faces, each followed by its reverse.
    for (int i = patch->first_face + patch->face_count - 2;
         i >= patch->first_face && world->faces.items[i].wall; i -= 2) {
        const AzFace *face = &world->faces.items[i];
        if (face->blocks == AZ_BLOCKS_BODIES) {
            AzSector sector = {piece->patch, face->segment.frame, 1, .entry = AZ_NONE,
                               .exit = AZ_NONE};
            AzMark mark = {AZ_MARK_GLASS,      &sector,  GLASS_HALF_WIDTH,
                           face->segment.half, AZ_GLASS, AZ_NONE};
            az_add_mark(&scene->marks, &scene->quads, world, piece, &mark, &scene->view);
        }
    }
}

void az_scene_build(AzScene *scene, const AzGame *game, const AzView *view)
{
    const AzWorld *world = &game->level->world;
    scene->filed &= scene->view.plain == view->plain;
    scene->view = *view;
    file_objects(scene, game);
    az_sight_build(
        &scene->sight, world,
        &(AzSightDesc){
            .eye = az_game_pose(game, game->level->eye, view->lag),
            .radius = view->radius,
            .tolerance = (view->plain ? PLAIN_TOLERANCE : TOLERANCE) * az_view_pixel(view),
            .budget = view->plain ? PLAIN_NODE_BUDGET : NODE_BUDGET,
        });

    AZ_EACH (const int, patch, scene->seen_patches) {
        scene->patch_marks.items[*patch].listed = false;
    }
    scene->floors.count = scene->marks.count = scene->layered.count = scene->seen_patches.count = 0;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        az_add_floor(&scene->floors, &scene->quads, world, piece, view);
        if (!view->plain) {
            add_glass(scene, world, piece);
        }
        AzPatchMarks marks = marks_in(scene, game, piece->patch);
        for (int i = marks.first; i < marks.first + marks.count; i++) {
            az_add_mark(&scene->marks, &scene->quads, world, piece, &scene->layered.items[i].mark,
                        view);
        }
    }
}

void az_scene_release(AzScene *scene)
{
    az_sight_release(&scene->sight);
    AZ_RELEASE(scene->floors);
    AZ_RELEASE(scene->marks);
    az_presences_release(&scene->presences);
    az_spread_release(&scene->spread);
    AZ_RELEASE(scene->quads);
    AZ_RELEASE(scene->layered);
    AZ_RELEASE(scene->patch_marks);
    AZ_RELEASE(scene->seen_patches);
    scene->filed = false;
}
