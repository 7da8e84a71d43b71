// Finding every mention of an object, a patch or a space in a map's text.
#pragma once

#include "map/edit/edit.h"

typedef enum AzRole {
    AZ_ROLE_PLACE, ///< These mention an object,
    AZ_ROLE_SHUNT,
    AZ_ROLE_TERM,
    AZ_ROLE_PARAM,
    AZ_ROLE_HOME, ///< and these a patch or a space.
    AZ_ROLE_EDGE,
    AZ_ROLE_DEST,
} AzRole;

typedef struct AzReference {
    AzRole role;
    AzItem target;
    bool by_index;
    cJSON *value;  ///< The name or index, perhaps with a "!" before it or an edge after.
    cJSON *member; ///< That value, or the list that it is in.
    cJSON *holder; ///< What that is a member of,
    cJSON *outer;  ///< and what holds that.
} AzReference;

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzReference) AzReferences;

AzReferences az_find_references(const AzDocument *document);

/// Has a reference give another name or index. That is not quoted.
void az_edit_redirect(AzEdit *edit, const AzReference *reference, const char *target);

/// Renames a thing, and all that mentions it by name.
void az_edit_rename(AzEdit *edit, AzItem thing, const char *name);

/// A space may be mentioned by the index of its first patch. This has all such mentions use its
/// name, ahead of a change that would move that index.
void az_edit_name_spaces(AzEdit *edit);

/// The link that a written link leads to.
AzItem az_link_partner(const AzDocument *document, AzItem link);

/// The link that is the other side of a two-sided one. For anything else, the thing itself.
AzItem az_link_twin(const AzDocument *document, AzItem link);

/// A link with its partner, its twin and that one's partner, each once; or any other thing alone.
typedef struct AzKin {
    AzItem things[4];
    int count;
} AzKin;

AzKin az_kin_of(const AzDocument *document, AzItem thing);
