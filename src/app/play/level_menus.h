// What a level offers when it is paused, and when it is won.
#pragma once

#include "ui/cards.h"
#include "ui/menu.h"

typedef enum AzLevelItem {
    AZ_ITEM_RESUME,
    AZ_ITEM_RESTART,
    AZ_ITEM_HINT,
    AZ_ITEM_SOLUTION,
    AZ_ITEM_SCREENSHOT,
    AZ_ITEM_INSPECTOR,
    AZ_ITEM_NEXT,
    AZ_ITEM_ENDING,
    AZ_ITEM_ANOTHER,
    AZ_ITEM_KEEP,
    AZ_ITEM_COPY_LINK,
    AZ_ITEM_EDIT,
    AZ_ITEM_LEVELS,
} AzLevelItem;

/// All that the menus depend on.
typedef struct AzLevelFacts {
    bool is_trial, is_endless;
    bool is_from_link, can_link;
    bool is_last; ///< Of its pack.
    bool has_next, has_hint;
    bool offers_solution, is_watching;
    bool is_inspecting;
    AzDevice device;
} AzLevelFacts;

AzMenu az_level_pause_menu(AzLevelFacts facts);

/// Draws the card that follows a win, and answers the frame's menu input. `remark` may be NULL.
/// Returns the item that was chosen, or AZ_NONE.
int az_level_run_win_card(AzUi *ui, AzCards *cards, AzLevelFacts facts, const char *remark,
                          AzFocus *focus);
