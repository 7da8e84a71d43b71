#include "objects/tick.h"

#include "base/sort.h"
#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/types/past.h"
#include "objects/types/shunt.h"

/// Scripts may answer events with events. Those still coming after this many rounds are dropped.
#define MAX_EVENT_ROUNDS 64

static AzActor actor_for(AzStage *stage, int id, int script)
{
    AzObject *object = az_stage_object(stage, id);
    return (AzActor){stage, id, object, script, object->memory[script]};
}

static const AzScript *script_of(const AzStage *stage, int id, int script)
{
    return az_script(az_stage_object(stage, id)->scripts[script]);
}

static void start_scripts(AzStage *stage, int id, bool late)
{
    for (int i = 0; i < az_stage_object(stage, id)->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        az_stage_object(stage, id)->heard |= script->hears;
        if (script->start && script->starts_late == late) {
            script->start(actor_for(stage, id, i));
        }
    }
}

static void enlist(AzStage *stage, int id)
{
    const AzObject *object = az_stage_object(stage, id);
    if (object->material.mass > 0) {
        az_ints_insert(&stage->movers, id);
    }
    if (az_object_is(object, &az_key_type)) {
        az_ints_insert(&stage->keys, id);
    }
    if (object->grip.carrier != AZ_NONE) {
        az_ints_insert(&stage->loads, id);
    }
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        if (script->update || script->follow || script->gui) {
            az_ints_insert(&stage->scripted, id);
        }
    }
}

typedef void (*Hook)(AzActor actor);

static Hook update_of(const AzScript *script)
{
    return script->update;
}

static Hook follow_of(const AzScript *script)
{
    return script->follow;
}

static Hook restore_of(const AzScript *script)
{
    return script->restore;
}

static void run_scripts(AzStage *stage, Hook (*hook_of)(const AzScript *))
{
    AZ_EACH (const int, id, stage->scripted) {
        for (int i = 0; i < az_stage_object(stage, *id)->script_count; i++) {
            Hook hook = hook_of(script_of(stage, *id, i));
            if (hook) {
                hook(actor_for(stage, *id, i));
            }
        }
    }
}

static void refile_if_walls_changed(AzStage *stage)
{
    if (stage->walls_changed) {
        az_index_rebuild(&stage->physics.index, &stage->level->world, &stage->state.objects);
        stage->walls_changed = false;
    }
}

// Makes again all that follows from the state.
static void derive(AzStage *stage)
{
    AzWorld *world = &stage->level->world;
    stage->movers.count = stage->loads.count = stage->keys.count = stage->scripted.count = 0;
    for (int id = 0; id < stage->state.objects.count; id++) {
        const AzObject *object = az_stage_object(stage, id);
        if (object->exists) {
            enlist(stage, id);
        }
        if (object->face != AZ_NONE) {
            az_world_set_blocks(world, object->face, object->blocks);
        }
    }
    az_shunts_restore(stage);
    run_scripts(stage, restore_of);
    az_stage_note_layout(stage);
    refile_if_walls_changed(stage);
}

static void deliver(AzStage *stage, AzEvent event)
{
    for (int i = 0; i < az_stage_object(stage, event.object)->script_count; i++) {
        const AzScript *script = script_of(stage, event.object, i);
        if (script->event && script->hears & AZ_HEAR(event.kind)) {
            script->event(actor_for(stage, event.object, i), event);
        }
    }
    // A listener may add others, which moves the list.
    int count = az_stage_first_listener(stage, event.object + 1) -
                az_stage_first_listener(stage, event.object);
    for (int i = 0; i < count; i++) {
        AzListener listener =
            stage->state.listeners.items[az_stage_first_listener(stage, event.object) + i];
        const AzScript *script = script_of(stage, listener.object, listener.script);
        if (script->event && listener.kinds & AZ_HEAR(event.kind)) {
            script->event(actor_for(stage, listener.object, listener.script), event);
        }
    }
}

static void deliver_all(AzStage *stage)
{
    int next = 0;
    for (int round = 0; round < MAX_EVENT_ROUNDS && next < stage->events.count; round++) {
        for (int end = stage->events.count; next < end; next++) {
            deliver(stage, stage->events.items[next]);
        }
    }
    stage->events.count = 0;
}

static void remove_leaving(AzStage *stage)
{
    AzState *state = &stage->state;
    if (stage->leaving.count == 0) {
        return;
    }
    AZ_EACH (const int, id, stage->leaving) {
        AzObject *object = az_stage_object(stage, *id);
        az_stage_set_blocks(stage, *id, 0);
        object->exists = false;
        object->moved = (AzVec2){0, 0};
        az_index_update(&stage->physics.index, &stage->level->world, &state->objects, *id);
        az_ints_remove(&stage->movers, *id);
        az_ints_remove(&stage->loads, *id);
        az_ints_remove(&stage->keys, *id);
        az_ints_remove(&stage->scripted, *id);
        stage->revision += object->material.mass == 0;
    }
    stage->leaving.count = 0;
    int kept = 0;
    AZ_EACH (const AzListener, listener, state->listeners) {
        if (az_stage_object(stage, listener->subject)->exists &&
            az_stage_object(stage, listener->object)->exists) {
            state->listeners.items[kept++] = *listener;
        }
    }
    state->listeners.count = kept;
}

static void add_arriving(AzStage *stage)
{
    AzState *state = &stage->state;
    // Maps refer to their own objects by index, so only the places of added ones are used again.
    int id = stage->level->objects.count;
    int count = stage->arriving.count;
    for (int i = 0; i < count; i++) {
        while (id < state->objects.count &&
               (az_stage_object(stage, id)->exists || id == state->eye)) {
            id++;
        }
        AZ_RESERVE(state->objects, id + 1);
        state->objects.count += id == state->objects.count;
        *az_stage_object(stage, id) = stage->arriving.items[i];
        start_scripts(stage, id, false);
        start_scripts(stage, id, true);
        enlist(stage, id);
        az_index_update(&stage->physics.index, &stage->level->world, &state->objects, id);
        stage->revision += az_stage_object(stage, id)->material.mass == 0;
    }
    AZ_ERASE(stage->arriving, 0, count);
}

// Leaves nothing queued, so that the state alone says all.
static void finish(AzStage *stage)
{
    for (int round = 0; round < MAX_EVENT_ROUNDS; round++) {
        deliver_all(stage);
        remove_leaving(stage);
        if (stage->arriving.count == 0) {
            return;
        }
        add_arriving(stage);
    }
    stage->events.count = stage->arriving.count = stage->leaving.count = 0;
}

static int compare_events(const void *left, const void *right)
{
    const AzEvent *a = left;
    const AzEvent *b = right;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    return a->object != b->object ? a->object - b->object : a->other - b->other;
}

// Queues what the physical step did, once each, by kind and then by object.
static void emit_physical_events(AzStage *stage)
{
    int first = stage->events.count;
    AZ_EACH (const int, id, stage->movers) {
        AzVec2 moved = az_stage_object(stage, *id)->moved;
        if (moved.x != 0 || moved.y != 0) {
            az_stage_emit(stage, AZ_EVENT_POSITION, *id, AZ_NONE);
        }
    }
    AZ_EACH (const int, id, stage->physics.crossed) {
        az_stage_emit(stage, AZ_EVENT_PATCH, *id, AZ_NONE);
    }
    AZ_EACH (const AzCollision, collision, stage->physics.collisions) {
        az_stage_emit(stage, AZ_EVENT_COLLISION, collision->body, collision->other);
        if (collision->other != AZ_NONE) {
            az_stage_emit(stage, AZ_EVENT_COLLISION, collision->other, collision->body);
        }
    }
    int count = stage->events.count - first;
    if (count < 2) {
        return;
    }
    AzEvent *events = stage->events.items + first;
    az_sort(events, count, sizeof *events, compare_events);
    int kept = 1;
    for (int i = 1; i < count; i++) {
        if (compare_events(&events[i], &events[kept - 1]) != 0) {
            events[kept++] = events[i];
        }
    }
    stage->events.count = first + kept;
}

// Puts every object as the map has it, and starts its scripts.
static void begin(AzStage *stage)
{
    const AzLevel *level = stage->level;
    AZ_ASSIGN(stage->state.objects, level->objects);
    stage->state.listeners.count = stage->state.knots.count = 0;
    stage->state.eye = level->eye;
    derive(stage);
    for (int late = 0; late < 2; late++) {
        for (int id = 0; id < level->objects.count; id++) {
            start_scripts(stage, id, late);
        }
        stage->events.count = 0; // How things are at the start is not news.
    }
    az_shunts_start(stage);
    derive(stage);
    finish(stage);
    refile_if_walls_changed(stage);
}

void az_stage_start(AzStage *stage, AzLevel *level)
{
    stage->level = level;
    stage->optics = az_optics_create();
    stage->state.earlier_self = AZ_NONE;
    begin(stage);
}

static void go_back_in_time(AzStage *stage)
{
    AzTraveller traveller = az_past_depart(stage);
    begin(stage);
    az_past_arrive(stage, &traveller);
    finish(stage);
    derive(stage);
}

void az_stage_tick(AzStage *stage, AzInput input)
{
    stage->input = input;
    stage->state.tick++;
    stage->survey_effort = 0;
    az_past_record(stage);
    run_scripts(stage, update_of);
    az_shunts_update(stage);
    refile_if_walls_changed(stage);

    az_physics_step(&stage->physics, &stage->level->world, &stage->state.objects, &stage->movers);
    AZ_EACH (const int, id, stage->loads) {
        az_stage_carry(stage, *id);
    }
    run_scripts(stage, follow_of);
    emit_physical_events(stage);
    finish(stage);
    refile_if_walls_changed(stage);
    if (az_past_is_due(stage)) {
        go_back_in_time(stage);
    }
}

void az_stage_restore(AzStage *stage, const AzState *state)
{
    az_state_copy(&stage->state, state);
    derive(stage);
}

void az_stage_draw(const AzStage *stage, AzGui *gui)
{
    az_gui_clear(gui);
    AZ_EACH (const int, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        for (int i = 0; i < object->script_count; i++) {
            if (script_of(stage, *id, i)->gui) {
                script_of(stage, *id, i)->gui(stage, object, object->memory[i], gui);
            }
        }
    }
}

void az_stage_release(AzStage *stage)
{
    az_state_release(&stage->state);
    az_physics_release(&stage->physics);
    AZ_RELEASE(stage->movers);
    AZ_RELEASE(stage->loads);
    AZ_RELEASE(stage->keys);
    AZ_RELEASE(stage->trail);
    az_spread_release(&stage->spread);
    az_optics_destroy(stage->optics);
    AZ_RELEASE(stage->scripted);
    AZ_RELEASE(stage->events);
    AZ_RELEASE(stage->arriving);
    AZ_RELEASE(stage->leaving);
    az_surroundings_release(&stage->surroundings);
}
