// A Goal wins the level when a Player touches it.
#include "objects/registry.h"

static void touched(AzStage *stage, AzObject *self, const AzObject *other)
{
    (void)self;
    stage->won |= az_type(other->type) == &az_player_type;
}

const AzScript az_goal_script = {.name = "GoalScript", .touched = touched};

const AzObjectType az_goal_type = {
    .name = "Goal",
    .radius = 0.3,
    .body = AZ_BODY_PASS,
    .picture = "sprites/goal",
    .script = &az_goal_script,
};
