#include "map/edit/references.h"

#include "base/names.h"
#include "map/values.h"

typedef struct Finder {
    AzReferences found;
    AzNames objects, patches, spaces;
} Finder;

static AzNames names_in(const cJSON *list)
{
    AzNames names = {0};
    int index = 0;
    for (const cJSON *entry = list ? list->child : NULL; entry; entry = entry->next, index++) {
        const char *name = cJSON_GetStringValue(az_member(entry, "name"));
        if (name) {
            AZ_PUSH(names, (AzName){name, index});
        }
    }
    az_names_sort(&names);
    return names;
}

static bool is_index(const char *text)
{
    return az_parse_index(text) != AZ_NONE;
}

// What a reference names, less any "!" and any edge. The caller frees it.
static char *bare_target(const cJSON *value, AzRole role)
{
    const char *text = cJSON_GetStringValue(value);
    if (!text) {
        return az_text_format("%.0f", cJSON_GetNumberValue(value));
    }
    if (role == AZ_ROLE_TERM && *text == '!') {
        text++;
    }
    return az_text_format("%.*s", (int)strcspn(text, "."), text);
}

static void note(Finder *finder, AzReference reference)
{
    if (!cJSON_IsString(reference.value) && !cJSON_IsNumber(reference.value)) {
        return;
    }
    char *name = bare_target(reference.value, reference.role);
    bool to_floor = az_role_names_floor(reference.role);
    reference.by_index = is_index(name);
    reference.target = (AzItem){
        to_floor ? AZ_ITEM_PATCH : AZ_ITEM_OBJECT,
        reference.by_index ? az_parse_index(name)
                           : az_names_find(to_floor ? &finder->patches : &finder->objects, name)};
    if (to_floor && reference.target.index == AZ_NONE) {
        reference.target = (AzItem){AZ_ITEM_SPACE, az_names_find(&finder->spaces, name)};
    }
    AZ_PUSH(finder->found, reference);
    free(name);
}

static void search(Finder *finder, const AzKeyTable *table, cJSON *record, cJSON *outer);

// `found` says where one value of the key is. `parent` is the list or object that has it.
static void search_value(Finder *finder, const AzMapKey *key, AzReference found, cJSON *parent)
{
    const AzKeyTable *inner = az_table_of_value(key, found.value);
    if (inner) {
        search(finder, inner, found.value, parent);
    } else if (key->arity == AZ_LISTS_BY_NAME && cJSON_IsArray(found.value)) {
        cJSON *list = found.value;
        for (found.value = list->child; found.value; found.value = found.value->next) {
            search_value(finder, key, found, list);
        }
    } else if (key->role != AZ_ROLE_NONE) {
        found.role = key->role;
        note(finder, found);
    } else if (key->type == AZ_VALUE_PLACE && cJSON_IsString(found.value)) {
        found.role = AZ_ROLE_PLACE;
        note(finder, found);
    }
}

static void search(Finder *finder, const AzKeyTable *table, cJSON *record, cJSON *outer)
{
    AzMapKeys keys = az_keys_of(table, record);
    for (cJSON *member = record->child; member; member = member->next) {
        const AzMapKey *key = az_keys_find(&keys, member->string);
        AzReference found = {.value = member, .member = member, .holder = record, .outer = outer};
        if (!key || cJSON_IsNull(member)) {
            continue;
        }
        if (key->arity == AZ_ONE_VALUE) {
            search_value(finder, key, found, record);
            continue;
        }
        for (found.value = member->child; found.value; found.value = found.value->next) {
            search_value(finder, key, found, member);
            if (key->role == AZ_ROLE_DEST) {
                break;
            }
        }
    }
    AZ_RELEASE(keys);
}

AzReferences az_find_references(const AzDocument *document)
{
    Finder finder = {.objects = names_in(az_item_list(document, (AzItem){AZ_ITEM_OBJECT})),
                     .patches = names_in(az_item_list(document, (AzItem){AZ_ITEM_PATCH})),
                     .spaces = names_in(az_item_list(document, (AzItem){AZ_ITEM_SPACE}))};
    search(&finder, &az_top_keys, document->root, NULL);
    AZ_RELEASE(finder.objects);
    AZ_RELEASE(finder.patches);
    AZ_RELEASE(finder.spaces);
    return finder.found;
}

AzItems az_find_followers(const AzDocument *document, const AzItems *items)
{
    AzItems followers = {0};
    AzReferences references = az_find_references(document);
    AZ_EACH (const AzReference, reference, references) {
        const char *key = reference->member->string;
        if (reference->role == AZ_ROLE_PLACE &&
            (az_text_matches(key, "at") || az_text_matches(key, "start")) &&
            az_items_find(items, reference->target) != AZ_NONE) {
            AZ_PUSH(followers, az_item_of_value(document, reference->value));
        }
    }
    AZ_RELEASE(references);
    return followers;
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
        if (reference->by_index && az_role_names_floor(reference->role)) {
            int space = az_world_patch(az_uncut_world(edit->level), reference->target.index)->space;
            if (space != AZ_NONE) {
                az_edit_redirect(edit, reference,
                                 az_edit_name(edit, (AzItem){AZ_ITEM_SPACE, space}));
            }
        }
    }
    AZ_RELEASE(references);
}

void az_edit_refer_by_name(AzEdit *edit)
{
    AzReferences references = az_find_references(&edit->document);
    AZ_EACH (const AzReference, reference, references) {
        const cJSON *target = az_item_value(&edit->document, reference->target);
        if (reference->by_index && target && target->child) {
            az_edit_redirect(edit, reference, az_edit_name(edit, reference->target));
        }
    }
    AZ_RELEASE(references);
}

// The item of a list that a value names, by name or by index.
static int find_item(const cJSON *list, const cJSON *value)
{
    AzNames names = names_in(list);
    char *name = bare_target(value, AZ_ROLE_DEST);
    int index = is_index(name) ? az_parse_index(name) : az_names_find(&names, name);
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

static void add_once(AzLinkSet *set, AzItem link)
{
    for (int i = 0; i < set->count; i++) {
        if (az_item_is(set->items[i], link)) {
            return;
        }
    }
    set->items[set->count++] = link;
}

AzLinkSet az_link_set_of(const AzDocument *document, AzItem item)
{
    AzLinkSet set = {{item}, 1};
    if (item.kind == AZ_ITEM_LINK) {
        AzItem twin = az_link_twin(document, item);
        add_once(&set, twin);
        add_once(&set, az_link_partner(document, item));
        add_once(&set, az_link_partner(document, twin));
    }
    return set;
}
