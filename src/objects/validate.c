#include "objects/validate.h"

#include "objects/registry.h"

static const char *reference_fault(const AzStage *stage, const AzObject *object)
{
    const AzLevel *level = stage->level;
    int count = stage->state.objects.count;
    if (!az_is_index(object->type, az_type_count()) ||
        !az_is_index(object->script_count - 1, AZ_MAX_SCRIPTS) ||
        !az_is_index_or_none(object->name, level->names.count) ||
        !az_is_index_or_none(object->face, level->world.faces.count) ||
        !az_is_index_or_none(object->look.texture, level->textures.count) ||
        !az_is_index_or_none(object->look.mesh, level->meshes.count) ||
        !az_is_index_or_none(object->grip.carrier, count) ||
        !az_is_index_or_none(object->load, count) || !az_is_index_or_none(object->coupled, count)) {
        return "it refers to something out of range";
    }
    return NULL;
}

static const char *object_fault(const AzStage *stage, AzObjectId id)
{
    const AzWorld *world = &stage->level->world;
    const AzObject *object = az_stage_object(stage, id);
    if (!az_pose_is_valid(world, &object->pose)) {
        return "its pose is not an orthonormal frame on a patch";
    }
    if (!isfinite(object->velocity.x + object->velocity.y + object->moved.x + object->moved.y)) {
        return "its velocity is not finite";
    }
    if (object->exists && object->load != AZ_NONE &&
        az_stage_object(stage, object->load)->grip.carrier != id) {
        return "its load is not in its grip";
    }
    for (AzFaceId face = object->face; face != AZ_NONE;
         face = az_world_face(world, face)->next_piece) {
        if (az_world_face(world, face)->owner != id ||
            az_world_face(world, face)->blocks != object->blocks) {
            return "one of its faces disagrees with it";
        }
    }
    return NULL;
}

static const char *listing_fault(const AzStage *stage, AzObjectId id)
{
    const AzObject *object = az_stage_object(stage, id);
    bool exists = object->exists;
    if (az_ints_contain(&stage->movers, id) != (exists && object->material.mass > 0) ||
        az_ints_contain(&stage->loads, id) != (exists && object->grip.carrier != AZ_NONE) ||
        az_ints_contain(&stage->of_type.items[object->type], id) != exists) {
        return "it is not in just the sets that it belongs to";
    }
    const AzPresence *filed = az_presences_of(&stage->physics.index.presences, id);
    if (!az_object_is_body(object)) {
        return filed ? "it is in the collision index, but is no body" : NULL;
    }
    while (filed && !(filed->sector.patch == object->pose.patch &&
                      az_distance(az_world_curvature(&stage->level->world, object->pose.patch),
                                  filed->sector.frame.p,
                                  object->pose.frame.p) < az_touch_gap(object) * 10)) {
        filed = az_presences_at(&stage->physics.index.presences, filed->sibling);
    }
    return filed ? NULL : "the collision index does not have it where it is";
}

static bool is_present(const AzStage *stage, AzObjectId id)
{
    return az_is_index(id, stage->state.objects.count) && az_stage_object(stage, id)->exists;
}

static const char *state_fault(const AzStage *stage)
{
    const AzState *state = &stage->state;
    if (stage->events.count + stage->arriving.count + stage->leaving.count > 0) {
        return "something is still queued";
    }
    if (!az_is_index(state->eye, state->objects.count)) {
        return "the eye is no object";
    }
    AZ_EACH (const AzListener, listener, state->listeners) {
        if (!is_present(stage, listener->object) ||
            !az_is_index(listener->subject, state->objects.count) ||
            (listener > state->listeners.items && listener[-1].subject > listener->subject)) {
            return "a listener is out of order, or its object is gone";
        }
    }
    int end = 0;
    AZ_EACH (const AzStateList, list, state->lists) {
        if (list->count < 1 || list->start < end ||
            (list->owner != AZ_NONE && !is_present(stage, list->owner))) {
            return "a list is empty, overlaps another, or its owner is gone";
        }
        end = list->start + list->count * (int)list->kind->item_size;
    }
    return end > state->list_items.count ? "the lists overrun their items" : NULL;
}

bool az_stage_validate(const AzStage *stage, AzError *error)
{
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        const char *fault = reference_fault(stage, az_stage_object(stage, id));
        if (!fault) {
            fault = object_fault(stage, id);
        }
        if (!fault) {
            fault = listing_fault(stage, id);
        }
        if (fault) {
            return az_fail(error, "object %d: %s", id, fault);
        }
    }
    const char *fault = state_fault(stage);
    return !fault || az_fail(error, "%s", fault);
}
