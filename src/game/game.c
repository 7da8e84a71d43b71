#include "game/game.h"

#include "objects/tick.h"
#include "world/walk.h"

AzGame *az_game_create_sharing(const AzLevel *level)
{
    AzGame *game = az_allocate(1, sizeof *game);
    az_stage_start(&game->stage, level);
    game->level = game->stage.level;
    az_history_keep(&game->history, 0, &game->stage.state);
    return game;
}

AzGame *az_game_create(AzLevel *level)
{
    AzGame *game = az_game_create_sharing(level);
    game->owned = level;
    return game;
}

void az_game_destroy(AzGame *game)
{
    if (game) {
        az_history_release(&game->history);
        az_stage_release(&game->stage);
        az_level_destroy(game->owned);
        free(game);
    }
}

static void restore(AzGame *game, const AzKeyframe *keyframe)
{
    AzState state = az_history_state(&game->history, keyframe);
    az_stage_restore(&game->stage, &state);
}

static void step(AzGame *game, AzInput input)
{
    if (input.press & AZ_PRESS_RESTART) {
        restore(game, game->history.keyframes.items);
    } else {
        az_stage_tick(&game->stage, input);
    }
}

void az_game_tick(AzGame *game, AzInput input)
{
    // A file has no negative zero, and a run keeps one input for all its ticks.
    input.move = (AzVec2){input.move.x + 0.0, input.move.y + 0.0};
    AzHistory *history = &game->history;
    az_replay_append(&history->inputs, input, 1);
    int moment = az_replay_length(&history->inputs);
    step(game, az_replay_at(&history->inputs, moment - 1));
    if (az_history_wants_keyframe(history, moment)) {
        az_history_keep(history, moment, &game->stage.state);
    }
}

void az_game_restart(AzGame *game)
{
    az_game_tick(game, (AzInput){.press = AZ_PRESS_RESTART});
}

void az_game_rewind(AzGame *game, int ticks)
{
    AzHistory *history = &game->history;
    int now = az_replay_length(&history->inputs);
    int target = now > ticks ? now - ticks : 0;
    if (target >= now) {
        return;
    }
    const AzKeyframe *keyframe = az_history_cut(history, target);
    AzSoundLog sounds = game->stage.sounds;
    restore(game, keyframe);
    for (int moment = keyframe->moment + 1; moment <= target; moment++) {
        step(game, az_replay_at(&history->inputs, moment - 1));
        // Keyframes at 4, 8, 16... ticks before the target make going on back cheap.
        int left = target - moment;
        if (left >= 4 && (left & (left - 1)) == 0) {
            az_history_keep(history, moment, &game->stage.state);
        }
    }
    game->stage.sounds = sounds; // The ticks that were played again were heard the first time.
}

// A restart is tick 0, so it stands in for the latest act while there is none.
static int ticks_to_undo(const AzGame *game)
{
    return game->stage.state.tick - game->stage.state.last_act + 1;
}

bool az_game_can_undo(const AzGame *game)
{
    return ticks_to_undo(game) <= az_replay_length(&game->history.inputs);
}

bool az_game_undo(AzGame *game)
{
    if (!az_game_can_undo(game)) {
        return false;
    }
    az_game_rewind(game, ticks_to_undo(game));
    return true;
}

bool az_game_follow(AzGame *game, const AzReplay *replay)
{
    const AzState *state = &game->stage.state;
    if (state->won || state->tick >= az_replay_length(replay)) {
        return false;
    }
    az_game_tick(game, az_replay_at(replay, state->tick));
    return true;
}

AzReplay az_game_recording(const AzGame *game)
{
    AzReplay recording = {0};
    int start = 0;
    AZ_EACH (const AzRun, run, game->history.inputs) {
        if (run->input.press & AZ_PRESS_RESTART) {
            recording.count = 0;
        } else {
            az_replay_append(&recording, run->input, run->end - start);
        }
        start = run->end;
    }
    return recording;
}

AzPose az_game_pose(const AzGame *game, AzObjectId id, double lag)
{
    // Frames are only ever parallel-transported, so walking back retraces the move exactly.
    const AzObject *object = az_stage_object(&game->stage, id);
    AzPose pose = object->pose;
    AzVec2 back = az_scale2(object->moved, -lag);
    az_walk(&game->level->world, &pose,
            (AzWalkDesc){az_unit2(back), az_length2(back), AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT});
    return pose;
}
