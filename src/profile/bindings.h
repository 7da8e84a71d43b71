// Which keys and gamepad buttons do what. Letters go by position, so they suit any layout, and
// named keys such as Esc by their meaning, so they can be remapped.
#pragma once

#include "document/read.h"

#include <SDL.h>

typedef enum AzAction {
    AZ_ACTION_UP,
    AZ_ACTION_LEFT,
    AZ_ACTION_DOWN,
    AZ_ACTION_RIGHT,
    AZ_ACTION_USE,
    AZ_ACTION_FIRE,
    AZ_ACTION_REWIND,
    AZ_ACTION_RESTART,
    AZ_ACTION_HINT,
    AZ_ACTION_PAUSE,
    AZ_ACTION_ATLAS,
    AZ_ACTION_TIMELINE,
    AZ_ACTION_MARKER,
    AZ_ACTION_FARTHER,
    AZ_ACTION_SCREENSHOT,
    AZ_ACTION_COUNT,
    AZ_NO_ACTION = AZ_ACTION_COUNT
} AzAction;

typedef struct AzBinding {
    SDL_Scancode keys[2]; ///< Rebinding changes the first. The second may be unknown.
    SDL_GameControllerButton button;
} AzBinding;

typedef struct AzBindings {
    AzBinding actions[AZ_ACTION_COUNT];
} AzBindings;

AzBindings az_bindings_default(void);

/// Its key in the settings file. The language files have "action.NAME".
const char *az_action_name(AzAction action);

/// These return AZ_NO_ACTION if it is not bound.
AzAction az_bindings_find_key(const AzBindings *bindings, SDL_Scancode key);
AzAction az_bindings_find_button(const AzBindings *bindings, SDL_GameControllerButton button);

/// An action that had it gets this one's old key or button, so that none is left without.
void az_bindings_set_key(AzBindings *bindings, AzAction action, SDL_Scancode key);
void az_bindings_set_button(AzBindings *bindings, AzAction action, SDL_GameControllerButton button);

/// Makes in `merged` the changes that led from `before` to `after`, with the same swaps as
/// az_bindings_set_key and az_bindings_set_button.
void az_bindings_merge(AzBindings *merged, const AzBindings *before, const AzBindings *after);

/// `value` may be NULL. What it lacks or gets wrong stays as it was, unless the file gives that key
/// or button to another action. Then the file's choice stands, and this one gets a spare.
void az_bindings_read(AzBindings *bindings, AzDocument *document, const cJSON *value);
void az_bindings_write(const AzBindings *bindings, cJSON *object);
