// Running a level's menus, and doing what is chosen in them.
#pragma once

#include "app/play/level_menus.h"
#include "app/play/state.h"

/// The line over the level's title.
AzPhrase az_play_chapter_title(const AzApp *app, const AzPlay *play);

void az_play_choose(AzApp *app, AzPlay *play, AzLevelItem item);

void az_play_pause(AzApp *app, AzPlay *play);

/// Draws the card that follows a win, and answers the frame's menu input.
void az_play_run_win_card(AzApp *app, AzPlay *play, AzCards *cards);
