#include "map/edit/wires.h"

#include "map/edit/references.h"

// The first of the item's keys that takes a condition, or NULL.
static const char *condition_key(const AzEdit *edit, AzItem target)
{
    AzMapKeys keys = az_keys_of(az_item_keys(target.kind), az_item_value(&edit->document, target));
    const char *name = NULL;
    AZ_EACH (const AzMapKey, key, keys) {
        if (!name && key->table == &az_condition_keys) {
            name = key->name;
        }
    }
    AZ_RELEASE(keys);
    return name;
}

// The value by which `member` mentions the source, or NULL.
static cJSON *find_mention(const AzEdit *edit, const cJSON *member, AzItem source)
{
    AzReferences references = az_find_references(&edit->document);
    cJSON *found = NULL;
    AZ_EACH (const AzReference, reference, references) {
        if (reference->member == member && az_item_is(reference->target, source)) {
            found = reference->value;
        }
    }
    AZ_RELEASE(references);
    return found;
}

static void wire_shunt(AzEdit *edit, AzItem source, cJSON *value, bool negated)
{
    AzDocument *document = &edit->document;
    bool was_negated = cJSON_GetNumberValue(az_member(value, "state")) == 0;
    bool same = find_mention(edit, az_member(value, "shunt"), source) && was_negated == negated;
    az_splice_remove(document, value, az_member(value, "state"));
    if (same) {
        az_splice_remove(document, value, az_member(value, "shunt"));
        az_splice_remove(document, value, az_member(value, "unseen"));
        edit->notice = "unwired";
        return;
    }
    az_splice_set(document, value, "shunt", az_edit_quote(edit, az_edit_name(edit, source)), NULL);
    if (negated) {
        az_splice_set(document, value, "state", "0", NULL);
    }
}

// An emptied list goes, and so does a condition that has no other.
static void remove_term(AzEdit *edit, cJSON *value, cJSON *condition, cJSON *terms, cJSON *term)
{
    AzDocument *document = &edit->document;
    az_splice_remove(document, terms, term);
    if (!terms->child) {
        az_splice_remove(document, condition, terms);
    }
    if (!az_member(condition, "all") && !az_member(condition, "any")) {
        az_splice_remove(document, value, condition);
    }
}

static void wire_condition(AzEdit *edit, AzItem source, cJSON *value, const char *key,
                           AzWireStyle style)
{
    AzDocument *document = &edit->document;
    cJSON *condition = az_member(value, key);
    const char *list_key = style.any ? "any" : "all";
    cJSON *terms = az_member(condition, list_key);
    cJSON *old = find_mention(edit, terms, source);
    if (old && (cJSON_IsString(old) && old->valuestring[0] == '!') == style.negated) {
        remove_term(edit, value, condition, terms, old);
        edit->notice = "unwired";
        return;
    }
    const char *term = az_edit_quote(
        edit, az_edit_format(edit, "%s%s", style.negated ? "!" : "", az_edit_name(edit, source)));
    if (old) {
        az_splice_replace(document, old, term);
    } else if (terms) {
        az_splice_append(document, terms, term);
    } else if (condition) {
        az_splice_set(document, condition, list_key, az_edit_format(edit, "[%s]", term), NULL);
    } else {
        az_splice_set(document, value, key, az_edit_format(edit, "{\"%s\": [%s]}", list_key, term),
                      NULL);
    }
    cJSON *other_terms = az_member(condition, style.any ? "all" : "any");
    cJSON *in_other = find_mention(edit, other_terms, source);
    if (in_other) {
        remove_term(edit, value, condition, other_terms, in_other);
    }
}

bool az_edit_wire(AzEdit *edit, AzItem source, AzItem target, AzWireStyle style)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, target);
    const char *key = condition_key(edit, target);
    if (source.kind != AZ_ITEM_OBJECT || az_item_is(source, target)) {
        return az_edit_refuse(edit, "a wire starts at an object, and ends at something else");
    }
    if (target.kind == AZ_ITEM_SEAM || target.kind == AZ_ITEM_LINK) {
        AzLinkSet set = az_link_set_of(document, target);
        for (int i = 0; i < set.count; i++) {
            wire_shunt(edit, source, az_item_value(document, set.items[i]), style.negated);
        }
    } else if (key) {
        wire_condition(edit, source, value, key, style);
    } else {
        return az_edit_refuse(edit, "a wire ends at a goal, a door, a turret, a line or a seam");
    }
    return true;
}
