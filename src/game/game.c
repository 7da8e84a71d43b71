#include "game/game.h"

#include "objects/tick.h"

/// More than most games have.
#define RESERVED_ACTS 1024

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
        AZ_RELEASE(game->acts);
        az_body_trail_release(&game->trail);
        az_stage_release(&game->stage);
        az_level_destroy(game->owned);
        free(game);
    }
}

void az_game_reserve(AzGame *game)
{
    az_history_reserve(&game->history);
    AZ_RESERVE(game->acts, RESERVED_ACTS);
    az_body_trail_reserve(&game->trail, AZ_MOST_LEGS);
}

const AzObject *az_game_player(const AzGame *game)
{
    AzObjectId id = game->level->player;
    const AzObject *player = id != AZ_NONE ? az_stage_object(&game->stage, id) : NULL;
    return player && player->exists ? player : NULL;
}

bool az_game_is_lost(const AzGame *game)
{
    if (game->stage.state.lost || game->level->player == AZ_NONE) {
        return game->stage.state.lost;
    }
    int type = game->level->objects.items[game->level->player].type;
    return game->stage.of_type.items[type].count == 0;
}

static void restore(const AzHistory *history, const AzKeyframe *keyframe, AzStage *stage)
{
    AzState state = az_history_state(history, keyframe);
    az_stage_restore(stage, &state);
}

// Takes a stage from that moment to the next.
static void step(const AzHistory *history, int moment, AzStage *stage)
{
    AzInput input = az_replay_at(&history->inputs, moment);
    if (input.press & AZ_PRESS_RESTART) {
        restore(history, history->keyframes.items, stage);
    } else {
        az_stage_tick(stage, input);
    }
}

// A restart is tick 0, so it stands in for the latest act while there is none.
static int ticks_to_undo(const AzGame *game)
{
    return game->stage.state.tick - game->stage.state.last_act + 1;
}

// Brings what is only for show back to the stage's moment.
static void cut_acts_and_trail(AzGame *game)
{
    while (game->acts.count > 0 && game->acts.items[game->acts.count - 1].done > game->moment) {
        game->acts.count--;
    }
    if (game->level->player != AZ_NONE) {
        az_body_trail_cut(&game->trail, &game->level->world, game->moment,
                          &az_stage_object(&game->stage, game->level->player)->pose);
    }
}

static void forget_later_moments(AzGame *game)
{
    if (game->moment < az_replay_length(&game->history.inputs)) {
        az_history_cut(&game->history, game->moment);
        cut_acts_and_trail(game);
    }
}

void az_game_tick(AzGame *game, AzInput input)
{
    // A file has no negative zero, and a run keeps one input for all its ticks.
    input.move = (AzVec2){input.move.x + 0.0, input.move.y + 0.0};
    AzHistory *history = &game->history;
    const AzState *state = &game->stage.state;
    int last_act = state->last_act;
    forget_later_moments(game);
    az_replay_append(&history->inputs, input, 1);
    step(history, game->moment++, &game->stage);
    if (az_history_wants_keyframe(history, game->moment)) {
        az_history_keep(history, game->moment, state);
    }
    if (state->last_act > last_act) {
        AZ_PUSH(game->acts,
                (AzAct){.before = game->moment - ticks_to_undo(game), .done = game->moment});
    }
    const AzObject *player = az_game_player(game);
    if (player) {
        az_body_trail_extend(&game->trail, &game->level->world, player, game->moment - 1);
    }
}

void az_game_restart(AzGame *game)
{
    az_game_tick(game, (AzInput){.press = AZ_PRESS_RESTART});
}

void az_game_rewind(AzGame *game, int ticks)
{
    AzHistory *history = &game->history;
    int target = game->moment > ticks ? game->moment - ticks : 0;
    if (target >= game->moment) {
        forget_later_moments(game);
        return;
    }
    const AzKeyframe *keyframe = az_history_cut(history, target);
    AzSoundLog sounds = game->stage.sounds;
    restore(history, keyframe, &game->stage);
    for (game->moment = keyframe->moment; game->moment < target;) {
        step(history, game->moment++, &game->stage);
        // Keyframes at 4, 8, 16... ticks before the target make going on back cheap.
        int left = target - game->moment;
        if (left >= 4 && (left & (left - 1)) == 0) {
            az_history_keep(history, game->moment, &game->stage.state);
        }
    }
    game->stage.sounds = sounds; // The ticks that were played again were heard the first time.
    cut_acts_and_trail(game);
}

// Takes a stage to the target in silence. `now` is the moment that it is at, or AZ_NONE.
static void play_to(const AzHistory *history, int now, int target, AzStage *stage)
{
    const AzKeyframe *keyframe = az_history_find(history, target);
    AzSoundLog sounds = stage->sounds;
    if (now < keyframe->moment || now > target) {
        restore(history, keyframe, stage);
        now = keyframe->moment;
    }
    for (; now < target; now++) {
        step(history, now, stage);
    }
    stage->sounds = sounds;
}

void az_game_seek(AzGame *game, int moment)
{
    play_to(&game->history, game->moment, moment, &game->stage);
    game->moment = moment;
}

void az_game_recall(const AzGame *game, int moment, AzStage *stage)
{
    play_to(&game->history, AZ_NONE, moment, stage);
}

bool az_game_can_undo(const AzGame *game)
{
    return ticks_to_undo(game) <= game->moment;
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
    return az_body_pose_ago(&game->level->world, az_stage_object(&game->stage, id), lag);
}
