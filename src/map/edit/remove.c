#include "map/edit/remove.h"

#include "map/edit/seam_ends.h"
#include "map/values.h"

static int count_below(const AzInts *set, int value)
{
    int count = 0;
    while (count < set->count && set->items[count] < value) {
        count++;
    }
    return count;
}

void az_edit_drop_mention(AzEdit *edit, const AzReference *reference)
{
    AzDocument *document = &edit->document;
    bool is_term = reference->role == AZ_ROLE_TERM;
    bool has_two_lists = az_member(reference->holder, "all") && az_member(reference->holder, "any");
    if (is_term && cJSON_GetArraySize(reference->member) > 1) {
        az_splice_remove(document, reference->member, reference->value);
    } else if (reference->role == AZ_ROLE_PARAM || (is_term && has_two_lists)) {
        az_splice_remove(document, reference->holder, reference->member);
    } else if (is_term) {
        az_splice_remove(document, reference->outer, reference->holder);
    } else {
        az_edit_refuse(edit,
                       reference->role == AZ_ROLE_PLACE
                           ? "something else is placed from %s; move or delete that first"
                           : "%s works a shunt; delete its seams and links first",
                       az_edit_text_of(edit, reference->value));
    }
}

// `references` must have been found while the objects were still there.
static void delete_objects(AzEdit *edit, const AzInts *deleted, const AzReferences *references)
{
    AzDocument *document = &edit->document;
    cJSON *list = az_item_list(document, (AzItem){AZ_ITEM_OBJECT});
    for (int i = deleted->count - 1; i >= 0; i--) {
        az_splice_remove(document, list, cJSON_GetArrayItem(list, deleted->items[i]));
    }
    AZ_EACH (const AzReference, reference, *references) {
        int target = reference->target.index;
        if (reference->target.kind != AZ_ITEM_OBJECT ||
            az_splice_has_removed(document, reference->value)) {
            continue;
        }
        if (az_ints_contain(deleted, target)) {
            az_edit_drop_mention(edit, reference);
        } else if (reference->by_index) {
            az_edit_redirect(edit, reference,
                             az_edit_format(edit, "%d", target - count_below(deleted, target)));
        }
    }
}

// Takes one link out of its patch, and leaves its partner to the caller.
static void remove_link(AzEdit *edit, AzItem link, const AzReferences *references)
{
    AzDocument *document = &edit->document;
    cJSON *list = az_item_list(document, link);
    az_splice_remove(document, list, az_item_value(document, link));
    AZ_EACH (const AzReference, reference, *references) {
        if (reference->role != AZ_ROLE_DEST || reference->target.index != link.owner) {
            continue;
        }
        cJSON *which = reference->value->next;
        const char *text = cJSON_GetStringValue(which);
        int index = text ? az_parse_index(text) : (int)cJSON_GetNumberValue(which);
        if (index > link.index) {
            az_splice_replace(document, which, az_edit_format(edit, "%d", index - 1));
        }
    }
}

static void delete_link(AzEdit *edit, AzItem link, const AzReferences *references)
{
    AzItem partner = az_link_partner(&edit->document, link);
    bool partner_first = partner.index > link.index; // So that the other's index still holds.
    remove_link(edit, partner_first ? partner : link, references);
    if (!az_item_is(partner, link)) {
        remove_link(edit, partner_first ? link : partner, references);
    }
}

static void delete_both_sides(AzEdit *edit, AzItem link, const AzReferences *references)
{
    AzDocument *document = &edit->document;
    const cJSON *twin = az_item_value(document, az_link_twin(document, link));
    delete_link(edit, link, references);
    if (!az_splice_has_removed(document, twin)) {
        delete_link(edit, az_item_of_value(document, twin), references);
    }
}

static bool lives_in(const AzEdit *edit, const cJSON *owner, AzItem floor,
                     const AzReferences *references)
{
    const cJSON *pieces = az_member(owner, "pieces");
    for (const cJSON *piece = pieces ? pieces->child : NULL; piece; piece = piece->next) {
        if (lives_in(edit, piece, floor, references)) {
            return true;
        }
    }
    if (!az_member(owner, "patch")) {
        return !pieces && az_item_is(floor, az_edit_default_home(edit));
    }
    AZ_EACH (const AzReference, reference, *references) {
        if (reference->holder == owner && reference->role == AZ_ROLE_HOME) {
            return az_item_is(reference->target, floor);
        }
    }
    return false;
}

// A radius that the loader worked out from a seam has to be written when that goes.
static void pin_radius(AzEdit *edit, const AzSeamEnd *end)
{
    cJSON *radius = az_member(az_seam_end_hole(end), "radius");
    for (int i = 0; az_is_auto(radius) && i < edit->level->holes->list.count; i++) {
        const AzHole *hole = &edit->level->holes->list.items[i];
        if (hole->space == end->floor.index && hole->name &&
            strcmp(hole->name, az_seam_end_edge(end)) == 0) {
            az_splice_replace(&edit->document, radius, az_edit_number(edit, hole->radius, 3));
        }
    }
}

void az_edit_delete_seam(AzEdit *edit, const cJSON *seam)
{
    AzDocument *document = &edit->document;
    AzSeamEnds ends = az_find_seam_ends(document);
    for (int i = 0; i + 1 < ends.count; i += 2) {
        if (ends.items[i].seam == seam) {
            pin_radius(edit, &ends.items[i]);
            pin_radius(edit, &ends.items[i + 1]);
            az_splice_remove(document, az_item_list(document, (AzItem){AZ_ITEM_SEAM}),
                             ends.items[i].seam);
        }
    }
    AZ_RELEASE(ends);
}

// `item` is a floor or a hole.
static void delete_seams_of(AzEdit *edit, AzItem item)
{
    AzDocument *document = &edit->document;
    AzSeamEnds ends = az_find_seam_ends(document);
    AZ_EACH (const AzSeamEnd, end, ends) {
        if (item.kind == AZ_ITEM_HOLE ? az_seam_end_is_rim_of(end, document, item)
                                      : az_item_is(end->floor, item)) {
            az_edit_delete_seam(edit, end->seam);
        }
    }
    AZ_RELEASE(ends);
}

static void delete_floor(AzEdit *edit, AzItem floor, const AzReferences *references)
{
    AzDocument *document = &edit->document;
    AzItem link = {AZ_ITEM_LINK, 0, floor.index};
    while (floor.kind == AZ_ITEM_PATCH && az_item_value(document, link)) {
        delete_link(edit, link, references);
    }
    cJSON *lines = az_item_list(document, (AzItem){AZ_ITEM_LINE});
    for (cJSON *line = lines ? lines->child : NULL, *next; line; line = next) {
        next = line->next;
        if (lives_in(edit, line, floor, references)) {
            az_splice_remove(document, lines, line);
        }
    }
    AzInts deleted = {0};
    int index = 0;
    for (const cJSON *object = az_item_value(document, (AzItem){AZ_ITEM_OBJECT}); object;
         object = object->next, index++) {
        if (lives_in(edit, object, floor, references)) {
            AZ_PUSH(deleted, index);
        }
    }
    delete_seams_of(edit, floor);
    az_splice_remove(document, az_item_list(document, floor), az_item_value(document, floor));
    AZ_EACH (const AzReference, reference, *references) {
        if (reference->by_index && reference->target.kind == floor.kind &&
            reference->target.index > floor.index) {
            az_edit_redirect(edit, reference,
                             az_edit_format(edit, "%d", reference->target.index - 1));
        }
    }
    delete_objects(edit, &deleted, references);
    AZ_RELEASE(deleted);
}

// Anything but an object.
static void delete_item(AzEdit *edit, AzItem item)
{
    AzDocument *document = &edit->document;
    if (item.kind == AZ_ITEM_LINK || az_item_is_floor(item)) {
        AzReferences references = az_find_references(document);
        (item.kind == AZ_ITEM_LINK ? delete_both_sides : delete_floor)(edit, item, &references);
        AZ_RELEASE(references);
        return;
    }
    if (item.kind == AZ_ITEM_SEAM) {
        az_edit_delete_seam(edit, az_item_value(document, item));
        return;
    }
    if (item.kind == AZ_ITEM_HOLE) {
        delete_seams_of(edit, item);
    }
    cJSON *list = az_item_list(document, item);
    az_splice_remove(document, list, az_item_value(document, item));
    if (!list->child && az_item_owner_kind(item.kind) == AZ_ITEM_SPACE) {
        az_splice_remove(document, az_item_owner(document, item), list);
    }
}

// Each deletion renumbers items, so they are remembered by their values. Objects go last and
// together, when all else that mentioned them has gone.
bool az_edit_delete_all(AzEdit *edit, const AzItems *items)
{
    AzDocument *document = &edit->document;
    AZ_ARRAY(const cJSON *) values = {0};
    bool has_floor = false;
    AZ_EACH (const AzItem, item, *items) {
        if (item->kind != AZ_ITEM_MAP && az_item_value(document, *item)) {
            AZ_PUSH(values, az_item_value(document, *item));
            has_floor |= az_item_is_floor(*item);
        }
    }
    if (values.count == 0) {
        return az_edit_refuse(edit, "select something first");
    }
    const cJSON *eye = az_item_value(document, (AzItem){AZ_ITEM_OBJECT, edit->level->eye});
    if (has_floor) {
        az_edit_name_spaces(edit);
    }
    for (int i = 0; i < values.count; i++) {
        const cJSON *value = values.items[i];
        if (!az_splice_has_removed(document, value) &&
            az_item_of_value(document, value).kind != AZ_ITEM_OBJECT) {
            delete_item(edit, az_item_of_value(document, value));
        }
    }
    if (eye && az_splice_has_removed(document, eye)) {
        az_edit_refuse(
            edit, "the player starts there; first drag them elsewhere, or change their \"patch\"");
    }
    AzInts deleted = {0};
    for (int i = 0; i < values.count; i++) {
        if (!az_splice_has_removed(document, values.items[i])) {
            az_ints_insert(&deleted, az_item_of_value(document, values.items[i]).index);
        }
    }
    AzReferences references = az_find_references(document);
    delete_objects(edit, &deleted, &references);
    AZ_RELEASE(references);
    AZ_RELEASE(deleted);
    AZ_RELEASE(values);
    return !edit->refused;
}

bool az_edit_delete(AzEdit *edit, AzItem item)
{
    return az_edit_delete_all(edit, &(AzItems){.items = &item, .count = 1});
}
