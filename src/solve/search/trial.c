#include "solve/search/trial.h"

#include "objects/tick.h"

/// A direction is kept to one part in this many.
#define DIRECTION_STEPS 1000

void az_search_moves_append(AzSearchMoves *moves, AzSearchMove move)
{
    AzSearchMove *last = moves->count > 0 ? &moves->items[moves->count - 1] : NULL;
    if (last && (last->input.press | move.input.press) == 0 &&
        last->input.move.x == move.input.move.x && last->input.move.y == move.input.move.y) {
        last->ticks += move.ticks;
    } else {
        AZ_PUSH(*moves, move);
    }
}

void az_trial_start(AzTrial *trial, const AzLevel *level, const AzExclusions *without)
{
    az_stage_start(&trial->stage, level);
    trial->without = without;
}

void az_trial_restore(AzTrial *trial, const AzState *state)
{
    az_stage_restore(&trial->stage, state);
    trial->lost = false;
    if (az_excludes_anything(trial->without)) {
        az_event_log_begin(&trial->log, &trial->stage);
    }
}

static bool has_driven_body(const AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, stage->movers) {
        if (az_stage_object(stage, *id)->material.driven) {
            return true;
        }
    }
    return false;
}

void az_trial_tick(AzTrial *trial, AzInput input, int index)
{
    AzInput now = index == 0 ? input : (AzInput){.move = input.move};
    trial->lost |= az_reaches_past_exclusions(trial->without, &trial->stage, now);
    az_stage_tick(&trial->stage, now);
    trial->ticks++;
    trial->lost |=
        trial->stage.state.lost || (!trial->stage.state.won && !has_driven_body(&trial->stage));
    if (az_excludes_anything(trial->without)) {
        az_event_log_read(&trial->log, &trial->stage);
        trial->lost |= az_breaks_exclusions(trial->without, &trial->stage, &trial->log);
    }
}

AzObjectId az_walker(const AzStage *stage)
{
    return stage->level->player != AZ_NONE ? stage->level->player : stage->level->eye;
}

// Towards zero, so that the move is never too long. A file has no negative zero.
static double rounded(double coordinate)
{
    return trunc(coordinate * DIRECTION_STEPS) / DIRECTION_STEPS + 0.0;
}

AzInput az_walk_input(AzVec2 direction)
{
    AzVec2 unit = az_unit2(direction);
    return (AzInput){.move = {rounded(unit.x), rounded(unit.y)}};
}

void az_trial_release(AzTrial *trial)
{
    az_stage_release(&trial->stage);
    az_event_log_release(&trial->log);
}
