#include "editor/tools/tool.h"

#include "document/number.h"

#define DOORWAY_STEP 0.25
#define WIDEST_DOORWAY 20

int az_tool_offer_choices(AzPanel *panel, const char *const *names, int count, int chosen)
{
    for (int i = 0; i < count; i++) {
        if (az_panel_button(panel, az_word(panel->ui->words, "option", names[i]), NULL,
                            chosen == i)) {
            chosen = i;
        }
    }
    az_panel_gap(panel);
    return chosen;
}

bool az_tool_offer_either(AzPanel *panel, const char *off_name, const char *on_name, bool on)
{
    const char *const names[] = {off_name, on_name};
    return az_tool_offer_choices(panel, names, AZ_COUNT(names), on ? 1 : 0) == 1;
}

int az_tool_offer_number(AzPanel *panel, const char *name, double value)
{
    AzNumberText text = az_number_text(value);
    return az_panel_value(panel, (AzValueDesc){.label = az_word(panel->ui->words, "option", name),
                                               .value = text.text,
                                               .has_arrows = true})
        .steps;
}

double az_tool_offer_steps(AzPanel *panel, const char *name, double value, double step,
                           AzRange range)
{
    value += step * az_tool_offer_number(panel, name, value);
    return az_round(az_clamp(value, range.low, range.high), 6);
}

int az_tool_offer_cycle(AzPanel *panel, const char *name, const char *const *names, int count,
                        int chosen)
{
    const AzWords *words = panel->ui->words;
    AzValueClick click =
        az_panel_value(panel, (AzValueDesc){.label = az_word(words, "option", name),
                                            .value = az_word(words, "option", names[chosen]),
                                            .has_arrows = true});
    return (chosen + (click.on_value ? 1 : click.steps) + count) % count;
}

double az_tool_offer_doorway(AzPanel *panel, double width)
{
    return az_tool_offer_steps(panel, "width", width, DOORWAY_STEP,
                               (AzRange){DOORWAY_STEP, WIDEST_DOORWAY});
}

AzBorder az_tool_hovered_edge(const AzWorkspace *workspace)
{
    return az_border_nearest(az_workspace_level(workspace), &workspace->cursor.pose);
}

void az_tool_offer_new_floor(AzWorkspace *workspace, AzPanel *panel, AzNewFloor kind)
{
    static const char *const names[AZ_NEW_FLOORS] = {[AZ_NEW_RECT] = "newPatch",
                                                     [AZ_NEW_REGULAR] = "newPolygon",
                                                     [AZ_NEW_SPACE] = "newSpace",
                                                     [AZ_NEW_BOARD] = "newBoard"};
    if (az_panel_button(panel, az_word(panel->ui->words, "option", names[kind]), "+", false)) {
        AzEdit edit;
        az_open_map_begin(&workspace->map, &edit);
        az_edit_add_floor(&edit, kind);
        if (az_workspace_apply_and_select(workspace, &edit)) {
            az_camera_go_to(&workspace->camera, &workspace->map, workspace->selection.item);
        }
    }
}

void az_tool_go_to(AzWorkspace *workspace, AzItem item)
{
    if (workspace->shift_held) {
        az_selection_toggle(&workspace->selection, &workspace->map, item);
    } else {
        az_selection_set(&workspace->selection, &workspace->map, item);
        az_camera_go_to(&workspace->camera, &workspace->map, item);
    }
}

void az_tool_preview_place(AzWorkspace *workspace, AzPreview *preview, AzPose pose)
{
    az_highlight_place(workspace, pose, AZ_HOVERED);
    AzAddress address = az_address_of(az_workspace_level(workspace), &pose, AZ_CLOSELY);
    SDL_strlcpy(preview->measure, address.found ? address.at : "", sizeof preview->measure);
}
