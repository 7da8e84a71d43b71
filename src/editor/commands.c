#include "editor/commands.h"

#include "map/edit/remove.h"
#include "map/edit/transform.h"
#include "ui/keys.h"

#define TURN_DEGREES 15
#define FINE_TURN_DEGREES 1
#define COPY_DISTANCE 0.7

static void step_history(AzWorkspace *workspace, int way)
{
    AzOpenMap *map = &workspace->map;
    az_status_clear(&workspace->status);
    if (map->changes.done == (way < 0 ? 0 : map->changes.steps.count)) {
        az_status_say(&workspace->status, way < 0 ? "noUndo" : "noRedo", "");
    } else if (!az_open_map_step(map, way)) {
        az_status_warn(&workspace->status, "refused", map->errors.items[0].message);
    }
}

static void undo(AzCommandTarget target)
{
    step_history(target.workspace, -1);
}

static void redo(AzCommandTarget target)
{
    step_history(target.workspace, 1);
}

static void save(AzCommandTarget target)
{
    az_saving_save(target.saving, target.workspace);
}

static void play(AzCommandTarget target)
{
    az_camera_stop(&target.workspace->camera);
    target.workspace->request = AZ_EDITOR_PLAY;
}

static void record(AzCommandTarget target)
{
    az_camera_stop(&target.workspace->camera);
    target.workspace->request = AZ_EDITOR_RECORD;
}

static bool snaps(const AzWorkspace *workspace)
{
    return workspace->snaps;
}

static void switch_snapping(AzCommandTarget target)
{
    target.workspace->snaps = !snaps(target.workspace);
}

static bool sees_through(const AzWorkspace *workspace)
{
    return workspace->viewport.sees_through_walls;
}

static void switch_seeing_through(AzCommandTarget target)
{
    target.workspace->viewport.sees_through_walls = !sees_through(target.workspace);
    az_open_map_renew(&target.workspace->map);
}

static void show_help(AzCommandTarget target)
{
    az_workspace_open_dialog(target.workspace, AZ_DIALOG_HELP, "");
}

static void leave(AzCommandTarget target)
{
    az_saving_ask_before(target.saving, target.workspace, AZ_EDITOR_LEAVE);
}

static bool is_part_of_map(AzItem item)
{
    return item.kind != AZ_ITEM_MAP;
}

static bool can_turn(AzItem item)
{
    return item.kind > AZ_ITEM_SEAM;
}

// A positive `way` looks counter-clockwise on the selection's nearest image, mirrored or not.
static void turn(AzWorkspace *workspace, int way)
{
    const AzOpenMap *map = &workspace->map;
    AzItem item = workspace->selection.item;
    AzAnchors anchors = az_item_anchors(&map->document, az_workspace_level(workspace), item);
    if (anchors.count > 0 &&
        az_relate(az_workspace_world(workspace), &map->eye, &anchors.items[0].pose,
                  workspace->viewport.scene.view.radius)
            .turn.flipped) {
        way = -way;
    }
    AzEdit edit;
    az_open_map_begin(map, &edit);
    az_edit_turn(&edit, item, way * (workspace->snaps ? TURN_DEGREES : FINE_TURN_DEGREES));
    az_workspace_apply(workspace, &edit);
}

static void turn_left(AzCommandTarget target)
{
    turn(target.workspace, 1);
}

static void turn_right(AzCommandTarget target)
{
    turn(target.workspace, -1);
}

// The first side that has room gets the copy.
static void duplicate(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    bool taken = false;
    for (int bearing = 0; bearing < 360 && !taken; bearing += 90) {
        AzEdit edit;
        az_open_map_begin(&workspace->map, &edit);
        az_edit_duplicate(&edit, workspace->selection.item,
                          az_scale2(az_bearing(-bearing), COPY_DISTANCE));
        taken = az_workspace_apply_and_select(workspace, &edit);
    }
}

static void delete_selection(AzCommandTarget target)
{
    AzEdit edit;
    az_open_map_begin(&target.workspace->map, &edit);
    az_edit_delete(&edit, target.workspace->selection.item);
    az_workspace_apply_and_select(target.workspace, &edit);
}

static void go_to_selection(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    az_camera_go_to(&workspace->camera, &workspace->map, workspace->selection.item);
}

// clang-format off
static const AzEditorCommand COMMANDS[] = {
    {"undo", .shortcut = 'z', .repeats = true, .run = undo},
    {"redo", .shortcut = 'y', .repeats = true, .run = redo},
    {"save", .shortcut = 's', .run = save},
    {"play", .key = SDL_SCANCODE_F2, .run = play},
    {"record", .key = SDL_SCANCODE_F6, .run = record},
    {"snap", .key = SDL_SCANCODE_G, .run = switch_snapping, .is_on = snaps},
    {"seeThrough", .key = SDL_SCANCODE_X, .run = switch_seeing_through, .is_on = sees_through},
    {"help", .key = SDL_SCANCODE_F1, .run = show_help},
    {"leave", .key = SDL_SCANCODE_ESCAPE, .run = leave},
    {"turnLeft", .key = SDL_SCANCODE_Q, .repeats = true, .run = turn_left, .suits = can_turn},
    {"turnRight", .key = SDL_SCANCODE_E, .repeats = true, .run = turn_right, .suits = can_turn},
    {"duplicate", .shortcut = 'd', .run = duplicate, .suits = is_part_of_map},
    {"delete", .key = SDL_SCANCODE_DELETE, .run = delete_selection, .suits = is_part_of_map},
    {"goTo", .key = SDL_SCANCODE_F, .run = go_to_selection, .suits = is_part_of_map},
};
// clang-format on

int az_editor_command_count(void)
{
    return AZ_COUNT(COMMANDS);
}

const AzEditorCommand *az_editor_command(int index)
{
    return &COMMANDS[index];
}

const AzEditorCommand *az_editor_command_for_key(const SDL_Keysym *key)
{
    SDL_Keycode shortcut = az_key_shortcut(key);
    SDL_Scancode meant = az_key_of(key);
    // Other programs have taught these two.
    if (shortcut == 'z' && key->mod & KMOD_SHIFT) {
        shortcut = 'y';
    } else if (meant == SDL_SCANCODE_BACKSPACE) {
        meant = SDL_SCANCODE_DELETE;
        shortcut = 0;
    }
    for (int i = 0; i < AZ_COUNT(COMMANDS); i++) {
        if (COMMANDS[i].shortcut == shortcut && (shortcut != 0 || COMMANDS[i].key == meant)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

AzPhrase az_editor_command_key_name(const AzEditorCommand *command, const AzUi *ui)
{
    if (command->shortcut) {
        return az_phrase("Ctrl+{}", SDL_GetKeyName(command->shortcut));
    }
    return az_phrase("{}", az_key_is_named(command->key)
                               ? az_word(ui->words, "key", SDL_GetScancodeName(command->key))
                               : az_ui_key_name(ui, command->key));
}

bool az_editor_command_button(const AzEditorCommand *command, const AzWorkspace *workspace,
                              AzPanel *panel)
{
    bool on = command->is_on && command->is_on(workspace);
    AzPhrase label =
        az_phrase(on ? "✓ {}" : "{}", az_word(panel->ui->words, "editor", command->name));
    return az_panel_button(panel, label.text, az_editor_command_key_name(command, panel->ui).text,
                           false);
}

void az_editor_command_run(const AzEditorCommand *command, AzCommandTarget target)
{
    command->run(target);
    az_workspace_refresh(target.workspace);
}
