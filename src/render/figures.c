#include "render/figures.h"

#include "base/sort.h"
#include "objects/colors.h"
#include "objects/registry.h"
#include "objects/tick.h"

#define GLASS_HALF_WIDTH 0.05
#define PAINT_HALF_WIDTH 0.03

typedef struct AzLayered {
    AzLayer height;
    const AzPresence *presence;
} AzLayered;

static bool is_plain_disc(const AzFigures *figures, const AzObject *object)
{
    return figures->plain && object->look.color.alpha > 0;
}

static void file_disc(AzFigures *figures, AzPresences *presences, const AzWorld *world, int owner,
                      const AzPose *pose, double radius)
{
    figures->spread.under_pillars = !figures->plain; // It then has far fewer sectors.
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
        AZ_EACH (const int, id, stage->loads) {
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

static void file_gui(AzFigures *figures, const AzGame *game, const AzView *view)
{
    AzGui *gui = &figures->gui;
    for (int i = 0; i < gui->dots.count; i++) {
        az_presences_remove(&figures->dots, i);
    }
    AZ_EACH (const AzLine, line, gui->lines) {
        figures->line_heads.items[line->patch] = AZ_NONE;
    }
    gui->aim = view->aim;
    az_stage_draw(&game->stage, gui);
    az_footprints_draw(&figures->footprints, game, gui);
    if (view->extra) {
        AZ_EACH (const AzLine, line, view->extra->lines) {
            AZ_PUSH(gui->lines, *line);
        }
        AZ_EACH (const AzDot, dot, view->extra->dots) {
            AZ_PUSH(gui->dots, *dot);
        }
    }
    if (figures->plain) {
        az_gui_clear(gui);
    }
    for (int i = 0; i < gui->dots.count; i++) {
        file_disc(figures, &figures->dots, &game->level->world, i, &gui->dots.items[i].pose,
                  gui->dots.items[i].radius);
    }
    AZ_RESERVE(figures->next_lines, gui->lines.count);
    for (int i = gui->lines.count - 1; i >= 0; i--) {
        int *head = &figures->line_heads.items[gui->lines.items[i].patch];
        figures->next_lines.items[i] = *head;
        *head = i;
    }
}

void az_figures_update(AzFigures *figures, const AzGame *game, const AzView *view)
{
    while (figures->lists.count < game->level->world.patches.count) {
        AZ_PUSH(figures->lists, (AzFigureList){.first_mark = AZ_NONE});
        AZ_PUSH(figures->line_heads, AZ_NONE);
    }
    file_objects(figures, game, view);
    file_gui(figures, game, view);
    AZ_EACH (const int, patch, figures->listed_patches) {
        figures->lists.items[*patch].first_mark = AZ_NONE;
    }
    figures->listed_patches.count = figures->lines.count = figures->marks.count = 0;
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
    mark.tone = az_type(object->type)->tone;
    mark.is_eye = presence->owner == game->stage.state.eye;
    AZ_PUSH(figures->marks, mark);
}

static void add_dot(AzFigures *figures, const AzPresence *presence)
{
    const AzDot *dot = &figures->gui.dots.items[presence->owner];
    AZ_PUSH(figures->marks, (AzMark){AZ_MARK_DISC, presence->sector, dot->radius,
                                     .color = dot->color, .texture = AZ_NONE});
}

// How a face that sight goes through is drawn. One with no width is not.
static AzNib nib_of(const AzFace *face, AzFaceId id)
{
    bool front = id < face->reverse;
    if (face->paint.alpha > 0) {
        return (AzNib){PAINT_HALF_WIDTH, face->paint, AZ_LINE_SOLID};
    }
    if (face->fronts_link && face->link == AZ_NONE && (face->outer || front)) {
        return az_face_look(face);
    }
    if (face->blocks & AZ_BLOCKS_SIGHT || face->blocks == 0 || !front) {
        return (AzNib){0};
    }
    return face->blocks & AZ_BLOCKS_BODIES ? (AzNib){GLASS_HALF_WIDTH, AZ_GLASS, AZ_LINE_GLASS}
                                           : az_face_look(face);
}

static void add_faces(AzFigures *figures, const AzWorld *world, int index, bool paint)
{
    const AzPatch *patch = &world->patches.items[index];
    double begun = 0;
    for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
        const AzFace *face = &world->faces.items[i];
        AzNib nib = (face->paint.alpha > 0) == paint ? nib_of(face, i) : (AzNib){0};
        if (nib.half_width > 0) {
            AZ_PUSH(figures->lines,
                    (AzLine){index, face->segment.right, face->segment.left, nib, begun});
            begun += 2 * face->segment.half;
        }
    }
}

static void add_lines(AzFigures *figures, const AzWorld *world, int patch)
{
    add_faces(figures, world, patch, true);
    for (int i = figures->line_heads.items[patch]; i != AZ_NONE; i = figures->next_lines.items[i]) {
        AZ_PUSH(figures->lines, figures->gui.lines.items[i]);
    }
    add_faces(figures, world, patch, false);
}

static void add_floor_mesh(AzFigures *figures, const AzLevel *level, int patch)
{
    const AzFloor *floor = &level->world.patches.items[patch].floor;
    if (floor->mesh != AZ_NONE && !(figures->plain && floor->color.alpha > 0)) {
        AzSector whole = {patch, AZ_FRAME_ORIGIN, 1, .entry = AZ_NONE, .exit = AZ_NONE};
        add_mesh(figures, level, floor->mesh,
                 painted(&whole, (AzColor){0}, floor->texture, floor->crop));
    }
}

// A plain picture has all its objects at one height.
static AzLayer height_of(const AzFigures *figures, const AzObject *object)
{
    if (figures->plain) {
        return AZ_LAYER_FLOOR;
    }
    AzLayer chosen = az_type(object->type)->layer;
    if (object->body == AZ_BODY_NONE) {
        return chosen != AZ_LAYER_BY_BODY ? chosen : AZ_LAYER_FLOOR;
    }
    if (object->grip.carrier != AZ_NONE) {
        return AZ_LAYER_CARRIED;
    }
    if (object->material.mass == 0) {
        return chosen != AZ_LAYER_BY_BODY ? chosen : AZ_LAYER_FIXED;
    }
    return object->material.driven ? AZ_LAYER_DRIVEN : AZ_LAYER_MOVING;
}

static int compare_layered(const void *left, const void *right)
{
    const AzLayered *a = left;
    const AzLayered *b = right;
    return a->height != b->height ? (int)a->height - (int)b->height
                                  : a->presence->owner - b->presence->owner;
}

static void layer_presences(AzFigures *figures, const AzGame *game, int patch)
{
    figures->layered.count = 0;
    for (const AzPresence *presence = az_presences_first(&figures->objects, patch); presence;
         presence = az_presences_next(&figures->objects, presence)) {
        AzLayer height = height_of(figures, az_stage_object(&game->stage, presence->owner));
        AZ_PUSH(figures->layered, (AzLayered){height, presence});
    }
    for (const AzPresence *presence = az_presences_first(&figures->dots, patch); presence;
         presence = az_presences_next(&figures->dots, presence)) {
        bool under = figures->gui.dots.items[presence->owner].under;
        AZ_PUSH(figures->layered,
                (AzLayered){under ? AZ_LAYER_DOTS_UNDER : AZ_LAYER_DOTS_OVER, presence});
    }
    az_sort(figures->layered.items, figures->layered.count, sizeof(AzLayered), compare_layered);
}

const AzFigureList *az_figures_in(AzFigures *figures, const AzGame *game, int patch)
{
    AzFigureList *list = &figures->lists.items[patch];
    if (list->first_mark != AZ_NONE) {
        return list;
    }
    list->first_line = figures->lines.count;
    if (!figures->plain) {
        add_lines(figures, &game->level->world, patch);
    }
    list->line_count = figures->lines.count - list->first_line;

    list->first_mark = figures->marks.count;
    add_floor_mesh(figures, game->level, patch);
    layer_presences(figures, game, patch);
    AZ_EACH (const AzLayered, layered, figures->layered) {
        if (layered->height == AZ_LAYER_DOTS_UNDER || layered->height == AZ_LAYER_DOTS_OVER) {
            add_dot(figures, layered->presence);
        } else {
            add_object(figures, game, layered->presence);
        }
    }
    list->mark_count = figures->marks.count - list->first_mark;
    for (int i = list->first_mark; i < figures->marks.count; i++) {
        az_mark_measure(&figures->marks.items[i], game->level->world.patches.items[patch].k);
    }
    list->floor = az_floor_look(&game->level->world.patches.items[patch], figures->plain);
    AZ_PUSH(figures->listed_patches, patch);
    return list;
}

void az_figures_release(AzFigures *figures)
{
    az_gui_release(&figures->gui);
    AZ_RELEASE(figures->lines);
    AZ_RELEASE(figures->line_heads);
    AZ_RELEASE(figures->next_lines);
    figures->footprints.count = 0;
    AZ_RELEASE(figures->marks);
    az_presences_release(&figures->objects);
    az_presences_release(&figures->dots);
    AZ_RELEASE(figures->movers);
    az_spread_release(&figures->spread);
    AZ_RELEASE(figures->layered);
    AZ_RELEASE(figures->lists);
    AZ_RELEASE(figures->listed_patches);
    figures->filed = false;
}
