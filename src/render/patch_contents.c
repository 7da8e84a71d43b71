#include "render/patch_contents.h"

#include "base/sort.h"
#include "objects/colors.h"
#include "objects/draw.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "render/sector_join.h"

#define GLASS_HALF_WIDTH 0.05
#define PAINT_HALF_WIDTH 0.075

/// A load is drawn over its carrier unless it is at least this many times as wide.
#define SHOWS_FROM_UNDER 2

typedef struct AzStackedDisc {
    AzLayer height;
    bool is_dot;
    bool raised; ///< It lies on the others of its height.
    const AzPresence *presence;
} AzStackedDisc;

static bool is_plain_disc(const AzPatchContents *contents, const AzObject *object)
{
    return contents->plain && object->look.color.alpha > 0;
}

static void index_disc(AzPatchContents *contents, AzPresences *presences, const AzWorld *world,
                       int owner, const AzPose *pose, double radius)
{
    contents->spread.under_pillars = !contents->plain; // That takes far fewer sectors.
    az_spread(&contents->spread, world, pose, radius, AZ_BLOCKS_SIGHT);
    if (contents->joins_sectors && !contents->plain) {
        az_join_sectors(&contents->spread, world);
    }
    AZ_EACH (const AzSector, sector, contents->spread.sectors) {
        az_presences_add(presences, owner, sector, sector->patch);
    }
}

static int compare_motions(const void *left, const void *right)
{
    return ((const AzMotion *)left)->object - ((const AzMotion *)right)->object;
}

static AzMotion motion_of(const AzPatchContents *contents, AzObjectId id)
{
    const AzGui *gui = &contents->gui;
    AzMotion none = {.object = id};
    const AzMotion *found = gui->motions.count > 0
                                ? bsearch(&none, gui->motions.items, (size_t)gui->motions.count,
                                          sizeof none, compare_motions)
                                : NULL;
    return found ? *found : none;
}

// Half the width at which a disc or a square is drawn.
static double half_width_of(const AzPatchContents *contents, const AzObject *object, AzObjectId id)
{
    double half_width = object->radius;
    if (object->look.side > 0 && !is_plain_disc(contents, object)) {
        half_width = object->look.side / 2;
    } else if (!contents->plain) {
        half_width = az_picture_radius(object);
    }
    return half_width * (1 + motion_of(contents, id).growth);
}

static void index_object(AzPatchContents *contents, const AzGame *game, AzObjectId id, double lag)
{
    const AzLevel *level = game->level;
    const AzObject *object = az_stage_object(&game->stage, id);
    az_presences_remove(&contents->objects, id);
    if (!object->exists || object->shape == AZ_SHAPE_SEGMENT) {
        return;
    }
    AzPose pose = az_game_pose(game, id, lag);
    AzMotion motion = motion_of(contents, id);
    pose = az_pose_turned(az_pose_beside(&level->world, pose, motion.offset), motion.degrees);
    double reach = half_width_of(contents, object, id);
    if (object->look.side > 0 && !is_plain_disc(contents, object)) {
        double k = az_world_curvature(&level->world, pose.patch);
        reach = az_square_reach(k * pose.size * pose.size, reach);
    } else if (object->look.mesh != AZ_NONE && !is_plain_disc(contents, object)) {
        reach = level->meshes.items[object->look.mesh].reach;
    }
    index_disc(contents, &contents->objects, &level->world, id, &pose, reach);
}

static void index_objects(AzPatchContents *contents, const AzGame *game, const AzView *view)
{
    const AzStage *stage = &game->stage;
    if (contents->indexed && contents->revision == stage->revision) {
        AZ_EACH (const int, id, contents->movers) {
            az_presences_remove(&contents->objects, *id);
            if (*id < stage->state.objects.count && !az_ints_contain(&stage->movers, *id)) {
                index_object(contents, game, *id, view->lag);
            }
        }
        AZ_EACH (const AzMotion, motion, contents->gui.motions) {
            index_object(contents, game, motion->object, view->lag);
        }
        AZ_EACH (const int, id, stage->movers) {
            index_object(contents, game, *id, view->lag);
        }
        AZ_EACH (const int, id, stage->loads) {
            index_object(contents, game, *id, view->lag);
        }
    } else {
        contents->indexed = true;
        contents->revision = stage->revision;
        az_presences_clear(&contents->objects);
        for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
            index_object(contents, game, id, view->lag);
        }
    }
    AZ_ASSIGN(contents->movers, stage->movers);
    AZ_EACH (const AzMotion, motion, contents->gui.motions) {
        AZ_PUSH(contents->movers, motion->object);
    }
}

static double reach_of_dot(const AzLevel *level, const AzDot *dot)
{
    if (!dot->tile) {
        return dot->radius;
    }
    return dot->tile->mesh != AZ_NONE ? level->meshes.items[dot->tile->mesh].reach
                                      : az_square_reach(0, dot->radius);
}

static void index_gui(AzPatchContents *contents, const AzGame *game, const AzView *view)
{
    AzGui *gui = &contents->gui;
    for (int i = 0; i < gui->dots.count; i++) {
        az_presences_remove(&contents->dots, i);
    }
    AZ_EACH (const AzLine, line, gui->lines) {
        contents->line_heads.items[line->patch] = AZ_NONE;
    }
    gui->aim = view->aim;
    gui->lag = view->lag;
    gui->ambient_seconds = view->ambient_seconds;
    gui->reduced_motion = view->reduced_motion;
    az_stage_draw(&game->stage, gui);
    az_footprints_draw(&contents->footprints, game, gui);
    if (view->extra) {
        AZ_EACH (const AzLine, line, view->extra->lines) {
            AZ_PUSH(gui->lines, *line);
        }
        AZ_EACH (const AzDot, dot, view->extra->dots) {
            AZ_PUSH(gui->dots, *dot);
        }
    }
    if (contents->plain) {
        az_gui_clear(gui);
    }
    for (int i = 0; i < gui->dots.count; i++) {
        index_disc(contents, &contents->dots, &game->level->world, i, &gui->dots.items[i].pose,
                   reach_of_dot(game->level, &gui->dots.items[i]));
    }
    AZ_RESERVE(contents->next_lines, gui->lines.count);
    for (int i = gui->lines.count - 1; i >= 0; i--) {
        int *head = &contents->line_heads.items[gui->lines.items[i].patch];
        contents->next_lines.items[i] = *head;
        *head = i;
    }
}

void az_patch_contents_update(AzPatchContents *contents, const AzGame *game, const AzView *view)
{
    while (contents->lists.count < game->level->world.patches.count) {
        AZ_PUSH(contents->lists, (AzPatchList){.first_mark = AZ_NONE});
        AZ_PUSH(contents->line_heads, AZ_NONE);
    }
    contents->level = game->level;
    contents->indexed &= contents->plain == view->plain;
    contents->plain = view->plain;
    index_gui(contents, game, view);
    index_objects(contents, game, view);
    AZ_EACH (const int, patch, contents->listed_patches) {
        contents->lists.items[*patch].first_mark = AZ_NONE;
    }
    contents->listed_patches.count = contents->lines.count = contents->marks.count = 0;
}

static void add_mesh(AzPatchContents *contents, const AzLevel *level, int index, AzMark mark)
{
    const AzMesh *mesh = &level->meshes.items[index];
    for (int i = 0; i < mesh->count; i++) {
        mark.triangle = &level->triangles.items[mesh->first + i];
        mark.kind = mark.triangle->is_doubled ? AZ_MARK_QUAD : AZ_MARK_TRIANGLE;
        if (!(contents->joins_sectors && az_mark_misses_sector(&mark, &level->world))) {
            AZ_PUSH(contents->marks, mark);
        }
    }
}

static AzMark disc_mark(const AzSector *sector, AzColor color, int texture, AzCrop crop)
{
    color = az_color_or(color, texture != AZ_NONE ? AZ_WHITE : AZ_STONE);
    return (AzMark){AZ_MARK_DISC, *sector, .color = color, .texture = texture, .crop = crop};
}

static void add_object(AzPatchContents *contents, const AzGame *game, const AzPresence *presence)
{
    const AzObject *object = az_stage_object(&game->stage, presence->owner);
    const AzLook *look = &object->look;
    bool plain = is_plain_disc(contents, object);
    AzMark mark =
        disc_mark(&presence->sector, look->color, plain ? AZ_NONE : look->texture, look->crop);
    if (look->mesh != AZ_NONE && !plain) {
        add_mesh(contents, game->level, look->mesh, mark);
        return;
    }
    bool square = look->side > 0 && !plain;
    mark.kind = square ? AZ_MARK_SQUARE : AZ_MARK_DISC;
    mark.half_width = half_width_of(contents, object, presence->owner);
    const AzObjectType *type = az_type(object->type);
    mark.tone = type->choose_tone ? type->choose_tone(object) : type->tone;
    mark.is_eye = presence->owner == game->stage.state.eye;
    AZ_PUSH(contents->marks, mark);
}

static void add_dot(AzPatchContents *contents, const AzPresence *presence)
{
    const AzDot *dot = &contents->gui.dots.items[presence->owner];
    AzMark mark = {.kind = dot->tile ? AZ_MARK_SQUARE : AZ_MARK_DISC,
                   .sector = presence->sector,
                   .half_width = dot->radius,
                   .color = dot->color,
                   .crop = dot->crop.size.x != 0 ? dot->crop : AZ_CROP_WHOLE,
                   .texture = dot->textured ? dot->texture : AZ_NONE};
    if (dot->tile && dot->tile->mesh != AZ_NONE) {
        add_mesh(contents, contents->level, dot->tile->mesh, mark);
    } else {
        AZ_PUSH(contents->marks, mark);
    }
}

// The line that marks a face which can be seen through. It has no width if there is none.
static AzNib nib_of(const AzFace *face, AzFaceId id)
{
    bool front = id < face->reverse;
    if (face->paint.alpha > 0) {
        return (AzNib){PAINT_HALF_WIDTH, face->paint, AZ_LINE_PAINT};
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

static void add_faces(AzPatchContents *contents, const AzWorld *world, AzPatchId index, bool paint)
{
    const AzPatch *patch = az_world_patch(world, index);
    double begun = 0;
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(world, i);
        AzNib nib = (face->paint.alpha > 0) == paint ? nib_of(face, i) : (AzNib){0};
        if (nib.half_width > 0) {
            AZ_PUSH(contents->lines,
                    (AzLine){index, face->segment.right, face->segment.left, nib, begun});
            begun += 2 * face->segment.half;
        }
    }
}

static void add_lines(AzPatchContents *contents, const AzWorld *world, AzPatchId patch)
{
    add_faces(contents, world, patch, true);
    for (int i = contents->line_heads.items[patch]; i != AZ_NONE;
         i = contents->next_lines.items[i]) {
        AZ_PUSH(contents->lines, contents->gui.lines.items[i]);
    }
    add_faces(contents, world, patch, false);
}

static void add_floor_mesh(AzPatchContents *contents, const AzLevel *level, AzPatchId patch)
{
    const AzFloor *floor = &az_world_patch(&level->world, patch)->floor;
    if (floor->mesh != AZ_NONE && !(contents->plain && floor->color.alpha > 0)) {
        AzSector whole = {patch, AZ_FRAME_ORIGIN, 1, .entry = AZ_NONE, .exit = AZ_NONE};
        add_mesh(contents, level, floor->mesh,
                 disc_mark(&whole, (AzColor){0}, floor->texture, floor->crop));
    }
}

// A plain picture has all its objects at one height.
static AzLayer height_of(const AzPatchContents *contents, const AzStage *stage,
                         const AzObject *object)
{
    if (contents->plain) {
        return AZ_LAYER_FLOOR;
    }
    AzLayer chosen = az_type(object->type)->layer;
    if (object->body == AZ_BODY_NONE) {
        return chosen != AZ_LAYER_BY_BODY ? chosen : AZ_LAYER_FLOOR;
    }
    if (object->grip.carrier != AZ_NONE) {
        const AzObject *carrier = az_stage_object(stage, object->grip.carrier);
        bool hidden = carrier->material.driven &&
                      object->radius * object->grip.size < SHOWS_FROM_UNDER * carrier->radius;
        return hidden ? AZ_LAYER_DOTS_ON_TOP : AZ_LAYER_CARRIED;
    }
    if (object->material.mass == 0) {
        return chosen != AZ_LAYER_BY_BODY ? chosen : AZ_LAYER_FIXED;
    }
    return object->material.driven ? AZ_LAYER_DRIVEN : AZ_LAYER_MOVING;
}

static AzLayer height_of_dot(const AzDot *dot)
{
    if (dot->on_top) {
        return AZ_LAYER_DOTS_ON_TOP;
    }
    return dot->under ? AZ_LAYER_DOTS_UNDER : AZ_LAYER_DOTS_OVER;
}

static int compare_stacked(const void *left, const void *right)
{
    const AzStackedDisc *a = left;
    const AzStackedDisc *b = right;
    if (a->height != b->height) {
        return (int)a->height - (int)b->height;
    }
    return a->raised != b->raised ? a->raised - b->raised : a->presence->owner - b->presence->owner;
}

// A load that is a fitting of its carrier, and has no body to keep things off it.
static bool is_platform(const AzObject *object)
{
    return object->grip.carrier != AZ_NONE && object->shape == AZ_SHAPE_POINT &&
           !az_type(object->type)->portable;
}

// What has been put down on a load would be hidden by that and by its carrier.
static void raise_onto(AzPatchContents *contents, const AzStage *stage, const AzStackedDisc *load)
{
    const AzSector *sector = &load->presence->sector;
    double k = az_world_curvature(&stage->level->world, sector->patch);
    double radius = az_stage_object(stage, load->presence->owner)->radius * sector->size;
    AZ_EACH (AzStackedDisc, disc, contents->stack) {
        if (disc->height == AZ_LAYER_LOOSE &&
            az_stage_object(stage, disc->presence->owner)->shape == AZ_SHAPE_POINT &&
            az_distance(k, sector->frame.p, disc->presence->sector.frame.p) < radius) {
            disc->height = load->height;
            disc->raised = true;
        }
    }
}

static void stack_discs(AzPatchContents *contents, const AzGame *game, AzPatchId patch)
{
    contents->stack.count = 0;
    for (const AzPresence *presence = az_presences_first(&contents->objects, patch); presence;
         presence = az_presences_next(&contents->objects, presence)) {
        AzLayer height =
            height_of(contents, &game->stage, az_stage_object(&game->stage, presence->owner));
        AZ_PUSH(contents->stack, (AzStackedDisc){.height = height, .presence = presence});
    }
    AZ_EACH (const AzStackedDisc, disc, contents->stack) {
        if (is_platform(az_stage_object(&game->stage, disc->presence->owner))) {
            raise_onto(contents, &game->stage, disc);
        }
    }
    for (const AzPresence *presence = az_presences_first(&contents->dots, patch); presence;
         presence = az_presences_next(&contents->dots, presence)) {
        AzLayer height = height_of_dot(&contents->gui.dots.items[presence->owner]);
        AZ_PUSH(contents->stack,
                (AzStackedDisc){.height = height, .is_dot = true, .presence = presence});
    }
    az_sort(contents->stack.items, contents->stack.count, sizeof(AzStackedDisc), compare_stacked);
}

const AzPatchList *az_patch_contents_of(AzPatchContents *contents, const AzGame *game,
                                        AzPatchId patch)
{
    AzPatchList *list = &contents->lists.items[patch];
    if (list->first_mark != AZ_NONE) {
        return list;
    }
    list->first_line = contents->lines.count;
    if (!contents->plain) {
        add_lines(contents, &game->level->world, patch);
    }
    list->line_count = contents->lines.count - list->first_line;

    list->first_mark = contents->marks.count;
    add_floor_mesh(contents, game->level, patch);
    stack_discs(contents, game, patch);
    AZ_EACH (const AzStackedDisc, disc, contents->stack) {
        if (disc->is_dot) {
            add_dot(contents, disc->presence);
        } else if (!motion_of(contents, disc->presence->owner).hidden) {
            add_object(contents, game, disc->presence);
        }
    }
    list->mark_count = contents->marks.count - list->first_mark;
    for (int i = list->first_mark; i < contents->marks.count; i++) {
        az_mark_measure(&contents->marks.items[i], az_world_curvature(&game->level->world, patch));
    }
    list->floor = az_floor_look(az_world_patch(&game->level->world, patch), contents->plain);
    AZ_PUSH(contents->listed_patches, patch);
    return list;
}

void az_patch_contents_release(AzPatchContents *contents)
{
    az_gui_release(&contents->gui);
    AZ_RELEASE(contents->lines);
    AZ_RELEASE(contents->line_heads);
    AZ_RELEASE(contents->next_lines);
    contents->footprints.count = 0;
    AZ_RELEASE(contents->marks);
    az_presences_release(&contents->objects);
    az_presences_release(&contents->dots);
    AZ_RELEASE(contents->movers);
    az_spread_release(&contents->spread);
    AZ_RELEASE(contents->stack);
    AZ_RELEASE(contents->lists);
    AZ_RELEASE(contents->listed_patches);
    contents->indexed = false;
}
