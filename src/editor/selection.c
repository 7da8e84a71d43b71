#include "editor/selection.h"

void az_selection_set_all(AzSelection *selection, const AzOpenMap *map, const AzItems *items)
{
    AzItems kept = {0};
    AZ_EACH (const AzItem, item, *items) {
        if (item->kind != AZ_ITEM_MAP && az_item_value(&map->document, *item)) {
            AZ_PUSH(kept, *item);
        }
    }
    AzItem first = kept.count > 0 ? kept.items[0] : (AzItem){0};
    if (!az_item_is(first, selection->item)) {
        selection->refused_steps = 0;
    }
    AZ_RELEASE(selection->items);
    selection->items = kept;
    selection->item = first;
    az_selection_stop_typing(selection);
    az_form_fill(&selection->form, &map->document, map->game->level, first);
    AZ_RELEASE(selection->handles);
    if (kept.count == 1) {
        selection->handles = az_item_handles(&map->document, map->game->level, first);
    }
}

void az_selection_set(AzSelection *selection, const AzOpenMap *map, AzItem item)
{
    az_selection_set_all(selection, map, &(AzItems){.items = &item, .count = 1});
}

// Returns whether it was there.
static bool take_out(AzItems *items, AzItem item)
{
    int index = az_items_find(items, item);
    if (index != AZ_NONE) {
        AZ_ERASE(*items, index, 1);
    }
    return index != AZ_NONE;
}

void az_selection_make_first(AzSelection *selection, const AzOpenMap *map, AzItem item)
{
    take_out(&selection->items, item);
    AZ_INSERT(selection->items, 0, item);
    az_selection_set_all(selection, map, &selection->items);
}

void az_selection_toggle(AzSelection *selection, const AzOpenMap *map, AzItem item)
{
    if (az_item_is_floor(item) != az_item_is_floor(selection->item)) {
        selection->items.count = 0;
    }
    if (!take_out(&selection->items, item)) {
        AZ_PUSH(selection->items, item);
    }
    az_selection_set_all(selection, map, &selection->items);
}

void az_selection_start_typing(AzSelection *selection, int field)
{
    selection->typed_field = &selection->form.fields.items[field];
    az_text_entry_start(&selection->entry, selection->typed_field->value);
    SDL_StartTextInput();
}

void az_selection_stop_typing(AzSelection *selection)
{
    if (az_selection_is_typing(selection)) {
        SDL_StopTextInput();
    }
    selection->typed_field = NULL;
}

bool az_selection_has_new_text(const AzSelection *selection)
{
    return az_selection_is_typing(selection) &&
           strcmp(selection->entry.text.items, selection->typed_field->value) != 0;
}

bool az_selection_far_end(const AzSelection *selection, const AzOpenMap *map, AzPose *end)
{
    const cJSON *legs = az_member(az_item_value(&map->document, selection->item), "go");
    if (cJSON_GetArraySize(legs) != 1 || !cJSON_IsArray(legs->child)) {
        return false;
    }
    const AzLevel *level = map->game->level;
    const cJSON *bearing = legs->child->child;
    *end = az_item_anchors(&map->document, level, selection->item).items[0].pose;
    // Bearings from a cone's apex choose a wedge, which a plain walk cannot.
    int space = az_world_patch(&level->world, end->patch)->space;
    if (space != AZ_NONE && level->spaces.items[space].apex_degrees > 0 &&
        az_length2(az_xy(end->frame.p)) == 0) {
        return false;
    }
    *end = az_item_slide(
        level, selection->item, *end,
        az_scale2(az_bearing(cJSON_GetNumberValue(bearing)), cJSON_GetNumberValue(bearing->next)));
    return true;
}

void az_selection_release(AzSelection *selection)
{
    az_selection_stop_typing(selection);
    az_form_release(&selection->form);
    AZ_RELEASE(selection->items);
    AZ_RELEASE(selection->handles);
    AZ_RELEASE(selection->entry.text);
}
