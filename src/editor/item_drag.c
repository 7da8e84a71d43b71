#include "editor/item_drag.h"

#include "map/edit/place.h"
#include "map/edit/references.h"
#include "map/edit/transform.h"

static AzVec2 way_to(const AzWorkspace *workspace, const AzPose *from, const AzPose *to)
{
    return az_item_route(az_workspace_level(workspace), workspace->selection.item, from, to);
}

static AzPose slide(const AzWorkspace *workspace, AzPose pose, AzVec2 offset)
{
    return az_item_slide(az_workspace_level(workspace), workspace->selection.item, pose, offset);
}

static bool is_under_cursor(const AzWorkspace *workspace, const AzPose *pose)
{
    const AzCursor *cursor = &workspace->cursor;
    return az_relate(az_workspace_world(workspace), &cursor->pose, pose,
                     AZ_HANDLE_PIXELS * cursor->pixel)
        .found;
}

// The cursor's ray would go through a link that is held and leave its patch. So for a link, the
// cursor's movement is applied to a place on the near side.
static AzPose held_place(const AzItemDrag *drag, const AzWorkspace *workspace)
{
    if (workspace->selection.item.kind != AZ_ITEM_LINK || workspace->atlas.is_shown) {
        return workspace->cursor.pose;
    }
    return slide(workspace, drag->link_side,
                 az_subtract2(workspace->cursor.offset, drag->link_offset));
}

// The pointer may be just through the link, so the place is a little nearer the camera.
static void find_link_side(AzItemDrag *drag, const AzWorkspace *workspace)
{
    const AzCursor *cursor = &workspace->cursor;
    double length = az_max(0, az_length2(cursor->offset) - AZ_HANDLE_PIXELS * cursor->pixel);
    drag->link_offset = az_scale2(az_unit2(cursor->offset), length);
    drag->link_side = workspace->map.eye;
    az_walk_by(az_workspace_world(workspace), &drag->link_side, drag->link_offset, 0);
}

static void hold_others(AzItemDrag *drag, const AzWorkspace *workspace, const AzPose *first)
{
    const AzDocument *document = &workspace->map.document;
    const AzItems *items = &workspace->selection.items;
    AzItems followers = az_find_followers(document, items);
    drag->follows = az_items_find(&followers, items->items[0]) != AZ_NONE;
    for (int i = 1; i < items->count; i++) {
        AzDragged other = {.item = items->items[i]};
        other.anchors = az_item_anchors(document, az_workspace_level(workspace), other.item);
        for (int j = 0; j < other.anchors.count; j++) {
            other.offsets[j] = az_item_route(az_workspace_level(workspace), other.item, first,
                                             &other.anchors.items[j].pose);
        }
        if (other.anchors.count > 0 && az_items_find(&followers, other.item) == AZ_NONE) {
            AZ_PUSH(drag->others, other);
        }
    }
    AZ_RELEASE(followers);
}

void az_item_drag_begin(AzItemDrag *drag, const AzWorkspace *workspace)
{
    const AzLevel *level = az_workspace_level(workspace);
    AzItem item = workspace->selection.item;
    *drag = (AzItemDrag){.anchors = az_item_anchors(&workspace->map.document, level, item),
                         .end = AZ_NONE};
    if (drag->anchors.count == 0) {
        return;
    }
    if (item.kind == AZ_ITEM_LINK) {
        find_link_side(drag, workspace);
    }
    AzPose held = held_place(drag, workspace);
    drag->to_first = way_to(workspace, &held, &drag->anchors.items[0].pose);
    AzPose far_end;
    if (drag->anchors.count == 2) {
        AzPose first = slide(workspace, held, drag->to_first);
        drag->to_second = way_to(workspace, &first, &drag->anchors.items[1].pose);
        // A link has to keep its length, so its ends do not move alone.
        for (int i = 0; i < 2 && item.kind != AZ_ITEM_LINK; i++) {
            if (is_under_cursor(workspace, &drag->anchors.items[i].pose)) {
                drag->end = i;
            }
        }
    } else if (az_selection_far_end(&workspace->selection, &workspace->map, &far_end)) {
        drag->end = is_under_cursor(workspace, &far_end) ? 1 : AZ_NONE;
    } else if (item.kind == AZ_ITEM_OBJECT &&
               level->objects.items[item.index].shape != AZ_SHAPE_SEGMENT &&
               az_length2(drag->to_first) > level->objects.items[item.index].radius) {
        drag->to_first = (AzVec2){0, 0}; // It was picked from beside a tiny, far image.
    }
    if (workspace->selection.items.count > 1) {
        AzPose first = slide(workspace, held, drag->to_first);
        drag->end = AZ_NONE;
        hold_others(drag, workspace, &first);
    }
}

// Snaps a pose to anything but the item itself, or the other side of a two-sided link.
static AzPose snap(const AzItemDrag *drag, const AzWorkspace *workspace, AzPose pose)
{
    const AzDocument *document = &workspace->map.document;
    AzItem item = workspace->selection.item;
    AzSnapDesc desc =
        az_workspace_snapping(workspace, strcmp(drag->anchors.items[0].key, "at") != 0);
    AzTextSpan own = az_document_span(document, az_item_value(document, item));
    AzTextSpan twin =
        az_document_span(document, az_item_value(document, az_link_twin(document, item)));
    desc.from = SDL_min(own.start, twin.start);
    desc.to = SDL_max(own.end, twin.end);
    return az_snap(az_workspace_level(workspace), pose, desc).pose;
}

// If the first item keeps to the centres of tiles, the others move by whole tiles too.
static void move_others(const AzItemDrag *drag, const AzWorkspace *workspace, AzEdit *edit,
                        AzPose first)
{
    const AzWorld *world = az_workspace_world(workspace);
    const cJSON *value = az_item_value(&edit->document, workspace->selection.item);
    AzPose resting = az_resting_pose(world, az_type_of_value(value), &first);
    if (!az_pose_equal(&resting, &first)) {
        first = slide(workspace, first, way_to(workspace, &first, &resting));
    }
    AZ_EACH (const AzDragged, other, drag->others) {
        AzAnchors anchors = other->anchors;
        for (int i = 0; i < anchors.count; i++) {
            anchors.items[i].pose =
                az_item_slide(az_workspace_level(workspace), other->item, first, other->offsets[i]);
        }
        az_edit_move(edit, other->item, &anchors);
    }
}

static void move(const AzItemDrag *drag, const AzWorkspace *workspace, AzEdit *edit)
{
    AzItem item = workspace->selection.item;
    AzAnchors anchors = drag->anchors;
    AzPose held = held_place(drag, workspace);
    if (drag->end == AZ_NONE) {
        anchors.items[0].pose = snap(drag, workspace, slide(workspace, held, drag->to_first));
        anchors.items[1].pose = slide(workspace, anchors.items[0].pose, drag->to_second);
        if (!drag->follows) {
            az_edit_move(edit, item, &anchors);
        }
        move_others(drag, workspace, edit, anchors.items[0].pose);
    } else if (drag->end < anchors.count) {
        anchors.items[drag->end].pose = snap(drag, workspace, held);
        az_edit_move(edit, item, &anchors);
    } else { // The far end of a line is written as a bearing and a length.
        AzPose end = snap(drag, workspace, held);
        az_edit_reaim(edit, item, way_to(workspace, &anchors.items[0].pose, &end));
    }
}

void az_item_drag_update(const AzItemDrag *drag, AzWorkspace *workspace)
{
    if (drag->anchors.count == 0 || (workspace->atlas.is_shown && !workspace->cursor.in_disc)) {
        return;
    }
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    move(drag, workspace, &edit);
    az_workspace_apply(workspace, &edit);
}

void az_item_drag_end(AzItemDrag *drag)
{
    AZ_RELEASE(drag->others);
    *drag = (AzItemDrag){0};
}
