#include "support/play.h"

#include "objects/registry.h"
#include "objects/validate.h"
#include "world/walk.h"

AzObject *object_of(const AzGame *game, int id)
{
    assert_in_range(id, 0, game->stage.state.objects.count - 1);
    return &game->stage.state.objects.items[id];
}

void expect_valid(const AzGame *game)
{
    AzError error;
    if (!az_world_validate(&game->level->world, &error) ||
        !az_stage_validate(&game->stage, &error)) {
        fail_msg("on tick %d, %s", game->stage.state.tick, error.message);
    }
}

void hold(AzGame *game, AzVec2 move, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        az_game_tick(game, (AzInput){.move = move});
    }
    if (ticks > 1) { // Callers that go tick by tick would spend all their time on it.
        expect_valid(game);
    }
}

double overlap_of(AzGame *game, int id)
{
    const AzObject *body = object_of(game, id);
    AzSurroundings *surroundings = &game->stage.physics.surroundings;
    az_survey(surroundings, &game->level->world, &game->stage.state.objects,
              &game->stage.physics.index, &(AzProbe){body->pose, az_body_radius(body), 0, id});
    double deepest = 0;
    AZ_EACH (const AzContact, contact, surroundings->contacts) {
        if (contact->other == AZ_NONE ||
            (body->body != AZ_BODY_PASS && object_of(game, contact->other)->body != AZ_BODY_PASS)) {
            deepest = az_max(deepest, -contact->gap / az_body_radius(body));
        }
    }
    return deepest;
}

AzObject *add_ball(AzLevel *level, AzPose pose, double radius, AzVec2 velocity)
{
    AzObject *ball = AZ_APPEND(level->objects);
    *ball = az_object_make(&az_ball_type);
    ball->pose = pose;
    ball->radius = radius;
    ball->velocity = velocity;
    return ball;
}

static bool has_room(const AzLevel *level, const AzPose *pose, double radius)
{
    const AzPatch *patch = &level->world.patches.items[pose->patch];
    bool room = is_on_floor(&level->world, pose, 0);
    for (int i = patch->first_face; i < patch->first_face + patch->face_count && room; i++) {
        AzVec3 nearest =
            az_segment_nearest(patch->k, &level->world.faces.items[i].segment, pose->frame.p);
        room = az_distance(patch->k, nearest, pose->frame.p) > radius;
    }
    AZ_EACH (const AzObject, other, level->objects) {
        room = room &&
               (other->pose.patch != pose->patch ||
                az_distance(patch->k, other->pose.frame.p, pose->frame.p) > radius + other->radius);
    }
    return room;
}

void scatter_balls(AzLevel *level, Random *random, int count, double radius, double speed)
{
    for (int tries = 100 * count; count > 0 && tries > 0; tries--) {
        int index = random_index(random, level->world.patches.count);
        const AzPatch *patch = &level->world.patches.items[index];
        AzVec2 at = {random_between(random, patch->floor.low.x, patch->floor.high.x), 0};
        at.y = random_between(random, patch->floor.low.y, patch->floor.high.y);
        AzPose pose = az_pose_make(index, az_frame_move(patch->k, AZ_FRAME_ORIGIN, at));
        if (has_room(level, &pose, radius)) {
            AzObject *ball =
                add_ball(level, pose, radius, az_scale2(random_direction(random), speed));
            ball->material.mass = random_between(random, 1, 3);
            count--;
        }
    }
}

AzInput wander(Random *random, AzInput last)
{
    AzInput input = {.move = last.move, .press = random_index(random, 40) == 0 ? AZ_PRESS_USE : 0};
    if (random_index(random, 50) == 0) {
        int kind = random_index(random, 6);
        input.move = kind < 3 ? az_bearing(45 * random_index(random, 8)) : random_direction(random);
        input.move = az_scale2(input.move, kind == 5 ? random_index(random, 3) / 4.0 : 1);
    }
    return input;
}

AzReplay random_replay(uint64_t seed, int ticks)
{
    Random random = {seed};
    AzReplay replay = {0};
    AzInput input = {0};
    for (int i = 0; i < ticks; i++) {
        input = wander(&random, input);
        if (random_index(&random, 60) == 0) {
            input.press |= AZ_PRESS_FIRE;
            input.aim = random_direction(&random);
        }
        az_replay_append(&replay, input, 1);
    }
    return replay;
}

void expect_clear_of_walls(const AzGame *game, int id)
{
    const AzWorld *world = &game->level->world;
    const AzObject *body = object_of(game, id);
    assert_true(isfinite(body->velocity.x) && isfinite(body->velocity.y));
    assert_true(is_on_floor(world, &body->pose, 1e-9));
    for (int degrees = 0; degrees < 360; degrees += 30) {
        AzPose pose = body->pose;
        AzWalkDesc ray = {az_bearing(degrees + game->stage.state.tick), az_body_radius(body),
                          AZ_BLOCKS_BODIES};
        EXPECT_NEAR(az_walk(world, &pose, ray).length / ray.length, 1, 0.01);
    }
}

void press(AzGame *game, unsigned buttons)
{
    az_game_tick(game, (AzInput){.press = buttons});
    expect_valid(game);
}

void set_param(AzObject *object, const char *key, double value)
{
    const AzScript *script = az_script(object->scripts[0]);
    AZ_EACH_PARAM (param, script) {
        if (strcmp(param->key, key) == 0) {
            az_param_set(script, param, object->data[0], value);
            return;
        }
    }
    fail_msg("no parameter is named %s", key);
}
