#include "solve/search/explorer.h"

#include "objects/draw.h"
#include "objects/types/board_steering.h"
#include "world/route.h"

/// A state is left in this many directions, evenly spaced, and in others each time.
#define DIRECTIONS 4

/// A step takes this many ticks for each unit of its grid's grain, give or take a third.
#define TICKS_FOR_GRAIN 40

/// A walk goes straight on while it finds new cells, for up to this many steps.
#define MOST_STEPS 40

/// A step that gets less far than this in a tick is walking into something.
#define STUCK_DISTANCE 1e-3

/// A press is followed by ticks in which all that it sets off can settle.
#define PRESS_TICKS 3

/// How far away things are looked for, and the step with which they are walked to.
#define APPROACH_RANGE 4
#define FINISH_RANGE 8
#define APPROACH_TICKS 15

/// Waits: for no reason that is known, at the slow pace, and for a condition.
#define LONGEST_PAUSE (3 * AZ_TICKS_PER_SECOND)
#define LINGER_TICKS (4 * AZ_TICKS_PER_SECOND)
#define LONGEST_DWELL (600 * AZ_TICKS_PER_SECOND)

/// The chance of trying each of these from a state that is picked.
#define APPROACH_CHANCE 0.25
#define PAUSE_CHANCE 0.03
#define SLOW_PAUSE_CHANCE 0.3
#define FINISH_CHANCE 0.25
#define DWELL_CHANCE 0.3

#define TICKS_BETWEEN_ASKING 16

static const AzClaim NO_CLAIM = {.queue = AZ_NONE};
static const AzSearchMove USE = {.input = {.press = AZ_PRESS_USE}, .ticks = PRESS_TICKS};

// From 0 up to 1.
static double random_share(AzExplorer *explorer)
{
    az_hash_bits(&explorer->random, 0);
    return ldexp((double)(explorer->random.value >> 11), -53);
}

static bool is_done(const AzExplorer *explorer)
{
    return explorer->stopped || explorer->winner;
}

static AzStage *stage_of(AzExplorer *explorer)
{
    return &explorer->trial.stage;
}

static const AzObject *walker_of(AzExplorer *explorer)
{
    return az_stage_object(stage_of(explorer), az_walker(stage_of(explorer)));
}

// Makes nodes of the moves that have none yet. Only the last has the state.
static void keep(AzExplorer *explorer, AzClaim claim)
{
    az_pack_words(&explorer->words, &stage_of(explorer)->state);
    az_delta_make(&explorer->delta, explorer->packed, &explorer->words);
    for (int i = 0; i < explorer->since.count; i++) {
        AzNodeOrigin origin = {
            .parent = explorer->at, .move = explorer->since.items[i], .pace = explorer->pace};
        bool last = i == explorer->since.count - 1;
        explorer->at =
            az_archive_add(explorer->archive, last ? claim : NO_CLAIM, origin, &explorer->delta);
    }
    explorer->since.count = 0;
}

// Plays a move. It is cut short where anything goes on or off, since that may not last, unless it
// is a press. Returns whether the search can go on from there.
static bool play(AzExplorer *explorer, AzSearchMove move)
{
    AzTrial *trial = &explorer->trial;
    uint64_t before = az_switched_key(&trial->stage);
    int tick = 0;
    while (tick < move.ticks && !az_trial_is_over(trial) && !is_done(explorer) &&
           (tick == 0 || move.input.press != 0 || az_switched_key(&trial->stage) == before)) {
        az_trial_tick(trial, move.input, tick++);
        if (trial->ticks % TICKS_BETWEEN_ASKING == 0) {
            explorer->stopped = !explorer->may_go_on(explorer->context, explorer->states);
            explorer->states = 0;
        }
    }
    az_search_moves_append(&explorer->since, (AzSearchMove){.input = move.input, .ticks = tick});
    if (az_trial_is_won(trial) && !explorer->winner) {
        keep(explorer, NO_CLAIM);
        explorer->winner = explorer->at;
    }
    return !az_trial_is_over(trial) && !is_done(explorer);
}

// At the slow pace, waits if something has come on for the first time. Returns as `play` does.
static bool linger(AzExplorer *explorer)
{
    uint64_t on = az_on_bits(stage_of(explorer));
    if (!explorer->pace.slow || (on & ~explorer->pace.ever_on) == 0) {
        return true;
    }
    explorer->pace.ever_on |= on;
    int end = stage_of(explorer)->state.tick + LINGER_TICKS;
    while (stage_of(explorer)->state.tick < end) {
        if (!play(explorer, (AzSearchMove){.ticks = end - stage_of(explorer)->state.tick})) {
            return false;
        }
    }
    return true;
}

// Gives the trial's state to the archive, which keeps it if it is new. Returns the coarsest grid in
// which it is, or AZ_GRIDS.
static int submit(AzExplorer *explorer)
{
    if (!linger(explorer)) {
        return AZ_GRIDS;
    }
    explorer->states++;
    az_find_features(&explorer->features, stage_of(explorer), explorer->first, explorer->pace);
    if (az_has_blocks(stage_of(explorer))) {
        az_pushes_find(&explorer->pushes, stage_of(explorer), explorer->trial.without);
        az_pushes_add_features(&explorer->pushes, stage_of(explorer), &explorer->features);
    }
    AzClaim claim = az_archive_claim(explorer->archive, &explorer->features);
    if (claim.queue != AZ_NONE) {
        keep(explorer, claim);
    }
    return claim.grid;
}

static void try_move(AzExplorer *explorer, AzSearchMove move)
{
    if (play(explorer, move)) {
        submit(explorer);
    }
}

static void return_to(AzExplorer *explorer, const AzNode *node)
{
    AzState state = az_state_unpack((char *)explorer->picked.items);
    az_trial_restore(&explorer->trial, &state);
    explorer->at = node;
    explorer->pace = node->origin.pace;
    explorer->since.count = 0;
}

static void walk(AzExplorer *explorer, AzVec2 direction, int grid)
{
    double ticks = TICKS_FOR_GRAIN * az_grid_grain(grid) * (2 + 2 * random_share(explorer)) / 3;
    AzSearchMove step = {.input = az_walk_input(direction), .ticks = (int)ceil(ticks)};
    for (int i = 0; i < MOST_STEPS && play(explorer, step); i++) {
        if (submit(explorer) > az_max(grid, AZ_GRID_PLAYER) ||
            az_length2(walker_of(explorer)->moved) < STUCK_DISTANCE) {
            break;
        }
    }
}

// One of the objects that a straight walk would reach, at random. `other` is AZ_NONE if there is
// none.
static AzContact choose_target(AzExplorer *explorer)
{
    AzContact target = {.other = AZ_NONE};
    AzStage *stage = stage_of(explorer);
    const AzObject *walker = walker_of(explorer);
    const AzContacts *contacts = az_stage_survey(stage, (AzProbe){.pose = walker->pose,
                                                                  .radius = az_body_radius(walker),
                                                                  .range = APPROACH_RANGE,
                                                                  .self = az_walker(stage)});
    int seen = 0;
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other != AZ_NONE && contact->other != walker->load &&
            random_share(explorer) * ++seen < 1) {
            target = *contact;
        }
    }
    return target;
}

// Goes that far, or until something is in the way. Returns as `play` does.
static bool walk_straight(AzExplorer *explorer, AzVec2 direction, double distance)
{
    AzSearchMove step = {.input = az_walk_input(direction), .ticks = APPROACH_TICKS};
    while (distance > 0) {
        int began = stage_of(explorer)->state.tick;
        if (!play(explorer, step)) {
            return false;
        }
        int ticks = stage_of(explorer)->state.tick - began;
        double speed = az_dot2(walker_of(explorer)->moved, direction);
        double free_speed = az_length2(walker_of(explorer)->velocity) * AZ_TICK_SECONDS;
        submit(explorer);
        if (speed < az_max(STUCK_DISTANCE, free_speed / 2)) {
            break;
        }
        distance -= speed * ticks;
    }
    return true;
}

// Walks to something that is near, and uses it.
static void approach(AzExplorer *explorer)
{
    AzContact target = choose_target(explorer);
    if (target.other != AZ_NONE && walk_straight(explorer, target.normal, target.gap)) {
        try_move(explorer, USE);
    }
}

// Stands still for as long as conditions are counting. Returns whether any were.
static bool dwell(AzExplorer *explorer)
{
    int ticks = (int)az_min(az_dwell_left(stage_of(explorer)), LONGEST_DWELL);
    if (ticks > 0) {
        try_move(explorer, (AzSearchMove){.ticks = ticks + 1});
    }
    return ticks > 0;
}

// Goes to something that waits for a condition. A thing that was put down may make its difference
// only there.
static void try_to_finish(AzExplorer *explorer)
{
    AzStage *stage = stage_of(explorer);
    const AzObject *target = NULL;
    int seen = 0;
    AZ_EACH (const AzObjectId, id, stage->scripted) {
        const AzObject *object = az_stage_object(stage, *id);
        if (az_has_condition(object) && random_share(explorer) * ++seen < 1) {
            target = object;
        }
    }
    if (!target) {
        return;
    }
    AzRoute route = az_route(&stage->level->world, &walker_of(explorer)->pose,
                             (AzSite){target->pose.patch, target->pose.frame.p}, FINISH_RANGE);
    if (route.found && walk_straight(explorer, az_unit2(route.offset), az_length2(route.offset))) {
        dwell(explorer);
    }
}

static void use(AzExplorer *explorer)
{
    if (play(explorer, USE) && az_grid_level(submit(explorer)) <= 1 &&
        random_share(explorer) < FINISH_CHANCE) {
        try_to_finish(explorer);
    }
}

static void stand_still(AzExplorer *explorer)
{
    if (random_share(explorer) < DWELL_CHANCE && dwell(explorer)) {
        return;
    }
    if (random_share(explorer) < (explorer->pace.slow ? SLOW_PAUSE_CHANCE : PAUSE_CHANCE)) {
        try_move(explorer,
                 (AzSearchMove){.ticks = 1 + (int)(LONGEST_PAUSE * random_share(explorer))});
    }
}

// Twice, since one shot may be nothing without another.
static void fire(AzExplorer *explorer)
{
    for (int i = 0; i < 2; i++) {
        AzVec2 aim = az_walk_input(az_bearing(360 * random_share(explorer))).move;
        try_move(explorer, (AzSearchMove){.input = {.aim = aim, .press = AZ_PRESS_FIRE},
                                          .ticks = PRESS_TICKS});
    }
}

// The first ticks are passed over, since things may settle in them.
static bool changes_by_itself(AzExplorer *explorer)
{
    const AzState *state = &stage_of(explorer)->state;
    if (!play(explorer, (AzSearchMove){.ticks = PRESS_TICKS})) {
        return false;
    }
    uint64_t before = az_state_position_key(state);
    return play(explorer, (AzSearchMove){.ticks = 1}) && az_state_position_key(state) != before;
}

static void walk_and_push(AzExplorer *explorer, AzTileStep push)
{
    az_pushes_route(&explorer->picked_pushes, push, &explorer->route);
    AZ_EACH (const int, side, explorer->route) {
        AzBoardMove move = {.side = *side};
        AzInput input;
        while (az_board_steer(stage_of(explorer), &move, &input)) {
            if (!play(explorer, (AzSearchMove){.input = input, .ticks = 1})) {
                return;
            }
        }
    }
    submit(explorer);
}

static void try_every_push(AzExplorer *explorer, const AzNode *node)
{
    return_to(explorer, node);
    az_pushes_find(&explorer->picked_pushes, stage_of(explorer), explorer->trial.without);
    AZ_EACH (const AzTileStep, push, explorer->picked_pushes.possible) {
        return_to(explorer, node);
        walk_and_push(explorer, *push);
    }
}

void az_explorer_begin(AzExplorer *explorer)
{
    az_trial_restore(&explorer->trial, explorer->first);
    explorer->at = NULL;
    explorer->since.count = 0;
    explorer->pace = (AzPace){0};
    AZ_PUSH(explorer->since, (AzSearchMove){0});
    submit(explorer);
    if (changes_by_itself(explorer)) {
        explorer->pace = (AzPace){.slow = true, .ever_on = az_on_bits(stage_of(explorer))};
        try_move(explorer, (AzSearchMove){.ticks = LINGER_TICKS});
    }
}

bool az_explore(AzExplorer *explorer)
{
    AzVec2 shares = {.x = random_share(explorer)};
    shares.y = random_share(explorer);
    AzPick pick = az_archive_pick(explorer->archive, shares);
    az_delta_apply(&explorer->picked, explorer->packed, pick.node->delta);

    if (az_grid_kind(pick.grid) == AZ_GRID_PUSHES && pick.visits == 0) {
        try_every_push(explorer, pick.node);
    }
    return_to(explorer, pick.node);
    stand_still(explorer);
    if (pick.visits == 0 && pick.node->origin.move.input.press != AZ_PRESS_USE) {
        return_to(explorer, pick.node);
        use(explorer);
    }
    if (az_stage_can_fire(stage_of(explorer))) {
        return_to(explorer, pick.node);
        fire(explorer);
    }
    if (random_share(explorer) < APPROACH_CHANCE) {
        return_to(explorer, pick.node);
        approach(explorer);
    }
    double first = 360 * random_share(explorer);
    for (int i = 0; i < DIRECTIONS; i++) {
        return_to(explorer, pick.node);
        walk(explorer, az_bearing(first + 360.0 * i / DIRECTIONS), pick.grid);
    }
    return !is_done(explorer);
}

void az_explorer_release(AzExplorer *explorer)
{
    az_trial_release(&explorer->trial);
    AZ_RELEASE(explorer->since);
    AZ_RELEASE(explorer->features.cells);
    az_pushes_release(&explorer->picked_pushes);
    az_pushes_release(&explorer->pushes);
    AZ_RELEASE(explorer->route);
    AZ_RELEASE(explorer->picked);
    AZ_RELEASE(explorer->words);
    AZ_RELEASE(explorer->delta);
}
