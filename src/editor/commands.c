#include "editor/commands.h"

#include "editor/clipboard.h"
#include "map/edit/remove.h"
#include "map/edit/transform.h"
#include "ui/keys.h"

#define TURN_DEGREES 15
#define FINE_TURN_DEGREES 1

static void step_history(AzWorkspace *workspace, int way)
{
    AzOpenMap *map = &workspace->map;
    az_status_clear(&workspace->status);
    if (map->changes.done == (way < 0 ? 0 : map->changes.steps.count)) {
        az_status_say(&workspace->status, way < 0 ? "noUndo" : "noRedo", "");
    } else if (!az_open_map_step_history(map, way)) {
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

static void save_as(AzCommandTarget target)
{
    az_saving_save_as(target.saving, target.workspace);
}

static void ask_host_to(AzWorkspace *workspace, AzEditorRequest request)
{
    az_workspace_release_controls(workspace);
    workspace->request = request;
}

static void play(AzCommandTarget target)
{
    ask_host_to(target.workspace, AZ_EDITOR_PLAY);
}

static void record(AzCommandTarget target)
{
    ask_host_to(target.workspace, AZ_EDITOR_RECORD);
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
    az_open_map_rebuild_game(&target.workspace->map);
}

static bool shows_atlas(const AzWorkspace *workspace)
{
    return workspace->atlas.is_shown;
}

static void switch_atlas(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    workspace->atlas.is_shown = !shows_atlas(workspace);
    workspace->camera.moves++;
    az_workspace_release_controls(workspace);
    if (shows_atlas(workspace)) {
        az_status_say(&workspace->status,
                      workspace->ui->device == AZ_TOUCHSCREEN ? "atlasTouch" : "atlas", "");
    }
}

static void show_help(AzCommandTarget target)
{
    az_workspace_open_dialog(target.workspace, AZ_DIALOG_HELP, "");
}

static void leave(AzCommandTarget target)
{
    az_saving_ask_before(target.saving, target.workspace, AZ_EDITOR_LEAVE);
}

static bool has_selection(const AzWorkspace *workspace)
{
    return workspace->selection.items.count > 0;
}

static bool can_turn(const AzWorkspace *workspace)
{
    AzItemKind kind = workspace->selection.item.kind;
    return kind == AZ_ITEM_LINE || kind == AZ_ITEM_OBJECT || kind == AZ_ITEM_WALL ||
           kind == AZ_ITEM_LINK;
}

// A positive `way` looks counter-clockwise on the item's nearest image, mirrored or not.
static void turn_item(const AzWorkspace *workspace, AzEdit *edit, AzItem item, int way)
{
    const AzOpenMap *map = &workspace->map;
    AzAnchors anchors = az_item_anchors(&map->document, az_workspace_level(workspace), item);
    if (anchors.count > 0 &&
        az_relate(az_workspace_world(workspace), &map->eye, &anchors.items[0].pose,
                  workspace->viewport.scene.view.radius)
            .turn.flipped) {
        way = -way;
    }
    az_edit_turn(edit, item, &anchors, way * (workspace->snaps ? TURN_DEGREES : FINE_TURN_DEGREES));
}

// Each item turns on its own spot.
static void turn(AzWorkspace *workspace, int way)
{
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    turn_item(workspace, &edit, workspace->selection.item, way);
    for (int i = 1; i < workspace->selection.items.count; i++) {
        turn_item(workspace, &edit, workspace->selection.items.items[i], way);
    }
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

static void duplicate(AzCommandTarget target)
{
    az_duplicate_selection(target.workspace);
}

static void delete_selection(AzCommandTarget target)
{
    AzEdit edit;
    az_open_map_begin_edit(&target.workspace->map, &edit);
    az_edit_delete_all(&edit, &target.workspace->selection.items);
    az_workspace_apply_and_select(target.workspace, &edit);
}

static void copy(AzCommandTarget target)
{
    az_clipboard_copy(target.workspace);
}

static void cut(AzCommandTarget target)
{
    if (az_clipboard_copy(target.workspace)) {
        delete_selection(target);
    }
}

static void paste(AzCommandTarget target)
{
    az_clipboard_paste(target.workspace);
}

static void select_all(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    AzItems items = az_items_of(&workspace->map.document);
    int kept = 0;
    AZ_EACH (const AzItem, item, items) {
        if (az_item_lies_on_floor(*item)) {
            items.items[kept++] = *item;
        }
    }
    items.count = kept;
    az_selection_set_all(&workspace->selection, &workspace->map, &items);
    AZ_RELEASE(items);
}

static bool solves(const AzWorkspace *workspace)
{
    return !workspace->solver.is_off;
}

static void switch_solver(AzCommandTarget target)
{
    az_solver_switch(&target.workspace->solver);
}

static bool has_verdict(const AzWorkspace *workspace, AzVerdict verdict)
{
    const AzSolution *answer = az_solver_answer(&workspace->solver, &workspace->map);
    return answer && answer->verdict == verdict;
}

static bool is_solved(const AzWorkspace *workspace)
{
    return has_verdict(workspace, AZ_VERDICT_SOLVED);
}

static bool is_undecided(const AzWorkspace *workspace)
{
    return has_verdict(workspace, AZ_VERDICT_UNKNOWN);
}

static void watch(AzCommandTarget target)
{
    if (is_solved(target.workspace)) {
        ask_host_to(target.workspace, AZ_EDITOR_WATCH);
    } else {
        az_status_warn(&target.workspace->status, "notSolved", "");
    }
}

static void keep_solution(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    if (is_solved(workspace)) {
        az_recording_keep(&workspace->map, &workspace->solver.answer.replay, &workspace->status);
    } else {
        az_status_warn(&workspace->status, "notSolved", "");
    }
}

static void search_longer(AzCommandTarget target)
{
    az_solver_try_longer(&target.workspace->solver);
}

static void go_to_selection(AzCommandTarget target)
{
    AzWorkspace *workspace = target.workspace;
    az_camera_go_to(&workspace->camera, &workspace->map, workspace->selection.item);
}

// clang-format off
#define ON_SELECTION .place = AZ_UNDER_FIELDS, .has_button = has_selection
#define TURNS .place = AZ_UNDER_FIELDS, .has_button = can_turn, .repeats = true

static const AzEditorCommand COMMANDS[] = {
    {"undo", .shortcut = 'z', .repeats = true, .works_if_broken = true, .run = undo},
    {"redo", .shortcut = 'y', .repeats = true, .works_if_broken = true, .run = redo},
    {"save", .shortcut = 's', .works_if_broken = true, .run = save},
    {"saveAs", .shortcut = 's', .needs_shift = true, .works_if_broken = true, .run = save_as},
    {"play", .key = SDL_SCANCODE_F2, .run = play},
    {"record", .key = SDL_SCANCODE_F6, .run = record},
    {"snap", .key = SDL_SCANCODE_G, .run = switch_snapping, .is_on = snaps},
    {"seeThrough", .key = SDL_SCANCODE_X, .run = switch_seeing_through, .is_on = sees_through},
    {"atlas", .key = SDL_SCANCODE_M, .run = switch_atlas, .is_on = shows_atlas},
    {"help", .key = SDL_SCANCODE_F1, .run = show_help},
    {"leave", .key = SDL_SCANCODE_ESCAPE, .works_if_broken = true, .run = leave},

    {"turnLeft", .key = SDL_SCANCODE_Q, .run = turn_left, TURNS},
    {"turnRight", .key = SDL_SCANCODE_E, .run = turn_right, TURNS},
    {"duplicate", .shortcut = 'd', .run = duplicate, ON_SELECTION},
    {"delete", .key = SDL_SCANCODE_DELETE, .run = delete_selection, ON_SELECTION},
    {"goTo", .key = SDL_SCANCODE_F, .run = go_to_selection, ON_SELECTION},
    {"copy", .shortcut = 'c', .run = copy, ON_SELECTION},
    {"cut", .shortcut = 'x', .run = cut, ON_SELECTION},
    {"paste", .shortcut = 'v', .run = paste, .place = AZ_UNDER_FIELDS},
    {"selectAll", .shortcut = 'a', .run = select_all, .place = AZ_UNDER_FIELDS},

    {"watch", .key = SDL_SCANCODE_F7, .run = watch, .place = AZ_UNDER_VERDICT, .has_button = is_solved},
    {"keep", .key = SDL_SCANCODE_F8, .run = keep_solution, .place = AZ_UNDER_VERDICT,
     .has_button = is_solved},
    {"longer", .run = search_longer, .place = AZ_UNDER_VERDICT, .has_button = is_undecided},
    {"solve", .run = switch_solver, .place = AZ_UNDER_VERDICT, .is_on = solves},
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
    // As in other programs, Ctrl+Shift+Z redoes and Backspace deletes.
    if (shortcut == 'z' && key->mod & KMOD_SHIFT) {
        shortcut = 'y';
    } else if (meant == SDL_SCANCODE_BACKSPACE) {
        meant = SDL_SCANCODE_DELETE;
        shortcut = 0;
    }
    const AzEditorCommand *found = NULL;
    for (const AzEditorCommand *command = COMMANDS; command < COMMANDS + AZ_COUNT(COMMANDS);
         command++) {
        bool has_key = shortcut != 0 || (command->key == meant && meant != SDL_SCANCODE_UNKNOWN);
        if (command->shortcut == shortcut && has_key &&
            (!command->needs_shift || key->mod & KMOD_SHIFT)) {
            found = command;
        }
    }
    return found;
}

AzPhrase az_editor_command_key_name(const AzEditorCommand *command, const AzUi *ui)
{
    if (command->shortcut) {
        return az_phrase(command->needs_shift ? "Ctrl+Shift+{}" : "Ctrl+{}",
                         SDL_GetKeyName(command->shortcut));
    }
    if (command->key == SDL_SCANCODE_UNKNOWN) {
        return (AzPhrase){""};
    }
    return az_phrase("{}", az_key_is_named(command->key)
                               ? az_word(ui->words, "key", SDL_GetScancodeName(command->key))
                               : az_ui_key_name(ui, command->key));
}

static bool can_run(const AzEditorCommand *command, const AzWorkspace *workspace)
{
    return command->works_if_broken || !az_open_map_is_broken(&workspace->map);
}

const AzEditorCommand *az_editor_command_buttons(AzCommandPlace place, const AzWorkspace *workspace,
                                                 AzPanel *panel)
{
    const AzEditorCommand *clicked = NULL;
    for (const AzEditorCommand *command = COMMANDS; command < COMMANDS + AZ_COUNT(COMMANDS);
         command++) {
        if (command->place != place || !can_run(command, workspace) ||
            (command->has_button && !command->has_button(workspace))) {
            continue;
        }
        bool on = command->is_on && command->is_on(workspace);
        AzPhrase label =
            az_phrase(on ? "✓ {}" : "{}", az_word(panel->ui->words, "editor", command->name));
        AzPhrase key = az_editor_command_key_name(command, panel->ui);
        if (az_panel_button(panel, label.text, panel->ui->screen.for_fingers ? NULL : key.text,
                            false)) {
            clicked = command;
        }
    }
    return clicked;
}

void az_editor_command_run(const AzEditorCommand *command, AzCommandTarget target)
{
    if (can_run(command, target.workspace)) {
        command->run(target);
        az_workspace_refresh(target.workspace);
    }
}
