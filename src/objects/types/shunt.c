#include "objects/types/shunt.h"

#include "objects/optics.h"
#include "objects/types/cord.h"
#include "world/shunt.h"

static int wanted_state(const AzObject *object)
{
    return object->state != AZ_NONE ? object->state : object->exists && object->on;
}

void az_shunts_start(AzStage *stage)
{
    AZ_EACH (const int, id, stage->level->shunts) {
        AzObject *object = az_stage_object(stage, *id);
        object->sewn = wanted_state(object);
    }
}

void az_shunts_restore(AzStage *stage)
{
    AZ_EACH (const int, id, stage->level->shunts) {
        az_world_shunt(&stage->level->world, *id, az_stage_object(stage, *id)->sewn);
    }
}

// Whether the patch would have no link left.
static bool is_cut_off(const AzWorld *world, int index, int id, int state)
{
    const AzPatch *patch = &world->patches.items[index];
    for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
        const AzLink *link = world->faces.items[i].link != AZ_NONE
                                 ? &world->links.items[world->faces.items[i].link]
                                 : NULL;
        if (link && !(link->shunt.exists && link->shunt.object == id)) {
            return false;
        }
    }
    AZ_EACH (const int, other, world->shunted) {
        const AzLink *link = &world->links.items[*other];
        if (link->patch == index && link->shunt.object == id && link->shunt.state == state) {
            return false;
        }
    }
    return true;
}

static bool holds_any(const AzStage *stage, const AzInts *ids, int patch)
{
    AZ_EACH (const int, id, *ids) {
        if (az_stage_object(stage, *id)->pose.patch == patch) {
            return true;
        }
    }
    return false;
}

static bool can_change(AzStage *stage, int id, int state)
{
    const AzWorld *world = &stage->level->world;
    const AzObject *object = az_stage_object(stage, id);
    bool unseen = false;
    AZ_EACH (const int, index, world->shunted) {
        const AzLink *link = &world->links.items[*index];
        bool leaving = link->shunt.state == object->sewn;
        if (link->shunt.object != id || !(leaving || link->shunt.state == state)) {
            continue;
        }
        unseen |= link->shunt.unseen;
        // The patch that the switch is in is never the one that is taken away.
        bool removed = leaving && link->patch != object->pose.patch &&
                       is_cut_off(world, link->patch, id, state);
        if (az_stage_is_across(stage, &world->faces.items[link->face]) ||
            az_cords_cross(stage, link->face) ||
            (removed && (holds_any(stage, &stage->movers, link->patch) ||
                         holds_any(stage, &stage->keys, link->patch)))) {
            return false;
        }
    }
    return !unseen || !az_optics_sees_shunt(stage, id);
}

void az_shunts_update(AzStage *stage)
{
    AZ_EACH (const int, id, stage->level->shunts) {
        AzObject *object = az_stage_object(stage, *id);
        int state = wanted_state(object);
        if (state != object->sewn && can_change(stage, *id, state)) {
            object->sewn = state;
            az_world_shunt(&stage->level->world, *id, state);
            az_stage_note_layout(stage);
        }
    }
}
