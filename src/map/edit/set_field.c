#include "map/edit/set_field.h"

#include "map/edit/references.h"
#include "map/starter.h"
#include "objects/registry.h"

static const char *as_json(AzEdit *edit, const AzField *field, const char *typed)
{
    if (field->kind == AZ_FIELD_NUMBER && strchr(typed, ',')) { // A decimal comma.
        int whole = (int)strcspn(typed, ",");
        typed = az_edit_format(edit, "%.*s.%s", whole, typed, typed + whole + 1);
    }
    int sign = *typed == '-';
    if (field->kind == AZ_FIELD_NUMBER && typed[sign] == '.') {
        typed = az_edit_format(edit, "%.*s0%s", sign, typed, typed + sign);
    }
    return field->kind != AZ_FIELD_TEXT && az_is_json(typed) ? typed : az_edit_quote(edit, typed);
}

// A space of another kind keeps the keys that suit it, and gets the others from a new map's.
static void change_kind(AzEdit *edit, cJSON *space, const char *kind)
{
    static const char *const kept[] = {"name", "kind",   "color",  "texture",
                                       "tile", "pillar", "pillars"};
    const char *keys = az_starter_keys(kind);
    if (!keys) {
        return;
    }
    AzEdit starter;
    az_edit_open(&starter, az_edit_format(edit, "{%s}", keys), NULL);
    for (cJSON *member = space->child, *next; member; member = next) {
        next = member->next;
        // A size, or a sphere's radius, means the same in each kind that has one.
        bool keep =
            az_member(starter.document.root, member->string) &&
            (az_text_matches(member->string, "size") || !starter.document.root->child->next);
        for (int i = 0; i < AZ_COUNT(kept); i++) {
            keep |= az_text_matches(member->string, kept[i]);
        }
        az_splice_remove(&edit->document, space, keep ? NULL : member);
    }
    for (const cJSON *member = starter.document.root->child; member; member = member->next) {
        if (!az_member(space, member->string) && strcmp(member->string, "cones") != 0) {
            az_splice_set(&edit->document, space, member->string, az_edit_text_of(&starter, member),
                          NULL);
        }
    }
    az_edit_close(&starter);
}

// The old scripts' keys go, and those that the new one cannot do without come.
static void change_script(AzEdit *edit, AzItem thing, const char *name)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, thing);
    const AzObject *object = &edit->level->objects.items[thing.index];
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *old = az_script(object->scripts[i]);
        bool stays = object->scripts[i] == object->type || strstr(name, old->name);
        for (const AzParam *param = old->params; param->key && !stays; param++) {
            az_splice_remove(document, value, cJSON_GetObjectItem(value, param->key));
        }
    }
    for (int i = az_type_count(); i < az_script_count(); i++) {
        for (const AzParam *param = az_script(i)->params; param->key; param++) {
            if (param->required && strstr(name, az_script(i)->name) &&
                !az_member(value, param->key)) {
                az_splice_set(document, value, param->key,
                              param->choices ? az_edit_quote(edit, param->choices[0]) : "0", NULL);
            }
        }
    }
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
    if (!json) {
        az_splice_remove(document, holder, member);
    } else if (field->element != AZ_NONE) {
        az_splice_replace(document, cJSON_GetArrayItem(member, field->element), json);
    } else {
        // The map's own keys go above its lists.
        az_splice_set(document, holder, field->path[last], json,
                      az_member(holder, "patches") ? "patches" : "spaces");
    }
}

static bool is_key(const AzField *field, const char *key)
{
    return !field->path[1] && az_text_matches(field->path[0], key);
}

bool az_edit_set(AzEdit *edit, AzItem thing, const AzField *field, const char *typed)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, thing);
    if (is_key(field, "name") && *typed) {
        az_edit_rename(edit, thing, typed);
        return true;
    }
    if (thing.kind == AZ_ITEM_SPACE) {
        az_edit_name_spaces(edit);
    }
    // These are off by being absent, and some of them may not be given together.
    bool off = field->kind == AZ_FIELD_CHOICE && strcmp(typed, "false") == 0 &&
               !az_text_matches(field->path[1] ? field->path[1] : "", "wire");
    const char *json = *typed && !off ? as_json(edit, field, typed) : NULL;
    bool shared = is_key(field, "mirror") || is_key(field, "resize") || is_key(field, "shunt") ||
                  is_key(field, "state") || is_key(field, "unseen");
    AzKin kin = az_kin_of(document, thing);
    for (int i = 1; i < kin.count && shared; i++) {
        write_field(edit, az_item_value(document, kin.things[i]), field, json);
    }
    write_field(edit, value, field, json);
    if (thing.kind == AZ_ITEM_SPACE && is_key(field, "kind")) {
        change_kind(edit, value, typed);
    } else if (thing.kind == AZ_ITEM_OBJECT && is_key(field, "script")) {
        change_script(edit, thing, typed);
    }
    return true;
}
