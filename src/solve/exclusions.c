#include "solve/exclusions.h"

#include "base/guess.h"
#include "map/cuts.h"
#include "objects/registry.h"
#include "objects/types/goal.h"
#include "objects/types/hands.h"

static bool exclude_objects(AzExclusions *without, const AzLevel *level, AzGuess *guess)
{
    bool found = false;
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        int name = level->objects.items[id].name;
        if (name == AZ_NONE) {
            continue;
        }
        az_guess_offer(guess, level->names.items[name]);
        if (strcmp(level->names.items[name], guess->typed) == 0) {
            az_ints_insert(&without->objects, id);
            found = true;
        }
    }
    return found;
}

static bool exclude_links(AzExclusions *without, const AzLevel *level, AzGuess *guess)
{
    bool found = false;
    AZ_EACH (const AzLinkName, named, level->link_names) {
        az_guess_offer(guess, level->strings.items[named->name]);
        if (strcmp(level->strings.items[named->name], guess->typed) == 0) {
            az_ints_insert(&without->links, named->link);
            az_ints_insert(&without->links, az_world_link(&level->world, named->link)->partner);
            found = true;
        }
    }
    return found;
}

bool az_exclude(AzExclusions *without, const AzLevel *level, const char *name, AzError *error)
{
    AzGuess guess = {.typed = name};
    bool is_object = exclude_objects(without, level, &guess);
    if (exclude_links(without, level, &guess) || is_object ||
        az_add_cut_links(&without->links, level, name)) {
        return true;
    }
    AZ_EACH (const AzPatch, patch, level->world.patches) {
        if (patch->name == AZ_NONE || strcmp(level->patch_names.items[patch->name], name) != 0) {
            continue;
        }
        // A space that does not wrap has no seams to do without, which is no mistake.
        return patch->space != AZ_NONE ||
               az_fail(error, "'%s' is a patch; name one of its seams or links instead", name);
    }
    if (guess.best) {
        return az_fail(error, "no object, seam, link or space is named '%s'; did you mean '%s'?",
                       name, guess.best);
    }
    return az_fail(error, "no object, seam, link or space is named '%s'", name);
}

// Touching a thing pushes it if it can be moved, and uses it if it listens for that.
static bool is_forbidden_touch(const AzExclusions *without, const AzStage *stage, AzObjectId body,
                               AzObjectId other)
{
    if (body == AZ_NONE || !az_stage_object(stage, body)->material.driven ||
        !az_ints_contain(&without->objects, other)) {
        return false;
    }
    const AzObject *touched = az_stage_object(stage, other);
    return (touched->material.mass > 0 && touched->body != AZ_BODY_PASS) ||
           touched->heard & AZ_HEAR(AZ_EVENT_COLLISION);
}

// Nobody touches an eye or a door, so to do without one is to leave it as it is.
static bool is_worked_from_afar(const AzObject *object)
{
    return az_object_is(object, &az_eye_type) || az_object_is(object, &az_door_type);
}

static bool is_worked(const AzStage *stage, const AzLogEntry *entry)
{
    if (entry->kind == AZ_LOG_ON || entry->kind == AZ_LOG_OFF) {
        return is_worked_from_afar(az_stage_object(stage, entry->object));
    }
    return entry->kind == AZ_LOG_TAKE || entry->kind == AZ_LOG_USE || entry->kind == AZ_LOG_PUSH;
}

bool az_breaks_exclusions(const AzExclusions *without, const AzStage *stage, const AzEventLog *log)
{
    AZ_EACH (const AzLogEntry, entry, log->entries) {
        if ((is_worked(stage, entry) && az_ints_contain(&without->objects, entry->object)) ||
            (entry->kind == AZ_LOG_CROSS && az_ints_contain(&without->links, entry->link))) {
            return true;
        }
    }
    AZ_EACH (const AzCollision, touch, stage->physics.collisions) {
        if (is_forbidden_touch(without, stage, touch->body, touch->other) ||
            is_forbidden_touch(without, stage, touch->other, touch->body)) {
            return true;
        }
    }
    return false;
}

bool az_reaches_past_exclusions(const AzExclusions *without, AzStage *stage, AzInput input)
{
    AzObjectId player = stage->level->player;
    if (!(input.press & AZ_PRESS_USE) || without->links.count == 0 || player == AZ_NONE) {
        return false;
    }
    AzObject *body = az_stage_object(stage, player);
    AzReach reach = az_hands_reach((AzActor){.stage = stage, .id = player, .self = body});
    if (reach.offer == AZ_OFFER_NOTHING || reach.offer == AZ_OFFER_DROP) {
        return false;
    }
    const AzWorld *world = &stage->level->world;
    double length = az_max(0, az_body_radius(body) + reach.contact.gap);
    AzPose pose = body->pose;
    AzTrail trail = {0};
    az_walk(world, &pose, (AzWalkDesc){reach.contact.normal, length, .trail = &trail});
    bool crosses = false;
    AZ_EACH (const AzTrack, track, trail) {
        crosses |= track->crossed != AZ_NONE &&
                   az_ints_contain(&without->links, az_world_face(world, track->crossed)->link);
    }
    AZ_RELEASE(trail);
    return crosses;
}

// A further script might turn it on, whatever its condition says.
static bool stays_off(const AzExclusions *without, const AzStage *stage, const AzObject *goal)
{
    if (goal->on || goal->script_count > 1 || !az_goal_has_condition(goal)) {
        return false;
    }
    const AzCondition *condition = &stage->level->conditions.items[az_goal_condition(goal)];
    for (int i = 0; i < condition->count - condition->any_count; i++) {
        const AzTerm *term = &stage->level->terms.items[condition->first + i];
        const AzObject *object = az_stage_object(stage, term->object);
        if (az_ints_contain(&without->objects, term->object) && is_worked_from_afar(object) &&
            (object->exists && object->on) == term->negated) {
            return true;
        }
    }
    return false;
}

bool az_excludes_every_win(const AzExclusions *without, const AzStage *stage)
{
    const AzObjectSet *goals = az_stage_objects_of(stage, &az_goal_type);
    AZ_EACH (const AzObjectId, id, *goals) {
        if (!stays_off(without, stage, az_stage_object(stage, *id))) {
            return false;
        }
    }
    return goals->count > 0;
}

void az_exclusions_release(AzExclusions *without)
{
    AZ_RELEASE(without->objects);
    AZ_RELEASE(without->links);
}
