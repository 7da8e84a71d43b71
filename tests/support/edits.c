#include "support/edits.h"

#include "map/edit/cuts.h"
#include "map/edit/fragment.h"
#include "map/edit/handles.h"
#include "map/edit/links.h"
#include "map/edit/paint.h"
#include "map/edit/paste.h"
#include "map/edit/place.h"
#include "map/edit/remove.h"
#include "map/edit/seams.h"
#include "map/edit/set_field.h"
#include "map/edit/transform.h"
#include "map/edit/wires.h"
#include "objects/registry.h"
#include "world/tiles.h"

void open_text(AzOpenMap *work, const Path *folder, const char *text)
{
    AzBytes bytes = quoted(text);
    write_text(folder, "map.json", bytes.data);
    free(bytes.data);
    if (!az_open_map_open(work, path_in(folder, "map.json").text, ASSETS, folder->text) ||
        az_open_map_is_broken(work)) {
        fail_msg("%s", work->errors.items[0].message);
    }
}

int open_bench(void **state)
{
    Bench *bench = az_allocate(1, sizeof *bench);
    bench->folder = make_scratch();
    *state = bench;
    return 0;
}

static void close_bench_map(Bench *bench)
{
    if (bench->map.file.path) {
        az_open_map_close(&bench->map);
    }
}

int close_bench(void **state)
{
    Bench *bench = *state;
    close_bench_map(bench);
    remove_scratch(&bench->folder);
    free(bench);
    return 0;
}

AzOpenMap *bench_text(void **state, const char *text)
{
    Bench *bench = *state;
    close_bench_map(bench);
    open_text(&bench->map, &bench->folder, text);
    return &bench->map;
}

AzPose pose_on(const AzOpenMap *work, AzItem floor, double x, double y)
{
    const AzLevel *level = work->game->level;
    AzPose pose = az_pose_make(
        floor.kind == AZ_ITEM_SPACE ? az_uncut_first_patch(level, floor.index) : floor.index,
        AZ_FRAME_ORIGIN);
    az_walk_by(az_uncut_world(level), &pose, (AzVec2){x, y}, 0);
    return az_cut_pose(level, pose);
}

void expect_in_text(const AzOpenMap *work, const char *part)
{
    AzBytes bytes = quoted(part);
    EXPECT_CONTAINS(az_open_map_text(work), bytes.data);
    free(bytes.data);
}

bool set_field(AzOpenMap *work, AzItem item, const char *label, const char *typed)
{
    AzForm form = {0};
    az_form_fill(&form, &work->document, work->game->level, item);
    int index = 0;
    while (index < form.fields.count && strcmp(form.fields.items[index].label, label) != 0) {
        index++;
    }
    assert_true(index < form.fields.count);
    AzEdit edit;
    bool taken = EDITED(work, az_edit_set(&edit, item, &form.fields.items[index], typed));
    az_form_release(&form);
    return taken;
}

AzPose random_pose(const AzOpenMap *work, Random *random)
{
    const AzWorld *world = &work->game->level->world;
    AzPose pose = random_index(random, 2)
                      ? work->eye
                      : az_patch_middle(world, random_index(random, world->patches.count));
    az_walk(world, &pose,
            (AzWalkDesc){random_direction(random), random_between(random, 0, 3), 0, AZ_SIZE_LIMIT});
    return pose;
}

static AzItem random_item(const AzOpenMap *work, Random *random)
{
    const AzDocument *document = &work->document;
    AzItem item = az_item_at(document, (size_t)random_index(random, (int)document->text.size));
    int objects = cJSON_GetArraySize(az_item_list(document, (AzItem){AZ_ITEM_OBJECT}));
    if (item.kind == AZ_ITEM_MAP && objects > 0 && random_index(random, 4) > 0) {
        item = (AzItem){.kind = AZ_ITEM_OBJECT, .index = random_index(random, objects)};
    }
    return item;
}

static AzPose snapped_pose(const AzOpenMap *work, Random *random)
{
    AzSnapDesc desc = {0.3 * random_index(random, 2), random_index(random, 2)};
    return az_snap(work->game->level, random_pose(work, random), desc).pose;
}

static AzBorder random_border(const AzOpenMap *work, Random *random)
{
    AzPose pose = random_pose(work, random);
    return az_border_nearest(work->game->level, &pose);
}

static void set_at_random(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    static const char *const texts[] = {"",       "0",      "-1",       "2,5",
                                        "1e400",  "null",   "%s%n",     "a.b",
                                        "é\"\\",  "[1, 2",  "[[0, 1]]", "{\"all\": [0]}",
                                        "7 // x", "player", "#123456"};
    AzForm form = {0};
    AzItem item = random_item(work, random);
    az_form_fill(&form, &work->document, work->game->level, item);
    const AzField *field = &form.fields.items[random_index(random, form.fields.count)];
    char *typed = field->kind <= AZ_FIELD_CHOICE && random_index(random, 4) > 0
                      ? az_form_step(&form, field, random_index(random, 5) - 2)
                      : az_text_copy(texts[random_index(random, AZ_COUNT(texts))]);
    az_edit_set(edit, item, field, typed);
    free(typed);
    az_form_release(&form);
}

static void change_floor(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    const AzWorld *world = &work->game->level->world;
    AzBorder borders[2];
    AzDoorway ends[2];
    for (int i = 0; i < 2; i++) {
        borders[i] = random_border(work, random);
        AzPose pose = random_pose(work, random);
        ends[i] =
            (AzDoorway){pose.patch, pose.frame.p,
                        az_frame_advance(world->patches.items[pose.patch].k, pose.frame, 0.5).p};
    }
    int bits = random_index(random, 8);
    switch (random_index(random, 5)) {
    case 0:
        az_edit_grow(edit, borders[0], 3 + bits % 4, 0.1 * (random_index(random, 7) - 4),
                     bits & 4 ? 1 : 0);
        break;
    case 1:
        az_edit_join(edit, borders[0], borders[1],
                     (AzSeamStyle){bits & 1, bits & 2, bits & 4 ? 1 : 0});
        break;
    case 2:
        az_edit_unjoin(edit, borders[0]);
        break;
    case 3:
        az_edit_link(edit, ends, (AzLinkStyle){bits & 1, bits & 2, bits & 4});
        break;
    default:
        az_edit_add_floor(edit, (AzNewFloor)(bits % AZ_NEW_FLOORS));
    }
}

static void cut_at_random(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    const AzPose poses[] = {snapped_pose(work, random), snapped_pose(work, random)};
    double radius = random_between(random, 0.1, 0.6);
    switch (random_index(random, 4)) {
    case 0:
        az_edit_add_lens(edit, poses, radius, random_between(random, -1, 1));
        break;
    case 1:
        az_edit_add_cone(edit, poses, 90 * (1 + random_index(random, 6)));
        break;
    case 2:
        az_edit_add_hole(edit, poses, radius);
        break;
    default:
        az_edit_add_wormhole(edit, poses, radius);
    }
}

static void paste_at_random(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    AzItems items = {0};
    AzItems pasted = {0};
    for (int i = random_index(random, 3); i >= 0; i--) {
        az_items_add_once(&items, random_item(work, random));
    }
    AzPose pose = snapped_pose(work, random);
    char *text = az_copy_fragment(az_open_map_text(work), work->game->level, &items);
    az_edit_paste(edit, text ? text : "", &pose, &pasted);
    free(text);
    AZ_RELEASE(pasted);
    AZ_RELEASE(items);
}

// Paints a tile if there is one, and otherwise drags a handle of the floor or of another item.
static void shape_at_random(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    const AzLevel *level = work->game->level;
    AzPose pose = random_pose(work, random);
    int tile = az_tile_at(&level->world, &pose);
    AzItem item =
        random_index(random, 2) ? az_item_of_patch(level, pose.patch) : random_item(work, random);
    AzHandles handles = az_item_handles(&work->document, level, item);
    if (tile != AZ_NONE) {
        az_edit_paint(
            edit, tile,
            (AzBrush){.kind = (AzBrushKind)random_index(random, AZ_BRUSH_KINDS), .piece = 1});
    } else if (handles.count > 0) {
        az_edit_drag_handle(edit, &handles.items[random_index(random, handles.count)],
                            az_scale2(random_direction(random), 0.3), 0.1);
    }
    AZ_RELEASE(handles);
}

static void change_at_random(const AzOpenMap *work, AzEdit *edit, Random *random)
{
    const AzLevel *level = work->game->level;
    AzItem item = random_item(work, random);
    AzPose pose = snapped_pose(work, random);
    AzVec2 offset = random_direction(random);
    AzAnchors anchors = az_item_anchors(&work->document, level, item);
    int pick = random_index(random, az_type_count() + 1);
    switch (random_index(random, 15)) {
    case 0:
        az_edit_place(edit, pick < az_type_count() ? az_type(pick) : NULL, &pose);
        break;
    case 1: {
        AzCourse course = az_course_make(level, &pose, offset, pick % 2);
        az_edit_draw(edit, (AzLineKind)(pick % AZ_DRAW_KINDS), &course, pick % 3 == 0);
        break;
    }
    case 2:
        anchors.items[0].pose = pose;
        az_edit_move(edit, item, &anchors);
        break;
    case 3:
        az_edit_turn(edit, item, &anchors, 15 * (pick - 7));
        break;
    case 4:
        az_edit_duplicate(edit, item, offset);
        break;
    case 5:
        az_edit_delete(edit, item);
        break;
    case 6:
        az_edit_wire(edit, item, random_item(work, random), (AzWireStyle){pick % 2, pick % 3 == 0});
        break;
    case 7:
    case 8:
        change_floor(work, edit, random);
        break;
    case 9:
        cut_at_random(work, edit, random);
        break;
    case 10:
        paste_at_random(work, edit, random);
        break;
    case 11:
        shape_at_random(work, edit, random);
        break;
    default:
        set_at_random(work, edit, random);
    }
}

bool edit_at_random(AzOpenMap *work, Random *random)
{
    AzEdit edit;
    return EDITED(work, change_at_random(work, &edit, random));
}
