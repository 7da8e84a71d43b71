#include "app/play/hints.h"

/// The arrow on the tile to push from, in shares of the way from its centre to its side.
#define ARROW_TAIL 0.55
#define ARROW_TIP 0.88
#define ARROW_BARB 0.55
#define ARROW_HALF_WIDTH 0.1
#define ARROW_DISC 0.9

#define ADVICE_COLOR ((AzColor){0x12, 0x8A, 0x4B, 0xFF})

static int written_count(const AzTexts *texts)
{
    return (texts->hint ? 1 : 0) + texts->more_hint_count;
}

// NULL for the solver's.
static const char *written_hint(const AzTexts *texts, int step)
{
    if (step >= written_count(texts)) {
        return NULL;
    }
    int more = texts->hint ? step - 1 : step;
    return more < 0 ? texts->hint : texts->more_hints[more];
}

int az_hint_count(const AzHintSource *source)
{
    return written_count(&source->texts) + (source->has_solver ? 1 : 0);
}

void az_hints_next(AzHints *hints, const AzHintSource *source)
{
    if (hints->shown) {
        hints->step++;
    }
    hints->shown = hints->step < az_hint_count(source);
    if (!hints->shown) {
        hints->step = 0;
    }
}

void az_hints_update(AzHints *hints, const AzHintSource *source, const AzGame *game)
{
    if (hints->step >= az_hint_count(source)) {
        hints->shown = false;
        hints->step = 0;
    }
    if (hints->shown && source->has_solver && !game->stage.state.won) {
        az_adviser_update(&hints->adviser, game);
    } else {
        az_adviser_release(&hints->adviser);
    }
}

bool az_hints_rewind(AzHints *hints, AzGame *game)
{
    bool offered = hints->shown && hints->adviser.pushes_back > 0;
    if (offered) {
        az_adviser_rewind(&hints->adviser, game);
    }
    return offered;
}

void az_hints_draw_push(const AzHints *hints, const AzHintSource *source, const AzWorld *world,
                        AzGui *gui)
{
    const AzBoardAdvice *advice = &hints->adviser.advice;
    if (!hints->shown || written_hint(&source->texts, hints->step) ||
        hints->adviser.state != AZ_ADVISER_WINNABLE || advice->block == AZ_NONE) {
        return;
    }
    double half = az_tile_grid(world, advice->stand)->half;
    AzNib nib = {.half_width = ARROW_HALF_WIDTH * half, .color = ADVICE_COLOR};
    AzPose pose =
        az_cell_pose(world, (AzCell){.tile = advice->stand, .turns = advice->side, .hand = 1});
    az_gui_arc(gui, world, pose, ARROW_DISC * half, (AzRange){30, 330},
               (AzNib){.half_width = nib.half_width / 3, .color = ADVICE_COLOR});
    az_walk_by(world, &pose, (AzVec2){ARROW_TIP * half, 0}, 0);
    az_gui_walk(gui, world, pose, (AzVec2){-(ARROW_TIP + ARROW_TAIL) * half, 0}, 0, nib);
    for (int side = -1; side <= 1; side += 2) {
        az_gui_walk(gui, world, pose, az_scale2(az_bearing(135 * side), ARROW_BARB * half), 0, nib);
    }
    AZ_PUSH(gui->dots, (AzDot){.pose = pose, .radius = nib.half_width, .color = ADVICE_COLOR});
}

// `one` and `many` name two texts of the group "advise".
static AzPhrase count_phrase(const AzWords *words, const char *one, const char *many, int count)
{
    return az_number_phrase(az_word(words, "advise", count == 1 ? one : many), count);
}

static AzPhrase solver_text(const AzAdviser *adviser, const AzWords *words)
{
    switch (adviser->state) {
    case AZ_ADVISER_WINNABLE:
        if (adviser->advice.block == AZ_NONE) {
            return az_plain_phrase(az_word(words, "advise", "walk"));
        }
        return count_phrase(words, "lastPush", "pushes", adviser->advice.pushes);
    case AZ_ADVISER_UNSURE:
        return az_plain_phrase(az_word(words, "advise", "unsure"));
    case AZ_ADVISER_LOOKING_BACK:
    case AZ_ADVISER_LOST:
        return (AzPhrase){0};
    default:
        return az_plain_phrase(az_word(words, "advise", "thinking"));
    }
}

void az_hints_add_card(const AzHints *hints, const AzHintSource *source, AzCards *cards)
{
    const AzWords *words = cards->ui->words;
    const AzAdviser *adviser = &hints->adviser;
    int count = az_hint_count(source);
    AzPhrase position = az_fraction_phrase(hints->step + 1, count);
    AzPhrase advice = solver_text(adviser, words);
    AzPhrase offer = count_phrase(words, "undoOne", "undo", adviser->pushes_back);
    const char *written = written_hint(&source->texts, hints->step);
    AzCard card = {.heading = az_word(words, "menu", "hint"),
                   .count = count > 1 ? position.text : NULL,
                   .text = written ? written : advice.text};
    AzKeyButton *button = card.buttons;
    if (adviser->state == AZ_ADVISER_LOOKING_BACK || adviser->state == AZ_ADVISER_LOST) {
        bool never_could = adviser->first == adviser->present;
        card.warning = az_word(words, "advise", never_could ? "impossible" : "lost");
    }
    if (adviser->pushes_back > 0) {
        *button++ = (AzKeyButton){.action = AZ_ACTION_USE, .label = offer.text};
    }
    if (hints->step + 1 < count) {
        bool solver_is_next = !written_hint(&source->texts, hints->step + 1);
        *button++ =
            (AzKeyButton){.action = AZ_ACTION_HINT,
                          .label = az_word(words, "advise", solver_is_next ? "showPush" : "more")};
    }
    *button = (AzKeyButton){.action = AZ_ACTION_PAUSE, .label = az_word(words, "card", "close")};
    card.last_closes = true;
    az_cards_add(cards, &card);
}

void az_hints_release(AzHints *hints)
{
    az_adviser_release(&hints->adviser);
}
