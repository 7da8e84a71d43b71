#include "objects/tick.h"

#include "base/sort.h"
#include "base/text.h"
#include "objects/optics.h"
#include "objects/registry.h"

/// Scripts may answer events with events. Those still coming after this many rounds are dropped.
#define MAX_EVENT_ROUNDS 64

static const AzSound GOING_ON = {
    {{6, 0, 0.3, 0.13}, {8, 0.07, 0.45, 0.11}, {16.1, 0.07, 0.1, 0.02}}};
static const AzSound GOING_OFF = {{{4.5, 0, 0.1, 0.1}, {3, 0.06, 0.16, 0.1}}};
static const AzSound WINNING = {
    {{4, 0, 0.9, 0.14}, {5, 0.12, 0.9, 0.13}, {6, 0.24, 1, 0.12}, {8, 0.4, 1.4, 0.12}}};

static AzActor actor_for(AzStage *stage, AzObjectId id, int script)
{
    AzObject *object = az_stage_object(stage, id);
    return (AzActor){.stage = stage,
                     .id = id,
                     .self = object,
                     .script = script,
                     .memory = object->memory[script],
                     .data = object->data[script]};
}

static const AzScript *script_of(const AzStage *stage, AzObjectId id, int script)
{
    return az_script(az_stage_object(stage, id)->scripts[script]);
}

static void start_scripts(AzStage *stage, AzObjectId id, bool late)
{
    for (int i = 0; i < az_stage_object(stage, id)->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        az_stage_object(stage, id)->heard |= script->hears;
        if (script->start && script->starts_late == late) {
            script->start(actor_for(stage, id, i));
        }
    }
}

// Most levels never change a face, and then a game costs no copy of them.
static void take_own_faces(AzStage *stage)
{
    const AzWorld *shared = &stage->loaded->world;
    AzWorld *own = &stage->level->world;
    if (!stage->owns_faces) {
        stage->owns_faces = true;
        memset(&own->faces, 0, sizeof own->faces);
        memset(&own->links, 0, sizeof own->links);
        AZ_ASSIGN(own->faces, shared->faces);
        AZ_ASSIGN(own->links, shared->links);
    }
}

static void enlist(AzStage *stage, AzObjectId id)
{
    const AzObject *object = az_stage_object(stage, id);
    const AzObjectType *type = az_type(object->type);
    az_ints_insert(&stage->of_type.items[object->type], id);
    if (object->material.mass > 0) {
        az_ints_insert(&stage->movers, id);
    }
    if (object->grip.carrier != AZ_NONE) {
        az_ints_insert(&stage->loads, id);
    }
    if (type->opaque_radius && type->opaque_radius(object) > 0) {
        az_ints_insert(&stage->opaque, id);
    }
    if (type->mirror_radius && type->mirror_radius(object) > 0) {
        az_ints_insert(&stage->mirrors, id);
    }
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = az_script(object->scripts[i]);
        if (script->update || script->follow || script->restore || script->draw || script->gui) {
            az_ints_insert(&stage->scripted, id);
        }
        if (script->restore || object->face != AZ_NONE) {
            take_own_faces(stage);
        }
    }
}

static void delist(AzStage *stage, AzObjectId id)
{
    az_ints_remove(&stage->of_type.items[az_stage_object(stage, id)->type], id);
    az_ints_remove(&stage->movers, id);
    az_ints_remove(&stage->loads, id);
    az_ints_remove(&stage->opaque, id);
    az_ints_remove(&stage->mirrors, id);
    az_ints_remove(&stage->scripted, id);
}

typedef enum Phase {
    RESET,
    START,
    BEGIN_TICK,
    UPDATE,
    FOLLOW,
    END_TICK,
    RESTORE,
    PHASES
} Phase;

static void run_scripts_of(AzStage *stage, AzObjectId id, Phase phase)
{
    for (int i = 0; i < az_stage_object(stage, id)->script_count; i++) {
        const AzScript *script = script_of(stage, id, i);
        void (*hook)(AzActor) = script->restore;
        if (phase != RESTORE) {
            hook = phase == UPDATE ? script->update : script->follow;
        }
        if (hook) {
            hook(actor_for(stage, id, i));
        }
        if (hook && phase == RESTORE && script->data_size == 0) {
            az_stage_note_layout(stage);
        }
    }
}

static void run_scripts(AzStage *stage, Phase phase)
{
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        run_scripts_of(stage, *id, phase);
    }
}

void az_stage_update_object(AzStage *stage, AzObjectId id)
{
    run_scripts_of(stage, id, UPDATE);
}

typedef void (*RuleHook)(AzStage *stage);

static void run_rules(AzStage *stage, Phase phase)
{
    for (int i = 0; i < az_rule_count(); i++) {
        const AzRule *rule = az_rule(i);
        const RuleHook hooks[PHASES] = {
            [RESET] = rule->reset,   [START] = rule->start,       [BEGIN_TICK] = rule->begin_tick,
            [UPDATE] = rule->update, [END_TICK] = rule->end_tick, [RESTORE] = rule->restore};
        if (hooks[phase]) {
            hooks[phase](stage);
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

static void list_objects(AzStage *stage)
{
    stage->movers.count = stage->loads.count = stage->scripted.count = 0;
    stage->opaque.count = stage->mirrors.count = 0;
    AZ_EACH (AzObjectSet, set, stage->of_type) {
        set->count = 0;
    }
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        if (az_stage_object(stage, id)->exists) {
            enlist(stage, id);
        }
    }
}

// Makes the world's faces agree with the state.
static void restore_faces(AzStage *stage)
{
    stage->revision++;
    if (!stage->owns_faces) {
        return; // Nothing here can change one.
    }
    AzSoundLog sounds = stage->sounds;
    AZ_EACH (const AzObject, object, stage->state.objects) {
        if (object->face != AZ_NONE) {
            az_stage_update_face(stage, object);
        }
    }
    run_rules(stage, RESTORE);
    run_scripts(stage, RESTORE);
    stage->sounds = sounds;
}

static void restore_tiles(AzStage *stage)
{
    AZ_EACH (int, occupant, stage->level->world.occupants) {
        *occupant = AZ_NONE;
    }
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        if (az_stage_object(stage, id)->tile != AZ_NONE) {
            az_stage_fill_tile(stage, id, az_stage_object(stage, id)->tile);
        }
    }
}

static void derive(AzStage *stage)
{
    list_objects(stage);
    restore_tiles(stage);
    restore_faces(stage);
    stage->walls_changed = true;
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
    AZ_EACH (const AzObjectId, id, stage->leaving) {
        AzObject *object = az_stage_object(stage, *id);
        az_stage_set_blocks(stage, *id, 0);
        az_stage_fill_tile(stage, *id, AZ_NONE);
        object->exists = false;
        object->moved = (AzVec2){0, 0};
        az_index_update(&stage->physics.index, &stage->level->world, &state->objects, *id);
        az_state_drop_lists(state, *id, *id);
        delist(stage, *id);
        if (object->material.mass == 0) {
            stage->revision++;
        }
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
    AzObjectId id = stage->level->objects.count;
    int count = stage->arriving.count;
    for (int i = 0; i < count; i++) {
        while (id < state->objects.count &&
               (az_stage_object(stage, id)->exists || id == state->eye)) {
            id++;
        }
        AzObject *object =
            id < state->objects.count ? az_stage_object(stage, id) : AZ_APPEND(state->objects);
        *object = stage->arriving.items[i];
        start_scripts(stage, id, false);
        start_scripts(stage, id, true);
        enlist(stage, id);
        az_index_update(&stage->physics.index, &stage->level->world, &state->objects, id);
        object->sounded_state = az_object_state(object);
        if (object->material.mass == 0) {
            stage->revision++;
        }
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
    AZ_EACH (const AzObjectId, id, stage->movers) {
        AzVec2 moved = az_stage_object(stage, *id)->moved;
        if (moved.x != 0 || moved.y != 0) {
            az_stage_emit(stage, AZ_EVENT_POSITION, *id, AZ_NONE);
        }
    }
    AZ_EACH (const AzObjectId, id, stage->physics.crossed) {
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

static void play_changes_of_state(AzStage *stage)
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
    run_rules(stage, RESET);
    derive(stage);
    for (int late = 0; late < 2; late++) {
        for (AzObjectId id = 0; id < level->objects.count; id++) {
            start_scripts(stage, id, late);
        }
        stage->events.count = 0; // How things are at the start is not news.
    }
    run_rules(stage, START);
    derive(stage);
    finish(stage);
    refile_if_walls_changed(stage);
    play_changes_of_state(stage);
    stage->sounds = sounds;
    stage->effects.count = 0;
}

void az_stage_refresh(AzStage *stage)
{
    finish(stage);
    derive(stage);
}

void az_stage_start(AzStage *stage, const AzLevel *level)
{
    stage->loaded = level;
    stage->level_copy = *level;
    stage->level = &stage->level_copy;
    if (level->link_controls.count > 0) {
        take_own_faces(stage);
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
    run_rules(stage, BEGIN_TICK);
    run_scripts(stage, UPDATE);
    run_rules(stage, UPDATE);
    refile_if_walls_changed(stage);

    az_physics_step(&stage->physics, &stage->level->world, &stage->state.objects, &stage->movers);
    AZ_EACH (const AzObjectId, id, stage->loads) {
        az_stage_carry(stage, *id);
    }
    run_scripts(stage, FOLLOW);
    emit_physical_events(stage);
    finish(stage);
    refile_if_walls_changed(stage);

    play_changes_of_state(stage);
    if (stage->state.won && !was_won) {
        stage->state.lost = false;
        az_stage_play(stage, &WINNING);
    }
    run_rules(stage, END_TICK);
}

static bool is_filed_alike(const AzObjects *a, const AzObjects *b, AzObjectId id)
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
static bool is_listed_alike(const AzStage *stage, const AzObjects *other)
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
        if (!is_filed_alike(objects, &state->objects, id)) {
            AZ_PUSH(stage->displaced, id);
        }
    }
    bool same_sets = is_listed_alike(stage, &state->objects);
    az_state_copy(&stage->state, state);
    az_effects_forget_after(&stage->effects, state->tick);
    if (!same_sets) {
        list_objects(stage);
    }
    if (stage->level->world.occupants.count > 0) {
        restore_tiles(stage);
    }
    restore_faces(stage);
    if (stage->walls_changed) {
        refile_if_walls_changed(stage);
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
