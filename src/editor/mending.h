// Repairing a map that does not load. In place of the world there is a list of its errors, and the
// text round the chosen one, which can be typed over a line at a time.
#pragma once

#include "editor/open_map.h"
#include "ui/text_entry.h"

/// Starts zeroed.
typedef struct AzMending {
    int chosen;     ///< Among the map's errors.
    int first_row;  ///< Of the list of those.
    int lines_down; ///< How far the text is scrolled from the chosen error.
    bool is_typing;
    size_t from, to; ///< The bytes that `entry` is for.
    AzTextEntry entry;
} AzMending;

/// Draws it, and answers the frame's menu step. The map must be broken.
void az_mending_draw(AzMending *mending, AzOpenMap *map, AzUi *ui, AzRect text_area, AzRect panel);

/// Whether something has been typed that the map does not hold yet.
bool az_mending_has_new_text(const AzMending *mending, const AzOpenMap *map);

void az_mending_finish_typing(AzMending *mending, AzOpenMap *map);

/// What was typed is dropped.
void az_mending_stop_typing(AzMending *mending);

void az_mending_release(AzMending *mending);
