// How long the solver takes over some maps, in processor time, which a busy machine does not
// change.
//
//     bench_solve SECONDS THREADS MAP...
#include "solve/solve.h"
#include "support/maps.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

typedef struct Timer {
    double began, seconds;
    double to_find; ///< Until the first solution, before it was shortened.
    int calls;
} Timer;

/// Reading the processor's clock is a system call, so it is not done every time.
#define CALLS_BETWEEN_READINGS 64

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool keep_going(void *context, AzSolveProgress progress)
{
    Timer *timer = context;
    if (progress.found && timer->to_find == 0) {
        timer->to_find = processor_seconds() - timer->began;
    }
    return timer->calls++ % CALLS_BETWEEN_READINGS != 0 ||
           processor_seconds() - timer->began < timer->seconds;
}

static bool measure(const char *path, double seconds, int threads)
{
    AzLevel *level = load_map(path);
    Timer timer = {.began = processor_seconds(), .seconds = seconds};
    AzSolution solution = az_solve(&(AzSolveDesc){
        .level = level,
        .limits = {.keep_going = keep_going, .context = &timer, .threads = threads}});
    bool solved = solution.verdict == AZ_VERDICT_SOLVED;
    const char *slash = strrchr(path, '/');
    printf("%-26s %-7s %8.2f %8.2f %9lld %6d %7d\n", slash ? slash + 1 : path,
           solved ? "solved" : "missed", timer.to_find, processor_seconds() - timer.began,
           (long long)solution.states, az_replay_length(&solution.replay), solution.presses);
    fflush(stdout);
    AZ_RELEASE(solution.replay);
    az_level_destroy(level);
    return solved;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: bench_solve SECONDS THREADS MAP...\n", stderr);
        return 2;
    }
    printf("%-26s %-7s %8s %8s %9s %6s %7s\n", "map", "result", "found", "in all", "states",
           "ticks", "presses");
    int solved = 0;
    int tried = 0;
    for (int i = 3; i < argc; i++) {
        if (az_text_ends_with(argv[i], ".solution.json")) {
            continue;
        }
        tried++;
        if (measure(argv[i], strtod(argv[1], NULL), (int)strtol(argv[2], NULL, 10))) {
            solved++;
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%d of %d solved; at most %ld MiB\n", solved, tried, usage.ru_maxrss / 1024);
    return 0;
}
