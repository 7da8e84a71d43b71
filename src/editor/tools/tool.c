#include "editor/tools/tool.h"

#include "document/number.h"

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

void az_tool_preview_place(AzWorkspace *workspace, AzPreview *preview, AzPose pose)
{
    az_highlight_place(workspace, pose, AZ_HOVERED);
    AzAddress address = az_address_of(az_workspace_level(workspace), &pose, AZ_CLOSELY);
    SDL_strlcpy(preview->measure, address.found ? address.at : "", sizeof preview->measure);
}
