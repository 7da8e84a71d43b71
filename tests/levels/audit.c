// Lets the solver try to get round levels of the campaign. `scripts/audit` runs it.
//
//     audit FOLDER LEVEL
//
// It runs the searches that audited.txt lacks, and prints a line for each that the level passes. If
// one finds a way that should not exist, it says so, leaves the replay in FOLDER, and exits with 1.
#include "support/audit_record.h"
#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/tick.h"
#include "solve/exclusions.h"
#include "solve/solve.h"

#include <stdio.h>
#include <time.h>

/// For each search. It is processor time, which a busy machine does not shorten.
#define SECONDS 60
#define CALLS_BETWEEN_READINGS 64

/// A way that walks less than this share as far as the stored one is a shortcut.
#define SHORTCUT_SHARE 0.5

typedef struct Audit {
    const char *folder, *name;
    const AzLevel *level;
} Audit;

typedef struct Timer {
    clock_t began;
    int calls;
} Timer;

static bool keep_going(void *context, AzSolveProgress progress)
{
    Timer *timer = context;
    (void)progress;
    return timer->calls++ % CALLS_BETWEEN_READINGS != 0 ||
           clock() - timer->began < SECONDS * CLOCKS_PER_SEC;
}

static AzSolution search(const AzLevel *level, AzExclusions without)
{
    Timer timer = {.began = clock()};
    return az_solve(&(AzSolveDesc){.level = level,
                                   .without = without,
                                   .limits = {.keep_going = keep_going, .context = &timer}});
}

static void report(const Audit *audit, const char *fault, const AzReplay *replay)
{
    char *path = az_text_format("%s/%s.%s.json", audit->folder, audit->name, fault);
    AzError error;
    fprintf(stderr, "%s: %s: %s\n", audit->name, fault,
            az_replay_save(replay, path, &error) ? path : error.message);
    free(path);
}

static void record(const char *heading, const char *result)
{
    printf("%s %s\n", heading, result);
    fflush(stdout);
}

static bool is_needed(const Audit *audit, const char *need, const char *heading)
{
    AzExclusions without = {0};
    az_exclude(&without, audit->level, need, &(AzError){0});
    AzSolution solution = search(audit->level, without);
    if (solution.verdict == AZ_VERDICT_SOLVED) {
        char *fault = az_text_format("won-without-%s", need);
        report(audit, fault, &solution.replay);
        free(fault);
    } else {
        record(heading, solution.verdict == AZ_VERDICT_UNSOLVABLE ? "unsolvable" : "not won");
    }
    az_exclusions_release(&without);
    AZ_RELEASE(solution.replay);
    return solution.verdict != AZ_VERDICT_SOLVED;
}

typedef struct Effort {
    double seconds; ///< Of walking at full speed. Waiting is left out.
    int pushes;
} Effort;

static Effort effort_of(const AzLevel *level, const AzReplay *replay)
{
    Effort effort = {0};
    AzStage stage = {0};
    AzEventLog log = {0};
    az_stage_start(&stage, level);
    az_event_log_begin(&log, &stage);
    for (int tick = 0; tick < az_replay_length(replay) && !stage.state.won; tick++) {
        AzInput input = az_replay_at(replay, tick);
        effort.seconds += az_min(1, az_length2(input.move)) * AZ_TICK_SECONDS;
        az_stage_tick(&stage, input);
        az_event_log_read(&log, &stage);
        AZ_EACH (const AzLogEntry, entry, log.entries) {
            if (entry->kind == AZ_LOG_PUSH && !entry->follows) {
                effort.pushes++;
            }
        }
    }
    az_event_log_release(&log);
    az_stage_release(&stage);
    return effort;
}

static bool has_no_shortcut(const Audit *audit, const AzReplay *stored, const char *heading)
{
    AzSolution solution = search(audit->level, (AzExclusions){0});
    Effort meant = effort_of(audit->level, stored);
    Effort found = effort_of(audit->level, &solution.replay);
    bool shorter = false;
    AzText result = {0};
    if (solution.verdict != AZ_VERDICT_SOLVED) {
        az_text_append(&result, "not won");
    } else if (solution.exact) {
        shorter = found.pushes < meant.pushes;
        az_text_append(&result, "fewest pushes %d", found.pushes);
    } else {
        shorter = found.seconds < SHORTCUT_SHARE * meant.seconds;
        az_text_append(&result, "won in %.0f%% of the walk", 100 * found.seconds / meant.seconds);
    }
    if (shorter) {
        report(audit, "shortcut", &solution.replay);
    } else {
        record(heading, result.items);
    }
    AZ_RELEASE(result);
    AZ_RELEASE(solution.replay);
    return !shorter;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: audit FOLDER LEVEL\n", stderr);
        return 2;
    }
    Audit audit = {.folder = argv[1], .name = argv[2]};
    char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s.json", audit.name);
    char *solution_path = az_solution_path(path);
    AzLevel *level = load_map(path);
    AzReplay stored = load_replay(solution_path);
    audit.level = level;

    // The files are hashed now, since they may be edited while a search runs.
    AzStrings headings = search_headings(level, audit.name);
    bool passed = true;
    for (int i = 0; i < headings.count && passed; i++) {
        const char *heading = headings.items[i];
        if (!is_search_recorded(heading)) {
            passed = i == 0 ? has_no_shortcut(&audit, &stored, heading)
                            : is_needed(&audit, level->needs.items[i - 1], heading);
        }
    }
    az_strings_release(&headings);
    AZ_RELEASE(stored);
    az_level_destroy(level);
    free(solution_path);
    free(path);
    return passed ? 0 : 1;
}
