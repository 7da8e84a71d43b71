#include "app/play/tutorial.h"

#include "objects/draw.h"
#include "ui/button_icons.h"

/// Rewinding and the hint are taught after this many seconds in one level, each for a while.
#define REWIND_LESSON_AT 40
#define HINT_LESSON_AT 60
#define LESSON_SECONDS 8

/// Walking is learnt after this much of it.
#define WALK_TICKS AZ_TICKS_PER_SECOND

/// Stepping by tiles with a finger is learnt after this many swipes.
#define SWIPES 4

/// A page of the legend names at most this many pieces, and stays this long for each.
#define MOST_PIECES_NAMED 4
#define READING_TICKS (5 * AZ_TICKS_PER_SECOND)

/// In the interface's units.
#define KEY_ROW 27

void az_tutorial_choose_legend(AzTutorial *tutorial, const AzLevel *level, const AzWords *words)
{
    AzLegend all = {0};
    AzLegend *chosen = &tutorial->legend;
    az_level_legend(level, &all);
    for (int i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (az_progress_has_learnt(tutorial->progress, name)) {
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

void az_tutorial_note_walk(AzTutorial *tutorial, double ticks_at_full_speed)
{
    tutorial->walked += ticks_at_full_speed;
    if (tutorial->walked > WALK_TICKS) {
        az_progress_learn(tutorial->progress, "walk");
    }
}

void az_tutorial_note_swipes(AzTutorial *tutorial, int in_this_level)
{
    if (in_this_level >= SWIPES) {
        az_progress_learn(tutorial->progress, "swipe");
    }
}

void az_tutorial_note_action(AzTutorial *tutorial, AzAction action, const AzStage *stage)
{
    if (action == AZ_ACTION_HINT) {
        az_progress_learn(tutorial->progress, "hint");
    } else if (action == AZ_ACTION_REWIND) {
        az_progress_learn(tutorial->progress, "rewind");
    } else if (action == AZ_ACTION_FIRE && az_stage_can_fire(stage)) {
        az_progress_learn(tutorial->progress, "fire");
    }
}

void az_tutorial_note_win(AzTutorial *tutorial)
{
    for (int i = 0; i < tutorial->named; i++) {
        az_progress_learn(tutorial->progress, tutorial->legend.items[i]);
    }
}

/// A prompt that teaches a control.
typedef struct Lesson {
    const char *name;   ///< The language files have "lesson.NAME". NULL for no prompt.
    AzAction first_key; ///< It shows the keys of `key_count` actions, from this one on.
    int key_count;
} Lesson;

static bool is_time_for(const AzStage *stage, double lesson_at)
{
    double seconds = (double)stage->state.tick / AZ_TICKS_PER_SECOND;
    return seconds > lesson_at && seconds < lesson_at + LESSON_SECONDS;
}

int az_tutorial_period(const AzStage *stage)
{
    return (is_time_for(stage, REWIND_LESSON_AT) ? 1 : 0) +
           (is_time_for(stage, HINT_LESSON_AT) ? 2 : 0);
}

static Lesson lesson_due(const AzProgress *progress, AzLessonFacts facts, AzDevice device)
{
    static const Lesson walk[] = {
        [AZ_KEYBOARD] = {.name = "walk", .first_key = AZ_ACTION_UP, .key_count = 4},
        [AZ_MOUSE] = {.name = "walkMouse"},
        [AZ_GAMEPAD] = {.name = "walkGamepad"},
        [AZ_TOUCHSCREEN] = {.name = "walkTouch"},
    };
    static const Lesson roam[] = {
        [AZ_KEYBOARD] = {.name = "roam", .first_key = AZ_ACTION_UP, .key_count = 4},
        [AZ_MOUSE] = {.name = "roamMouse"},
        [AZ_GAMEPAD] = {.name = "roamGamepad"},
        [AZ_TOUCHSCREEN] = {.name = "roamTouch"},
    };
    static const Lesson fire[] = {
        [AZ_KEYBOARD] = {.name = "fire", .first_key = AZ_ACTION_FIRE, .key_count = 1},
        [AZ_MOUSE] = {.name = "fireMouse"},
        [AZ_GAMEPAD] = {.name = "fireGamepad", .first_key = AZ_ACTION_FIRE, .key_count = 1},
        [AZ_TOUCHSCREEN] = {.name = "fireTouch", .first_key = AZ_ACTION_FIRE, .key_count = 1},
    };
    const AzStage *stage = facts.stage;
    bool swipes = device == AZ_TOUCHSCREEN && facts.by_tiles;
    if (swipes && !az_progress_has_learnt(progress, "swipe")) {
        return (Lesson){.name = "swipe"};
    }
    if (!swipes && !az_progress_has_learnt(progress, "walk") && stage->level->player != AZ_NONE) {
        return facts.goal_is_open ? walk[device] : roam[device];
    }
    if (!az_progress_has_learnt(progress, "fire") && az_stage_can_fire(stage)) {
        return fire[device];
    }
    if (!az_progress_has_learnt(progress, "rewind") && is_time_for(stage, REWIND_LESSON_AT)) {
        return (Lesson){.name = "rewind", .first_key = AZ_ACTION_REWIND, .key_count = 1};
    }
    if (!az_progress_has_learnt(progress, "hint") && facts.has_hint &&
        is_time_for(stage, HINT_LESSON_AT)) {
        return (Lesson){.name = "hint", .first_key = AZ_ACTION_HINT, .key_count = 1};
    }
    return (Lesson){0};
}

static const char *key_name(const AzUi *ui, Lesson lesson, int index)
{
    return az_ui_control_name(ui, (AzAction)((int)lesson.first_key + index));
}

// Four keys lie as the arrows do, with the first over the third.
static void draw_keys(const AzUi *ui, Lesson lesson, AzRect room, double pitch)
{
    AzVec2 middle = az_rect_middle(room);
    if (ui->device == AZ_TOUCHSCREEN) {
        az_button_icon_draw(ui, az_button_icon_of(lesson.first_key), middle, AZ_AMBER);
        return;
    }
    for (int i = 0; i < lesson.key_count; i++) {
        AzVec2 at = middle;
        if (lesson.key_count > 1) {
            at.x += i > 0 ? (i - 2) * pitch : 0;
            at.y += (i > 0 ? 0.5 : -0.5) * KEY_ROW * ui->scale;
        }
        const char *name = key_name(ui, lesson, i);
        az_ui_keycap(ui, (AzVec2){at.x - az_ui_keycap_width(ui, name) / 2, at.y}, name);
    }
}

void az_tutorial_add_lesson(const AzTutorial *tutorial, AzLessonFacts facts, AzCards *cards)
{
    const AzUi *ui = cards->ui;
    Lesson lesson = lesson_due(tutorial->progress, facts, ui->device);
    if (!lesson.name) {
        return;
    }
    double pitch = 0;
    for (int i = 0; i < lesson.key_count; i++) {
        pitch = az_max(pitch, az_ui_keycap_width(ui, key_name(ui, lesson, i)) + 3 * ui->scale);
    }
    if (ui->device == AZ_TOUCHSCREEN && lesson.key_count > 0) {
        pitch = KEY_ROW * ui->scale;
    }
    AzVec2 keys = {pitch, KEY_ROW * ui->scale};
    if (lesson.key_count > 1) {
        keys = (AzVec2){3 * keys.x, 2 * keys.y};
    }
    AzRect room =
        az_cards_add_note(cards, az_word(ui->words, "lesson", lesson.name), AZ_CREAM, keys);
    if (room.width > 0) {
        draw_keys(ui, lesson, room, pitch);
    }
}

void az_tutorial_add_legend(AzTutorial *tutorial, int tick, AzCards *cards)
{
    const char *texts[MOST_PIECES_NAMED];
    int first = tutorial->first_named;
    int count = (int)az_min(tutorial->legend.count - first, MOST_PIECES_NAMED);
    for (int i = 0; i < count; i++) {
        texts[i] = az_word(cards->ui->words, "legend", tutorial->legend.items[first + i]);
    }
    int shown = az_cards_add_footnotes(cards, texts, count);
    tutorial->named = (int)az_max(tutorial->named, first + shown);
    tutorial->page_ticks = shown < tutorial->legend.count ? shown * READING_TICKS : 0;
    if (shown == 0 || tick < tutorial->turned_at) {
        tutorial->turned_at = tick;
    } else if (az_tutorial_page_is_over(tutorial, tick)) {
        tutorial->first_named = (first + shown) % tutorial->legend.count;
        tutorial->turned_at = tick;
    }
}

bool az_tutorial_page_is_over(const AzTutorial *tutorial, int tick)
{
    return tutorial->page_ticks > 0 && tick - tutorial->turned_at >= tutorial->page_ticks;
}

void az_tutorial_release(AzTutorial *tutorial)
{
    AZ_RELEASE(tutorial->legend);
}
