// Selects an item and drags it. The panel has the selection's fields, and the commands that suit
// it.
#include "editor/drag.h"
#include "editor/tools/registry.h"
#include "objects/registry.h"

typedef struct Select {
    AzDrag drag;
} Select;

static void press(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    az_selection_set(&workspace->selection, &workspace->map, az_workspace_pick(workspace));
    az_drag_begin(&self->drag, workspace);
}

static void drag(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    az_drag_update(&self->drag, workspace);
}

static void release(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    az_drag_end(&self->drag, workspace);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Select *self = state;
    if (preview->hovers && !self->drag.held) {
        az_highlight_hovered(workspace);
    }
    az_highlight_selection(workspace);
}

static const char *heading(const AzWorkspace *workspace)
{
    AzItem item = workspace->selection.item;
    if (item.kind == AZ_ITEM_OBJECT) {
        return az_type(az_workspace_level(workspace)->objects.items[item.index].type)->name;
    }
    return az_word(workspace->ui->words, "item", az_item_list_key(item.kind));
}

// If a value is refused, the next click the same way tries the one after it.
static void step_field(AzWorkspace *workspace, const AzField *field, int way)
{
    AzSelection *selection = &workspace->selection;
    int steps = selection->refused_steps * way > 0 ? selection->refused_steps + way : way;
    char *typed = az_form_step(&selection->form, field, steps);
    selection->refused_steps = az_workspace_set_field(workspace, field, typed) ? 0 : steps;
    free(typed);
}

// The click is answered after the last row is drawn, since an edit fills the form again.
static void offer_fields(AzWorkspace *workspace, AzPanel *panel)
{
    const AzSelection *selection = &workspace->selection;
    const AzField *clicked = NULL;
    AzValueClick click = {0};
    AZ_EACH (const AzField, field, selection->form.fields) {
        AzValueDesc row = {
            .label = field->label,
            .value = field->value,
            .has_arrows = field->kind == AZ_FIELD_NUMBER || field->kind == AZ_FIELD_CHOICE,
            .has_box = true,
            .is_faint = !field->given,
            .is_typed_into = field == selection->typed_field,
        };
        AzValueClick got = az_panel_value(panel, row);
        if (got.steps != 0 || got.on_value) {
            clicked = field;
            click = got;
        }
    }
    if (!clicked) {
        return;
    }
    if (!click.on_value) {
        step_field(workspace, clicked, click.steps);
    } else if (clicked->choice_count == 2) { // A click on one of two values gives the other.
        step_field(workspace, clicked, 1);
    } else {
        az_workspace_start_typing(workspace, (int)(clicked - selection->form.fields.items));
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)state;
    offer_fields(workspace, panel);
    az_panel_gap(panel);
    AzPanelResult result = {0};
    for (int i = 0; i < az_editor_command_count(); i++) {
        const AzEditorCommand *command = az_editor_command(i);
        if (command->suits && command->suits(workspace->selection.item) &&
            az_editor_command_button(command, workspace, panel)) {
            result.command = command;
        }
    }
    return result;
}

const AzTool az_select_tool = {
    .name = "select",
    .state_size = sizeof(Select),
    .works_outside_disc = true,
    .press = press,
    .drag = drag,
    .release = release,
    .preview = show_preview,
    .heading = heading,
    .panel = show_panel,
};
