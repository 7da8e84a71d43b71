#include "objects/registry.h"

static const AzObjectType *const TYPES[] = {&az_player_type, &az_goal_type, &az_decal_type};
static const AzScript *const SCRIPTS[] = {&az_player_script, &az_goal_script};

int az_type_count(void)
{
    return AZ_COUNT(TYPES);
}

const AzObjectType *az_type(int index)
{
    return TYPES[index];
}

int az_script_count(void)
{
    return AZ_COUNT(SCRIPTS);
}

const AzScript *az_script(int index)
{
    return SCRIPTS[index];
}

AzObject az_object_make(int type)
{
    AzObject object = {
        .type = type,
        .name = AZ_NONE,
        .pose = az_pose_make(0, AZ_FRAME_ORIGIN),
        .radius = TYPES[type]->radius,
        .body = TYPES[type]->body,
        .material = TYPES[type]->material,
        .look.texture = AZ_NONE,
    };
    for (int i = 0; i < AZ_COUNT(SCRIPTS); i++) {
        if (SCRIPTS[i] == TYPES[type]->script) {
            object.scripts[object.script_count++] = i;
        }
    }
    return object;
}
