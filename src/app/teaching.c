#include "app/teaching.h"

#include "objects/draw.h"

/// Rewinding and the hint are taught after this many seconds in one level, each for a while.
#define REWIND_LESSON_AT 40
#define HINT_LESSON_AT 60
#define LESSON_SECONDS 8

/// Walking is learnt after this much of it.
#define WALK_TICKS AZ_TICKS_PER_SECOND

void az_teaching_choose_legend(AzTeaching *teaching, const AzLevel *level, const AzWords *words)
{
    AzLegend all = {0};
    AzLegend *chosen = &teaching->legend;
    az_level_legend(level, &all);
    for (int i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (az_progress_has_learnt(teaching->progress, name)) {
            continue;
        }
        int position = az_word_position(words, "legend", name);
        int at = chosen->count;
        while (at > 0 && az_word_position(words, "legend", chosen->items[at - 1]) > position) {
            at--;
        }
        AZ_INSERT(*chosen, at, name);
    }
    AZ_RELEASE(all);
}

void az_teaching_note_walk(AzTeaching *teaching, double ticks_at_full_speed)
{
    teaching->walked += ticks_at_full_speed;
    if (teaching->walked > WALK_TICKS) {
        az_progress_learn(teaching->progress, "walk");
    }
}

void az_teaching_note_action(AzTeaching *teaching, AzAction action, const AzStage *stage)
{
    if (action == AZ_ACTION_HINT) {
        az_progress_learn(teaching->progress, "hint");
    } else if (action == AZ_ACTION_REWIND) {
        az_progress_learn(teaching->progress, "rewind");
    } else if (action == AZ_ACTION_FIRE && az_stage_can_fire(stage)) {
        az_progress_learn(teaching->progress, "fire");
    }
}

void az_teaching_note_win(AzTeaching *teaching)
{
    for (int i = 0; i < teaching->legend.count; i++) {
        az_progress_learn(teaching->progress, teaching->legend.items[i]);
    }
}

static bool is_time_for(const AzHud *hud, double lesson_at)
{
    return hud->seconds > lesson_at && hud->seconds < lesson_at + LESSON_SECONDS;
}

static AzHudLesson lesson_due(const AzProgress *progress, const AzStage *stage, AzDevice device,
                              const AzHud *hud)
{
    static const AzHudLesson walk[] = {
        [AZ_KEYBOARD] = {.name = "walk", .first_key = AZ_ACTION_UP, .key_count = 4},
        [AZ_MOUSE] = {.name = "walkMouse"},
        [AZ_GAMEPAD] = {.name = "walkGamepad"},
    };
    static const AzHudLesson fire[] = {
        [AZ_KEYBOARD] = {.name = "fire", .first_key = AZ_ACTION_FIRE, .key_count = 1},
        [AZ_MOUSE] = {.name = "fireMouse"},
        [AZ_GAMEPAD] = {.name = "fireGamepad", .first_key = AZ_ACTION_FIRE, .key_count = 1},
    };
    if (!az_progress_has_learnt(progress, "walk")) {
        return walk[device];
    }
    if (!az_progress_has_learnt(progress, "fire") && az_stage_can_fire(stage)) {
        return fire[device];
    }
    if (!az_progress_has_learnt(progress, "rewind") && is_time_for(hud, REWIND_LESSON_AT)) {
        return (AzHudLesson){.name = "rewind", .first_key = AZ_ACTION_REWIND, .key_count = 1};
    }
    if (!az_progress_has_learnt(progress, "hint") && hud->texts.hint &&
        is_time_for(hud, HINT_LESSON_AT)) {
        return (AzHudLesson){.name = "hint", .first_key = AZ_ACTION_HINT, .key_count = 1};
    }
    return (AzHudLesson){0};
}

void az_teaching_fill_hud(const AzTeaching *teaching, const AzStage *stage, AzDevice device,
                          AzHud *hud)
{
    hud->lesson = lesson_due(teaching->progress, stage, device, hud);
    hud->legend = &teaching->legend;
}

void az_teaching_release(AzTeaching *teaching)
{
    AZ_RELEASE(teaching->legend);
}
