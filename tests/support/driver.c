#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/registry.h"
#include "objects/tick.h"
#include "world/route.h"

#define NOISE_DEGREES 2
#define LAG_TICKS 4
#define NOISE_TICKS 15

/// How far apart waypoints are, and how near counts as passing one or as stopping on one.
#define SPACING 0.2
#define PASSED 0.17
#define ARRIVED 0.03

/// A step shorter than this was stopped by a wall.
#define STOPPED 1e-4

#define PATIENCE_TICKS 120

/// Twenty seconds, in quarters.
#define WALKING_STEPS 80

typedef struct Waypoint {
    AzPose pose;
    AzInput press;
    int wait;
    AzVec2 lean; ///< A move that a wall stopped, which an earlier self may yet make.
    int lean_ticks;
} Waypoint;

typedef AZ_ARRAY(Waypoint) Waypoints;

typedef struct Driver {
    AzGame *game;
    Random random;
    AzVec2 pending[LAG_TICKS];
    AzVec2 noise, heading;
    AzSpread spread;
} Driver;

AzReplay load_replay(const char *path)
{
    AzReport report = {0};
    AzReplay replay = {0};
    if (!az_replay_load(&replay, path, &report)) {
        az_report_print(&report, stderr);
        fail_msg("cannot load %s", path);
    }
    az_report_release(&report);
    return replay;
}

static bool is_won(const AzGame *game)
{
    return game->stage.state.won;
}

static const AzObject *player_of(const AzGame *game)
{
    return object_of(game, game->level->player);
}

bool wins_by_replay(AzGame *game, const AzReplay *replay)
{
    az_game_restart(game);
    while (az_game_follow(game, replay)) {
    }
    return is_won(game);
}

static bool is_stop(const Waypoint *waypoint)
{
    return waypoint->press.press != 0 || waypoint->wait > 0 || waypoint->lean_ticks > 0;
}

static Waypoints waypoints_of(AzGame *game, const AzReplay *solution)
{
    Waypoints waypoints = {0};
    az_game_restart(game);
    AZ_PUSH(waypoints, (Waypoint){player_of(game)->pose});
    double gone = 0;
    for (int tick = 0; tick < az_replay_length(solution) && !is_won(game); tick++) {
        AzInput input = az_replay_at(solution, tick);
        bool still = az_length2(input.move) == 0;
        if (input.press != 0 || (still && gone > 0) || gone >= SPACING) {
            AZ_PUSH(waypoints,
                    (Waypoint){player_of(game)->pose, {.aim = input.aim, .press = input.press}});
            gone = 0;
        }
        waypoints.items[waypoints.count - 1].wait += still;
        az_game_tick(game, input);
        double moved = az_length2(player_of(game)->moved);
        gone += moved;
        if (!still && moved < STOPPED) {
            if (gone > STOPPED) {
                AZ_PUSH(waypoints, (Waypoint){player_of(game)->pose});
                gone = 0;
            }
            waypoints.items[waypoints.count - 1].lean = input.move;
            waypoints.items[waypoints.count - 1].lean_ticks++;
        }
    }
    AZ_PUSH(waypoints, (Waypoint){player_of(game)->pose});
    return waypoints;
}

// The walk to a place nearby. If that is out of sight, it keeps its heading.
static AzVec2 way_to(Driver *driver, const AzPose *target)
{
    const AzWorld *world = &driver->game->level->world;
    az_spread(&driver->spread, world, &player_of(driver->game)->pose, 1, 0);
    AzVec2 best = driver->heading;
    AZ_EACH (const AzSector, sector, driver->spread.sectors) {
        if (sector->patch == target->patch &&
            az_sector_admits(sector, world, target->frame.p, 1e-3)) {
            AzVec2 way = az_frame_offset_to(world->patches.items[target->patch].k, sector->frame,
                                            target->frame.p);
            way = az_scale2(way, 1 / sector->size);
            best = az_length2(way) < az_length2(best) ? way : best;
        }
    }
    driver->heading = az_unit2(best);
    return best;
}

static void steer(Driver *driver, AzVec2 move, AzInput press)
{
    int tick = driver->game->stage.state.tick;
    if (tick % NOISE_TICKS == 0) {
        driver->noise = az_bearing(random_between(&driver->random, -NOISE_DEGREES, NOISE_DEGREES));
    }
    AzVec2 *slot = &driver->pending[tick % LAG_TICKS];
    az_game_tick(driver->game, (AzInput){*slot, az_rotate2(press.aim, driver->noise), press.press});
    *slot = az_rotate2(move, driver->noise);
}

static void go_to(Driver *driver, const Waypoint *waypoint)
{
    for (int i = 0; i < PATIENCE_TICKS && !is_won(driver->game); i++) {
        AzVec2 way = way_to(driver, &waypoint->pose);
        if (az_length2(way) < (is_stop(waypoint) ? ARRIVED : PASSED)) {
            break;
        }
        steer(driver,
              az_scale2(az_unit2(way), is_stop(waypoint) ? az_min(1, 5 * az_length2(way)) : 1),
              (AzInput){0});
    }
    for (int i = 0; i < waypoint->wait + LAG_TICKS && is_stop(waypoint) && !is_won(driver->game);
         i++) {
        steer(driver, (AzVec2){0, 0}, i == LAG_TICKS - 1 ? waypoint->press : (AzInput){0});
    }
    for (int i = 0; i < waypoint->lean_ticks && !is_won(driver->game); i++) {
        steer(driver, waypoint->lean, (AzInput){0});
    }
}

static bool wins_by_following(AzGame *game, Waypoints waypoints, uint64_t seed)
{
    Driver driver = {game, {seed}, .noise = {1, 0}, .heading = {1, 0}};
    az_game_restart(game);
    AZ_EACH (const Waypoint, waypoint, waypoints) {
        go_to(&driver, waypoint);
    }
    // The last waypoint only just touches the goal.
    for (int i = 0; i < PATIENCE_TICKS && !is_won(game); i++) {
        steer(&driver, az_scale2(driver.heading, i < 20), (AzInput){0});
    }
    az_spread_release(&driver.spread);
    return is_won(game);
}

bool wins_by_steering(AzGame *game, const AzReplay *solution, int tries)
{
    Waypoints waypoints = waypoints_of(game, solution);
    bool wins = true;
    for (int seed = 1; seed <= tries && wins; seed++) {
        wins = wins_by_following(game, waypoints, (uint64_t)seed);
    }
    AZ_RELEASE(waypoints);
    return wins;
}

bool wins_by_heading_for_the_goal(AzGame *game)
{
    az_game_restart(game);
    const AzObjectSet *goals = az_stage_objects_of(&game->stage, &az_goal_type);
    for (int i = 0; i < 80 && goals->count > 0 && !is_won(game); i++) {
        const AzPose *pose = &object_of(game, goals->items[0])->pose;
        AzRoute route = az_route(&game->level->world, &player_of(game)->pose,
                                 (AzSite){pose->patch, pose->frame.p}, 8);
        hold(game, az_unit2(route.offset), AZ_TICKS_PER_SECOND / 4);
    }
    return is_won(game);
}

bool wins_by_walking(AzGame *game, double degrees)
{
    az_game_restart(game);
    // A position that has come before leads only to those that followed it then.
    uint64_t seen[WALKING_STEPS];
    for (int step = 0; step < WALKING_STEPS && !is_won(game); step++) {
        seen[step] = az_state_position_key(&game->stage.state);
        for (int earlier = 0; earlier < step; earlier++) {
            if (seen[earlier] == seen[step]) {
                return false;
            }
        }
        hold(game, az_bearing(degrees), AZ_TICKS_PER_SECOND / 4);
    }
    return is_won(game);
}
