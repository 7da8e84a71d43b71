// What a level explains: prompts for the controls, and a legend of its pieces. Each shows until the
// player's progress says that it has been learnt.
#pragma once

#include "objects/gui.h"
#include "objects/legend.h"
#include "objects/stage.h"
#include "profile/progress.h"
#include "ui/cards.h"

/// Starts zeroed, but for `progress`.
typedef struct AzTutorial {
    AzProgress *progress;
    AzLegend legend; ///< The pieces that were new when the level began.
    int first_named; ///< The first of those on the page that shows,
    int turned_at;   ///< and the tick since which it has.
    int page_ticks;  ///< How long it stays, or 0 for good.
    int named;       ///< How many of them have been shown.
    double walked;   ///< In ticks at full speed.
} AzTutorial;

/// Lists the level's pieces that are new, in the order of the English texts.
void az_tutorial_choose_legend(AzTutorial *tutorial, const AzLevel *level, const AzWords *words);

/// A control is learnt by using it, and the pieces that were named by winning.
void az_tutorial_note_walk(AzTutorial *tutorial, double ticks_at_full_speed);
void az_tutorial_note_swipes(AzTutorial *tutorial, int in_this_level);
void az_tutorial_note_action(AzTutorial *tutorial, AzAction action, const AzStage *stage);
void az_tutorial_note_win(AzTutorial *tutorial);

/// What is true of the level at present, which a lesson must not contradict.
typedef struct AzLessonFacts {
    const AzStage *stage;
    bool goal_is_open; ///< Walking onto a star would win.
    bool has_hint;
    bool by_tiles;
} AzLessonFacts;

/// Adds the prompt that is due, if any is.
void az_tutorial_add_lesson(const AzTutorial *tutorial, AzLessonFacts facts, AzCards *cards);

/// Names as many pieces as there is room for. If that is not all, they take turns, a page at a
/// time.
void az_tutorial_add_legend(AzTutorial *tutorial, int tick, AzCards *cards);

/// A number that changes whenever time alone may bring a lesson, or end one.
int az_tutorial_period(const AzStage *stage);

/// Whether the next frame would turn that page.
bool az_tutorial_page_is_over(const AzTutorial *tutorial, int tick);

void az_tutorial_release(AzTutorial *tutorial);
