#include "editor/toolbox.h"

#include "editor/tools/registry.h"
#include "ui/panel.h"

#define ADDRESS_OF_TOOL(name) &az_##name##_tool,
static const AzTool *const TOOLS[] = {AZ_TOOLS(ADDRESS_OF_TOOL)};

int az_tool_count(void)
{
    return AZ_COUNT(TOOLS);
}

const AzTool *az_tool(int index)
{
    return TOOLS[index];
}

SDL_Scancode az_tool_key(int index)
{
    bool has_digit = SDL_SCANCODE_1 + index <= SDL_SCANCODE_0;
    return TOOLS[index]->key == SDL_SCANCODE_UNKNOWN && has_digit
               ? (SDL_Scancode)(SDL_SCANCODE_1 + index)
               : TOOLS[index]->key;
}

int az_tool_for_key(SDL_Scancode key)
{
    for (int i = 0; i < AZ_COUNT(TOOLS) && key != SDL_SCANCODE_UNKNOWN; i++) {
        if (az_tool_key(i) == key) {
            return i;
        }
    }
    return AZ_NONE;
}

void az_toolbox_open(AzToolbox *toolbox)
{
    *toolbox = (AzToolbox){.states = az_allocate(AZ_COUNT(TOOLS), sizeof *toolbox->states)};
    for (int i = 0; i < AZ_COUNT(TOOLS); i++) {
        toolbox->states[i] = TOOLS[i]->state_size > 0 ? az_allocate(1, TOOLS[i]->state_size) : NULL;
        if (TOOLS[i]->init) {
            TOOLS[i]->init(toolbox->states[i]);
        }
    }
}

void az_toolbox_close(AzToolbox *toolbox)
{
    for (int i = 0; i < AZ_COUNT(TOOLS); i++) {
        if (TOOLS[i]->close) {
            TOOLS[i]->close(toolbox->states[i]);
        }
        free(toolbox->states[i]);
    }
    free(toolbox->states);
}

static void *current_state(const AzToolbox *toolbox)
{
    return toolbox->states[toolbox->current];
}

static int count_clicks(const AzToolbox *toolbox)
{
    const AzTool *tool = TOOLS[toolbox->clicking];
    return tool->count_clicks ? tool->count_clicks(toolbox->states[toolbox->clicking]) : 0;
}

static void drop_clicks(const AzToolbox *toolbox)
{
    const AzTool *tool = TOOLS[toolbox->clicking];
    if (tool->drop_clicks) {
        tool->drop_clicks(toolbox->states[toolbox->clicking]);
    }
}

void az_toolbox_choose(AzToolbox *toolbox, AzWorkspace *workspace, int tool)
{
    az_toolbox_release_button(toolbox, workspace);
    if (!TOOLS[tool]->keeps_last_clicks && tool != toolbox->clicking) {
        drop_clicks(toolbox);
        toolbox->clicking = tool;
    }
    toolbox->current = tool;
    toolbox->first_row = 0;
    az_status_dismiss(&workspace->status);
}

void az_toolbox_refresh(AzToolbox *toolbox, AzWorkspace *workspace)
{
    az_workspace_refresh(workspace);
    if (toolbox->revision != workspace->map.revision) {
        toolbox->revision = workspace->map.revision;
        drop_clicks(toolbox);
    }
    if (toolbox->current == AZ_SELECT_TOOL &&
        !az_item_is(toolbox->selected, workspace->selection.item)) {
        toolbox->first_row = 0; // The panel now has another item's fields.
    }
    toolbox->selected = workspace->selection.item;
}

bool az_toolbox_back_out(AzToolbox *toolbox, AzWorkspace *workspace)
{
    if (count_clicks(toolbox) > 0) {
        drop_clicks(toolbox);
    } else if (toolbox->current != AZ_SELECT_TOOL) {
        az_toolbox_choose(toolbox, workspace, AZ_SELECT_TOOL);
    } else if (workspace->selection.item.kind != AZ_ITEM_MAP) {
        az_selection_set(&workspace->selection, &workspace->map, (AzItem){0});
    } else {
        return false;
    }
    return true;
}

void az_toolbox_press_button(AzToolbox *toolbox, AzWorkspace *workspace)
{
    az_toolbox_release_button(toolbox, workspace);
    az_status_dismiss(&workspace->status);
    if (!az_toolbox_tool(toolbox)->press) {
        az_toolbox_choose(toolbox, workspace, AZ_SELECT_TOOL);
    }
    const AzTool *tool = az_toolbox_tool(toolbox);
    if (workspace->cursor.in_disc || tool->works_outside_disc) {
        toolbox->button_held = true;
        tool->press(current_state(toolbox), workspace);
    }
}

void az_toolbox_drag(AzToolbox *toolbox, AzWorkspace *workspace)
{
    const AzTool *tool = az_toolbox_tool(toolbox);
    if (toolbox->button_held && tool->drag) {
        tool->drag(current_state(toolbox), workspace);
    }
}

void az_toolbox_release_button(AzToolbox *toolbox, AzWorkspace *workspace)
{
    const AzTool *tool = az_toolbox_tool(toolbox);
    if (toolbox->button_held && tool->release) {
        tool->release(current_state(toolbox), workspace);
    }
    toolbox->button_held = false;
}

void az_toolbox_preview(const AzToolbox *toolbox, AzWorkspace *workspace, AzPreview *preview)
{
    *preview = (AzPreview){.hovers = workspace->cursor.in_disc &&
                                     !az_dialog_is_question(&workspace->dialog)};
    az_gui_clear(&workspace->viewport.highlights);
    az_toolbox_tool(toolbox)->preview(current_state(toolbox), workspace, preview);
}

const char *az_editor_advice(const AzUi *ui, const char *name)
{
    if (ui->device == AZ_TOUCHSCREEN && az_word_position(ui->words, "tapAdvice", name) != AZ_NONE) {
        return az_word(ui->words, "tapAdvice", name);
    }
    return az_word_position(ui->words, "advice", name) != AZ_NONE
               ? az_word(ui->words, "advice", name)
               : "";
}

const char *az_toolbox_advice(const AzToolbox *toolbox, const AzUi *ui)
{
    const AzTool *tool = az_toolbox_tool(toolbox);
    char usual[32];
    snprintf(usual, sizeof usual, "%s%d", tool->name, count_clicks(toolbox));
    const char *special = tool->advice ? tool->advice(current_state(toolbox)) : NULL;
    return az_editor_advice(ui, special ? special : usual);
}

void az_toolbox_scroll(AzToolbox *toolbox, int rows)
{
    toolbox->first_row += rows;
}

const AzEditorCommand *az_toolbox_draw_panel(AzToolbox *toolbox, AzWorkspace *workspace,
                                             AzRect area)
{
    const AzTool *tool = az_toolbox_tool(toolbox);
    AzPanel panel = {.ui = workspace->ui, .area = area, .first_row = toolbox->first_row};
    az_panel_heading(&panel, tool->heading ? tool->heading(workspace).text
                                           : az_word(workspace->ui->words, "tool", tool->name));
    AzPanelResult result = tool->panel(current_state(toolbox), workspace, &panel);
    toolbox->first_row = result.scrolls_to_top ? 0 : az_panel_end(&panel);
    if (result.resumes_last_tool && count_clicks(toolbox) > 0) {
        az_toolbox_choose(toolbox, workspace, toolbox->clicking);
    }
    return result.command;
}
