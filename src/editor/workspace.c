#include "editor/workspace.h"

#include "editor/layout.h"
#include "map/edit/set_field.h"

/// A press that moves less is a click.
#define SHORTEST_DRAG_PIXELS 4

bool az_workspace_open(AzWorkspace *workspace, const AzEditorDesc *desc)
{
    *workspace = (AzWorkspace){
        .ui = desc->ui,
        .camera = {.zoom = 1},
        .atlas = {.view = az_atlas_view_create(desc->shaders)},
        .status = {.words = desc->ui->words},
        .snaps = true,
    };
    return az_open_map_open(&workspace->map, desc->path, desc->assets, desc->user_folder);
}

void az_workspace_close(AzWorkspace *workspace)
{
    az_solver_release(&workspace->solver);
    az_atlas_view_destroy(workspace->atlas.view);
    az_swatches_release(&workspace->swatches);
    az_mending_release(&workspace->mending);
    az_dialog_release(&workspace->dialog);
    az_selection_release(&workspace->selection);
    az_viewport_release(&workspace->viewport);
    az_open_map_close(&workspace->map);
}

void az_workspace_release_controls(AzWorkspace *workspace)
{
    az_camera_stop(&workspace->camera);
    workspace->atlas.is_held = false;
}

void az_workspace_build_scene(AzWorkspace *workspace)
{
    az_viewport_build(&workspace->viewport, &workspace->map, workspace->camera.zoom,
                      workspace->ui->screen, az_editor_layout(workspace->ui).world);
}

bool az_workspace_is_drag(const AzWorkspace *workspace, AzVec2 pressed_at)
{
    return az_length2(az_subtract2(workspace->ui->pointer, pressed_at)) >= SHORTEST_DRAG_PIXELS;
}

AzCursor az_workspace_cursor_at(const AzWorkspace *workspace, AzVec2 pointer, unsigned blocks)
{
    AzCursor cursor = workspace->atlas.is_shown
                          ? az_atlas_pane_cursor(&workspace->atlas, &workspace->map, pointer)
                          : az_cursor_at(az_workspace_world(workspace),
                                         &workspace->viewport.scene.view, pointer, blocks);
    cursor.pixel *= az_workspace_pick_scale(workspace);
    cursor.beyond /= az_workspace_pick_scale(workspace);
    return cursor;
}

void az_workspace_refresh(AzWorkspace *workspace)
{
    AzOpenMap *map = &workspace->map;
    if (az_open_map_is_broken(map)) {
        az_workspace_release_controls(workspace);
        return;
    }
    if (workspace->shown_revision != map->revision) {
        workspace->shown_revision = map->revision;
        az_viewport_set_level(&workspace->viewport, map, &workspace->status);
        az_atlas_pane_forget(&workspace->atlas);
        az_selection_set_all(&workspace->selection, map, &workspace->selection.items);
        az_workspace_build_scene(workspace);
    }
    // What is being dragged can be taken through walls.
    unsigned blocks = map->before_group ? 0 : AZ_BLOCKS_SIGHT;
    workspace->cursor = az_workspace_cursor_at(workspace, workspace->ui->pointer, blocks);
}

bool az_workspace_apply(AzWorkspace *workspace, AzEdit *edit)
{
    bool taken = az_open_map_apply_edit(&workspace->map, edit);
    az_status_clear(&workspace->status);
    if (!taken) {
        az_status_warn(&workspace->status, "refused", workspace->map.errors.items[0].message);
    } else if (edit->notice) {
        az_status_say(&workspace->status, edit->notice, "");
    }
    az_workspace_refresh(workspace);
    return taken;
}

bool az_workspace_apply_and_select(AzWorkspace *workspace, AzEdit *edit)
{
    bool taken = az_workspace_apply(workspace, edit);
    if (taken) {
        az_selection_set(&workspace->selection, &workspace->map, edit->made);
    }
    return taken;
}

bool az_workspace_try(AzWorkspace *workspace, AzEdit *edit)
{
    bool loads = az_open_map_try_edit(&workspace->map, edit);
    if (!loads) {
        az_status_warn(&workspace->status, "refused", workspace->map.errors.items[0].message);
    }
    return loads;
}

// Sets the field in the rest of the selection too, unless it is the name, which they cannot share.
static void set_in_others(const AzWorkspace *workspace, AzEdit *edit, const AzField *field,
                          const char *typed)
{
    const AzItems *items = &workspace->selection.items;
    AzForm form = {0};
    for (int i = 1; i < items->count && strcmp(field->label, "name") != 0; i++) {
        az_form_fill(&form, &workspace->map.document, edit->level, items->items[i]);
        const AzField *own = az_form_find(&form, field->label);
        if (own) {
            az_edit_set(edit, items->items[i], own, typed);
        }
    }
    az_form_release(&form);
}

bool az_workspace_set_field(AzWorkspace *workspace, const AzField *field, const char *typed)
{
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_set(&edit, workspace->selection.item, field, typed);
    set_in_others(workspace, &edit, field, typed);
    return az_workspace_apply(workspace, &edit);
}

void az_workspace_start_typing(AzWorkspace *workspace, int field)
{
    az_workspace_release_controls(workspace);
    az_selection_start_typing(&workspace->selection, field);
}

bool az_workspace_finish_typing(AzWorkspace *workspace)
{
    AzSelection *selection = &workspace->selection;
    az_mending_finish_typing(&workspace->mending, &workspace->map);
    if (az_selection_has_new_text(selection) &&
        !az_workspace_set_field(workspace, selection->typed_field, selection->entry.text.items)) {
        return false;
    }
    az_selection_stop_typing(selection);
    return true;
}

bool az_workspace_has_unsaved_work(const AzWorkspace *workspace)
{
    return az_open_map_is_unsaved(&workspace->map) ||
           az_selection_has_new_text(&workspace->selection) ||
           az_mending_has_new_text(&workspace->mending, &workspace->map);
}

void az_workspace_open_dialog(AzWorkspace *workspace, AzDialogKind kind, const char *subject)
{
    az_workspace_release_controls(workspace);
    az_dialog_open(&workspace->dialog, kind, subject);
}

AzItem az_workspace_pick(const AzWorkspace *workspace)
{
    if (workspace->atlas.is_shown) {
        return az_atlas_pane_pick(&workspace->atlas, &workspace->map, workspace->ui->pointer);
    }
    return az_pick(&workspace->map.document, workspace->map.game, &workspace->viewport.scene,
                   &workspace->cursor);
}

void az_workspace_select_box(AzWorkspace *workspace, AzRect box)
{
    const AzOpenMap *map = &workspace->map;
    AzSelection *selection = &workspace->selection;
    if (az_item_is_floor(selection->item)) {
        selection->items.count = 0;
    }
    if (workspace->atlas.is_shown) {
        az_atlas_pane_pick_in_box(&workspace->atlas, map, box, &selection->items);
    } else {
        az_pick_in_box(&map->document, map->game, &workspace->viewport.scene, box,
                       &selection->items);
    }
    az_selection_set_all(selection, map, &selection->items);
}

AzSnapDesc az_workspace_snapping(const AzWorkspace *workspace, bool to_walls)
{
    return (AzSnapDesc){.reach = workspace->snaps ? AZ_HANDLE_PIXELS * workspace->cursor.pixel : 0,
                        .to_walls = to_walls};
}

AzSnap az_workspace_snap_cursor(const AzWorkspace *workspace, bool to_walls)
{
    return az_snap(az_workspace_level(workspace), workspace->cursor.pose,
                   az_workspace_snapping(workspace, to_walls));
}
