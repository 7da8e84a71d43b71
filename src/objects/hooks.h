// Calling the functions that scripts and rules provide. objects/script.h says when each is due.
#pragma once

#include "objects/stage.h"

typedef enum AzHook {
    AZ_HOOK_RESET,
    AZ_HOOK_START,
    AZ_HOOK_BEGIN_TICK,
    AZ_HOOK_UPDATE,
    AZ_HOOK_FOLLOW,
    AZ_HOOK_END_TICK,
    AZ_HOOK_RESTORE,
    AZ_HOOKS
} AzHook;

/// Starts those of the object's scripts whose `starts_late` is `late`.
void az_hooks_start_object(AzStage *stage, AzObjectId id, bool late);

/// These two run an update, a follow or a restore: of one object's scripts, and of every object's.
void az_hooks_run_object(AzStage *stage, AzObjectId id, AzHook which);
void az_hooks_run_scripts(AzStage *stage, AzHook which);

void az_hooks_run_rules(AzStage *stage, AzHook which);

/// Gives an event to its object's own scripts, and then to its listeners.
void az_hooks_deliver(AzStage *stage, AzEvent event);
