#include "map/edit/references.h"

#include "base/names.h"
#include "objects/registry.h"

typedef struct Finder {
    AzReferences found;
    AzNames objects, patches, spaces;
} Finder;

static AzNames names_in(const cJSON *list)
{
    AzNames names = {0};
    int index = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next, index++) {
        const char *name = cJSON_GetStringValue(az_member(item, "name"));
        if (name) {
            AZ_PUSH(names, (AzName){name, index});
        }
    }
    az_names_sort(&names);
    return names;
}

static bool is_index(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

// What a reference names, less any "!" and any edge. The caller frees it.
static char *bare_target(const cJSON *value, AzRole role)
{
    const char *text = cJSON_GetStringValue(value);
    if (!text) {
        return az_text_format("%.0f", cJSON_GetNumberValue(value));
    }
    text += role == AZ_ROLE_TERM && *text == '!';
    return az_text_format("%.*s", (int)strcspn(text, "."), text);
}

static void note(Finder *finder, AzReference reference)
{
    if (!cJSON_IsString(reference.value) &&
        (!cJSON_IsNumber(reference.value) || reference.role == AZ_ROLE_PLACE)) {
        return;
    }
    char *name = bare_target(reference.value, reference.role);
    bool to_floor = reference.role >= AZ_ROLE_HOME;
    reference.by_index = is_index(name);
    reference.target = (AzItem){
        to_floor ? AZ_ITEM_PATCH : AZ_ITEM_OBJECT,
        reference.by_index ? (int)strtol(name, NULL, 10)
                           : az_names_find(to_floor ? &finder->patches : &finder->objects, name)};
    if (to_floor && reference.target.index == AZ_NONE) {
        reference.target = (AzItem){AZ_ITEM_SPACE, az_names_find(&finder->spaces, name)};
    }
    AZ_PUSH(finder->found, reference);
    free(name);
}

static bool is_object_param(const char *key)
{
    for (int i = 0; i < az_script_count(); i++) {
        for (const AzParam *param = az_script(i)->params; param->key; param++) {
            if (param->kind == AZ_PARAM_OBJECT && az_text_matches(param->key, key)) {
                return true;
            }
        }
    }
    return false;
}

static void note_member(Finder *finder, cJSON *member, cJSON *holder, cJSON *outer)
{
    static const struct {
        const char *key;
        AzRole role;
        int items; ///< How many of its items mention something. 0 if it does so itself.
    } keys[] = {
        {"at", AZ_ROLE_PLACE},     {"start", AZ_ROLE_PLACE},
        {"from", AZ_ROLE_PLACE},   {"to", AZ_ROLE_PLACE},
        {"round", AZ_ROLE_PLACE},  {"shut", AZ_ROLE_PLACE, AZ_MAX_VALUES},
        {"shunt", AZ_ROLE_SHUNT},  {"all", AZ_ROLE_TERM, AZ_MAX_VALUES},
        {"object", AZ_ROLE_PARAM}, {"patch", AZ_ROLE_HOME},
        {"join", AZ_ROLE_EDGE, 2}, {"dest", AZ_ROLE_DEST, 1},
    };
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        cJSON *value = keys[i].items > 0 ? member->child : member;
        for (int count = 0; value && (count == 0 || count < keys[i].items) &&
                            az_text_matches(member->string, keys[i].key);
             count++, value = value->next) {
            note(finder, (AzReference){keys[i].role, .value = value, member, holder, outer});
        }
    }
    if (is_object_param(member->string)) {
        note(finder, (AzReference){AZ_ROLE_PARAM, .value = member, member, holder, outer});
    }
}

static void search(Finder *finder, cJSON *value, cJSON *outer)
{
    for (cJSON *child = value->child; child; child = child->next) {
        if (child->string) {
            note_member(finder, child, value, outer);
        }
        search(finder, child, value);
    }
}

AzReferences az_find_references(const AzDocument *document)
{
    Finder finder = {.objects = names_in(az_item_list(document, (AzItem){AZ_ITEM_OBJECT})),
                     .patches = names_in(az_item_list(document, (AzItem){AZ_ITEM_PATCH})),
                     .spaces = names_in(az_item_list(document, (AzItem){AZ_ITEM_SPACE}))};
    search(&finder, document->root, NULL);
    AZ_RELEASE(finder.objects);
    AZ_RELEASE(finder.patches);
    AZ_RELEASE(finder.spaces);
    return finder.found;
}

void az_edit_redirect(AzEdit *edit, const AzReference *reference, const char *target)
{
    const char *old = cJSON_GetStringValue(reference->value);
    const char *json = target;
    if (old || !is_index(target)) {
        old = old ? old : "";
        bool negated = reference->role == AZ_ROLE_TERM && *old == '!';
        json = az_edit_quote(edit, az_edit_format(edit, "%s%s%s", negated ? "!" : "", target,
                                                  old + strcspn(old, ".")));
    }
    az_splice_replace(&edit->document, reference->value, json);
}

void az_edit_name_spaces(AzEdit *edit)
{
    AzReferences references = az_find_references(&edit->document);
    AZ_EACH (const AzReference, reference, references) {
        if (reference->by_index && reference->role >= AZ_ROLE_HOME) {
            AzItem floor = az_item_of_patch(edit->level, reference->target.index);
            if (floor.kind == AZ_ITEM_SPACE) {
                az_edit_redirect(edit, reference, az_edit_name(edit, floor));
            }
        }
    }
    AZ_RELEASE(references);
}

// The item of a list that a value names, by name or by index.
static int find_item(const cJSON *list, const cJSON *value)
{
    AzNames names = names_in(list);
    char *name = bare_target(value, AZ_ROLE_DEST);
    int index = is_index(name) ? (int)strtol(name, NULL, 10) : az_names_find(&names, name);
    free(name);
    AZ_RELEASE(names);
    return index;
}

AzItem az_link_partner(const AzDocument *document, AzItem link)
{
    const cJSON *dest = az_member(az_item_value(document, link), "dest");
    AzItem partner = {AZ_ITEM_LINK,
                      .owner =
                          find_item(az_item_list(document, (AzItem){AZ_ITEM_PATCH}), dest->child)};
    partner.index = find_item(az_item_list(document, partner), dest->child->next);
    return partner;
}

AzItem az_link_twin(const AzDocument *document, AzItem link)
{
    const cJSON *value = az_item_value(document, link);
    AzItem twin = {link.kind, 0, link.owner};
    for (const cJSON *other = link.kind == AZ_ITEM_LINK ? az_item_value(document, twin) : NULL;
         other; other = other->next, twin.index++) {
        if (cJSON_Compare(az_member(value, "left"), az_member(other, "right"), true) &&
            cJSON_Compare(az_member(value, "right"), az_member(other, "left"), true)) {
            return twin;
        }
    }
    return link;
}

AzKin az_kin_of(const AzDocument *document, AzItem thing)
{
    AzKin kin = {{thing}, 1};
    AzItem twin = az_link_twin(document, thing);
    for (int i = 0; i < 3 && thing.kind == AZ_ITEM_LINK; i++) {
        AzItem next = i == 0 ? twin : az_link_partner(document, i == 1 ? thing : twin);
        bool known = false;
        for (int j = 0; j < kin.count; j++) {
            known |= az_item_is(kin.things[j], next);
        }
        kin.things[kin.count] = next;
        kin.count += !known;
    }
    return kin;
}

void az_edit_rename(AzEdit *edit, AzItem thing, const char *name)
{
    AzDocument *document = &edit->document;
    AzReferences references = az_find_references(document);
    AZ_EACH (const AzReference, reference, references) {
        if (!reference->by_index && az_item_is(reference->target, thing)) {
            az_edit_redirect(edit, reference, name);
        }
    }
    AZ_RELEASE(references);
    if (thing.kind == AZ_ITEM_LINK) {
        const cJSON *partner = az_item_value(document, az_link_partner(document, thing));
        az_splice_replace(document, az_member(partner, "dest")->child->next,
                          az_edit_quote(edit, name));
    }
    cJSON *value = az_item_value(document, thing);
    az_splice_set(document, value, "name", az_edit_quote(edit, name), value->child->string);
}
