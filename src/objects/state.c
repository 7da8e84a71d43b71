#include "objects/state.h"

#include <string.h>

void az_state_copy(AzState *to, const AzState *from)
{
    AZ_ASSIGN(to->objects, from->objects);
    AZ_ASSIGN(to->listeners, from->listeners);
    AZ_ASSIGN(to->knots, from->knots);
    AZ_ASSIGN(to->life, from->life);
    to->went_back = from->went_back;
    to->earlier_self = from->earlier_self;
    to->eye = from->eye;
    to->tick = from->tick;
    to->won = from->won;
}

void az_state_release(AzState *state)
{
    AZ_RELEASE(state->objects);
    AZ_RELEASE(state->listeners);
    AZ_RELEASE(state->knots);
    AZ_RELEASE(state->life);
}

#define SIZE_OF(array) ((size_t)(array).count * sizeof *(array).items)

size_t az_state_packed_size(const AzState *state)
{
    return sizeof *state + SIZE_OF(state->objects) + SIZE_OF(state->listeners) +
           SIZE_OF(state->knots) + SIZE_OF(state->life);
}

void az_state_pack(const AzState *state, char *block)
{
    memcpy(block, state, sizeof *state);
    AzState packed = az_state_unpack(block);
    az_state_copy(&packed, state);
}

AzState az_state_unpack(char *block)
{
    AzState state;
    memcpy(&state, block, sizeof state);
    state.objects.items = (void *)(block += sizeof state);
    state.listeners.items = (void *)(block += SIZE_OF(state.objects));
    state.knots.items = (void *)(block += SIZE_OF(state.listeners));
    state.life.items = (void *)(block + SIZE_OF(state.knots));
    return state;
}

// Fields are hashed as numbers, one by one, so that padding plays no part.
static uint64_t mix(uint64_t hash, const double *values, int count)
{
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

#define MIX(hash, ...) mix(hash, (double[]){__VA_ARGS__}, AZ_COUNT(((double[]){__VA_ARGS__})))

static uint64_t mix_pose(uint64_t hash, const AzPose *pose)
{
    const AzFrame *frame = &pose->frame;
    hash = MIX(hash, pose->patch, pose->size, pose->beside, frame->v1.x, frame->v1.y, frame->v1.z);
    return MIX(hash, frame->v2.x, frame->v2.y, frame->v2.z, frame->p.x, frame->p.y, frame->p.z);
}

static uint64_t mix_object(uint64_t hash, const AzObject *object)
{
    const AzMaterial *material = &object->material;
    const AzLook *look = &object->look;
    const AzGrip *grip = &object->grip;
    hash = MIX(hash, object->on, object->type, object->name, object->radius, object->heard);
    hash = mix_pose(hash, &object->pose);
    hash = MIX(hash, grip->carrier, grip->turn.direction.x, grip->turn.direction.y,
               grip->turn.flipped, grip->size);
    hash = MIX(hash, object->load, object->echo, object->state, object->sewn);
    hash = MIX(hash, object->velocity.x, object->velocity.y, object->moved.x, object->moved.y);
    hash = MIX(hash, object->shape, object->body, object->face, object->blocks);
    hash = MIX(hash, material->mass, material->friction, material->restitution, material->driven);
    hash = MIX(hash, look->color.red, look->color.green, look->color.blue, look->color.alpha);
    hash = MIX(hash, look->texture, look->side, look->mesh);
    hash =
        MIX(hash, look->crop.offset.x, look->crop.offset.y, look->crop.size.x, look->crop.size.y);
    for (int i = 0; i < object->script_count; i++) {
        hash = mix(MIX(hash, object->scripts[i]), object->memory[i], AZ_SCRIPT_MEMORY);
    }
    return hash;
}

uint64_t az_state_hash(const AzState *state)
{
    uint64_t hash =
        MIX(1, state->eye, state->tick, state->won, state->went_back, state->earlier_self);
    AZ_EACH (const AzKnot, knot, state->knots) {
        hash = mix_pose(MIX(hash, knot->key, knot->leg.x, knot->leg.y), &knot->pose);
    }
    AZ_EACH (const AzRun, run, state->life) {
        hash = MIX(hash, run->end, run->input.move.x, run->input.move.y, run->input.press);
    }
    AZ_EACH (const AzObject, object, state->objects) {
        hash = object->exists ? mix_object(hash, object) : MIX(hash, -1);
    }
    AZ_EACH (const AzListener, listener, state->listeners) {
        hash = MIX(hash, listener->subject, listener->object, listener->script, listener->kinds);
    }
    return hash;
}
