#include "game/coming_paths.h"

#include "objects/registry.h"
#include "objects/tick.h"

/// The player is taken to walk for this long, and to aim at a body that is this near.
#define WALKING_TICKS (AZ_TICKS_PER_SECOND * 3 / 4)
#define AIMING_RANGE 1.0

/// A frame's work is counted and not timed, in updates of one object. One that uses the optics
/// counts for many. A level that leaves too few ticks for a frame has no paths.
#define WORK_FOR_EACH_FRAME 2400
#define OPTICS_WORK 100
#define MOST_TICKS 120
#define FEWEST_TICKS 8

static int ticks_for_each_frame(const AzStage *stage)
{
    int work = 1 + stage->movers.count;
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        work += az_type(az_stage_object(stage, *id)->type)->watches ? OPTICS_WORK : 1;
    }
    int ticks = WORK_FOR_EACH_FRAME / work;
    return ticks < MOST_TICKS ? ticks : MOST_TICKS;
}

static bool follows_the_controls(const AzStage *stage, AzObjectId id)
{
    AzObjectId player = stage->level->player;
    if (player == AZ_NONE) {
        return false;
    }
    for (AzObjectId next = player; next != AZ_NONE; next = az_stage_object(stage, next)->coupled) {
        if (next == id) {
            return true;
        }
    }
    return az_stage_object(stage, id)->type == az_stage_object(stage, player)->type;
}

static bool moves_by_itself(const AzStage *stage, AzObjectId id)
{
    const AzObject *body = az_stage_object(stage, id);
    bool keeps_going =
        body->material.driven || body->material.friction == 0 || body->body == AZ_BODY_BOUNCE;
    return keeps_going && body->grip.carrier == AZ_NONE && !follows_the_controls(stage, id);
}

static bool is_at_rest(const AzObject *body)
{
    return !body->material.driven && az_length2(body->velocity) == 0;
}

// Towards the nearest bouncing body that rests within range, or zero.
static AzVec2 aim(AzStage *stage, const AzObject *player)
{
    const AzContacts *contacts = az_stage_survey(stage, (AzProbe){.pose = player->pose,
                                                                  .radius = az_body_radius(player),
                                                                  .range = AIMING_RANGE,
                                                                  .self = stage->level->player});
    AzContact nearest = {.gap = AZ_FAR};
    AZ_EACH (const AzContact, contact, *contacts) {
        const AzObject *body =
            contact->other != AZ_NONE ? az_stage_object(stage, contact->other) : NULL;
        if (body && body->body == AZ_BODY_BOUNCE && is_at_rest(body) &&
            contact->gap < nearest.gap) {
            nearest = *contact;
        }
    }
    return nearest.normal;
}

// How far the body has got along the path that was last found for it.
static double walked_so_far(const AzPathSet *ready, const AzGame *game, AzObjectId id)
{
    const AzPose *pose = &az_stage_object(&game->stage, id)->pose;
    for (const AzComingPath *path = ready->items; path < ready->items + ready->count; path++) {
        AzLegs done = az_body_trail_between(&path->trail, 0, game->moment);
        const AzLeg *leg = done.count > 0 ? &done.items[done.count - 1] : NULL;
        if (path->body == id && leg && leg->from.patch == pose->patch) {
            double k = az_world_curvature(&game->level->world, pose->patch);
            return path->walked + leg->walked +
                   az_distance(k, leg->from.frame.p, pose->frame.p) / pose->size;
        }
    }
    return 0;
}

static void begin(AzComingPaths *paths, const AzGame *game, AzVec2 move)
{
    AzPathSet *set = &paths->growing;
    set->count = 0;
    AZ_EACH (const AzObjectId, id, game->stage.movers) {
        if (set->count < AZ_MOST_PATHS && moves_by_itself(&game->stage, *id)) {
            AzComingPath *path = &set->items[set->count++];
            path->body = *id;
            path->ended = false;
            bool rests = is_at_rest(az_stage_object(&game->stage, *id));
            path->rested_at = rests ? game->moment : AZ_NONE;
            path->walked = rests ? 0 : walked_so_far(&paths->ready, game, *id);
            path->trail.legs.count = 0;
            // The two sets take turns.
            az_body_trail_reserve(&path->trail, AZ_PATH_TICKS);
            az_body_trail_reserve(&paths->ready.items[set->count - 1].trail, AZ_PATH_TICKS);
        }
    }
    if (set->count == 0) {
        return;
    }
    if (!paths->ahead.level) {
        az_stage_start(&paths->ahead, game->stage.loaded);
    }
    AZ_RESERVE(paths->ahead.displaced, game->stage.state.objects.count); // All may have moved.
    az_stage_restore(&paths->ahead, &game->stage.state);
    const AzObject *player = az_game_player(game);
    paths->began = game->moment;
    paths->move = player && az_length2(move) == 0 ? aim(&paths->ahead, player) : move;
}

// Returns false once there is no more to find.
static bool look_one_tick_farther(AzComingPaths *paths)
{
    AzStage *stage = &paths->ahead;
    AzInput input = {0};
    if (paths->ticks < WALKING_TICKS) {
        input.move = paths->move;
    }
    az_stage_tick(stage, input);
    for (int i = 0; i < paths->growing.count; i++) {
        AzComingPath *path = &paths->growing.items[i];
        path->ended |=
            path->body >= stage->state.objects.count || !az_stage_object(stage, path->body)->exists;
        if (!path->ended) {
            az_body_trail_extend(&path->trail, &stage->level->world,
                                 az_stage_object(stage, path->body), paths->began + paths->ticks);
        }
    }
    return ++paths->ticks < AZ_PATH_TICKS && !stage->state.won;
}

void az_coming_paths_update(AzComingPaths *paths, const AzGame *game, AzVec2 move)
{
    int budget = ticks_for_each_frame(&game->stage);
    if (budget < FEWEST_TICKS) {
        paths->ready.count = paths->ticks = 0;
        return;
    }
    if (paths->ticks == 0) {
        begin(paths, game, move);
    }
    bool growing = paths->growing.count > 0;
    for (int i = 0; i < budget && growing; i++) {
        growing = look_one_tick_farther(paths);
    }
    if (!growing) {
        AzPathSet spare = paths->ready;
        paths->ready = paths->growing;
        paths->growing = spare;
        paths->ticks = 0;
    }
}

AzLegs az_coming_path(const AzComingPath *path, const AzGame *game)
{
    const AzStage *stage = &game->stage;
    if (path->body >= stage->state.objects.count || !az_stage_object(stage, path->body)->exists) {
        return (AzLegs){0};
    }
    bool waits = is_at_rest(az_stage_object(stage, path->body));
    return az_body_trail_between(&path->trail, waits ? 0 : game->moment,
                                 game->moment + AZ_PATH_TICKS);
}

void az_coming_paths_release(AzComingPaths *paths)
{
    for (int i = 0; i < AZ_MOST_PATHS; i++) {
        az_body_trail_release(&paths->ready.items[i].trail);
        az_body_trail_release(&paths->growing.items[i].trail);
    }
    if (paths->ahead.level) {
        az_stage_release(&paths->ahead);
    }
    *paths = (AzComingPaths){0};
}
