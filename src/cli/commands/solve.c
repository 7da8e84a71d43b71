// `azimuth solve`: a way to win a map, or a proof that there is none.
#include "solve/solve.h"
#include "base/system.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "cli/output.h"
#include "game/replay_file.h"
#include "solve/exclusions.h"

#include <signal.h>

#define MOST_THREADS 256
#define SECONDS_BETWEEN_REPORTS 0.25

/// All that a signal handler may touch.
static volatile sig_atomic_t
    interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static bool parse_seconds(const char *name, AzFlagValue *value, AzError *error)
{
    return az_parse_number(name, value, error) &&
           (value->number > 0 || az_fail(error, "%s must be above 0", name));
}

static bool parse_threads(const char *name, AzFlagValue *value, AzError *error)
{
    return az_parse_count(name, value, MOST_THREADS, error);
}

static const AzFlag OUTPUT = {.name = "-o", .value_name = "REPLAY"};
static const AzFlag SECONDS = {
    .name = "--seconds", .value_name = "N", .parse = parse_seconds, .initial = {.number = 10}};
static const AzFlag FROM = {.name = "--from", .value_name = "REPLAY"};
static const AzFlag WITHOUT = {.name = "--without", .value_name = "NAME", .repeats = true};
static const AzFlag THREADS = {.name = "--threads", .value_name = "N", .parse = parse_threads};

typedef struct Timer {
    double began, seconds;
    bool shows_progress;
    double last_report;
} Timer;

static void interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

static bool keep_going(void *context, AzSolveProgress progress)
{
    Timer *timer = context;
    double spent = az_system_seconds() - timer->began;
    if (timer->shows_progress && spent > timer->last_report + SECONDS_BETWEEN_REPORTS) {
        timer->last_report = spent;
        fprintf(stderr, "\r%s: %.0f of %g s, %lld states\033[K",
                progress.found ? "shortening" : "searching", spent, timer->seconds,
                (long long)progress.states);
    }
    return !interrupted && spent < timer->seconds;
}

static AzSolution solve_in_time(AzSolveDesc desc, const AzArguments *arguments)
{
    Timer timer = {.began = az_system_seconds(),
                   .seconds = az_flag_value(arguments, &SECONDS).number,
                   .shows_progress = az_system_is_terminal(stderr)};
    AzFlagValue threads = az_flag_value(arguments, &THREADS);
    desc.limits =
        (AzSolveLimits){.keep_going = keep_going,
                        .context = &timer,
                        .threads = threads.given ? (int)threads.number : az_system_core_count()};
    interrupted = 0;
    az_system_catch_interrupt(interrupt);
    AzSolution solution = az_solve(&desc);
    if (timer.last_report > 0) {
        fputs("\r\033[K", stderr);
    }
    return solution;
}

static bool read_exclusions(AzExclusions *without, const AzLevel *level,
                            const AzArguments *arguments, AzError *error)
{
    AZ_EACH (const AzRepeatedFlag, given, arguments->repeated) {
        if (given->flag == &WITHOUT && !az_exclude(without, level, given->text, error)) {
            return false;
        }
    }
    return true;
}

// The game has been played from the level's start, so this checks the whole replay as it is
// written.
static bool play_on(AzGame *game, const AzReplay *replay)
{
    for (int tick = 0; tick < az_replay_length(replay); tick++) {
        az_game_tick(game, az_replay_at(replay, tick));
    }
    return game->stage.state.won;
}

static bool save(const AzGame *game, const char *path, AzError *error)
{
    if (game->stage.state.tick > AZ_MAX_REPLAY_TICKS) {
        return az_fail(error, "the solution is too long for a replay");
    }
    AzReplay whole = az_game_recording(game);
    bool saved = az_replay_save(&whole, path, error);
    AZ_RELEASE(whole);
    return saved;
}

static int print(const AzSolution *solution, int ticks)
{
    static const char *const results[] = {[AZ_VERDICT_UNKNOWN] = "unknown",
                                          [AZ_VERDICT_SOLVED] = "solved",
                                          [AZ_VERDICT_UNSOLVABLE] = "unsolvable"};
    AzJsonWriter json = az_output_begin();
    az_write_string(&json, "result", results[solution->verdict]);
    az_write_bool(&json, "exact", solution->exact);
    az_write_number(&json, "pushes", solution->pushes);
    az_write_number(&json, "presses", solution->presses);
    az_write_number(&json, "ticks", ticks);
    az_write_number(&json, "states", (double)solution->states);
    return az_output_finish(&json);
}

static int solve(AzGame *game, AzExclusions without, const AzArguments *arguments)
{
    AzSolution solution = solve_in_time(
        (AzSolveDesc){.level = game->stage.loaded, .from = &game->stage.state, .without = without},
        arguments);
    bool won = solution.verdict == AZ_VERDICT_SOLVED && play_on(game, &solution.replay);
    AZ_RELEASE(solution.replay);
    if (!won && solution.verdict == AZ_VERDICT_SOLVED) {
        solution = (AzSolution){.states = solution.states};
    }
    const char *path = az_flag_value(arguments, &OUTPUT).text;
    AzError error;
    bool saved = !won || !path || save(game, path, &error);
    int status = print(&solution, won ? game->stage.state.tick : 0);
    return saved ? status : az_complain(&error);
}

static int run(const AzArguments *arguments, const AzData *data)
{
    const char *map = arguments->operands.items[0];
    const char *output = az_flag_value(arguments, &OUTPUT).text;
    AzError error;
    if (output && !az_destination_takes_replay(output, map, &error)) {
        return az_complain(&error);
    }
    AzGame *game = az_play_out_or_complain(map, az_flag_value(arguments, &FROM).text, data);
    if (!game) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzExclusions without = {0};
    int status = read_exclusions(&without, game->stage.loaded, arguments, &error)
                     ? solve(game, without, arguments)
                     : az_complain(&error);
    az_exclusions_release(&without);
    az_game_destroy(game);
    return status;
}

const AzCommand az_solve_command = {
    .name = "solve",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&OUTPUT, &SECONDS, &FROM, &WITHOUT, &THREADS},
    .help = "find a way to win, or prove that there is none",
    .run = run,
};
