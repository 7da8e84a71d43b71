// Hashing a state: its position for searches, and the whole of it for replays.
#include "objects/state.h"

#include "objects/registry.h"

void az_hash_pose(AzHash *hash, const AzPose *pose)
{
    const AzFrame *frame = &pose->frame;
    AZ_HASH(hash, pose->patch, pose->size, pose->beside, frame->v1.x, frame->v1.y, frame->v1.z);
    AZ_HASH(hash, frame->v2.x, frame->v2.y, frame->v2.z, frame->p.x, frame->p.y, frame->p.z);
}

static void hash_data(AzHash *hash, const AzObject *object, int script)
{
    for (size_t at = 0; at < sizeof object->data[script]; at += sizeof(uint64_t)) {
        uint64_t bits = 0;
        memcpy(&bits, &object->data[script][at], sizeof bits);
        az_hash_bits(hash, bits ^ bits >> 32);
    }
}

static void hash_position(AzHash *hash, const AzObject *object, int tick)
{
    const AzMaterial *material = &object->material;
    const AzGrip *grip = &object->grip;
    AZ_HASH(hash, object->type, object->name, object->on, object->state, object->heard);
    AZ_HASH(hash, object->radius, object->shape, object->body, object->face, object->blocks);
    AZ_HASH(hash, material->mass, material->friction, material->restitution, material->driven);
    AZ_HASH(hash, object->load, object->coupled, object->also_blocks, grip->carrier);
    az_hash_pose(hash, &object->pose);
    if (grip->carrier != AZ_NONE) {
        AZ_HASH(hash, grip->turn.direction.x, grip->turn.direction.y, grip->turn.flipped,
                grip->size);
    }
    if (!material->driven) { // A driven body's velocity is set afresh before it next moves.
        AZ_HASH(hash, object->velocity.x, object->velocity.y);
    }
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = az_script(object->scripts[i]);
        AZ_HASH(hash, object->scripts[i]);
        if (script->hash_position) {
            script->hash_position(hash, object->data[i], tick);
        } else {
            hash_data(hash, object, i);
        }
    }
}

uint64_t az_state_position_key(const AzState *state)
{
    AzHash hash = {0};
    AZ_HASH(&hash, state->won, state->lost);
    for (AzObjectId id = 0; id < state->objects.count; id++) {
        if (state->objects.items[id].exists) {
            AZ_HASH(&hash, id);
            hash_position(&hash, &state->objects.items[id], state->tick);
        }
    }
    AZ_EACH (const AzListener, listener, state->listeners) {
        AZ_HASH(&hash, listener->subject, listener->object, listener->script, listener->kinds);
    }
    AZ_EACH (const AzStateList, list, state->lists) {
        AZ_HASH(&hash, list->owner, list->count);
        const char *item = state->list_items.items + list->start;
        for (int i = 0; i < list->count; i++, item += list->kind->item_size) {
            list->kind->hash(&hash, item);
        }
    }
    return hash.value;
}

// What the position leaves out.
static void hash_rest(AzHash *hash, const AzObject *object)
{
    const AzLook *look = &object->look;
    AZ_HASH(hash, object->velocity.x, object->velocity.y, object->moved.x, object->moved.y);
    AZ_HASH(hash, look->color.red, look->color.green, look->color.blue, look->color.alpha);
    AZ_HASH(hash, look->texture, look->side, look->mesh, object->sounded_state);
    AZ_HASH(hash, look->crop.offset.x, look->crop.offset.y, look->crop.size.x, look->crop.size.y);
    for (int i = 0; i < object->script_count; i++) {
        hash_data(hash, object, i);
    }
}

uint64_t az_state_hash(const AzState *state)
{
    AzHash hash = {az_state_position_key(state)};
    AZ_HASH(&hash, state->tick, state->eye);
    AZ_EACH (const AzObject, object, state->objects) {
        if (object->exists) {
            hash_rest(&hash, object);
        }
    }
    return hash.value;
}
