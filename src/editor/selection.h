// The items that are selected, the first one's fields and handles, and the field being typed into.
#pragma once

#include "editor/open_map.h"
#include "map/edit/form.h"
#include "map/edit/handles.h"
#include "ui/text_entry.h"

/// Starts zeroed, with the map as a whole selected.
typedef struct AzSelection {
    AzItem item;       ///< The first.
    AzItems items;     ///< All of them. Empty if that is the map.
    AzHandles handles; ///< Empty if there are several items.
    AzForm form;
    const AzField *typed_field; ///< In the form: the one that `entry` is for, or NULL.
    AzTextEntry entry;
    int refused_steps; ///< So that stepping a field can get past a value that will not load.
} AzSelection;

/// Selects the item, or the map if there is no such item. Typing stops, and the form is filled.
void az_selection_set(AzSelection *selection, const AzOpenMap *map, AzItem item);

/// The same for several, of which those that the map lacks are left out. They may be the
/// selection's own.
void az_selection_set_all(AzSelection *selection, const AzOpenMap *map, const AzItems *items);

/// Makes the item the first, and adds it if need be.
void az_selection_make_first(AzSelection *selection, const AzOpenMap *map, AzItem item);

/// Adds the item, or takes it out. Floors are selected only with other floors.
void az_selection_toggle(AzSelection *selection, const AzOpenMap *map, AzItem item);

static inline bool az_selection_has(const AzSelection *selection, AzItem item)
{
    return az_items_find(&selection->items, item) != AZ_NONE;
}

void az_selection_start_typing(AzSelection *selection, int field);

/// What was typed is dropped.
void az_selection_stop_typing(AzSelection *selection);

static inline bool az_selection_is_typing(const AzSelection *selection)
{
    return selection->typed_field != NULL;
}

/// Whether something has been typed that the field does not hold yet.
bool az_selection_has_new_text(const AzSelection *selection);

/// The far end of the selection, if that is a line of one straight leg.
bool az_selection_far_end(const AzSelection *selection, const AzOpenMap *map, AzPose *end);

void az_selection_release(AzSelection *selection);
