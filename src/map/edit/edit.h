// One edit in the making: a copy of a map's text, which the functions in this folder splice.
//
// Those that return false have refused, and have said why. Nothing counts until the whole text has
// been through the loader, so they need not foresee every fault: see editor/open_map.h.
#pragma once

#include "document/splice.h"
#include "map/edit/item.h"

typedef struct AzEdit {
    AzDocument document;
    AzReport report;
    const AzLevel *level; ///< What the text made before this edit.
    AzItem made;          ///< The last item that was added.
    bool refused;
    AzError refusal;
    const char *notice; ///< The key of a status text about something more that it did, or NULL.
    AzStrings scratch;
} AzEdit;

/// `text` must be a map that loads. The edit must not move until it is closed.
void az_edit_open(AzEdit *edit, const char *text, const AzLevel *level);
void az_edit_close(AzEdit *edit);

/// Returns false.
bool az_edit_refuse(AzEdit *edit, const char *format, ...) AZ_PRINTF(2, 3);

/// The texts that these return last as long as the edit.
const char *az_edit_format(AzEdit *edit, const char *format, ...) AZ_PRINTF(2, 3);
const char *az_edit_quote(AzEdit *edit, const char *text);

/// These two write numbers as JSON, with at most that many decimal places.
const char *az_edit_number(AzEdit *edit, double value, int digits);
const char *az_edit_pair(AzEdit *edit, AzVec2 pair, int digits);

/// A value for "go" that has one leg.
const char *az_edit_leg(AzEdit *edit, double bearing, double length);

/// The text of a value, as it was typed.
const char *az_edit_text_of(AzEdit *edit, const cJSON *value);

/// `stem`, with a number if some item of the same kind already has that name. It is not quoted.
const char *az_edit_fresh_name(AzEdit *edit, AzItem kind, const char *stem);

/// The item's name, which it is given if it has none. It is not quoted.
const char *az_edit_name(AzEdit *edit, AzItem item);

/// Adds an item of that kind and owner at the end of its list, and sets `made`.
cJSON *az_edit_add(AzEdit *edit, AzItem kind, const char *json);

/// The patch or space that an object or a line is measured from if it names none. Its kind is
/// AZ_ITEM_MAP if there is no such item.
AzItem az_edit_default_home(const AzEdit *edit);

/// A patch or a space as JSON: its name, or the index of a patch that has none.
const char *az_edit_refer(AzEdit *edit, AzItem floor);

/// Makes the "patch" of an object or a line that one, unless it is so by default.
void az_edit_set_home(AzEdit *edit, cJSON *owner, AzItem floor);

/// Writes out the default home wherever it is relied on, ahead of a change that would move it.
void az_edit_pin_homes(AzEdit *edit);

/// Does that if the map has only one patch, ahead of adding a second floor.
void az_edit_pin_only_patch(AzEdit *edit);
