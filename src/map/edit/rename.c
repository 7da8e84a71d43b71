#include "map/edit/rename.h"

#include "map/edit/references.h"
#include "map/edit/seam_ends.h"

#include <string.h>

static void rename_rim(AzEdit *edit, AzItem hole, const char *name)
{
    AzSeamEnds ends = az_find_seam_ends(&edit->document);
    AZ_EACH (const AzSeamEnd, end, ends) {
        if (az_seam_end_is_rim_of(end, &edit->document, hole)) {
            const char *old = end->value->valuestring;
            const char *edge = az_edit_format(edit, "%.*s.%s", (int)strcspn(old, "."), old, name);
            az_splice_replace(&edit->document, end->value, az_edit_quote(edit, edge));
        }
    }
    AZ_RELEASE(ends);
}

// "needs" takes the name of anything, so it is no reference to one kind of item.
static void rename_need(AzEdit *edit, const char *old, const char *name)
{
    const cJSON *needs = old ? az_member(edit->document.root, "needs") : NULL;
    for (cJSON *need = needs ? needs->child : NULL; need; need = need->next) {
        const char *text = cJSON_GetStringValue(need);
        size_t length = text ? strcspn(text, ".") : 0; // A space's may go on with ".cut" or ".far".
        if (text && length == strlen(old) && strncmp(text, old, length) == 0) {
            az_splice_replace(
                &edit->document, need,
                az_edit_quote(edit, az_edit_format(edit, "%s%s", name, text + length)));
        }
    }
}

void az_edit_rename(AzEdit *edit, AzItem item, const char *name)
{
    AzDocument *document = &edit->document;
    AzReferences references = az_find_references(document);
    AZ_EACH (const AzReference, reference, references) {
        if (!reference->by_index && az_item_is(reference->target, item)) {
            az_edit_redirect(edit, reference, name);
        }
    }
    AZ_RELEASE(references);
    if (item.kind == AZ_ITEM_HOLE) {
        rename_rim(edit, item, name);
    } else {
        rename_need(edit, az_item_name(document, item), name);
    }
    if (item.kind == AZ_ITEM_LINK) {
        const cJSON *partner = az_item_value(document, az_link_partner(document, item));
        az_splice_replace(document, az_member(partner, "dest")->child->next,
                          az_edit_quote(edit, name));
    }
    cJSON *value = az_item_value(document, item);
    az_splice_set(document, value, "name", az_edit_quote(edit, name), value->child->string);
}
