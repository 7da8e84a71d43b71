// What a level explains: prompts for the controls, and a legend of its pieces. Each shows until the
// player's progress says that it has been learnt.
#pragma once

#include "objects/gui.h"
#include "objects/legend.h"
#include "objects/stage.h"
#include "profile/progress.h"
#include "ui/cards.h"

/// Starts zeroed, but for `progress`.
typedef struct AzTeaching {
    AzProgress *progress;
    AzLegend legend; ///< The pieces that were new when the level began.
    int first_named; ///< The first of those on the page that shows,
    int turned_at;   ///< and the tick since which it has.
    int page_ticks;  ///< How long it stays, or 0 for good.
    int named;       ///< How many of them have been shown.
    double walked;   ///< In ticks at full speed.
} AzTeaching;

/// Lists the level's pieces that are new, in the order of the English texts.
void az_teaching_choose_legend(AzTeaching *teaching, const AzLevel *level, const AzWords *words);

/// A control is learnt by using it, and the pieces that were named by winning.
void az_teaching_note_walk(AzTeaching *teaching, double ticks_at_full_speed);
void az_teaching_note_swipes(AzTeaching *teaching, int in_this_level);
void az_teaching_note_action(AzTeaching *teaching, AzAction action, const AzStage *stage);
void az_teaching_note_win(AzTeaching *teaching);

/// What is true of the level at present, which a lesson must not contradict.
typedef struct AzLessonFacts {
    const AzStage *stage;
    bool goal_is_open; ///< Walking onto a star would win.
    bool has_hint;
    bool by_tiles;
} AzLessonFacts;

/// Adds the prompt that is due, if any is.
void az_teaching_add_lesson(const AzTeaching *teaching, AzLessonFacts facts, AzCards *cards);

/// Names as many pieces as there is room for. If that is not all, they take turns, a page at a
/// time.
void az_teaching_add_legend(AzTeaching *teaching, int tick, AzCards *cards);

/// A number that changes whenever time alone may bring a lesson, or end one.
int az_teaching_period(const AzStage *stage);

/// Whether the next frame would turn that page.
bool az_teaching_page_is_over(const AzTeaching *teaching, int tick);

void az_teaching_release(AzTeaching *teaching);
