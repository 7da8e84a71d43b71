#include "objects/tick.h"

#include "base/text.h"
#include "objects/derived.h"
#include "objects/hooks.h"
#include "objects/optics.h"
#include "objects/queues.h"
#include "objects/registry.h"

static const AzSound GOING_ON = {
    {{6, 0, 0.3, 0.13}, {8, 0.07, 0.45, 0.11}, {16.1, 0.07, 0.1, 0.02}}};
static const AzSound GOING_OFF = {{{4.5, 0, 0.1, 0.1}, {3, 0.06, 0.16, 0.1}}};
static const AzSound WINNING = {
    {{4, 0, 0.9, 0.14}, {5, 0.12, 0.9, 0.13}, {6, 0.24, 1, 0.12}, {8, 0.4, 1.4, 0.12}}};

void az_stage_update_object(AzStage *stage, AzObjectId id)
{
    az_hooks_run_object(stage, id, AZ_HOOK_UPDATE);
}

static void announce_changes_of_state(AzStage *stage)
{
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        AzObject *object = az_stage_object(stage, *id);
        const AzObjectType *type = az_type(object->type);
        int state = az_object_state(object);
        if (state > object->sounded_state) {
            az_stage_play(stage, type->on_sound ? type->on_sound : &GOING_ON);
        } else if (state < object->sounded_state) {
            az_stage_play(stage, type->off_sound ? type->off_sound : &GOING_OFF);
        }
        if (state != object->sounded_state) {
            az_stage_show(stage, (AzEffect){.kind = AZ_EFFECT_CHANGED,
                                            .object = *id,
                                            .previous = object->sounded_state});
        }
        object->sounded_state = state;
    }
}

void az_stage_start_again(AzStage *stage)
{
    const AzLevel *level = stage->level;
    AzSoundLog sounds = stage->sounds;
    AZ_ASSIGN(stage->state.objects, level->objects);
    stage->state.listeners.count = 0;
    az_state_drop_lists(&stage->state, 0, AZ_MAX_OBJECTS);
    stage->state.eye = level->eye;
    az_optics_begin_round(stage->optics);
    az_hooks_run_rules(stage, AZ_HOOK_RESET);
    az_derived_update_all(stage);
    for (int late = 0; late < 2; late++) {
        for (AzObjectId id = 0; id < level->objects.count; id++) {
            az_hooks_start_object(stage, id, late);
        }
        stage->events.count = 0; // How things are at the start is not news.
    }
    az_hooks_run_rules(stage, AZ_HOOK_START);
    az_derived_update_all(stage);
    az_queues_flush(stage);
    az_derived_update_index(stage);
    announce_changes_of_state(stage);
    stage->sounds = sounds;
    stage->effects.count = 0;
}

void az_stage_refresh(AzStage *stage)
{
    az_queues_flush(stage);
    az_derived_update_all(stage);
}

void az_stage_start(AzStage *stage, const AzLevel *level)
{
    stage->loaded = level;
    stage->level_copy = *level;
    stage->level = &stage->level_copy;
    if (level->link_controls.count > 0) {
        az_derived_copy_faces(stage);
    }
    for (int i = 0; i < az_type_count(); i++) {
        AZ_PUSH(stage->of_type, (AzObjectSet){0});
    }
    stage->optics = az_optics_create(level);
    az_stage_start_again(stage);
}

// Drawing goes part of the way back along each body's last move, so none is left.
static void stand_still(AzStage *stage)
{
    AZ_EACH (AzObject, object, stage->state.objects) {
        object->moved = (AzVec2){0, 0};
    }
    stage->physics.collisions.count = stage->physics.link_uses.count = 0;
    stage->physics.crossed.count = stage->physics.passages.count = 0;
}

void az_stage_tick(AzStage *stage, AzInput input)
{
    bool was_won = stage->state.won;
    stage->input = input;
    stage->state.tick++;
    stage->uses_and_deaths.count = 0;
    if (stage->state.lost) {
        stand_still(stage);
        return;
    }
    stage->survey_effort = 0;
    az_optics_begin_round(stage->optics);
    az_hooks_run_rules(stage, AZ_HOOK_BEGIN_TICK);
    az_hooks_run_scripts(stage, AZ_HOOK_UPDATE);
    az_hooks_run_rules(stage, AZ_HOOK_UPDATE);
    az_derived_update_index(stage);

    az_physics_step(&stage->physics, &stage->level->world, &stage->state.objects, &stage->movers);
    AZ_EACH (const AzObjectId, id, stage->loads) {
        az_stage_carry(stage, *id);
    }
    az_hooks_run_scripts(stage, AZ_HOOK_FOLLOW);
    az_queues_add_physical_events(stage);
    az_queues_flush(stage);
    az_derived_update_index(stage);

    announce_changes_of_state(stage);
    if (stage->state.won && !was_won) {
        stage->state.lost = false;
        az_stage_play(stage, &WINNING);
    }
    az_hooks_run_rules(stage, AZ_HOOK_END_TICK);
}

static bool is_indexed_alike(const AzObjects *a, const AzObjects *b, AzObjectId id)
{
    bool in_a = id < a->count && az_object_is_body(&a->items[id]);
    bool in_b = id < b->count && az_object_is_body(&b->items[id]);
    if (!in_a || !in_b) {
        return in_a == in_b;
    }
    return az_body_radius(&a->items[id]) == az_body_radius(&b->items[id]) &&
           az_pose_equal(&a->items[id].pose, &b->items[id].pose);
}

// An added object's place may have gone to another of any kind, so only the map's own are compared.
static bool has_same_sets(const AzStage *stage, const AzObjects *other)
{
    const AzObjects *objects = &stage->state.objects;
    if (objects->count != other->count || objects->count != stage->level->objects.count) {
        return false;
    }
    for (AzObjectId id = 0; id < objects->count; id++) {
        const AzObject *a = &objects->items[id];
        const AzObject *b = &other->items[id];
        if (a->exists != b->exists || a->material.mass != b->material.mass ||
            a->grip.carrier != b->grip.carrier || a->script_count != b->script_count) {
            return false;
        }
    }
    return true;
}

void az_stage_restore(AzStage *stage, const AzState *state)
{
    AzObjects *objects = &stage->state.objects;
    stage->displaced.count = 0;
    for (AzObjectId id = 0; id < objects->count || id < state->objects.count; id++) {
        if (!is_indexed_alike(objects, &state->objects, id)) {
            AZ_PUSH(stage->displaced, id);
        }
    }
    bool same_sets = has_same_sets(stage, &state->objects);
    az_state_copy(&stage->state, state);
    az_effects_forget_after(&stage->effects, state->tick);
    if (!same_sets) {
        az_derived_update_sets(stage);
    }
    if (stage->level->world.occupants.count > 0) {
        az_derived_update_tiles(stage);
    }
    az_derived_update_faces(stage);
    if (stage->walls_changed) {
        az_derived_update_index(stage);
        return;
    }
    AZ_EACH (const AzObjectId, id, stage->displaced) {
        if (*id < objects->count) {
            az_index_update(&stage->physics.index, &stage->level->world, objects, *id);
        } else {
            az_presences_remove(&stage->physics.index.presences, *id);
        }
    }
}

static void release_level_copy(AzStage *stage)
{
    AzLevel *own = &stage->level_copy;
    AZ_RELEASE(own->world.occupants);
    if (stage->owns_faces) {
        AZ_RELEASE(own->world.faces);
        AZ_RELEASE(own->world.links);
    }
    if (stage->added_names > 0) {
        int borrowed = own->names.count - stage->added_names;
        AZ_ERASE(own->names, 0, borrowed);
        az_strings_release(&own->names);
    }
}

void az_stage_release(AzStage *stage)
{
    release_level_copy(stage);
    az_state_release(&stage->state);
    az_physics_release(&stage->physics);
    AZ_EACH (AzObjectSet, set, stage->of_type) {
        AZ_RELEASE(*set);
    }
    AZ_RELEASE(stage->of_type);
    AZ_RELEASE(stage->movers);
    AZ_RELEASE(stage->loads);
    AZ_RELEASE(stage->scripted);
    AZ_RELEASE(stage->opaque);
    AZ_RELEASE(stage->mirrors);
    AZ_RELEASE(stage->displaced);
    AZ_RELEASE(stage->events);
    AZ_RELEASE(stage->uses_and_deaths);
    AZ_RELEASE(stage->arriving);
    AZ_RELEASE(stage->leaving);
    az_surroundings_release(&stage->surroundings);
    az_spread_release(&stage->spread);
    AZ_RELEASE(stage->trail);
    az_optics_destroy(stage->optics);
}
