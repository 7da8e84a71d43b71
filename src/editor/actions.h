// The editor's commands, which keys and buttons share.
#pragma once

#include "editor/editor.h"

typedef enum AzDeed {
    AZ_DO_UNDO,
    AZ_DO_REDO,
    AZ_DO_SAVE,
    AZ_DO_PLAY,
    AZ_DO_RECORD,
    AZ_DO_SNAP,
    AZ_DO_SEE_THROUGH,
    AZ_DO_HELP,
    AZ_DO_LEAVE,
    AZ_DO_TURN_LEFT, ///< These need a selection.
    AZ_DO_TURN_RIGHT,
    AZ_DO_DUPLICATE,
    AZ_DO_DELETE,
    AZ_DO_GO_TO,
    AZ_DO_COUNT
} AzDeed;

/// It has a key at a position, or a letter that goes with Ctrl.
typedef struct AzDeedKeys {
    const char *name; ///< Among the words.
    SDL_Scancode key;
    SDL_Keycode shortcut;
} AzDeedKeys;

const AzDeedKeys *az_deed_keys(AzDeed deed);

/// AZ_DO_COUNT for none.
AzDeed az_deed_of(const SDL_Keysym *key);

/// As printed on the keyboard.
AzPhrase az_deed_key_name(const AzUi *ui, AzDeed deed);

void az_editor_do(AzEditor *editor, AzDeed deed);
