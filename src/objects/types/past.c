#include "objects/types/past.h"

#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"

/// Changes of input. Every keyframe has a copy, so a longer life ends early when it is repeated.
#define LONGEST_LIFE 20000

static int life_ticks(const AzState *state)
{
    return state->life.count > 0 ? state->life.items[state->life.count - 1].end : 0;
}

// The earlier self's age, counting from 0.
static int age_of(const AzState *state)
{
    return state->tick - state->went_back - 1;
}

static void send_away(AzStage *stage, int id)
{
    int load = az_stage_object(stage, id)->load;
    if (load != AZ_NONE) {
        az_stage_remove(stage, load);
    }
    az_stage_remove(stage, id);
}

void az_past_record(AzStage *stage)
{
    AzState *state = &stage->state;
    if (state->went_back > 0 && age_of(state) == life_ticks(state)) {
        send_away(stage, state->earlier_self);
    } else if (state->went_back > 0 && age_of(state) > life_ticks(state)) {
        state->earlier_self = AZ_NONE;
    }
    if (!stage->level->has_past || state->went_back > 0 || state->life.count == LONGEST_LIFE) {
        return;
    }
    AzRun *last = state->life.count > 0 ? &state->life.items[state->life.count - 1] : NULL;
    AzRun run = {stage->input, life_ticks(state) + 1};
    if (last && (last->input.press | run.input.press) == 0 &&
        last->input.move.x == run.input.move.x && last->input.move.y == run.input.move.y) {
        last->end++;
    } else {
        AZ_PUSH(state->life, run);
    }
}

AzInput az_past_input(const AzStage *stage, int id)
{
    const AzState *state = &stage->state;
    if (id != state->earlier_self) {
        return stage->input;
    }
    AZ_EACH (const AzRun, run, state->life) {
        if (age_of(state) < run->end) {
            return run->input;
        }
    }
    return (AzInput){0};
}

bool az_past_is_due(const AzStage *stage)
{
    AZ_EACH (const int, id, stage->physics.went_back) {
        if (*id == stage->level->player) {
            return stage->state.went_back == 0 && !stage->state.won;
        }
    }
    return false;
}

AzTraveller az_past_depart(const AzStage *stage)
{
    AzTraveller traveller = {.player = *az_stage_object(stage, stage->level->player)};
    if (traveller.player.load != AZ_NONE) {
        traveller.load = *az_stage_object(stage, traveller.player.load);
    }
    return traveller;
}

static int append(AzState *state, const AzObject *object)
{
    AZ_PUSH(state->objects, *object);
    state->objects.items[state->objects.count - 1].name = AZ_NONE;
    return state->objects.count - 1;
}

void az_past_arrive(AzStage *stage, const AzTraveller *traveller)
{
    AzState *state = &stage->state;
    AzObject earlier = *az_stage_object(stage, stage->level->player);
    // As a Decal with only the Player's script, it cannot win or move portals.
    earlier.script_count = 0;
    az_object_add_script(&earlier, earlier.type);
    earlier.type = az_object_make(&az_decal_type).type;
    earlier.body = AZ_BODY_PASS;
    earlier.echo = AZ_NONE;
    earlier.look.color = (AzColor){0xB0, 0xA0, 0xFF, 0xFF};
    state->went_back = state->tick;
    state->earlier_self = append(state, &earlier);

    int load = traveller->load.exists ? append(state, &traveller->load) : AZ_NONE;
    if (load != AZ_NONE && az_key_traits(&traveller->load).cord > 0) {
        az_cord_start(stage, load);
    }
    AzObject *player = az_stage_object(stage, stage->level->player);
    player->pose = traveller->player.pose;
    player->moved = traveller->player.moved;
    player->load = load;
}
