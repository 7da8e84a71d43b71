// The editor's commands. One table serves the keys, the buttons and the help.
#pragma once

#include "editor/saving.h"
#include "ui/panel.h"

typedef struct AzCommandTarget {
    AzWorkspace *workspace;
    AzSaving *saving;
} AzCommandTarget;

/// Where a command's button is.
typedef enum AzCommandPlace {
    AZ_IN_TOOLBAR,
    AZ_UNDER_FIELDS,
    AZ_UNDER_VERDICT,
} AzCommandPlace;

typedef struct AzEditorCommand {
    const char *name; ///< Among the words, in the group "editor".
    SDL_Scancode key; ///< As az_key_of gives it, unless it has a `shortcut`. It may have neither.
    SDL_Keycode shortcut; ///< The letter that goes with Ctrl.
    bool needs_shift;     ///< As well as Ctrl.
    bool repeats;         ///< While its key is held.
    bool works_if_broken; ///< Otherwise it needs a map that loads.
    AzCommandPlace place;
    void (*run)(AzCommandTarget target);
    /// For a command that switches something on and off. Otherwise NULL.
    bool (*is_on)(const AzWorkspace *workspace);
    /// Whether it has a button at present. NULL if it always has.
    bool (*has_button)(const AzWorkspace *workspace);
} AzEditorCommand;

int az_editor_command_count(void);
const AzEditorCommand *az_editor_command(int index);

/// NULL if the key has no command.
const AzEditorCommand *az_editor_command_for_key(const SDL_Keysym *key);

/// The name of the command's key, as printed on the keyboard. It is empty if there is none.
AzPhrase az_editor_command_key_name(const AzEditorCommand *command, const AzUi *ui);

/// Draws the buttons that belong there, and returns the command of one that was clicked, or NULL.
const AzEditorCommand *az_editor_command_buttons(AzCommandPlace place, const AzWorkspace *workspace,
                                                 AzPanel *panel);

void az_editor_command_run(const AzEditorCommand *command, AzCommandTarget target);
