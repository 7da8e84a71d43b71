#include "editor/dragging.h"

#include "map/edit/references.h"
#include "map/edit/transform.h"

/// In pixels: a click that moves less is no drag; and how near an end or a feature must be.
#define SLOP 4
#define HANDLE 12

AzSnapDesc az_editor_snapping(const AzEditor *editor, bool to_walls)
{
    return (AzSnapDesc){editor->snaps ? HANDLE * editor->aim.pixel : 0, to_walls};
}

static AzVec2 way_to(const AzEditor *editor, const AzPose *from, const AzPose *to)
{
    return az_item_way(&az_editor_level(editor)->world, editor->selected, from, to);
}

bool az_editor_far_end(const AzEditor *editor, AzPose *end)
{
    const AzDocument *document = &editor->work.document;
    const cJSON *legs = az_member(az_item_value(document, editor->selected), "go");
    if (cJSON_GetArraySize(legs) != 1 || !cJSON_IsArray(legs->child)) {
        return false;
    }
    const AzLevel *level = az_editor_level(editor);
    const cJSON *bearing = legs->child->child;
    *end = az_item_anchors(document, level, editor->selected).items[0].pose;
    // Bearings from a cone's apex choose a wedge, which a plain walk cannot.
    int space = level->world.patches.items[end->patch].space;
    if (space != AZ_NONE && level->spaces.items[space].apex_degrees > 0 &&
        az_length2(az_xy(end->frame.p)) == 0) {
        return false;
    }
    az_walk_by(
        &level->world, end,
        az_scale2(az_bearing(cJSON_GetNumberValue(bearing)), cJSON_GetNumberValue(bearing->next)),
        0);
    return true;
}

static bool is_under_pointer(const AzEditor *editor, const AzPose *pose)
{
    return az_relate(&az_editor_level(editor)->world, &editor->aim.pose, pose,
                     HANDLE * editor->aim.pixel)
        .found;
}

// Where the pointer is, for a link that is held: no ray through that would stay in its patch.
static AzPose follow(const AzEditor *editor, const AzDrag *drag)
{
    return az_item_slide(&az_editor_level(editor)->world, editor->selected, drag->hold,
                         az_add2(editor->aim.offset, az_scale2(drag->held_at, -1)));
}

void az_editor_grab(AzEditor *editor)
{
    const AzLevel *level = az_editor_level(editor);
    AzItem thing = editor->selected;
    AzDrag drag = {.pressed_at = editor->ui->pointer,
                   .anchors = az_item_anchors(&editor->work.document, level, thing),
                   .end = AZ_NONE};
    if (drag.anchors.count == 0) {
        return;
    }
    drag.held = true;
    AzPose pose = editor->aim.pose;
    if (thing.kind == AZ_ITEM_LINK) { // The pointer may be just through it.
        double length = az_max(0, az_length2(editor->aim.offset) - HANDLE * editor->aim.pixel);
        drag.held_at = az_scale2(az_unit2(editor->aim.offset), length);
        pose = editor->work.eye;
        az_walk_by(&level->world, &pose, drag.held_at, 0);
        drag.hold = pose;
        pose = follow(editor, &drag);
    }
    drag.reach = way_to(editor, &pose, &drag.anchors.items[0].pose);
    pose = az_item_slide(&level->world, thing, pose, drag.reach);
    if (drag.anchors.count == 2) {
        drag.span = way_to(editor, &pose, &drag.anchors.items[1].pose);
    } else if (az_editor_far_end(editor, &pose)) {
        drag.end = is_under_pointer(editor, &pose) ? 1 : AZ_NONE;
    } else if (thing.kind == AZ_ITEM_OBJECT &&
               level->objects.items[thing.index].shape != AZ_SHAPE_SEGMENT &&
               az_length2(drag.reach) > level->objects.items[thing.index].radius) {
        drag.reach = (AzVec2){0, 0}; // It was picked as a far speck.
    }
    // A link has to keep its length.
    for (int i = 0; i < 2 && drag.anchors.count == 2 && thing.kind != AZ_ITEM_LINK; i++) {
        drag.end = is_under_pointer(editor, &drag.anchors.items[i].pose) ? i : drag.end;
    }
    editor->drag = drag;
}

static AzPose snapped(const AzEditor *editor, AzPose pose)
{
    const AzDocument *document = &editor->work.document;
    const cJSON *value = az_item_value(document, editor->selected);
    AzSnapDesc desc =
        az_editor_snapping(editor, strcmp(editor->drag.anchors.items[0].key, "at") != 0);
    AzTextSpan own = az_document_span(document, value);
    AzTextSpan twin = az_document_span(
        document, az_item_value(document, az_link_twin(document, editor->selected)));
    desc.from = SDL_min(own.start, twin.start);
    desc.to = SDL_max(own.end, twin.end);
    return az_snap(az_editor_level(editor), pose, desc).pose;
}

void az_editor_drag(AzEditor *editor)
{
    AzDrag *drag = &editor->drag;
    AzVec2 moved = az_add2(editor->ui->pointer, az_scale2(drag->pressed_at, -1));
    if (!drag->held || (!drag->moving && az_length2(moved) < SLOP)) {
        return;
    }
    if (!drag->moving) {
        drag->moving = true;
        az_open_map_begin_gesture(&editor->work);
    }
    az_editor_refresh(editor);
    const AzWorld *world = &az_editor_level(editor)->world;
    AzAnchors anchors = drag->anchors;
    AzPose pose = editor->selected.kind == AZ_ITEM_LINK ? follow(editor, drag) : editor->aim.pose;
    if (drag->end == AZ_NONE) {
        pose = az_item_slide(world, editor->selected, pose, drag->reach);
    }
    pose = snapped(editor, pose);
    AzEdit edit;
    az_open_map_begin(&editor->work, &edit);
    if (drag->end == anchors.count) {
        az_edit_reaim(&edit, editor->selected, way_to(editor, &anchors.items[0].pose, &pose));
    } else {
        anchors.items[drag->end == 1].pose = pose;
        if (drag->end == AZ_NONE) {
            anchors.items[1].pose = az_item_slide(world, editor->selected, pose, drag->span);
        }
        az_edit_move(&edit, editor->selected, &anchors);
    }
    az_editor_finish(editor, &edit, false);
}

void az_editor_let_go(AzEditor *editor)
{
    az_open_map_end_gesture(&editor->work);
    editor->drag = (AzDrag){0};
}
