#include "editor/actions.h"

#include "editor/dragging.h"
#include "editor/filing.h"
#include "map/edit/remove.h"
#include "map/edit/transform.h"

#define TURN_DEGREES 15
#define COPY_DISTANCE 0.7

const AzDeedKeys *az_deed_keys(AzDeed deed)
{
    static const AzDeedKeys deeds[AZ_DO_COUNT] = {
        {"undo", .shortcut = 'z'},       {"redo", .shortcut = 'y'},
        {"save", .shortcut = 's'},       {"play", SDL_SCANCODE_F2},
        {"record", SDL_SCANCODE_F6},     {"snap", SDL_SCANCODE_G},
        {"seeThrough", SDL_SCANCODE_X},  {"help", SDL_SCANCODE_F1},
        {"leave", SDL_SCANCODE_ESCAPE},  {"turnLeft", SDL_SCANCODE_Q},
        {"turnRight", SDL_SCANCODE_E},   {"duplicate", .shortcut = 'd'},
        {"delete", SDL_SCANCODE_DELETE}, {"goTo", SDL_SCANCODE_F}};
    return &deeds[deed];
}

AzDeed az_deed_of(const SDL_Keysym *key)
{
    SDL_Keycode shortcut = az_shortcut_of(key);
    if (shortcut == 'z' && key->mod & KMOD_SHIFT) {
        return AZ_DO_REDO;
    }
    for (int deed = 0; deed < AZ_DO_COUNT; deed++) {
        const AzDeedKeys *keys = az_deed_keys((AzDeed)deed);
        if (shortcut ? keys->shortcut == shortcut : keys->key && keys->key == key->scancode) {
            return (AzDeed)deed;
        }
    }
    return key->scancode == SDL_SCANCODE_BACKSPACE ? AZ_DO_DELETE : AZ_DO_COUNT;
}

AzPhrase az_deed_key_name(const AzUi *ui, AzDeed deed)
{
    const AzDeedKeys *keys = az_deed_keys(deed);
    return keys->shortcut ? az_phrase("Ctrl+{}", SDL_GetKeyName(keys->shortcut))
                          : az_phrase("{}", az_ui_key_name(ui, keys->key));
}

// The way that looks counter-clockwise on the selection's nearest image.
static double apparent_turn(const AzEditor *editor)
{
    const AzLevel *level = az_editor_level(editor);
    AzAnchors anchors = az_item_anchors(&editor->work.document, level, editor->selected);
    bool flipped = anchors.count > 0 && az_relate(&level->world, &editor->work.eye,
                                                  &anchors.items[0].pose, editor->scene.view.radius)
                                            .turn.flipped;
    return (flipped ? -1 : 1) * (editor->snaps ? TURN_DEGREES : 1);
}

// The first side that has room gets the copy.
static void duplicate(AzEditor *editor)
{
    bool taken = false;
    for (int bearing = 0; bearing < 360 && !taken; bearing += 90) {
        AzEdit edit;
        az_open_map_begin(&editor->work, &edit);
        az_edit_duplicate(&edit, editor->selected, az_scale2(az_bearing(-bearing), COPY_DISTANCE));
        taken = az_editor_finish(editor, &edit, true);
    }
}

static void change_selection(AzEditor *editor, AzDeed deed)
{
    AzEdit edit;
    az_open_map_begin(&editor->work, &edit);
    if (deed == AZ_DO_DELETE) {
        az_edit_delete(&edit, editor->selected);
    } else {
        az_edit_turn(&edit, editor->selected,
                     (deed == AZ_DO_TURN_LEFT ? 1 : -1) * apparent_turn(editor));
    }
    az_editor_finish(editor, &edit, deed == AZ_DO_DELETE);
}

static void step(AzEditor *editor, int way)
{
    const AzChanges *changes = &editor->work.changes;
    editor->message_until = 0;
    if (way < 0 ? changes->done == 0 : changes->done == changes->steps.count) {
        az_editor_say(editor, way < 0 ? "noUndo" : "noRedo", "", false);
    } else if (!az_open_map_step(&editor->work, way)) {
        az_editor_say(editor, "refused", editor->work.errors.items[0].message, true);
    }
}

void az_editor_do(AzEditor *editor, AzDeed deed)
{
    az_editor_let_go(editor);
    switch (deed) {
    case AZ_DO_UNDO:
    case AZ_DO_REDO:
        step(editor, deed == AZ_DO_UNDO ? -1 : 1);
        break;
    case AZ_DO_SAVE:
        az_editor_save(editor, AZ_WISH_NOTHING, false);
        break;
    case AZ_DO_PLAY:
    case AZ_DO_RECORD:
        editor->wish = deed == AZ_DO_PLAY ? AZ_WISH_PLAY : AZ_WISH_RECORD;
        editor->flying = 0;
        break;
    case AZ_DO_SNAP:
        editor->snaps = !editor->snaps;
        break;
    case AZ_DO_SEE_THROUGH:
        editor->sees_through = !editor->sees_through;
        az_open_map_renew(&editor->work);
        break;
    case AZ_DO_HELP:
        editor->shows_help = true;
        break;
    case AZ_DO_LEAVE:
        az_editor_ask_to(editor, AZ_WISH_LEAVE);
        break;
    case AZ_DO_DUPLICATE:
        duplicate(editor);
        break;
    case AZ_DO_GO_TO:
        az_editor_jump(editor, editor->selected);
        break;
    default:
        change_selection(editor, deed);
    }
    az_editor_refresh(editor);
}
