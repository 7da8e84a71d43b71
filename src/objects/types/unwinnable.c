#include "objects/types/unwinnable.h"

#include "base/text.h"
#include "objects/colors.h"
#include "objects/registry.h"
#include "objects/types/load.h"
#include "world/route.h"

#include <stdio.h>
#include <string.h>

/// Conditions are followed through this many objects. Beyond that they are taken to be possible.
#define DEEPEST_WIRING 200

typedef enum Progress {
    UNSEEN,
    FOLLOWING, ///< Its conditions are being followed, so to meet it again is a cycle.
    DONE,
} Progress;

typedef struct Facts {
    int region;            ///< The one that it plays in, which is its carrier's if it has one.
    bool carried;          ///< By an echo or a block.
    bool worked;           ///< By another switch.
    bool blamed;           ///< It has a warning, so what waits for it needs none.
    bool wanted, unwanted; ///< By the condition in hand.
    Progress progress;
} Facts;

/// A region is a set of patches that links join, with every shunt in every state. Nothing leaves
/// its region: not by a portal, whose shot has to get there, nor by going to the past.
typedef struct Search {
    const AzLevel *level;
    int *parents;     ///< For each patch, another of its region, or itself if it stands for that.
    bool *has_player; ///< For each region.
    Facts *facts;     ///< For each object.
    AzObjectSet keys;
    AzDeadEnds found;
} Search;

/// How a message refers to an object.
typedef struct Label {
    char text[72];
} Label;

static const AzObject *object_at(const Search *search, AzObjectId id)
{
    return &search->level->objects.items[id];
}

static Label label_of(const Search *search, AzObjectId id)
{
    Label label;
    int name = object_at(search, id)->name;
    if (name == AZ_NONE) {
        snprintf(label.text, sizeof label.text, "object %d", id);
    } else {
        snprintf(label.text, sizeof label.text, "\"%.60s\"", search->level->names.items[name]);
    }
    return label;
}

static void blame(Search *search, AzObjectId id, const char *key, const char *format, ...)
    AZ_PRINTF(4, 5);

static void blame(Search *search, AzObjectId id, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AZ_PUSH(search->found, (AzDeadEnd){id, key, az_text_format_list(format, arguments)});
    va_end(arguments);
    search->facts[id].blamed = true;
}

static int int_param(const AzObject *object, const char *key)
{
    return (int)az_object_param(object, key);
}

// Whether one of its type's choices has been given that word.
static bool has_choice(const AzObject *object, const char *key, const char *word)
{
    AZ_EACH_PARAM (param, &az_type(object->type)->script) {
        if (strcmp(param->key, key) == 0) {
            return strcmp(param->choices[int_param(object, key)], word) == 0;
        }
    }
    return false;
}

static bool walks(const AzObject *object)
{
    for (int i = 0; i < object->script_count; i++) {
        if (az_script(object->scripts[i]) == &az_player_type.script) {
            return true;
        }
    }
    return false;
}

// An added script may do anything to its object.
static bool is_scripted(const AzObject *object)
{
    return object->script_count > 1;
}

static int region_of(Search *search, AzPatchId patch)
{
    int *parents = search->parents;
    while (parents[patch] != patch) {
        parents[patch] = parents[parents[patch]];
        patch = parents[patch];
    }
    return patch;
}

static void find_regions(Search *search)
{
    const AzWorld *world = &search->level->world;
    for (AzPatchId patch = 0; patch < world->patches.count; patch++) {
        search->parents[patch] = patch;
    }
    int fixed_links = world->links.count - (world->has_spare_pair ? AZ_SPARE_LINKS : 0);
    for (AzLinkId id = 0; id < fixed_links; id++) {
        const AzLink *link = az_world_link(world, id);
        int beyond = region_of(search, az_world_link(world, link->partner)->patch);
        search->parents[region_of(search, link->patch)] = beyond;
    }
}

static void gather_facts(Search *search)
{
    int count = search->level->objects.count;
    for (AzObjectId id = 0; id < count; id++) {
        search->facts[id].region = region_of(search, object_at(search, id)->pose.patch);
        search->has_player[search->facts[id].region] |= walks(object_at(search, id));
    }
    for (AzObjectId id = 0; id < count; id++) {
        const AzObject *object = object_at(search, id);
        if (az_object_is(object, &az_key_type)) {
            AZ_PUSH(search->keys, id);
        } else if (az_object_is(object, &az_switch_type) && int_param(object, "works") != AZ_NONE) {
            search->facts[int_param(object, "works")].worked = true;
        } else if ((az_object_is(object, &az_echo_type) || az_object_is(object, &az_block_type)) &&
                   int_param(object, "carries") != AZ_NONE) {
            AzObjectId load = int_param(object, "carries");
            if (az_can_be_load(object_at(search, load))) {
                search->facts[load].carried = true;
                search->facts[load].region = search->facts[id].region;
            }
        }
    }
}

static bool is_reachable(const Search *search, AzObjectId id)
{
    return search->has_player[search->facts[id].region];
}

static bool moves_by_itself(const Search *search, AzObjectId id)
{
    const AzObject *object = object_at(search, id);
    return object->material.mass > 0 || is_scripted(object) || search->facts[id].carried;
}

static bool can_be_taken(const Search *search, AzObjectId key)
{
    return is_reachable(search, key) && !int_param(object_at(search, key), "fixed");
}

static bool can_fill(const Search *search, AzObjectId key, AzObjectId socket)
{
    if (can_be_taken(search, key) || moves_by_itself(search, key) ||
        moves_by_itself(search, socket)) {
        return true;
    }
    const AzObject *holder = object_at(search, socket);
    AzPose start = object_at(search, key)->pose;
    return az_route(&search->level->world, &holder->pose, (AzSite){start.patch, start.frame.p},
                    holder->radius * az_object_param(holder, "keySize"))
        .found;
}

static bool is_lamp(const Search *search, AzObjectId key, AzObjectId sensor)
{
    (void)sensor;
    return int_param(object_at(search, key), "beam") != 0;
}

// Whether its region has a key of its tag that suits it.
static bool has_key(const Search *search, AzObjectId id,
                    bool (*suits)(const Search *, AzObjectId key, AzObjectId user))
{
    AZ_EACH (const AzObjectId, key, search->keys) {
        if (search->facts[*key].region == search->facts[id].region &&
            int_param(object_at(search, *key), "tag") == int_param(object_at(search, id), "tag") &&
            suits(search, *key, id)) {
            return true;
        }
    }
    return false;
}

static bool is_sensor(const AzObject *object)
{
    return az_object_is(object, &az_eye_type) && has_choice(object, "sees", "beam");
}

static void check_keys(Search *search, AzObjectId id)
{
    const AzObject *object = object_at(search, id);
    if (az_object_is(object, &az_socket_type) && !has_key(search, id, can_fill)) {
        blame(search, id, NULL,
              "no %s key can be brought to this socket; add one, or change its "
              "\"tag\"",
              az_tag_name(int_param(object, "tag")));
    } else if (is_sensor(object) && !has_key(search, id, is_lamp)) {
        blame(search, id, NULL,
              "no %s lamp can shine on this sensor; add a Key with \"beam\": true, "
              "or change its \"tag\"",
              az_tag_name(int_param(object, "tag")));
    }
}

static bool needs_using(const Search *search, AzObjectId id)
{
    const AzObject *lever = object_at(search, id);
    return has_choice(lever, "trigger", "use") && int_param(lever, "state") == 0 &&
           int_param(lever, "works") == AZ_NONE && !search->facts[id].worked;
}

static bool is_inert(const AzObject *object)
{
    static const AzObjectType *const inert[] = {&az_player_type,    &az_decal_type,  &az_ball_type,
                                                &az_crate_type,     &az_bullet_type, &az_echo_type,
                                                &az_attractor_type, &az_sign_type};
    for (int i = 0; i < AZ_COUNT(inert); i++) {
        if (az_object_is(object, inert[i])) {
            return true;
        }
    }
    return false;
}

// NULL if it may be on, as far as the object itself can tell.
static const char *why_never_on(const Search *search, AzObjectId id)
{
    const AzObject *object = object_at(search, id);
    if (is_scripted(object) || search->facts[id].blamed) {
        return NULL;
    }
    if (is_inert(object)) {
        return "its type is never on; name a Switch, or give it a Tally script";
    }
    if (az_object_is(object, &az_door_type) && int_param(object, "open") == AZ_NONE) {
        return "it is a door that never opens; give it \"open\"";
    }
    bool is_loose_key = az_object_is(object, &az_key_type) && !search->facts[id].carried;
    if (is_loose_key && int_param(object, "fixed")) {
        return "a key is on while it is carried, and that one is fixed";
    }
    bool needs_player = is_loose_key ||
                        (az_object_is(object, &az_eye_type) && !is_sensor(object)) ||
                        (az_object_is(object, &az_switch_type) && needs_using(search, id));
    if (needs_player && !is_reachable(search, id)) {
        return "no seam or link leads from the player's patch to it";
    }
    return NULL;
}

// Returns an object that the terms of "all" want both on and off, or AZ_NONE.
static AzObjectId find_contradiction(Search *search, const AzCondition *condition)
{
    AzObjectId both = AZ_NONE;
    for (int i = 0; i < condition->count - condition->any_count; i++) {
        const AzTerm *term = &search->level->terms.items[condition->first + i];
        Facts *facts = &search->facts[term->object];
        facts->unwanted |= term->negated;
        facts->wanted |= !term->negated;
        if (facts->wanted && facts->unwanted) {
            both = term->object;
        }
    }
    for (int i = 0; i < condition->count; i++) {
        Facts *facts = &search->facts[search->level->terms.items[condition->first + i].object];
        facts->wanted = facts->unwanted = false;
    }
    return both;
}

static void check_conditions(Search *search, AzObjectId id, int depth);

// Whether it is on only when its condition is true.
static bool follows_condition(const AzObject *object)
{
    return !is_scripted(object) &&
           (az_object_is(object, &az_door_type) || az_object_is(object, &az_goal_type) ||
            az_object_is(object, &az_turret_type));
}

static void check_needed(Search *search, AzObjectId id, const char *key, AzObjectId needed,
                         int depth)
{
    const char *reason = why_never_on(search, needed);
    if (!reason && follows_condition(object_at(search, id)) &&
        follows_condition(object_at(search, needed))) {
        check_conditions(search, needed, depth + 1);
        if (search->facts[needed].progress == FOLLOWING && !search->facts[needed].blamed) {
            reason = "it waits for this object in turn; remove one of the terms";
        }
    }
    if (reason) {
        blame(search, id, key, "\"%s\" waits for %s, which is never on: %s", key,
              label_of(search, needed).text, reason);
        search->facts[needed].blamed = true;
    }
}

// Its terms are not followed further: one that waits in a cycle may yet come on after another.
static void check_any(Search *search, AzObjectId id, const char *key, const AzCondition *condition)
{
    const char *reason = NULL;
    const AzTerm *term = NULL;
    for (int i = condition->count - condition->any_count; i < condition->count; i++) {
        term = &search->level->terms.items[condition->first + i];
        reason = term->negated ? NULL : why_never_on(search, term->object);
        if (!reason) {
            return;
        }
    }
    if (reason) {
        blame(search, id, key, "\"%s\" waits for one of \"any\", but none is ever on; for %s, %s",
              key, label_of(search, term->object).text, reason);
    }
}

static void check_condition(Search *search, AzObjectId id, const char *key,
                            const AzCondition *condition, int depth)
{
    AzObjectId both = find_contradiction(search, condition);
    if (both != AZ_NONE) {
        blame(search, id, key,
              "\"%s\" is never true, since it wants %s both on and off; remove one "
              "of the two terms",
              key, label_of(search, both).text);
    }
    for (int i = 0; i < condition->count - condition->any_count; i++) {
        const AzTerm *term = &search->level->terms.items[condition->first + i];
        if (!term->negated) {
            check_needed(search, id, key, term->object, depth);
        }
    }
    check_any(search, id, key, condition);
}

static void check_conditions(Search *search, AzObjectId id, int depth)
{
    if (search->facts[id].progress != UNSEEN || depth > DEEPEST_WIRING) {
        return;
    }
    search->facts[id].progress = FOLLOWING;
    const AzObject *object = object_at(search, id);
    AZ_EACH_PARAM (param, &az_type(object->type)->script) {
        int index = param->kind == AZ_PARAM_CONDITION ? int_param(object, param->key) : AZ_NONE;
        if (index != AZ_NONE) {
            check_condition(search, id, param->key, &search->level->conditions.items[index], depth);
        }
    }
    search->facts[id].progress = DONE;
}

// A map with no Goal is won in another way, or is only for walking about in.
static void check_goals(Search *search)
{
    AzObjectId first = AZ_NONE;
    for (AzObjectId id = 0; id < search->level->objects.count; id++) {
        if (!az_object_is(object_at(search, id), &az_goal_type)) {
            continue;
        }
        if (is_reachable(search, id)) {
            return;
        }
        if (first == AZ_NONE) {
            first = id;
        }
    }
    if (first != AZ_NONE) {
        blame(search, first, NULL,
              "the goal is in no patch that is connected to the player's; join them "
              "with a seam or a link");
    }
}

AzDeadEnds az_find_dead_ends(const AzLevel *level)
{
    if (level->player == AZ_NONE) {
        return (AzDeadEnds){0};
    }
    size_t patches = (size_t)level->world.patches.count;
    Search search = {
        .level = level,
        .parents = az_allocate(patches, sizeof(int)),
        .has_player = az_allocate(patches, sizeof(bool)),
        .facts = az_allocate((size_t)level->objects.count, sizeof(Facts)),
    };
    find_regions(&search);
    gather_facts(&search);
    check_goals(&search);
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        check_keys(&search, id);
    }
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        check_conditions(&search, id, 0);
    }
    free(search.parents);
    free(search.has_player);
    free(search.facts);
    AZ_RELEASE(search.keys);
    return search.found;
}

void az_dead_ends_release(AzDeadEnds *dead_ends)
{
    AZ_EACH (AzDeadEnd, dead_end, *dead_ends) {
        free(dead_end->message);
    }
    AZ_RELEASE(*dead_ends);
}
