// Pasting a fragment, as map/edit/fragment.h describes it, into any map.
#pragma once

#include "map/edit/edit.h"

/// Takes any text: a fragment, a whole map or one object is pasted, and the rest is refused. Names
/// that are taken get a number, and wires to objects that neither has are left out. `pasted` gets
/// the new items, or only the floors if there are any.
bool az_edit_paste(AzEdit *edit, const char *text, const AzPose *pose, AzItems *pasted);
