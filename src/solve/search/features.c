#include "solve/search/features.h"

#include "objects/registry.h"
#include "solve/search/trial.h"

/// The coarsest cells: their width, and the turn in degrees that they do not tell apart.
#define COARSEST_GRAIN 0.8
#define COARSEST_TURN 60

/// Sizes are told apart to this many steps for each doubling.
#define SIZE_STEPS 2

/// A list's length is rounded to this many items for each unit of grain.
#define ITEMS_IN_A_UNIT 8

/// Scores are rounded down to this many steps for each point, and each step is a situation.
#define SCORE_STEPS 8

/// What a thing scores when it is all but as it is wanted, and a condition for all of its hold.
#define NEARLY 0.75

double az_grid_grain(int grid)
{
    return ldexp(COARSEST_GRAIN, -az_grid_level(grid));
}

// Conditions

// The condition that a script's parameter holds. It is none if the parameter is of another kind.
static AzWhen when_of(const AzObject *object, int index, const AzParam *param)
{
    AzWhen when = {.condition = AZ_NONE};
    if (param->kind != AZ_PARAM_CONDITION) {
        return when;
    }
    if (az_script(object->scripts[index])->data_size > 0) {
        memcpy(&when, object->data[index] + param->offset, sizeof when);
        return when;
    }
    const double *slots = object->memory[index] + param->slot;
    return (AzWhen){
        .condition = (int)slots[0], .held_for = (int)slots[1], .true_for = (int)slots[2]};
}

bool az_has_condition(const AzObject *object)
{
    for (int i = 0; i < object->script_count; i++) {
        AZ_EACH_PARAM (param, az_script(object->scripts[i])) {
            if (when_of(object, i, param).condition != AZ_NONE) {
                return true;
            }
        }
    }
    return false;
}

typedef double Measure(const AzStage *stage, AzWhen when);

// Over the conditions of all scripts, but for those whose parameter is `unwanted`.
static double sum_over_conditions(const AzStage *stage, Measure *measure)
{
    double sum = 0;
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        for (int i = 0; i < object->script_count; i++) {
            AZ_EACH_PARAM (param, az_script(object->scripts[i])) {
                AzWhen when = when_of(object, i, param);
                if (when.condition != AZ_NONE && !param->unwanted) {
                    sum += measure(stage, when);
                }
            }
        }
    }
    return sum;
}

static double dwell_left(const AzStage *stage, AzWhen when)
{
    const AzCondition *condition = &stage->level->conditions.items[when.condition];
    return when.held_for > 0 && when.true_for == 0 ? condition->dwell - when.held_for : 0;
}

int az_dwell_left(const AzStage *stage)
{
    return (int)az_min(sum_over_conditions(stage, dwell_left), INT_MAX);
}

static double progress_of(const AzObject *object)
{
    double progress = 0;
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = az_script(object->scripts[i]);
        if (script->progress) {
            progress = az_max(progress, script->progress(object->data[i]));
        }
    }
    return progress;
}

static double score_term(const AzStage *stage, const AzTerm *term)
{
    const AzObject *object = az_stage_object(stage, term->object);
    if ((object->exists && object->on) != term->negated) {
        return 1;
    }
    double progress = progress_of(object);
    if (progress <= 0) {
        return 0;
    }
    return NEARLY * az_min(1, term->negated ? 1 / progress : progress);
}

// A true condition is worth more than all its terms, and more the longer it will stay true.
static double score_condition(const AzStage *stage, AzWhen when)
{
    const AzCondition *condition = &stage->level->conditions.items[when.condition];
    if (when.true_for > 0) {
        return condition->count + 1 + NEARLY * when.true_for / (condition->hold + 1);
    }
    double score = 0;
    for (int i = 0; i < condition->count; i++) {
        score += score_term(stage, &stage->level->terms.items[condition->first + i]);
    }
    return score;
}

// Cells

// Things that scripts add in passing, such as shots, would make every moment new.
static bool matters(const AzStage *stage, AzObjectId id)
{
    const AzObject *object = az_stage_object(stage, id);
    return object->exists && (id < stage->level->objects.count || object->material.driven ||
                              az_type(object->type)->portable);
}

uint64_t az_switched_key(const AzStage *stage)
{
    AzHash hash = {0};
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        if (matters(stage, *id)) {
            AZ_HASH(&hash, *id, object->on, object->state, object->grip.carrier);
        }
    }
    return hash.value;
}

uint64_t az_on_bits(const AzStage *stage)
{
    uint64_t bits = 0;
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        if (az_stage_object(stage, *id)->on) {
            bits |= (uint64_t)1 << *id % 64;
        }
    }
    return bits;
}

/// A pose, ready to be rounded to any grain.
typedef struct Place {
    AzHash exact; ///< Of what is not rounded any further.
    AzVec2 at;    ///< In its own units.
    double degrees;
} Place;

static Place place_of(const AzStage *stage, const AzPose *pose, bool with_turn)
{
    double k = az_world_curvature(&stage->level->world, pose->patch);
    double size_step = round(SIZE_STEPS * log2(pose->size));
    Place place = {
        .at = az_scale2(az_point_to_offset(k, pose->frame.p), exp2(-size_step / SIZE_STEPS))};
    AZ_HASH(&place.exact, pose->patch, size_step);
    if (with_turn) {
        AZ_HASH(&place.exact, az_frame_is_mirrored(pose->frame));
        place.degrees = az_degrees(az_xy(pose->frame.v1));
    }
    return place;
}

static AzHash hash_place(const Place *place, double grain)
{
    AzHash hash = place->exact;
    double turns = round(360.0 / COARSEST_TURN * COARSEST_GRAIN / grain);
    AZ_HASH(&hash, floor(place->at.x / grain), floor(place->at.y / grain),
            fmod(round(place->degrees / 360 * turns), turns));
    return hash;
}

// Adds what the object keeps besides its pose. Returns whether it keeps anything.
static bool hash_contents(AzHash *hash, const AzState *state, AzObjectId id, double grain)
{
    const AzObject *object = &state->objects.items[id];
    uint64_t before = hash->value;
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = az_script(object->scripts[i]);
        if (script->hash_roughly) {
            script->hash_roughly(hash, object->data[i], grain);
        }
    }
    AZ_EACH (const AzStateList, list, state->lists) {
        if (list->owner == id) {
            AZ_HASH(hash, floor(list->count / (ITEMS_IN_A_UNIT * grain)));
        }
    }
    return hash->value != before;
}

void az_features_add_cell(AzFeatures *features, int level, AzGridKind kind, AzHash hash)
{
    int grid = level * AZ_GRID_KINDS + (int)kind;
    az_hash_bits(&hash, features->situation);
    az_hash_bits(&hash, (uint64_t)grid);
    AZ_PUSH(features->cells, (AzFeatureCell){.grid = grid, .key = hash.value});
}

// Adds the object's own cells, and adds it to each level's `everything`.
static void add_thing(AzFeatures *features, const AzStage *stage, const AzState *first,
                      AzObjectId id, AzHash everything[AZ_GRID_LEVELS])
{
    const AzPose *pose = &az_stage_object(stage, id)->pose;
    bool moved = id != az_walker(stage) && (id >= first->objects.count ||
                                            !az_pose_equal(pose, &first->objects.items[id].pose));
    Place place = moved ? place_of(stage, pose, true) : (Place){0};
    for (int level = 0; level < AZ_GRID_LEVELS; level++) {
        double grain = az_grid_grain(level * AZ_GRID_KINDS);
        AzHash hash = moved ? hash_place(&place, grain) : (AzHash){0};
        if (!hash_contents(&hash, &stage->state, id, grain) && !moved) {
            return;
        }
        AZ_HASH(&hash, id);
        az_features_add_cell(features, level, AZ_GRID_EACH_THING, hash);
        az_hash_bits(&everything[level], hash.value);
    }
}

void az_find_features(AzFeatures *features, const AzStage *stage, const AzState *first, AzPace pace)
{
    AzHash situation = {az_switched_key(stage)};
    features->score =
        floor(SCORE_STEPS * sum_over_conditions(stage, score_condition)) / SCORE_STEPS;
    AZ_HASH(&situation, features->score, pace.slow);
    az_hash_bits(&situation, pace.ever_on);
    features->situation = situation.value;
    features->cells.count = 0;

    AzHash everything[AZ_GRID_LEVELS] = {0};
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        if (matters(stage, id)) {
            add_thing(features, stage, first, id, everything);
        }
    }
    // Which way the player faces matters only if something else makes the same moves.
    const AzObject *walker = az_stage_object(stage, az_walker(stage));
    Place place = place_of(stage, &walker->pose, false);
    Place facing = walker->coupled != AZ_NONE ? place_of(stage, &walker->pose, true) : place;
    for (int level = 0; level < AZ_GRID_LEVELS; level++) {
        double grain = az_grid_grain(level * AZ_GRID_KINDS);
        az_features_add_cell(features, level, AZ_GRID_PLAYER, hash_place(&place, grain));
        az_hash_bits(&everything[level], hash_place(&facing, grain).value);
        az_features_add_cell(features, level, AZ_GRID_EVERYTHING, everything[level]);
    }
}
