#include "objects/types/past.h"

#include "objects/tick.h"
#include "objects/types/cord.h"
#include "objects/types/hands.h"
#include "objects/types/key.h"
#include "objects/types/link_tags.h"

/// Changes of input. Every keyframe has a copy, so a longer life ends early when it is repeated.
#define LONGEST_LIFE 20000

#define EARLIER_SELF_TINT ((AzColor){0xB0, 0xA0, 0xFF, 0xFF})

/// The state has one once the player has gone back.
typedef struct Visit {
    AzObjectId earlier_self;
    int age; ///< The earlier self's, in ticks: 0 during its first.
    /// The key that the player came back with, as it was and as it is now, or AZ_NONE.
    AzObjectId earlier_key, later_key;
} Visit;

static void hash_visit(AzHash *hash, const void *item)
{
    const Visit *visit = item;
    AZ_HASH(hash, visit->earlier_self, visit->age, visit->earlier_key, visit->later_key);
}

static void hash_run(AzHash *hash, const void *item)
{
    const AzRun *run = item;
    AZ_HASH(hash, run->end, run->input.move.x, run->input.move.y, run->input.press);
}

static const AzListKind VISIT = {"visit", sizeof(Visit), hash_visit};

/// The player's inputs before going back, which the earlier self repeats.
static const AzListKind LIFE = {"life", sizeof(AzRun), hash_run};

static const AzSound GOING_BACK = {
    {{2.25, 0, 0.1, 0.1}, {1.5, 0.03, 0.15, 0.15}, {1, 0.06, 0.2, 0.25}}};

static Visit *visit_of(const AzStage *stage)
{
    return az_state_list(&stage->state, &VISIT, AZ_NONE, NULL);
}

bool az_past_is_reached(const AzStage *stage)
{
    return visit_of(stage) != NULL;
}

AzObjectId az_past_earlier_self(const AzStage *stage)
{
    const Visit *visit = visit_of(stage);
    return visit ? visit->earlier_self : AZ_NONE;
}

AzInput az_past_input(const AzStage *stage, AzObjectId id)
{
    const Visit *visit = visit_of(stage);
    if (!visit || id != visit->earlier_self) {
        return stage->input;
    }
    int count = 0;
    const AzRun *life = az_state_list(&stage->state, &LIFE, AZ_NONE, &count);
    for (int i = 0; i < count; i++) {
        if (visit->age < life[i].end) {
            return life[i].input;
        }
    }
    return (AzInput){0};
}

static void record_input(AzStage *stage)
{
    int count = 0;
    AzRun *life = az_state_list(&stage->state, &LIFE, AZ_NONE, &count);
    if (count == LONGEST_LIFE) {
        return;
    }
    AzRun *last = life ? &life[count - 1] : NULL;
    AzRun run = {.input = stage->input, .end = last ? last->end + 1 : 1};
    if (last && (last->input.press | run.input.press) == 0 &&
        last->input.move.x == run.input.move.x && last->input.move.y == run.input.move.y) {
        last->end++;
    } else {
        life = az_state_resize_list(&stage->state, &LIFE, AZ_NONE, count + 1);
        life[count] = run;
    }
}

// It takes away only the key that there are two of. One that it has picked up by chance stays.
static void remove_earlier_self(AzStage *stage, const Visit *visit)
{
    AzObjectId load = az_stage_object(stage, visit->earlier_self)->load;
    if (load != AZ_NONE && (load == visit->earlier_key || load == visit->later_key)) {
        az_stage_remove(stage, load);
    } else {
        az_hands_drop(stage, visit->earlier_self);
    }
    az_stage_remove(stage, visit->earlier_self);
}

static void age_earlier_self(AzStage *stage, Visit *visit)
{
    int count = 0;
    const AzRun *life = az_state_list(&stage->state, &LIFE, AZ_NONE, &count);
    if (++visit->age == life[count - 1].end) {
        remove_earlier_self(stage, visit);
    } else if (visit->age > life[count - 1].end) {
        *visit = (Visit){.earlier_self = AZ_NONE};
        az_state_resize_list(&stage->state, &LIFE, AZ_NONE, 0);
    }
}

static void begin_tick(AzStage *stage)
{
    if (!(stage->level->link_tags & AZ_LINK_PAST)) {
        return;
    }
    Visit *visit = visit_of(stage);
    if (!visit) {
        record_input(stage);
    } else if (visit->earlier_self != AZ_NONE) {
        age_earlier_self(stage, visit);
    }
}

static AzObjectId append(AzState *state, const AzObject *object)
{
    AzObject *added = AZ_APPEND(state->objects);
    *added = *object;
    added->name = AZ_NONE;
    return state->objects.count - 1;
}

// As a Decal with only the Player's script, it cannot win or move portals.
static AzObjectId add_earlier_self(AzStage *stage)
{
    AzObject earlier = *az_stage_object(stage, stage->level->player);
    earlier.script_count = 0;
    az_object_add_script(&earlier, earlier.type);
    earlier.type = az_type_index(&az_decal_type);
    earlier.body = AZ_BODY_PASS;
    earlier.coupled = AZ_NONE;
    earlier.look.color = EARLIER_SELF_TINT;
    return append(&stage->state, &earlier);
}

static void go_back(AzStage *stage)
{
    AzObject traveller = *az_stage_object(stage, stage->level->player);
    AzObject carried = {.exists = false};
    if (traveller.load != AZ_NONE) {
        carried = *az_stage_object(stage, traveller.load);
    }
    az_stage_start_again(stage);

    AzObjectId earlier_self = add_earlier_self(stage);
    AzObjectId load = carried.exists ? append(&stage->state, &carried) : AZ_NONE;
    *(Visit *)az_state_resize_list(&stage->state, &VISIT, AZ_NONE, 1) = (Visit){
        .earlier_self = earlier_self, .age = -1, .earlier_key = traveller.load, .later_key = load};
    if (load != AZ_NONE) {
        az_cord_start(stage, load);
    }
    AzObject *player = az_stage_object(stage, stage->level->player);
    player->pose = traveller.pose;
    player->moved = traveller.moved;
    az_hands_hold(player, load);
    az_stage_refresh(stage);
    az_stage_play(stage, &GOING_BACK);
}

static void end_tick(AzStage *stage)
{
    AZ_EACH (const AzPassage, passage, stage->physics.passages) {
        if (passage->body == stage->level->player && passage->tags & AZ_LINK_PAST &&
            !az_past_is_reached(stage) && !stage->state.won && !stage->state.lost) {
            go_back(stage);
            return;
        }
    }
}

static bool link_look(const AzStage *stage, const AzLink *link, AzLinkLook *look)
{
    if (!(link->tags & AZ_LINK_PAST) || az_past_is_reached(stage)) {
        return false;
    }
    look->band = (AzNib){0.11, AZ_VIOLET, AZ_LINE_BEAM};
    return true;
}

static void add_legend(AzLegend *legend, const AzLevel *level)
{
    if (level->link_tags & AZ_LINK_PAST) {
        az_legend_add(legend, "past");
    }
}

const AzRule az_past_rule = {
    .begin_tick = begin_tick,
    .end_tick = end_tick,
    .add_legend = add_legend,
    .link_look = link_look,
};
