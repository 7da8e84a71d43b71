// Lists all that lies on the floors, and their seams, to select one and go there.
//
// It keeps the last tool's clicks, since only this list may lead to the other end of a wire.
#include "editor/tools/registry.h"

// A button that goes by the item's name, or else by what it is and its index.
static bool draw_item(const AzWorkspace *workspace, AzPanel *panel, AzItem item, const cJSON *value)
{
    const char *name = cJSON_GetStringValue(az_member(value, "name"));
    const char *what = item.kind == AZ_ITEM_OBJECT
                           ? cJSON_GetStringValue(az_member(value, "objectType"))
                           : az_word(panel->ui->words, "item", az_item_list_key(item.kind));
    char numbered[80];
    snprintf(numbered, sizeof numbered, "%s %d", what, item.index);
    return az_panel_button(panel, name ? name : numbered, name ? what : NULL,
                           az_selection_has(&workspace->selection, item));
}

// Lists the items of one kind in one owner. `clicked` gets any that is clicked.
static void list_items(const AzWorkspace *workspace, AzPanel *panel, AzItem item,
                       const cJSON *owner, AzItem *clicked)
{
    const cJSON *list = az_member(owner, az_item_list_key(item.kind));
    for (const cJSON *value = list ? list->child : NULL; value; value = value->next, item.index++) {
        if (!az_panel_shows_next_row(panel)) { // There may be thousands.
            az_panel_gap(panel);
        } else if (draw_item(workspace, panel, item, value)) {
            *clicked = item;
        }
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    static const AzItemKind order[] = {AZ_ITEM_OBJECT, AZ_ITEM_LINE, AZ_ITEM_WALL,
                                       AZ_ITEM_PILLAR, AZ_ITEM_CONE, AZ_ITEM_LENS,
                                       AZ_ITEM_HOLE,   AZ_ITEM_LINK, AZ_ITEM_SEAM};
    (void)state;
    AzItem clicked = {0};
    for (int i = 0; i < AZ_COUNT(order); i++) {
        AzItem item = {order[i]};
        for (const cJSON *owner = az_item_owner(&workspace->map.document, item); owner;
             owner = owner->next, item.owner++) {
            list_items(workspace, panel, item, owner, &clicked);
        }
    }
    if (clicked.kind != AZ_ITEM_MAP) {
        az_tool_go_to(workspace, clicked);
    }
    return (AzPanelResult){.resumes_last_tool = clicked.kind != AZ_ITEM_MAP};
}

const AzTool az_objects_tool = {
    .name = "objects",
    .key = SDL_SCANCODE_O,
    .keeps_last_clicks = true,
    .preview = az_tool_preview_selection,
    .panel = show_panel,
};
