// What a level explains: prompts for the controls, and a legend of its pieces. Each shows until the
// player's progress says that it has been learnt.
#pragma once

#include "objects/stage.h"
#include "profile/progress.h"
#include "ui/hud.h"

/// Starts zeroed, but for `progress`.
typedef struct AzTeaching {
    AzProgress *progress;
    AzLegend legend; ///< The pieces that were new when the level began.
    double walked;   ///< In ticks at full speed.
} AzTeaching;

/// Lists the level's pieces that are new, in the order of the English texts.
void az_teaching_choose_legend(AzTeaching *teaching, const AzLevel *level, const AzWords *words);

/// A control is learnt by using it, and the pieces by winning.
void az_teaching_note_walk(AzTeaching *teaching, double ticks_at_full_speed);
void az_teaching_note_action(AzTeaching *teaching, AzAction action, const AzStage *stage);
void az_teaching_note_win(AzTeaching *teaching);

/// Sets the lesson and the legend of a display whose texts and time are already set.
void az_teaching_fill_hud(const AzTeaching *teaching, const AzStage *stage, AzDevice device,
                          AzHud *hud);

void az_teaching_release(AzTeaching *teaching);
