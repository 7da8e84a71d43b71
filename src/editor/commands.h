// The editor's commands. One table serves the keys, the buttons and the help.
#pragma once

#include "editor/saving.h"

typedef struct AzCommandTarget {
    AzWorkspace *workspace;
    AzSaving *saving;
} AzCommandTarget;

typedef struct AzEditorCommand {
    const char *name;     ///< Among the words, in the group "editor".
    SDL_Scancode key;     ///< As az_key_of gives it, unless it has a `shortcut`.
    SDL_Keycode shortcut; ///< The letter that goes with Ctrl.
    bool repeats;         ///< While its key is held.
    void (*run)(AzCommandTarget target);
    /// For a command that switches something on and off. Otherwise NULL.
    bool (*is_on)(const AzWorkspace *workspace);
    /// For a command on the selection: whether that gets a button for it. Otherwise NULL, and the
    /// button is in the toolbar.
    bool (*suits)(AzItem item);
} AzEditorCommand;

int az_editor_command_count(void);
const AzEditorCommand *az_editor_command(int index);

/// NULL for none.
const AzEditorCommand *az_editor_command_for_key(const SDL_Keysym *key);

/// As printed on the keyboard.
AzPhrase az_editor_command_key_name(const AzEditorCommand *command, const AzUi *ui);

/// Draws its button, and returns whether that was clicked.
bool az_editor_command_button(const AzEditorCommand *command, const AzWorkspace *workspace,
                              AzPanel *panel);

void az_editor_command_run(const AzEditorCommand *command, AzCommandTarget target);
