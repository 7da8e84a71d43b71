// Finding every mention of an object, a patch or a space in a map's text.
#pragma once

#include "map/edit/edit.h"

typedef struct AzReference {
    AzRole role;
    AzItem target;
    bool by_index;
    cJSON *value;  ///< The name or index, perhaps with a "!" before it or an edge after.
    cJSON *member; ///< `value` itself, or the list that it is in.
    cJSON *holder; ///< The object that has `member`.
    cJSON *outer;  ///< The list or object that has `holder`.
} AzReference;

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzReference) AzReferences;

AzReferences az_find_references(const AzDocument *document);

/// Those of the items whose place starts from another of them, and so moves with it.
AzItems az_find_followers(const AzDocument *document, const AzItems *items);

/// Has a reference give another name or index. `target` is not quoted.
void az_edit_redirect(AzEdit *edit, const AzReference *reference, const char *target);

/// A space may be mentioned by the index of its first patch. This has all such mentions use its
/// name, ahead of a change that would move that index.
void az_edit_name_spaces(AzEdit *edit);

/// Has every mention use a name, since an index would mean something else in another map, or after
/// a change of order.
void az_edit_refer_by_name(AzEdit *edit);

/// The link that a written link leads to.
AzItem az_link_partner(const AzDocument *document, AzItem link);

/// The link that is the other side of a two-sided one. For anything else, the item itself.
AzItem az_link_twin(const AzDocument *document, AzItem link);

/// A link with its partner, its twin and that one's partner, each once; or any other item alone.
typedef struct AzLinkSet {
    AzItem items[4];
    int count;
} AzLinkSet;

AzLinkSet az_link_set_of(const AzDocument *document, AzItem item);
