#include "map/edit/fragment.h"

#include "map/edit/address.h"
#include "map/edit/references.h"
#include "map/edit/seam_ends.h"
#include "objects/registry.h"

#define DIGITS 6

static bool has_floor(const AzItems *items)
{
    AZ_EACH (const AzItem, item, *items) {
        if (az_item_is_floor(*item)) {
            return true;
        }
    }
    return false;
}

// The floors among the items, with what lies on them and the seams between them.
static AzItems gather_floors(AzEdit *edit, const AzItems *items)
{
    AzDocument *document = &edit->document;
    AzItems gathered = {0};
    AZ_EACH (const AzItem, item, *items) {
        if (az_item_is_floor(*item)) {
            AZ_PUSH(gathered, *item);
        }
    }
    az_edit_pin_homes(edit);
    az_edit_refer_by_name(edit);
    AzReferences references = az_find_references(document);
    AZ_EACH (const AzReference, reference, references) {
        if (reference->role == AZ_ROLE_HOME && az_items_find(items, reference->target) != AZ_NONE &&
            az_type_of_value(reference->holder) != &az_player_type) {
            az_items_add_once(&gathered, az_item_of_value(document, reference->holder));
        }
    }
    AzSeamEnds ends = az_find_seam_ends(document);
    for (int i = 0; i + 1 < ends.count; i += 2) {
        if (az_items_find(items, ends.items[i].floor) != AZ_NONE &&
            az_items_find(items, ends.items[i + 1].floor) != AZ_NONE) {
            AZ_PUSH(gathered, (AzItem){AZ_ITEM_SEAM, i / 2});
        }
    }
    AZ_RELEASE(ends);
    AZ_RELEASE(references);
    return gathered;
}

// An object that has only its "at" left must say how it is turned.
static void write_angle(AzEdit *edit, cJSON *object, const AzPose *pose)
{
    AzPose written = az_written_pose(edit->level, pose);
    AzTurn turn = az_relate(&edit->level->world, &written, pose, AZ_CLOSELY).turn;
    az_splice_remove(&edit->document, object, az_member(object, "position"));
    if (az_member(object, "angle") || turn.direction.x < 1 - AZ_COINCIDENT) {
        az_splice_set(&edit->document, object, "angle",
                      az_edit_number(edit, az_degrees(turn.direction), 3), NULL);
    }
}

static void write_offsets(AzEdit *edit, AzItem item, const AzAnchors *anchors, const AzPose *origin)
{
    cJSON *value = az_item_value(&edit->document, item);
    const cJSON *at = az_member(value, "at");
    if (item.kind == AZ_ITEM_OBJECT &&
        (az_member(value, "position") || (at && !cJSON_IsArray(at)))) {
        write_angle(edit, value, &anchors->items[0].pose);
    }
    for (int i = 0; i < anchors->count; i++) {
        AzVec2 offset = az_item_route(edit->level, item, origin, &anchors->items[i].pose);
        az_splice_set(&edit->document, value, anchors->items[i].key,
                      az_edit_pair(edit, offset, DIGITS), NULL);
    }
}

// Those of the items that have places, which become offsets from the first's.
static AzItems gather_loose(AzEdit *edit, const AzItems *items)
{
    AzDocument *document = &edit->document;
    AzItems gathered = {0};
    AZ_ARRAY(AzAnchors) anchors = {0}; // The level finds them by byte, so before any splice.
    AZ_EACH (const AzItem, item, *items) {
        AzAnchors own = az_item_anchors(document, edit->level, *item);
        if (own.count > 0 && item->kind != AZ_ITEM_LINK) {
            AZ_PUSH(gathered, *item);
            AZ_PUSH(anchors, own);
        }
    }
    AzItems followers = az_find_followers(document, &gathered);
    az_edit_refer_by_name(edit);
    AzPose origin = anchors.count > 0
                        ? az_written_pose(edit->level, &anchors.items[0].items[0].pose)
                        : (AzPose){0};
    for (int i = 0; i < gathered.count; i++) {
        cJSON *value = az_item_value(document, gathered.items[i]);
        az_splice_remove(document, value, az_member(value, "patch"));
        if (az_items_find(&followers, gathered.items[i]) == AZ_NONE) {
            write_offsets(edit, gathered.items[i], &anchors.items[i], &origin);
        }
    }
    AZ_RELEASE(followers);
    AZ_RELEASE(anchors);
    return gathered;
}

static char *print_fragment(AzEdit *edit, const AzItems *items)
{
    AzText text = {0};
    for (int kind = AZ_ITEM_PATCH; kind < AZ_ITEM_KINDS; kind++) {
        int count = 0;
        AZ_EACH (const AzItem, item, *items) {
            if (item->kind != (AzItemKind)kind) {
                continue;
            }
            if (count++ == 0) {
                az_text_append(&text, "%s\"%s\": [\n  ", text.count == 0 ? "{" : "],\n ",
                               az_item_list_key(item->kind));
            }
            az_text_append(&text, "%s%s", count > 1 ? ",\n  " : "",
                           az_edit_text_of(edit, az_item_value(&edit->document, *item)));
        }
    }
    if (text.count > 0) {
        az_text_append(&text, "]}");
    }
    return text.items;
}

char *az_copy_fragment(const char *text, const AzLevel *level, const AzItems *items)
{
    AzEdit edit;
    az_edit_open(&edit, text, level);
    if (has_floor(items)) {
        az_edit_name_spaces(&edit);
    }
    AzItems gathered = has_floor(items) ? gather_floors(&edit, items) : gather_loose(&edit, items);
    char *fragment = print_fragment(&edit, &gathered);
    AZ_RELEASE(gathered);
    az_edit_close(&edit);
    return fragment;
}
