// The item that is selected, its fields, and the one of those that is being typed into.
#pragma once

#include "editor/open_map.h"
#include "ui/text_entry.h"
#include "map/edit/form.h"

/// Starts zeroed, with the map as a whole selected.
typedef struct AzSelection {
    AzItem item;
    AzForm form;
    const AzField *typed_field; ///< In the form: the one that `entry` is for, or NULL.
    AzTextEntry entry;
    int refused_steps; ///< So that stepping a field can get past a value that will not load.
} AzSelection;

/// Selects the item, or the map if there is no such item. Typing stops, and the form is filled.
void az_selection_set(AzSelection *selection, const AzOpenMap *map, AzItem item);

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
