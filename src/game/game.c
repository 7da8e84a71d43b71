#include "game/game.h"

#include "objects/registry.h"
#include "world/walk.h"

AzGame *az_game_create(AzLevel *level)
{
    AzGame *game = az_allocate(1, sizeof *game);
    game->level = level;
    for (int id = 0; id < level->objects.count; id++) {
        AZ_PUSH(game->stage.objects, level->objects.items[id]);
        if (level->objects.items[id].material.mass > 0) {
            AZ_PUSH(game->movers, id);
        }
    }
    az_index_rebuild(&game->physics.index, &level->world, &game->stage.objects);
    return game;
}

void az_game_destroy(AzGame *game)
{
    if (game) {
        az_physics_release(&game->physics);
        AZ_RELEASE(game->movers);
        AZ_RELEASE(game->stage.objects);
        az_level_destroy(game->level);
        free(game);
    }
}

static void tell_touched(AzStage *stage, AzObject *object, const AzObject *other)
{
    for (int i = 0; i < object->script_count; i++) {
        if (az_script(object->scripts[i])->touched) {
            az_script(object->scripts[i])->touched(stage, object, other);
        }
    }
}

void az_game_tick(AzGame *game, AzInput input)
{
    AzStage *stage = &game->stage;
    AzObject *objects = stage->objects.items;
    stage->input = input;
    AZ_EACH (const int, id, game->movers) {
        for (int i = 0; i < objects[*id].script_count; i++) {
            const AzScript *script = az_script(objects[*id].scripts[i]);
            if (script->update) {
                script->update(stage, &objects[*id]);
            }
        }
    }
    az_physics_step(&game->physics, &game->level->world, &stage->objects, &game->movers);
    AZ_EACH (const AzCollision, collision, game->physics.collisions) {
        if (collision->other != AZ_NONE) {
            tell_touched(stage, &objects[collision->other], &objects[collision->body]);
        }
    }
}

AzPose az_game_pose(const AzGame *game, int id, double lag)
{
    // Frames are only ever parallel-transported, so walking back retraces the move exactly.
    const AzObject *object = &game->stage.objects.items[id];
    AzPose pose = object->pose;
    AzVec2 back = az_scale2(object->moved, -lag);
    az_walk(&game->level->world, &pose,
            (AzWalkDesc){az_unit2(back), az_length2(back), AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT});
    return pose;
}
