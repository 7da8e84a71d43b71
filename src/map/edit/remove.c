#include "map/edit/remove.h"

#include "map/edit/references.h"

static int count_below(const AzInts *set, int value)
{
    int count = 0;
    while (count < set->count && set->items[count] < value) {
        count++;
    }
    return count;
}

static void drop_mention(AzEdit *edit, const AzReference *reference)
{
    AzDocument *document = &edit->document;
    if (reference->role == AZ_ROLE_PARAM) {
        az_splice_remove(document, reference->holder, reference->member);
    } else if (reference->role == AZ_ROLE_TERM && cJSON_GetArraySize(reference->member) > 1) {
        az_splice_remove(document, reference->member, reference->value);
    } else if (reference->role == AZ_ROLE_TERM) {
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
static void delete_objects(AzEdit *edit, const AzInts *doomed, const AzReferences *references)
{
    AzDocument *document = &edit->document;
    cJSON *list = az_item_list(document, (AzItem){AZ_ITEM_OBJECT});
    for (int i = doomed->count - 1; i >= 0; i--) {
        az_splice_remove(document, list, cJSON_GetArrayItem(list, doomed->items[i]));
    }
    AZ_EACH (const AzReference, reference, *references) {
        int target = reference->target.index;
        if (reference->target.kind != AZ_ITEM_OBJECT ||
            az_splice_has_removed(document, reference->value)) {
            continue;
        }
        if (az_ints_contain(doomed, target)) {
            drop_mention(edit, reference);
        } else if (reference->by_index) {
            az_edit_redirect(edit, reference,
                             az_edit_format(edit, "%d", target - count_below(doomed, target)));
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
        char *end = NULL;
        double index = text ? strtod(text, &end) : cJSON_GetNumberValue(which);
        if ((!text || !*end) && index > link.index) {
            az_splice_replace(document, which, az_edit_format(edit, "%.0f", index - 1));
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
        delete_link(edit, az_item_at(document, az_document_span(document, twin).start), references);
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
    AzInts doomed = {0};
    AzObjectId id = 0;
    for (const cJSON *object = az_item_value(document, (AzItem){AZ_ITEM_OBJECT}); object;
         object = object->next, id++) {
        if (lives_in(edit, object, floor, references)) {
            AZ_PUSH(doomed, id);
        }
    }
    if (az_ints_contain(&doomed, edit->level->eye)) {
        az_edit_refuse(
            edit, "the player starts there; first drag them elsewhere, or change their \"patch\"");
    }
    az_splice_remove(document, az_item_list(document, floor), az_item_value(document, floor));
    AZ_EACH (const AzReference, reference, *references) {
        if (reference->role == AZ_ROLE_EDGE && az_item_is(reference->target, floor)) {
            az_splice_remove(document, reference->outer, reference->holder);
        } else if (reference->by_index && reference->target.kind == floor.kind &&
                   reference->target.index > floor.index) {
            az_edit_redirect(edit, reference,
                             az_edit_format(edit, "%d", reference->target.index - 1));
        }
    }
    delete_objects(edit, &doomed, references);
    AZ_RELEASE(doomed);
}

bool az_edit_delete(AzEdit *edit, AzItem item)
{
    AzDocument *document = &edit->document;
    if (item.kind == AZ_ITEM_MAP || !az_item_value(document, item)) {
        return az_edit_refuse(edit, "select something first");
    }
    if (item.kind == AZ_ITEM_PATCH || item.kind == AZ_ITEM_SPACE) {
        az_edit_name_spaces(edit);
    }
    AzReferences references = az_find_references(document);
    if (item.kind == AZ_ITEM_OBJECT) {
        delete_objects(edit, &(AzInts){&item.index, 1, 1}, &references);
    } else if (item.kind == AZ_ITEM_LINK) {
        delete_both_sides(edit, item, &references);
    } else if (item.kind == AZ_ITEM_PATCH || item.kind == AZ_ITEM_SPACE) {
        delete_floor(edit, item, &references);
    } else {
        az_splice_remove(document, az_item_list(document, item), az_item_value(document, item));
    }
    AZ_RELEASE(references);
    return !edit->refused;
}
