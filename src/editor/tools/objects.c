// Lists all that lies on the floors, and their seams, to select one and go there.
//
// It is a detour, because the other end of a wire may be somewhere that only this list leads to.
#include "editor/tools/registry.h"

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    (void)state;
    if (preview->hovers) {
        az_highlight_hovered(workspace);
    }
    az_highlight_selection(workspace);
}

// By its name, or else by what it is and its index.
static bool offer_item(const AzWorkspace *workspace, AzPanel *panel, AzItem item,
                       const cJSON *value)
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

// Those of one kind in one owner. `clicked` gets the one that was.
static void list_items(const AzWorkspace *workspace, AzPanel *panel, AzItem item,
                       const cJSON *owner, AzItem *clicked)
{
    const cJSON *list = az_member(owner, az_item_list_key(item.kind));
    for (const cJSON *value = list ? list->child : NULL; value; value = value->next, item.index++) {
        if (!az_panel_shows_next_row(panel)) { // There may be thousands.
            az_panel_gap(panel);
        } else if (offer_item(workspace, panel, item, value)) {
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
    return (AzPanelResult){.ends_detour = clicked.kind != AZ_ITEM_MAP};
}

const AzTool az_objects_tool = {
    .name = "objects",
    .key = SDL_SCANCODE_O,
    .is_detour = true,
    .preview = show_preview,
    .panel = show_panel,
};
