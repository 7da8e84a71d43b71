#include "objects/derived.h"

#include "objects/hooks.h"
#include "objects/registry.h"

void az_derived_copy_faces(AzStage *stage)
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

void az_derived_add_to_sets(AzStage *stage, AzObjectId id)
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
            az_derived_copy_faces(stage);
        }
    }
}

void az_derived_remove_from_sets(AzStage *stage, AzObjectId id)
{
    az_ints_remove(&stage->of_type.items[az_stage_object(stage, id)->type], id);
    az_ints_remove(&stage->movers, id);
    az_ints_remove(&stage->loads, id);
    az_ints_remove(&stage->opaque, id);
    az_ints_remove(&stage->mirrors, id);
    az_ints_remove(&stage->scripted, id);
}

void az_derived_update_index(AzStage *stage)
{
    if (stage->walls_changed) {
        az_index_rebuild(&stage->physics.index, &stage->level->world, &stage->state.objects);
        stage->walls_changed = false;
    }
}

void az_derived_update_sets(AzStage *stage)
{
    stage->movers.count = stage->loads.count = stage->scripted.count = 0;
    stage->opaque.count = stage->mirrors.count = 0;
    AZ_EACH (AzObjectSet, set, stage->of_type) {
        set->count = 0;
    }
    for (AzObjectId id = 0; id < stage->state.objects.count; id++) {
        if (az_stage_object(stage, id)->exists) {
            az_derived_add_to_sets(stage, id);
        }
    }
}

void az_derived_update_faces(AzStage *stage)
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
    az_hooks_run_rules(stage, AZ_HOOK_RESTORE);
    az_hooks_run_scripts(stage, AZ_HOOK_RESTORE);
    stage->sounds = sounds;
}

void az_derived_update_tiles(AzStage *stage)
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

void az_derived_update_all(AzStage *stage)
{
    az_derived_update_sets(stage);
    az_derived_update_tiles(stage);
    az_derived_update_faces(stage);
    stage->walls_changed = true;
    az_derived_update_index(stage);
}
