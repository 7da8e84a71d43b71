// The map editor, less the window: events go in, time passes, and frames come out.
//
// This is all that its host needs. Inside, workspace.h has the map and the view of it, tools/ what
// the pointer does there, commands.h what keys and buttons do, and saving.h the files.
#pragma once

#include "game/game.h"
#include "render/renderer.h"
#include "ui/fingers.h"
#include "ui/widgets.h"

#include <SDL.h>

typedef struct AzEditor AzEditor;

typedef struct AzEditorDesc {
    const char *path;
    const char *assets; ///< Borrowed, as the rest are.
    const char *shaders;
    const char *user_folder; ///< Where unsaved work is kept, or NULL.
    const char *own_maps;    ///< Where a copy goes if the map cannot be written, or NULL.
    AzUi *ui;
} AzEditorDesc;

/// Needs a current OpenGL context. NULL if the file cannot be read; one with errors opens, to be
/// mended.
AzEditor *az_editor_create(const AzEditorDesc *desc, AzError *error);

/// Unsaved work stays in its autosave. Accepts NULL.
void az_editor_destroy(AzEditor *editor);

/// Mouse positions must be in the framebuffer's pixels.
void az_editor_handle(AzEditor *editor, const SDL_Event *event);

/// Returns false if the host is to make the gesture the interface's click or drag.
bool az_editor_touch(AzEditor *editor, const AzGesture *gesture);

/// Lets real time pass. Returns whether there is anything new to draw.
bool az_editor_advance(AzEditor *editor, double seconds);

/// Answers events and draws. Fails if a shader does not compile.
bool az_editor_draw(AzEditor *editor, AzRenderer *renderer, AzError *error);

/// In pixels from the top. The host keeps its own messages above this.
double az_editor_help_line_top(const AzEditor *editor);

/// What the editor asks of its host.
typedef enum AzEditorRequest {
    AZ_EDITOR_NO_REQUEST,
    AZ_EDITOR_PLAY,   ///< Play the map from the camera: see az_editor_begin_trial.
    AZ_EDITOR_RECORD, ///< Play it from its start, to record a solution.
    AZ_EDITOR_WATCH,  ///< Show the way to win that the solver has found.
    AZ_EDITOR_LEAVE,  ///< Close the editor. Unsaved work has been asked about.
    AZ_EDITOR_QUIT,   ///< The same, and close the program too.
} AzEditorRequest;

/// Call it after each az_editor_draw. A request is given once.
AzEditorRequest az_editor_take_request(AzEditor *editor);

/// Whether the program may quit now. If not, the editor asks about its unsaved work, and may
/// request AZ_EDITOR_QUIT later. Asked a second time it agrees, since that work is autosaved.
bool az_editor_may_quit(AzEditor *editor);

/// Whether it may be closed now, to open another map. If not, it says to save first.
bool az_editor_may_close(AzEditor *editor);

/// The map as it stands, saved or not, for the host to play.
typedef struct AzEditorTrial {
    AzLevel *level;          ///< The host takes ownership.
    const char *record_path; ///< Where to record a win, or NULL. It lasts until the trial ends.
    const AzReplay *replay;  ///< Plays in place of the player, or NULL. It lasts as long.
    bool moves_player;       ///< The player starts at `start`, and not where the map says.
    AzPose start;
} AzEditorTrial;

typedef enum AzTrialOutcome {
    AZ_TRIAL_PLAYED,
    AZ_TRIAL_RECORDED,   ///< A win was written to `record_path`.
    AZ_TRIAL_UNPLAYABLE, ///< The host could not start the level.
} AzTrialOutcome;

/// Answers AZ_EDITOR_PLAY, AZ_EDITOR_RECORD or AZ_EDITOR_WATCH. On failure the editor has said why.
bool az_editor_begin_trial(AzEditor *editor, AzEditorRequest request, AzEditorTrial *trial);

/// Call it on coming back to the editor. It does nothing if there was no trial.
void az_editor_end_trial(AzEditor *editor, AzTrialOutcome outcome);

/// Puts the camera where the player of a game of the same map is.
void az_editor_look_from(AzEditor *editor, const AzGame *game);

/// It changes when a copy is saved in place of the map.
const char *az_editor_path(const AzEditor *editor);
bool az_editor_is_unsaved(const AzEditor *editor);

/// For tests to read: the map, the view, the selection and the last message.
const struct AzWorkspace *az_editor_workspace(const AzEditor *editor);
