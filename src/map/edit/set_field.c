#include "map/edit/set_field.h"

#include "map/edit/neighbours.h"
#include "map/edit/references.h"
#include "map/edit/rename.h"
#include "map/spaces/registry.h"

static const char *as_json(AzEdit *edit, const AzField *field, const char *typed)
{
    if (field->kind == AZ_FIELD_NUMBER && strchr(typed, ',')) { // A decimal comma.
        int whole = (int)strcspn(typed, ",");
        typed = az_edit_format(edit, "%.*s.%s", whole, typed, typed + whole + 1);
    }
    int sign = *typed == '-' ? 1 : 0;
    if (field->kind == AZ_FIELD_NUMBER && typed[sign] == '.') {
        typed = az_edit_format(edit, "%.*s0%s", sign, typed, typed + sign);
    }
    bool is_text = field->kind == AZ_FIELD_TEXT || field->kind == AZ_FIELD_COLOR ||
                   field->kind == AZ_FIELD_TEXTURE;
    return !is_text && az_is_json(typed) ? typed : az_edit_quote(edit, typed);
}

// A size means the same in every kind that has one, and so does a key that is a kind's only one.
static bool carries_over(const AzMapKey *key, const cJSON *starter)
{
    return key && (!key->owner || (az_member(starter, key->name) &&
                                   (key->type == AZ_VALUE_SIZE || !starter->child->next)));
}

// A space of another kind keeps the keys that suit it, and gets the others from its starter map.
static void change_kind(AzEdit *edit, cJSON *space, const char *name)
{
    const AzSpaceKind *kind = az_space_kind_named(name);
    if (!kind) {
        return;
    }
    AzEdit starter;
    az_edit_open(&starter, az_edit_format(edit, "{%s}", kind->starter.keys), NULL);
    AzMapKeys keys = az_keys_of(&az_space_keys, space);
    for (cJSON *member = space->child, *next; member; member = next) {
        next = member->next;
        if (!carries_over(az_keys_find(&keys, member->string), starter.document.root)) {
            az_splice_remove(&edit->document, space, member);
        }
    }
    for (const cJSON *member = starter.document.root->child; member; member = member->next) {
        if (!az_member(space, member->string)) {
            az_splice_set(&edit->document, space, member->string, az_edit_text_of(&starter, member),
                          NULL);
        }
    }
    AZ_RELEASE(keys);
    az_edit_close(&starter);
}

// Something to start from, for a key that has no default.
static const char *first_value(AzEdit *edit, const AzMapKey *key)
{
    if (key->type == AZ_VALUE_CHOICE) {
        return az_edit_quote(edit, az_choice_word(key, 0));
    }
    if (key->type == AZ_VALUE_TEXT) {
        return "\"...\"";
    }
    return key->arity == AZ_VALUE_LIST ? "[[0, 1]]" : "0";
}

// The old scripts' keys go, and those that the new ones cannot do without come.
static void change_script(AzEdit *edit, cJSON *object)
{
    AzMapKeys keys = az_keys_of(&az_object_keys, object);
    for (cJSON *member = object->child, *next; member; member = next) {
        next = member->next;
        if (!az_keys_find(&keys, member->string)) {
            az_splice_remove(&edit->document, object, member);
        }
    }
    AZ_EACH (const AzMapKey, key, keys) {
        if (key->required && !az_member(object, key->name)) {
            az_splice_set(&edit->document, object, key->name, first_value(edit, key), NULL);
        }
    }
    AZ_RELEASE(keys);
}

static void write_field(AzEdit *edit, cJSON *holder, const AzField *field, const char *json)
{
    AzDocument *document = &edit->document;
    int last = 0;
    for (; last + 1 < AZ_FIELD_DEPTH && field->path[last + 1]; last++) {
        cJSON *inner = az_member(holder, field->path[last]);
        holder = inner || !json
                     ? inner
                     : az_splice_set(document, holder, field->path[last], "{}", "objects");
    }
    cJSON *member = cJSON_GetObjectItem(holder, field->path[last]);
    cJSON *element = field->element != AZ_NONE ? cJSON_GetArrayItem(member, field->element) : NULL;
    bool is_in_list = field->element != AZ_NONE && field->kind == AZ_FIELD_TEXT;
    if (!json && is_in_list && (!element || cJSON_GetArraySize(member) > 1)) {
        az_splice_remove(document, member, element);
    } else if (!json) {
        az_splice_remove(document, holder, member);
    } else if (element) {
        az_splice_replace(document, element, json);
    } else if (is_in_list && cJSON_IsArray(member)) {
        az_splice_append(document, member, json);
    } else {
        if (is_in_list) {
            json = az_edit_format(edit, "[%s]", json);
        }
        // The map's own keys go above its lists.
        az_splice_set(document, holder, field->path[last], json,
                      az_member(holder, "patches") ? "patches" : "spaces");
    }
}

static bool is_key(const AzField *field, const char *key)
{
    return !field->path[1] && az_text_matches(field->path[0], key);
}

bool az_edit_set(AzEdit *edit, AzItem item, const AzField *field, const char *typed)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, item);
    if (is_key(field, "name") && *typed) {
        az_edit_rename(edit, item, typed);
        return true;
    }
    if (item.kind == AZ_ITEM_SPACE) {
        az_edit_name_spaces(edit);
    }
    // A flag that is off by default is removed, since some flags may not be given together.
    bool off = field->off_by_default && strcmp(typed, "false") == 0;
    const char *json = *typed && !off ? as_json(edit, field, typed) : NULL;
    bool may_resize = az_item_is_floor(item) || item.kind == AZ_ITEM_HOLE;
    AzNeighbours neighbours = may_resize ? az_edit_measure_neighbours(edit) : (AzNeighbours){0};
    AzLinkSet set = az_link_set_of(document, item);
    for (int i = 1; i < set.count && field->paired; i++) {
        write_field(edit, az_item_value(document, set.items[i]), field, json);
    }
    write_field(edit, value, field, json);
    if (item.kind == AZ_ITEM_SPACE && is_key(field, "kind")) {
        change_kind(edit, value, typed);
    } else if (item.kind == AZ_ITEM_OBJECT && is_key(field, "script")) {
        change_script(edit, value);
    }
    az_edit_fit_neighbours(edit, &neighbours, item);
    return true;
}
