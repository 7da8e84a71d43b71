#include "objects/queues.h"

#include "base/sort.h"
#include "objects/derived.h"
#include "objects/hooks.h"

/// Scripts may answer events with events. Those still coming after this many rounds are dropped.
#define MAX_EVENT_ROUNDS 64

static void deliver_all(AzStage *stage)
{
    int next = 0;
    for (int round = 0; round < MAX_EVENT_ROUNDS && next < stage->events.count; round++) {
        for (int end = stage->events.count; next < end; next++) {
            az_hooks_deliver(stage, stage->events.items[next]);
        }
    }
    stage->events.count = 0;
}

static bool is_removed(const AzStage *stage, AzObjectId id)
{
    return id != AZ_NONE && !az_stage_object(stage, id)->exists;
}

static void drop_listeners_of_removed(AzStage *stage)
{
    AzState *state = &stage->state;
    int kept = 0;
    AZ_EACH (const AzListener, listener, state->listeners) {
        if (!is_removed(stage, listener->subject) && !is_removed(stage, listener->object)) {
            state->listeners.items[kept++] = *listener;
        }
    }
    state->listeners.count = kept;
}

// Nothing goes on holding what is gone, being carried by it, or being coupled to it.
static void detach_from_removed(AzStage *stage)
{
    for (int i = stage->loads.count - 1; i >= 0; i--) {
        AzObjectId load = stage->loads.items[i];
        if (is_removed(stage, az_stage_object(stage, load)->grip.carrier)) {
            az_stage_set_grip(stage, load, (AzGrip){.carrier = AZ_NONE});
        }
    }
    AZ_EACH (const AzObjectId, id, stage->movers) {
        AzObject *body = az_stage_object(stage, *id);
        if (is_removed(stage, body->load)) {
            body->load = AZ_NONE;
            body->also_blocks = 0;
        }
        while (is_removed(stage, body->coupled)) {
            body->coupled = az_stage_object(stage, body->coupled)->coupled;
        }
    }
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
        az_derived_remove_from_sets(stage, *id);
        if (object->material.mass == 0) {
            stage->revision++;
        }
    }
    stage->leaving.count = 0;
    drop_listeners_of_removed(stage);
    detach_from_removed(stage);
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
        az_hooks_start_object(stage, id, false);
        az_hooks_start_object(stage, id, true);
        az_derived_add_to_sets(stage, id);
        az_index_update(&stage->physics.index, &stage->level->world, &state->objects, id);
        object->sounded_state = az_object_state(object);
        if (object->material.mass == 0) {
            stage->revision++;
        }
    }
    AZ_ERASE(stage->arriving, 0, count);
}

void az_queues_flush(AzStage *stage)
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

void az_queues_add_physical_events(AzStage *stage)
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
