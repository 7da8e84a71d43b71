#include "map/edit/paste.h"

#include "map/edit/board_text.h"
#include "map/edit/place.h"
#include "map/edit/remove.h"
#include "map/edit/rename.h"
#include "world/walk.h"

#include <string.h>

#define LONGEST_OFFSET 60

/// A larger fragment would hold up the editor for seconds.
#define MOST_ITEMS 2000

/// A fragment that is being made to fit a map.
typedef struct Paste {
    AzEdit *edit;
    AzEdit fragment;
    AzItems *pasted;
} Paste;

// In a fragment even a pillar's list is at the top.
static cJSON *first_of(const Paste *paste, AzItemKind kind)
{
    const cJSON *list = az_member(paste->fragment.document.root, az_item_list_key(kind));
    return list ? list->child : NULL;
}

static bool check_fragment(const Paste *paste)
{
    const cJSON *root = paste->fragment.document.root;
    bool sound = cJSON_IsObject(root);
    int count = 0;
    for (int kind = AZ_ITEM_PATCH; kind < AZ_ITEM_KINDS && sound; kind++) {
        const cJSON *list = az_member(root, az_item_list_key((AzItemKind)kind));
        sound = !list || cJSON_IsArray(list);
        for (const cJSON *value = first_of(paste, (AzItemKind)kind); value; value = value->next) {
            sound &= cJSON_IsObject(value) && value->child;
            count++;
        }
    }
    if (count > MOST_ITEMS) {
        return az_edit_refuse(paste->edit, "at most the limit of %d things can be pasted, not %d",
                              MOST_ITEMS, count);
    }
    return (sound && count > 0) ||
           az_edit_refuse(paste->edit,
                          "the clipboard holds no part of a map; copy something first");
}

static bool is_in(const AzStrings *names, const char *name)
{
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_in_legend(const Paste *paste, const char *name)
{
    for (const cJSON *space = first_of(paste, AZ_ITEM_SPACE); space; space = space->next) {
        char *legend = az_member(space, "legend")
                           ? az_json_print(az_member(space, "legend"), AZ_JSON_INLINE)
                           : NULL;
        bool has = legend && strstr(legend, az_edit_quote(paste->edit, name));
        free(legend);
        if (has) {
            return true;
        }
    }
    return false;
}

static void drop_dangling_references(Paste *paste)
{
    AzEdit *fragment = &paste->fragment;
    AzReferences references = az_find_references(&fragment->document);
    AZ_EACH (const AzReference, reference, references) {
        const char *name = cJSON_GetStringValue(reference->value);
        if (!name || reference->target.index != AZ_NONE || az_role_names_floor(reference->role) ||
            az_splice_has_removed(&fragment->document, reference->value)) {
            continue;
        }
        name += strspn(name, "!");
        if (is_in(&paste->edit->level->names, name) || has_in_legend(paste, name)) {
            continue;
        }
        az_edit_drop_mention(fragment, reference);
        if (fragment->refused) {
            az_edit_refuse(paste->edit, "this needs \"%.100s\"; copy that with it", name);
        }
    }
    AZ_RELEASE(references);
}

// Adds 1 to the number that a name ends with, or gives it a 2.
static const char *next_name(AzEdit *edit, const char *name)
{
    enum {
        MOST_DIGITS = 8
    };
    int length = (int)strlen(name);
    int stem = length;
    while (stem > 1 && length - stem < MOST_DIGITS && strchr("0123456789", name[stem - 1])) {
        stem--;
    }
    long number = stem < length ? strtol(name + stem, NULL, 10) : 1;
    return az_edit_format(edit, "%.*s%ld", stem, name, number + 1);
}

static void add_names(AzStrings *names, const cJSON *first)
{
    for (const cJSON *value = first; value; value = value->next) {
        const char *name = cJSON_GetStringValue(az_member(value, "name"));
        if (name) {
            AZ_PUSH(*names, az_text_copy(name));
        }
    }
}

// `taken` has the map's names for that kind.
static void rename_clashes(Paste *paste, AzItemKind kind, const AzStrings *taken)
{
    AzStrings own = {0};
    add_names(&own, first_of(paste, kind == AZ_ITEM_SPACE ? AZ_ITEM_PATCH : kind));
    if (kind != AZ_ITEM_OBJECT) { // Patches and spaces share their names.
        add_names(&own, first_of(paste, AZ_ITEM_SPACE));
    }
    AzItem item = {kind};
    for (const cJSON *value = first_of(paste, kind); value; value = value->next, item.index++) {
        const char *name = cJSON_GetStringValue(az_member(value, "name"));
        if (name && is_in(taken, name)) {
            while (is_in(taken, name) || is_in(&own, name)) {
                name = next_name(&paste->fragment, name);
            }
            AZ_PUSH(own, az_text_copy(name));
            az_edit_rename(&paste->fragment, item, name);
        }
    }
    az_strings_release(&own);
}

static void paste_floors(Paste *paste)
{
    AzEdit *edit = paste->edit;
    AzEdit *fragment = &paste->fragment;
    az_edit_pin_homes(fragment);
    az_edit_refer_by_name(fragment);
    rename_clashes(paste, AZ_ITEM_PATCH, &edit->level->patch_names);
    rename_clashes(paste, AZ_ITEM_SPACE, &edit->level->patch_names);
    AzReferences references = az_find_references(&fragment->document);
    AZ_EACH (const AzReference, reference, references) {
        if (reference->role == AZ_ROLE_DEST && reference->target.index == AZ_NONE) {
            az_splice_remove(&fragment->document, reference->outer, reference->holder);
        }
    }
    AZ_RELEASE(references);
    az_edit_name_spaces(edit);
    az_edit_pin_only_patch(edit);
    for (AzItem kind = {AZ_ITEM_PATCH}; kind.kind <= AZ_ITEM_OBJECT; kind.kind++) {
        for (const cJSON *value = first_of(paste, kind.kind); value; value = value->next) {
            az_board_fit_copy(edit, az_edit_add(edit, kind, az_edit_text_of(fragment, value)));
            if (az_item_is_floor(kind)) {
                AZ_PUSH(*paste->pasted, edit->made);
            }
        }
    }
}

// Turns a value's offsets into places, and finds the floor that they are on.
static bool write_places(Paste *paste, cJSON *value, const AzPose *origin, AzItem *home)
{
    const AzLevel *level = paste->edit->level;
    const char *const keys[] = {az_place_key(value), "to"};
    *home = az_item_of_patch(level, origin->patch);
    for (int i = 0; i < (strcmp(keys[0], "from") == 0 ? 2 : 1); i++) {
        const cJSON *place = az_member(value, keys[i]);
        if (place && !cJSON_IsArray(place)) {
            continue;
        }
        AzPose pose = az_uncut_pose(level, *origin);
        AzVec2 offset = az_pair_of(place);
        if (!(az_length2(offset) <= LONGEST_OFFSET) ||
            az_walk_by(az_uncut_world(level), &pose, offset, 0).length <
                az_length2(offset) - AZ_CLOSELY) {
            return az_edit_refuse(paste->edit, "part of it would be off the floor");
        }
        pose = az_cut_pose(level, pose);
        pose = az_resting_pose(&level->world, az_type_of_value(value), &pose);
        AzAddress address;
        if (!az_edit_find_address(paste->edit, &pose, &address)) {
            return false;
        }
        if (i > 0 && !az_item_is(*home, az_item_of_patch(level, address.home))) {
            return az_edit_refuse(paste->edit, "a wall's ends have to be in one patch or space");
        }
        *home = az_item_of_patch(level, address.home);
        az_splice_set(&paste->fragment.document, value, keys[i], address.at, NULL);
    }
    return true;
}

static void paste_loose(Paste *paste, AzItemKind kind, cJSON *value, const AzPose *origin)
{
    AzEdit *edit = paste->edit;
    AzItemKind owner = az_item_owner_kind(kind);
    AzItem home;
    if (kind == AZ_ITEM_SEAM || kind == AZ_ITEM_LINK ||
        !write_places(paste, value, origin, &home)) {
        az_edit_refuse(edit, "a seam or a link can be pasted only with its floors");
    } else if (owner != AZ_ITEM_MAP && owner != home.kind) {
        az_edit_refuse(edit, "\"%s\" belong in a %s", az_item_list_key(kind),
                       owner == AZ_ITEM_SPACE ? "generated space" : "written patch");
    } else {
        AzItem item = {kind, .owner = owner != AZ_ITEM_MAP ? home.index : 0};
        const char *name = cJSON_GetStringValue(az_member(value, "name"));
        if (kind == AZ_ITEM_HOLE && name) {
            az_splice_set(&paste->fragment.document, value, "name",
                          az_edit_quote(edit, az_edit_fresh_name(edit, item, name)), NULL);
        }
        cJSON *copy = az_edit_add(edit, item, az_edit_text_of(&paste->fragment, value));
        AZ_PUSH(*paste->pasted, edit->made);
        if (owner == AZ_ITEM_MAP) {
            az_edit_set_home(edit, copy, home);
        }
    }
}

static void paste_all_loose(Paste *paste, const AzPose *pose)
{
    const AzLevel *level = paste->edit->level;
    AzPose origin =
        az_resting_pose(&level->world, az_type_of_value(first_of(paste, AZ_ITEM_OBJECT)), pose);
    origin = az_written_pose(level, &origin);
    for (int kind = AZ_ITEM_SEAM; kind < AZ_ITEM_KINDS; kind++) {
        for (cJSON *value = first_of(paste, (AzItemKind)kind); value; value = value->next) {
            paste_loose(paste, (AzItemKind)kind, value, &origin);
        }
    }
}

bool az_edit_paste(AzEdit *edit, const char *text, const AzPose *pose, AzItems *pasted)
{
    Paste paste = {.edit = edit, .pasted = pasted};
    az_edit_open(&paste.fragment, text, NULL);
    if (az_member(paste.fragment.document.root, "objectType")) {
        az_edit_close(&paste.fragment);
        az_edit_open(&paste.fragment, az_edit_format(edit, "{\"objects\": [%s\n]}", text), NULL);
    }
    if (check_fragment(&paste)) {
        az_edit_refer_by_name(&paste.fragment);
        drop_dangling_references(&paste);
        rename_clashes(&paste, AZ_ITEM_OBJECT, &edit->level->names);
        if (first_of(&paste, AZ_ITEM_PATCH) || first_of(&paste, AZ_ITEM_SPACE)) {
            paste_floors(&paste);
        } else {
            paste_all_loose(&paste, pose);
        }
    }
    az_edit_close(&paste.fragment);
    return !edit->refused;
}
