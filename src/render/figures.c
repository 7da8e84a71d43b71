#include "render/figures.h"

#include "base/sort.h"
#include "game/tick.h"
#include "world/colors.h"

#define GLASS_HALF_WIDTH 0.04
#define PAINT_HALF_WIDTH 0.03

/// From the lowest up. A plain picture has all its objects at one height.
enum {
    STILL_ON_FLOOR,
    SKETCHED_BAR,
    STILL,
    SKETCHED_DOT,
    MOVING,
    DRIVEN
};

typedef struct AzLayered {
    int height;
    const AzPresence *presence;
} AzLayered;

static bool is_plain_disc(const AzFigures *figures, const AzObject *object)
{
    return figures->plain && object->look.color.alpha > 0;
}

static void file_disc(AzFigures *figures, AzPresences *presences, const AzWorld *world, int owner,
                      const AzPose *pose, double radius)
{
    az_spread(&figures->spread, world, pose, radius, AZ_BLOCKS_SIGHT);
    AZ_EACH (const AzSector, sector, figures->spread.sectors) {
        az_presences_add(presences, owner, sector, sector->patch);
    }
}

static void file_object(AzFigures *figures, const AzGame *game, int id, double lag)
{
    const AzLevel *level = game->level;
    const AzObject *object = az_stage_object(&game->stage, id);
    az_presences_remove(&figures->objects, id);
    if (!object->exists || object->shape == AZ_SHAPE_SEGMENT) {
        return;
    }
    AzPose pose = az_game_pose(game, id, lag);
    double reach = object->radius;
    if (object->look.side > 0 && !is_plain_disc(figures, object)) {
        double k = level->world.patches.items[pose.patch].k;
        reach = az_square_reach(k * pose.size * pose.size, object->look.side / 2);
    } else if (object->look.mesh != AZ_NONE && !is_plain_disc(figures, object)) {
        reach = level->meshes.items[object->look.mesh].reach;
    }
    file_disc(figures, &figures->objects, &level->world, id, &pose, reach);
}

static void file_objects(AzFigures *figures, const AzGame *game, const AzView *view)
{
    const AzStage *stage = &game->stage;
    if (figures->filed && figures->revision == stage->revision && figures->plain == view->plain) {
        AZ_EACH (const int, id, figures->movers) {
            az_presences_remove(&figures->objects, *id);
        }
        AZ_EACH (const int, id, stage->movers) {
            file_object(figures, game, *id, view->lag);
        }
    } else {
        figures->filed = true;
        figures->revision = stage->revision;
        figures->plain = view->plain;
        az_presences_clear(&figures->objects);
        for (int id = 0; id < stage->state.objects.count; id++) {
            file_object(figures, game, id, view->lag);
        }
    }
    AZ_ASSIGN(figures->movers, stage->movers);
}

static AzSector whole_sector(const AzPose *pose)
{
    return (AzSector){pose->patch, pose->frame, pose->size, .entry = AZ_NONE, .exit = AZ_NONE};
}

static void file_sketches(AzFigures *figures, const AzGame *game)
{
    for (int i = 0; i < figures->gui.sketches.count; i++) {
        az_presences_remove(&figures->sketches, i);
    }
    az_stage_draw(&game->stage, &figures->gui);
    for (int i = 0; i < figures->gui.sketches.count && !figures->plain; i++) {
        const AzSketch *sketch = &figures->gui.sketches.items[i];
        if (sketch->half_length > 0) {
            AzSector sector = whole_sector(&sketch->pose);
            az_presences_add(&figures->sketches, i, &sector, sector.patch);
        } else {
            file_disc(figures, &figures->sketches, &game->level->world, i, &sketch->pose,
                      sketch->half_width);
        }
    }
}

void az_figures_update(AzFigures *figures, const AzGame *game, const AzView *view)
{
    file_objects(figures, game, view);
    file_sketches(figures, game);
    while (figures->lists.count < game->level->world.patches.count) {
        AZ_PUSH(figures->lists, (AzMarkList){AZ_NONE, 0});
    }
    AZ_EACH (const int, patch, figures->listed_patches) {
        figures->lists.items[*patch].first = AZ_NONE;
    }
    figures->listed_patches.count = figures->marks.count = 0;
}

static void add_mesh(AzFigures *figures, const AzLevel *level, int index, AzMark mark)
{
    const AzMesh *mesh = &level->meshes.items[index];
    mark.kind = AZ_MARK_TRIANGLE;
    for (int i = 0; i < mesh->count; i++) {
        mark.triangle = &level->triangles.items[mesh->first + i];
        AZ_PUSH(figures->marks, mark);
    }
}

static AzMark painted(const AzSector *sector, AzColor color, int texture, AzCrop crop)
{
    color = az_color_or(color, texture != AZ_NONE ? AZ_WHITE : AZ_STONE);
    return (AzMark){AZ_MARK_DISC, *sector, .color = color, .texture = texture, .crop = crop};
}

static void add_object(AzFigures *figures, const AzGame *game, const AzPresence *presence)
{
    const AzObject *object = az_stage_object(&game->stage, presence->owner);
    const AzLook *look = &object->look;
    bool plain = is_plain_disc(figures, object);
    AzMark mark =
        painted(&presence->sector, look->color, plain ? AZ_NONE : look->texture, look->crop);
    if (look->mesh != AZ_NONE && !plain) {
        add_mesh(figures, game->level, look->mesh, mark);
        return;
    }
    bool square = look->side > 0 && !plain;
    mark.kind = square ? AZ_MARK_SQUARE : AZ_MARK_DISC;
    mark.half_width = square ? look->side / 2 : object->radius;
    AZ_PUSH(figures->marks, mark);
}

static void add_sketch(AzFigures *figures, const AzPresence *presence)
{
    const AzSketch *sketch = &figures->gui.sketches.items[presence->owner];
    AzMarkKind kind = sketch->half_length > 0 ? AZ_MARK_BAR : AZ_MARK_DISC;
    AZ_PUSH(figures->marks,
            (AzMark){kind, presence->sector, sketch->half_width, sketch->half_length,
                     .color = sketch->color, .texture = AZ_NONE});
}

// The patch's own mesh, its painted lines and its glass.
static void add_fixtures(AzFigures *figures, const AzLevel *level, int index)
{
    const AzPatch *patch = &level->world.patches.items[index];
    const AzFloor *floor = &patch->floor;
    AzPose pose = az_pose_make(index, AZ_FRAME_ORIGIN);
    if (floor->mesh != AZ_NONE && !(figures->plain && floor->color.alpha > 0)) {
        AzSector sector = whole_sector(&pose);
        add_mesh(figures, level, floor->mesh,
                 painted(&sector, (AzColor){0}, floor->texture, floor->crop));
    }
    for (int i = patch->first_face; i < patch->first_face + patch->face_count && !figures->plain;
         i++) {
        const AzFace *face = &level->world.faces.items[i];
        pose.frame = face->segment.frame;
        if (face->paint.alpha > 0) {
            AZ_PUSH(figures->marks,
                    (AzMark){AZ_MARK_BAR, whole_sector(&pose), PAINT_HALF_WIDTH, face->segment.half,
                             .color = face->paint, .texture = AZ_NONE});
        } else if (face->blocks == AZ_BLOCKS_BODIES && i < face->reverse) {
            AZ_PUSH(figures->marks,
                    (AzMark){AZ_MARK_GLASS, whole_sector(&pose), GLASS_HALF_WIDTH,
                             face->segment.half, .color = AZ_GLASS, .texture = AZ_NONE});
        }
    }
}

static int height_of(const AzFigures *figures, const AzObject *object)
{
    if (figures->plain || object->body == AZ_BODY_NONE) {
        return STILL_ON_FLOOR;
    }
    if (object->material.mass == 0) {
        return STILL;
    }
    return object->material.driven ? DRIVEN : MOVING;
}

static int compare_layered(const void *left, const void *right)
{
    const AzLayered *a = left;
    const AzLayered *b = right;
    return a->height != b->height ? a->height - b->height : a->presence->owner - b->presence->owner;
}

static void layer_presences(AzFigures *figures, const AzGame *game, int patch)
{
    figures->layered.count = 0;
    for (const AzPresence *presence = az_presences_first(&figures->objects, patch); presence;
         presence = az_presences_next(&figures->objects, presence)) {
        int height = height_of(figures, az_stage_object(&game->stage, presence->owner));
        AZ_PUSH(figures->layered, (AzLayered){height, presence});
    }
    for (const AzPresence *presence = az_presences_first(&figures->sketches, patch); presence;
         presence = az_presences_next(&figures->sketches, presence)) {
        bool bar = figures->gui.sketches.items[presence->owner].half_length > 0;
        AZ_PUSH(figures->layered, (AzLayered){bar ? SKETCHED_BAR : SKETCHED_DOT, presence});
    }
    az_sort(figures->layered.items, figures->layered.count, sizeof(AzLayered), compare_layered);
}

AzMarkList az_figures_in(AzFigures *figures, const AzGame *game, int patch)
{
    AzMarkList *list = &figures->lists.items[patch];
    if (list->first != AZ_NONE) {
        return *list;
    }
    list->first = figures->marks.count;
    add_fixtures(figures, game->level, patch);
    layer_presences(figures, game, patch);
    AZ_EACH (const AzLayered, layered, figures->layered) {
        if (layered->height == SKETCHED_BAR || layered->height == SKETCHED_DOT) {
            add_sketch(figures, layered->presence);
        } else {
            add_object(figures, game, layered->presence);
        }
    }
    list->count = figures->marks.count - list->first;
    AZ_PUSH(figures->listed_patches, patch);
    return *list;
}

void az_figures_release(AzFigures *figures)
{
    AZ_RELEASE(figures->gui.sketches);
    AZ_RELEASE(figures->marks);
    az_presences_release(&figures->objects);
    az_presences_release(&figures->sketches);
    AZ_RELEASE(figures->movers);
    az_spread_release(&figures->spread);
    AZ_RELEASE(figures->layered);
    AZ_RELEASE(figures->lists);
    AZ_RELEASE(figures->listed_patches);
    figures->filed = false;
}
