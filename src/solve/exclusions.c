#include "solve/exclusions.h"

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
    if (exclude_links(without, level, &guess) || is_object) {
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

bool az_breaks_exclusions(const AzExclusions *without, const AzStage *stage, const AzEventLog *log)
{
    AZ_EACH (const AzLogEntry, entry, log->entries) {
        bool handled =
            entry->kind == AZ_LOG_TAKE || entry->kind == AZ_LOG_USE || entry->kind == AZ_LOG_PUSH;
        if ((handled && az_ints_contain(&without->objects, entry->object)) ||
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

void az_exclusions_release(AzExclusions *without)
{
    AZ_RELEASE(without->objects);
    AZ_RELEASE(without->links);
}
