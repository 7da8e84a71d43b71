// Every object type and script that a map can name.
#pragma once

#include "objects/script.h"

extern const AzObjectType az_player_type, az_goal_type, az_decal_type;
extern const AzScript az_player_script, az_goal_script;

int az_type_count(void);
const AzObjectType *az_type(int index);

int az_script_count(void);
const AzScript *az_script(int index);

/// An object with its type's defaults, at the origin of patch 0.
AzObject az_object_make(int type);
