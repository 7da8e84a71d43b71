// The map editor, less the window: events go in, time passes, and frames come out.
//
// Events wait in a queue, and each frame answers at most one click or key. So each is answered
// against the picture that it was aimed at, and in order, however fast they come.
#pragma once

#include "editor/open_map.h"
#include "editor/pointer.h"
#include "editor/typing.h"
#include "map/edit/form.h"
#include "map/edit/links.h"
#include "map/edit/seams.h"
#include "map/edit/snap.h"
#include "render/renderer.h"
#include "ui/widgets.h"

typedef enum AzTool {
    AZ_TOOL_SELECT,
    AZ_TOOL_PLACE,
    AZ_TOOL_WALL,
    AZ_TOOL_LINK,
    AZ_TOOL_GROW,
    AZ_TOOL_SEW,
    AZ_TOOL_WIRE,
    AZ_TOOL_PATCHES,
    AZ_TOOL_COUNT
} AzTool;

/// What the tools' panels set.
typedef enum AzOption {
    AZ_OPTION_TYPE, ///< In the registry. One past the last is a pillar.
    AZ_OPTION_LINE, ///< An AzLineKind.
    AZ_OPTION_RING,
    AZ_OPTION_LINK_MIRROR,
    AZ_OPTION_LINK_RESIZE,
    AZ_OPTION_ONE_SIDED,
    AZ_OPTION_SIDES,
    AZ_OPTION_CURVATURE, ///< In steps of AZ_CURVATURE_STEP.
    AZ_OPTION_SEAM,
    AZ_OPTION_NEGATED,
    AZ_OPTION_COUNT
} AzOption;

#define AZ_CURVATURE_STEP 0.05

enum {
    AZ_SEAM_PLAIN,
    AZ_SEAM_MIRRORED,
    AZ_SEAM_UNSEW
};

/// What the editor wants of whoever has the window.
typedef enum AzWish {
    AZ_WISH_NOTHING,
    AZ_WISH_PLAY,
    AZ_WISH_RECORD,
    AZ_WISH_LEAVE,
    AZ_WISH_QUIT,
} AzWish;

typedef enum AzQuestion {
    AZ_ASK_NOTHING,
    AZ_ASK_UNSAVED,
    AZ_ASK_CHANGED,
    AZ_ASK_RECOVER,
    AZ_ASK_COPY,
} AzQuestion;

/// The clicks that a tool has had so far.
typedef struct AzClicks {
    int count;
    AzPose start;   ///< Of a line or a link,
    AzVec2 seen_at; ///< and the walk from the eye that showed it. Zero once the eye has moved.
    AzDoorway doorway;
    AzBorder border;
    AzItem source;
} AzClicks;

typedef struct AzDrag {
    bool held, moving;
    AzVec2 pressed_at;
    AzAnchors anchors;
    AzVec2 reach, span; ///< From the pointer to the first anchor, and from that to the second.
    int end;            ///< The only end that moves, or AZ_NONE.
    AzPose hold;        ///< For a link: a place on the near side of it,
    AzVec2 held_at;     ///< and the walk from the eye to that.
} AzDrag;

typedef struct AzEditorDesc {
    const char *path, *assets;
    const char *user_folder,
        *own_maps; ///< These may be NULL. The last is borrowed, as `assets` is.
    AzUi *ui;
} AzEditorDesc;

typedef struct AzEditor {
    AzOpenMap work;
    AzUi *ui;
    const char *own_maps;
    char *user_folder;
    char *record_path;
    AzWish wish; ///< Whoever grants it clears it.

    AzScene scene;
    AzPictures pictures;
    uint64_t pictures_stamp;
    unsigned shown_revision, sheltered_revision;
    AzGui highlights;
    char measure[160]; ///< The place or the line that the next click would give.
    double zoom;
    bool sees_through, snaps, shows_help;

    AZ_ARRAY(SDL_Event) events;
    unsigned flying; ///< A bit for each key or button that is held.
    bool hurries;
    AzAim aim;

    AzTool tool;
    AzTool interrupted; ///< The one that `clicks` are for, while the list of patches is open.
    int options[AZ_OPTION_COUNT];
    AzClicks clicks;
    AzDrag drag;
    AzItem selected;
    AzForm form;
    int typing; ///< The form's field that `entry` is for, or AZ_NONE.
    AzTyping entry;
    int refused_steps; ///< So that stepping a field can get past a value that will not load.
    int scroll;        ///< The panel's first row.

    AzQuestion question;
    AzFocus answer;
    AzWish after_saving;
    char *sheltered; ///< Work from before a crash, until the question about it is answered.

    double seconds, look_at;
    uint64_t seen_stamp, known_stamp; ///< Of the file.
    bool disk_is_broken;
    AzPhrase message;
    bool message_is_bad;
    double message_until;
} AzEditor;

/// Needs a current OpenGL context. NULL on failure.
AzEditor *az_editor_create(const AzEditorDesc *desc, AzError *error);

/// Unsaved work stays in its refuge. Accepts NULL.
void az_editor_destroy(AzEditor *editor);

/// Mouse positions must be in the framebuffer's pixels.
void az_editor_handle(AzEditor *editor, const SDL_Event *event);

/// Lets real time pass. Returns whether there is anything new to draw.
bool az_editor_advance(AzEditor *editor, double seconds);

/// Answers events and draws. Fails if a shader does not compile.
bool az_editor_draw(AzEditor *editor, AzRenderer *renderer, AzError *error);

/// What the editor asks of its host.
typedef enum AzEditorRequest {
    AZ_EDITOR_NO_REQUEST,
    AZ_EDITOR_PLAY,   ///< Play the map from the camera: see az_editor_begin_trial.
    AZ_EDITOR_RECORD, ///< Play it from its start, to record a solution.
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
    bool moves_player;       ///< The player is not to start where the map says,
    AzPose start;            ///< but here.
} AzEditorTrial;

typedef enum AzTrialOutcome {
    AZ_TRIAL_PLAYED,
    AZ_TRIAL_RECORDED,   ///< A win was written to `record_path`.
    AZ_TRIAL_UNPLAYABLE, ///< The host could not start the level.
} AzTrialOutcome;

/// Answers AZ_EDITOR_PLAY or AZ_EDITOR_RECORD. On failure the editor has said why.
bool az_editor_begin_trial(AzEditor *editor, bool record, AzEditorTrial *trial);

/// Call it on coming back to the editor. It does nothing if there was no trial.
void az_editor_end_trial(AzEditor *editor, AzTrialOutcome outcome);

/// Puts the camera where the player of a game of the same map is.
void az_editor_look_from(AzEditor *editor, const AzGame *game);

/// It changes when a copy is saved in place of the map.
const char *az_editor_path(const AzEditor *editor);
bool az_editor_is_unsaved(const AzEditor *editor);

/// Sets `wish` to leave or to quit, once unsaved work has been asked about.
void az_editor_ask_to(AzEditor *editor, AzWish wish);

/// Shows one of the editor's words for a while, with `value` in place of its "{}".
void az_editor_say(AzEditor *editor, const char *word, const char *value, bool bad);

// The rest is for the other files of this folder.

static inline const char *az_editor_word(const AzEditor *editor, const char *name)
{
    return az_word(editor->ui->words, "editor", name);
}

static inline const AzLevel *az_editor_level(const AzEditor *editor)
{
    return editor->work.game->level;
}

/// Finishes an edit, and tells how that went. With `select`, what it made becomes the selection.
bool az_editor_finish(AzEditor *editor, AzEdit *edit, bool select);

/// Brings the scene, the aim and the form up to date with the work and the eye.
void az_editor_refresh(AzEditor *editor);

void az_editor_select(AzEditor *editor, AzItem thing);

/// Puts the eye there.
void az_editor_jump(AzEditor *editor, AzItem thing);
