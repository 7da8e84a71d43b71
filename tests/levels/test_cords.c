// Sly random play with cords, on the shipped maps and in random worlds. The checks use only walks
// and plane geometry, and none of the code that lays a cord.
#include "support/driver.h"

#include "objects/tick.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"
#include "objects/types/sieve.h"

#define STEP (2 * AZ_TICK_SECONDS)

/// Sliding along a curved wall adds a little to a step.
#define LONGEST_STEP (1.02 * STEP)

/// A spool or a socket that is this near to a wall certainly stands against it.
#define AGAINST 0.28

/// Lines that reach less than this past each other only touch.
#define TOUCH 1e-5

typedef struct Stretch {
    AzTrack track;
    AzObjectId key;
    int leg;
    bool to_wall;
} Stretch;

typedef AZ_ARRAY(Stretch) Stretches;

typedef struct Play {
    AzGame *game;
    AzStage *stage;
    const char *name;
    int seed;
    Random random;
    Stretches stretches;
    AzTrail trail;
    bool by_keyboard; ///< It backs up in only eight directions.
    int takes, backings;
} Play;

#define EXPECT(play, holds, what)                                                                  \
    if (!(holds)) {                                                                                \
        fail_msg("%s, seed %d, tick %d: %s", (play)->name, (play)->seed,                           \
                 (play)->stage->state.tick, what);                                                 \
    }

static AzObject *player_of(const Play *play)
{
    return object_of(play->game, play->game->level->player);
}

static const AzObjectSet *keys_of(const Play *play)
{
    return az_stage_objects_of(play->stage, &az_key_type);
}

static void add_walk(Play *play, AzPose pose, AzVec2 offset, Stretch stretch)
{
    play->trail.count = 0;
    az_walk(&play->game->level->world, &pose,
            (AzWalkDesc){az_unit2(offset), az_length2(offset), .trail = &play->trail});
    AZ_EACH (const AzTrack, track, play->trail) {
        stretch.track = *track;
        AZ_PUSH(play->stretches, stretch);
    }
}

// Adds the shortest of many rays to a wall, if that is near.
static void add_way_to_wall(Play *play, const AzPose *from, AzObjectId key, int leg)
{
    AzVec2 shortest = {AGAINST, 0};
    for (int degrees = 0; degrees < 360; degrees += 5) {
        AzPose pose = *from;
        AzWalkDesc ray = {az_bearing(degrees), AGAINST, AZ_BLOCKS_BODIES | AZ_BLOCKS_KEYS};
        AzWalk walk = az_walk(&play->game->level->world, &pose, ray);
        if (walk.length < az_length2(shortest)) {
            shortest = az_scale2(ray.direction, walk.length);
        }
    }
    if (az_length2(shortest) < AGAINST) {
        add_walk(play, *from, shortest, (Stretch){.key = key, .leg = leg, .to_wall = true});
    }
}

static bool separates(const AzTrack *line, const AzTrack *ends)
{
    AzVec3 normal = az_cross(line->from, line->to);
    double margin = TOUCH * sqrt(az_dot(normal, normal));
    double from = az_dot(normal, ends->from);
    double to = az_dot(normal, ends->to);
    return az_min(from, to) < -margin && az_max(from, to) > margin;
}

static void expect_no_crossing(Play *play)
{
    play->stretches.count = 0;
    AZ_EACH (const AzObjectId, key, *keys_of(play)) {
        AzCord cord = az_cord_of(play->stage, *key);
        add_way_to_wall(play, &cord.items[AZ_SPOOL].pose, *key, AZ_SPOOL - 1);
        for (int i = AZ_SPOOL; i < cord.count - 1; i++) {
            add_walk(play, cord.items[i].pose, cord.items[i].leg, (Stretch){.key = *key, .leg = i});
        }
        if (cord.items[cord.count - 1].placer_radius > 0) {
            add_way_to_wall(play, &object_of(play->game, *key)->pose, *key, cord.count - 1);
        }
    }
    AZ_EACH (const Stretch, a, play->stretches) {
        for (const Stretch *b = play->stretches.items; b < a; b++) {
            bool joined = (a->key == b->key && a->leg - b->leg <= 1) || (a->to_wall && b->to_wall);
            bool cross = !joined && a->track.patch == b->track.patch &&
                         separates(&a->track, &b->track) && separates(&b->track, &a->track);
            EXPECT(play, !cross, "two cords cross, or one is behind a spool or a socket");
        }
    }
}

static double unreeled(const Play *play, AzObjectId key)
{
    AzCord cord = az_cord_of(play->stage, key);
    return az_cord_length(cord, cord.count - 1);
}

static void checked_tick(Play *play, AzInput input)
{
    az_stage_tick(play->stage, input);
    EXPECT(play, az_length2(player_of(play)->moved) <= LONGEST_STEP, "faster than walking");
    AzObjectId key = player_of(play)->load;
    EXPECT(play,
           key == AZ_NONE || unreeled(play, key) < az_key(object_of(play->game, key))->cord + 0.5,
           "the key has outrun its cord");
}

// The way from the key to the knot that is `back` along its cord, or to the first beyond that.
static AzVec2 way_along(AzCord cord, double back)
{
    AzVec2 way = {0, 0};
    for (int i = cord.count - 2; i >= AZ_SPOOL && back > 0; i--) {
        way = az_subtract2(way, cord.items[i].leg);
        back -= az_length2(cord.items[i].leg);
    }
    return way;
}

// Heads for the knot that is `back` along the cord.
static AzVec2 steer_back(const Play *play, AzObjectId key, double back)
{
    AzGrip grip = object_of(play->game, key)->grip;
    AzVec2 way = way_along(az_cord_of(play->stage, key), back);
    way = az_rotate2(grip.turn.flipped ? az_conjugate2(way) : way, grip.turn.direction);
    if (play->by_keyboard) {
        return az_bearing(45 * round(az_degrees(way) / 45));
    }
    return az_scale2(az_unit2(way), az_min(1, az_length2(way) * grip.size / STEP));
}

// It is tried aside, and play then goes on from where it was.
static void expect_to_back_up(Play *play)
{
    AzObjectId key = player_of(play)->load;
    if (key == AZ_NONE) {
        return;
    }
    AzState before = {0};
    az_state_copy(&before, &play->stage->state);
    double size = object_of(play->game, key)->grip.size;
    double home = 0.6;
    int patience = 240 + (int)(2 * unreeled(play, key) * size / STEP);
    // A knot may be a little too near a wall to get to. So after a hitch it looks farther back.
    Random random = {0};
    double farther = 0;
    for (int hitch = 0; unreeled(play, key) > home; hitch--) {
        EXPECT(play, patience-- > 0, "backing up does not reel the cord in");
        AzVec2 move = steer_back(play, key, hitch > 0 ? farther : TOUCH);
        checked_tick(play, (AzInput){.move = move});
        if (hitch <= 0 && az_length2(player_of(play)->moved) < az_length2(move) * STEP / 4) {
            hitch = random_index(&random, 30);
            farther = random_between(&random, 0, 0.5);
        }
    }
    expect_no_crossing(play);
    az_stage_restore(play->stage, &before);
    az_state_release(&before);
    play->backings++;
}

// Stands the empty-handed player somewhere in reach of a key, on whatever side of any cord.
static void go_to_a_key(Play *play)
{
    const AzObjectSet *keys = keys_of(play);
    AzPose old = player_of(play)->pose;
    AzPose pose =
        object_of(play->game, keys->items[random_index(&play->random, keys->count)])->pose;
    AzVec2 offset = random_direction(&play->random);
    az_walk_by(&play->game->level->world, &pose,
               az_scale2(offset, random_between(&play->random, 0, 0.55)), AZ_BLOCKS_BODIES);
    az_stage_place(play->stage, play->game->level->player, pose);
    if (overlap_of(play->game, play->game->level->player) > 0) {
        az_stage_place(play->stage, play->game->level->player, old);
    }
}

// Some play drops and takes keys all the time, some turns all the time, and some goes far.
static void play_slyly(Play *play, int ticks)
{
    int use_every = play->seed % 3 == 0 ? 15 : 150;
    AzVec2 curl = az_bearing(play->seed % 4 == 1 ? random_between(&play->random, -5, 5) : 0);
    AzInput input = {.move = random_direction(&play->random)};
    for (int tick = 1; tick <= ticks; tick++) {
        bool empty_handed = player_of(play)->load == AZ_NONE;
        bool use = empty_handed || random_index(&play->random, use_every) == 0;
        if (empty_handed) {
            go_to_a_key(play);
        }
        input = wander(&play->random, (AzInput){.move = az_rotate2(input.move, curl)});
        checked_tick(play, (AzInput){.move = input.move, .press = use ? AZ_PRESS_USE : 0});
        play->takes += empty_handed && player_of(play)->load != AZ_NONE ? 1 : 0;
        if (tick % 100 == 0) {
            expect_no_crossing(play);
        }
        if (tick % 1000 == 0) {
            expect_to_back_up(play);
        }
    }
}

/// How much was tried, so that a test cannot pass by never holding a key.
typedef struct Tally {
    int takes, backings;
} Tally;

static void try_level(AzLevel *level, const char *name, int seed, bool shipped, Tally *tally)
{
    AzGame *game = az_game_create(level);
    Play play = {
        game, &game->stage, name, seed, .random = {(uint64_t)seed}, .by_keyboard = shipped};
    hold(game, (AzVec2){0, 0}, 2); // A random start may overlap a wall.
    play_slyly(&play, shipped ? 3000 : 2000);
    expect_valid(game);
    tally->takes += play.takes;
    tally->backings += play.backings;
    AZ_RELEASE(play.stretches);
    AZ_RELEASE(play.trail);
    az_game_destroy(game);
}

TEST(on_the_shipped_maps_cords_never_cross_or_yank_and_backing_up_reels_them_in)
{
    const char *const maps[] = {"levels/bisector",      "levels/eight-corners",
                                "levels/free-detour",   "levels/reverse-order",
                                "levels/three-threads", "levels/two-handles",
                                "examples/26-cords"};
    Tally tally = {0};
    int plays = cases(AZ_COUNT(maps));
    for (int seed = 0; seed < plays; seed++) {
        const char *name = maps[seed % AZ_COUNT(maps)];
        char *path = az_text_format(SOURCE_FOLDER "/maps/%s.json", name);
        try_level(load_map(path), name, seed, true, &tally);
        free(path);
    }
    EXPECT_AT_MOST(10 * plays, tally.takes);
    EXPECT_AT_MOST(plays, tally.backings);
}

static AzObject *add_somewhere(AzLevel *level, Random *random, const AzObjectType *type)
{
    AzObject object = az_object_make(type);
    object.pose = level->objects.items[0].pose;
    AzVec2 way = az_scale2(random_direction(random), random_between(random, 0.3, 2));
    if (az_walk_by(&level->world, &object.pose, way, AZ_BLOCKS_BODIES).stopped) {
        az_walk_by(&level->world, &object.pose, az_scale2(way, -0.1), AZ_BLOCKS_BODIES);
    }
    AZ_PUSH(level->objects, object);
    return &level->objects.items[level->objects.count - 1];
}

TEST(and_so_it_is_in_random_worlds)
{
    Tally tally = {0};
    int plays = cases(16);
    for (int seed = 0; seed < plays; seed++) {
        AzLevel *level = any_random_map(seed);
        Random random = {~(uint64_t)seed};
        for (int i = 0; i < 3; i++) {
            set_param(add_somewhere(level, &random, &az_key_type), "cord", 3 + 6 * i);
            add_somewhere(level, &random, &az_socket_type);
        }
        try_level(level, "a random world", seed, false, &tally);
    }
    EXPECT_AT_MOST(5 * plays, tally.takes);
    EXPECT_AT_MOST(plays, tally.backings);
}
