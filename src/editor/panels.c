#include "editor/panels.h"

#include "base/path.h"
#include "document/number.h"
#include "editor/layout.h"
#include "ui/menu.h"
#include "ui/panel.h"

/// In the interface's units.
#define SMALL_TEXT 14
#define VERDICT_ROUNDING 8
#define VERDICT_PADDING 4

static void draw_tools(AzWorkspace *workspace, AzToolbox *toolbox, AzPanel *panel)
{
    for (int i = 0; i < az_tool_count(); i++) {
        SDL_Scancode key = az_tool_key(i);
        // A digit is named as one, whatever the layout has there.
        const char *key_name =
            key >= SDL_SCANCODE_1 ? SDL_GetScancodeName(key) : az_ui_key_name(panel->ui, key);
        bool shows_key = key != SDL_SCANCODE_UNKNOWN && !panel->ui->screen.for_fingers;
        if (az_panel_button(panel, az_word(panel->ui->words, "tool", az_tool(i)->name),
                            shows_key ? key_name : NULL, toolbox->current == i)) {
            az_toolbox_choose(toolbox, workspace, i);
        }
    }
}

static AzPhrase map_name(const AzOpenMap *map)
{
    return az_phrase(az_open_map_is_unsaved(map) ? "{} •" : "{}", az_path_name(map->file.path));
}

// The toolbar scrolls under a button that does what Esc does, and has the solver's buttons at its
// end.
static const AzEditorCommand *draw_finger_toolbar(AzWorkspace *workspace, AzToolbox *toolbox,
                                                  AzRect area)
{
    AzUi *ui = workspace->ui;
    double side = AZ_FINGER_ROW * ui->scale;
    bool has_world = !az_open_map_is_broken(&workspace->map);
    bool leaves = az_menu_back_button(ui, (AzVec2){area.x, area.y}) &&
                  !(has_world && az_toolbox_back_out(toolbox, workspace));
    az_ui_label(ui, (AzRect){area.x + side, area.y, area.width - side, side},
                map_name(&workspace->map).text,
                (AzTextStyle){.size = SMALL_TEXT, .color = AZ_GOLD, .align = AZ_ALIGN_CENTRE});
    AzPanel panel = {.ui = ui,
                     .area = az_rect_below(area, area.y + side),
                     .first_row = toolbox->first_toolbar_row};
    if (has_world) {
        draw_tools(workspace, toolbox, &panel);
    }
    const AzEditorCommand *usual = az_editor_command_buttons(AZ_IN_TOOLBAR, workspace, &panel);
    const AzEditorCommand *solving = az_editor_command_buttons(AZ_UNDER_VERDICT, workspace, &panel);
    toolbox->first_toolbar_row = az_panel_end(&panel);
    if (leaves) {
        return az_editor_command_for_key(
            &(SDL_Keysym){.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE});
    }
    return usual ? usual : solving;
}

static const AzEditorCommand *draw_toolbar(AzWorkspace *workspace, AzToolbox *toolbox, AzRect area)
{
    if (workspace->ui->screen.for_fingers) {
        return draw_finger_toolbar(workspace, toolbox, area);
    }
    AzPanel panel = {.ui = workspace->ui, .area = area, .rows_to_fit = az_tool_count() + 2};
    for (int i = 0; i < az_editor_command_count(); i++) {
        panel.rows_to_fit += az_editor_command(i)->place == AZ_IN_TOOLBAR ? 1 : 0;
    }
    const AzOpenMap *map = &workspace->map;
    az_panel_heading(&panel, map_name(map).text);
    if (!az_open_map_is_broken(map)) {
        draw_tools(workspace, toolbox, &panel);
    }
    az_panel_gap(&panel);
    return az_editor_command_buttons(AZ_IN_TOOLBAR, workspace, &panel);
}

// A word in the group "verdict".
static const char *verdict_word(const AzSolution *answer)
{
    if (!answer) {
        return "searching";
    }
    if (answer->verdict != AZ_VERDICT_SOLVED) {
        return answer->verdict == AZ_VERDICT_UNSOLVABLE ? "unsolvable" : "unknown";
    }
    if (answer->pushes == 0) {
        return "solved";
    }
    if (answer->pushes == 1) {
        return "onePush";
    }
    return answer->exact ? "fewest" : "pushes";
}

static const AzEditorCommand *draw_verdict(const AzWorkspace *workspace, AzRect area)
{
    AzUi *ui = workspace->ui;
    const AzSolution *answer = az_solver_answer(&workspace->solver, &workspace->map);
    az_canvas_box(ui->canvas, area, VERDICT_ROUNDING * ui->scale, AZ_PANEL);
    double pad = ui->screen.for_fingers ? 0 : VERDICT_PADDING * ui->scale;
    AzPanel panel = {.ui = ui, .area = az_rect_inset(area, 0, pad), .rows_to_fit = 4};
    if (!workspace->solver.is_off) {
        az_panel_heading(&panel, az_phrase(az_word(ui->words, "verdict", verdict_word(answer)),
                                           az_count_text(answer ? answer->pushes : 0).text)
                                     .text);
    }
    return ui->screen.for_fingers ? NULL
                                  : az_editor_command_buttons(AZ_UNDER_VERDICT, workspace, &panel);
}

// The box that is typed into lies over the foot of the world, where a long text has room.
static void draw_entry(const AzUi *ui, const AzSelection *selection, AzRect status)
{
    double height = az_text_entry_height(&selection->entry, ui, status.width);
    az_text_entry_draw(&selection->entry, ui,
                       (AzRect){status.x, status.y - height, status.width, height},
                       selection->typed_field->label);
}

// The last warning about the selection, or else the map's first.
static const AzFinding *nearest_warning(const AzWorkspace *workspace)
{
    const AzFinding *shown = workspace->map.warnings.items;
    AZ_EACH (const AzFinding, warning, workspace->map.warnings) {
        if (az_item_is(warning->item, workspace->selection.item)) {
            shown = warning;
        }
    }
    return shown;
}

static void draw_status(const AzWorkspace *workspace, const AzToolbox *toolbox, AzRect area)
{
    const AzUi *ui = workspace->ui;
    AzTextStyle style = {
        .size = SMALL_TEXT, .color = AZ_MIST, .align = AZ_ALIGN_CENTRE, .max_lines = 3};
    AzPhrase text;
    if (az_status_is_showing(&workspace->status)) {
        text = workspace->status.message;
        style.color = workspace->status.is_warning ? AZ_CORAL : AZ_CREAM;
    } else if (az_open_map_is_broken(&workspace->map)) {
        text = az_phrase("{}", az_editor_advice(ui, "mending"));
    } else if (az_selection_is_typing(&workspace->selection)) {
        text = az_phrase("{}", az_word(ui->words, "advice", "typing"));
    } else if (workspace->map.warnings.count > 0 && toolbox->current == AZ_SELECT_TOOL) {
        text =
            az_phrase(az_word(ui->words, "says", "warning"), nearest_warning(workspace)->message);
        style.color = AZ_GOLD;
    } else {
        text = az_phrase("{}", az_toolbox_advice(toolbox, ui));
    }
    double height = az_ui_text_height(ui, area.width, text.text, style);
    az_ui_text(ui, az_rect_below(area, area.y + (area.height - height) / 2), text.text, style);
}

const AzEditorCommand *az_draw_panels(AzWorkspace *workspace, AzToolbox *toolbox,
                                      const AzPreview *preview)
{
    AzEditorLayout layout = az_editor_layout(workspace->ui);
    const AzEditorCommand *in_toolbar = draw_toolbar(workspace, toolbox, layout.toolbar);
    if (az_open_map_is_broken(&workspace->map)) {
        draw_status(workspace, toolbox, layout.status);
        az_mending_draw(&workspace->mending, &workspace->map, workspace->ui, layout.world,
                        layout.panel);
        return in_toolbar;
    }
    const AzEditorCommand *in_verdict = draw_verdict(workspace, layout.verdict);
    const AzEditorCommand *in_panel = az_toolbox_draw_panel(toolbox, workspace, layout.panel);
    az_ui_text(workspace->ui, layout.world, preview->measure,
               (AzTextStyle){.size = SMALL_TEXT, .color = AZ_BONE});
    draw_status(workspace, toolbox, layout.status);
    if (az_selection_is_typing(&workspace->selection)) {
        draw_entry(workspace->ui, &workspace->selection, layout.status);
    }
    if (in_toolbar) {
        return in_toolbar;
    }
    return in_panel ? in_panel : in_verdict;
}
