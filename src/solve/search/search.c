#include "solve/search/search.h"

#include "base/thread.h"
#include "solve/search/explorer.h"
#include "solve/search/shorten.h"

#include <stdatomic.h>

/// A thread holds about this many copies of the state, besides one of the world's faces.
#define STATES_IN_A_THREAD 8

typedef struct Search {
    const AzSolveLimits *limits;
    atomic_llong states;
    atomic_bool round_is_over;
    bool stopped; ///< By the limits.
} Search;

typedef struct Worker {
    Search *search;
    AzExplorer explorer;
    AzThread *thread; ///< NULL for the first, which runs on the caller's.
} Worker;

static bool may_go_on(void *context, int states)
{
    Search *search = context;
    search->states += states;
    return !search->round_is_over;
}

// Only the caller's own thread may ask the limits.
static bool limits_allow(void *context, int states)
{
    Search *search = context;
    bool wanted = may_go_on(search, states);
    search->stopped |=
        !az_solve_may_go_on(search->limits, (AzSolveProgress){.states = search->states});
    return wanted && !search->stopped;
}

static void work(void *context)
{
    Worker *worker = context;
    worker->explorer.stopped = false;
    while (az_explore(&worker->explorer) && !az_archive_is_full(worker->explorer.archive)) {
    }
    worker->search->round_is_over = true;
}

static void trace_back(const AzNode *node, AzSearchMoves *moves)
{
    AzSearchMoves backwards = {0};
    for (; node->origin.parent; node = node->origin.parent) {
        AZ_PUSH(backwards, node->origin.move);
    }
    moves->count = 0;
    for (int i = backwards.count - 1; i >= 0; i--) {
        az_search_moves_append(moves, backwards.items[i]);
    }
    AZ_RELEASE(backwards);
}

// Searches until there is a win, a limit is met or the memory is full. Returns whether it won.
static bool run_round(Worker *workers, int count, size_t most_bytes, AzSearchMoves *moves)
{
    AzArchive *archive = az_archive_create(most_bytes);
    for (int i = 0; i < count; i++) {
        workers[i].explorer.archive = archive;
    }
    workers->search->round_is_over = false;
    az_explorer_begin(&workers->explorer);
    for (int i = 1; i < count; i++) {
        workers[i].thread = az_thread_start(work, &workers[i]);
    }
    work(workers);
    bool won = false;
    for (int i = 0; i < count; i++) {
        az_thread_join(workers[i].thread);
        if (workers[i].explorer.winner) {
            trace_back(workers[i].explorer.winner, moves);
            won = true;
        }
    }
    az_archive_destroy(archive);
    return won;
}

static size_t bytes_for_a_thread(const AzStage *stage)
{
    const AzWorld *world = &stage->level->world;
    return STATES_IN_A_THREAD * az_state_packed_size(&stage->state) + AZ_BYTES(world->faces) +
           AZ_BYTES(world->links);
}

AzSolution az_search(const AzStage *stage, const AzExclusions *without, const AzSolveLimits *limits)
{
    // The threads may take half of the memory, and the archive has what they leave.
    size_t bytes = limits->most_bytes > 0 ? limits->most_bytes : AZ_SOLVE_BYTES;
    size_t each = bytes_for_a_thread(stage);
    int count = (int)az_max(1, az_min(limits->threads, (double)bytes / 2 / (double)each));
    bytes -= (size_t)az_min((double)bytes / 2, (double)each * count);

    Search search = {.limits = limits};
    AzPackedWords packed = {0};
    az_pack_words(&packed, &stage->state);
    Worker *workers = az_allocate((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].search = &search;
        workers[i].explorer = (AzExplorer){.first = &stage->state,
                                           .packed = &packed,
                                           .random = {(uint64_t)i},
                                           .may_go_on = i == 0 ? limits_allow : may_go_on,
                                           .context = &search};
        az_trial_start(&workers[i].explorer.trial, stage->loaded, without);
    }
    AzSearchMoves moves = {0};
    bool won = false;
    while (!won && !search.stopped) {
        won = run_round(workers, count, bytes, &moves);
    }

    AzSolution solution = {.states = search.states};
    if (won) {
        solution.verdict = AZ_VERDICT_SOLVED;
        az_shorten(&moves, &workers->explorer.trial, &stage->state, limits, solution.states);
        AZ_EACH (const AzSearchMove, move, moves) {
            az_replay_append(&solution.replay, move->input, move->ticks);
        }
    }
    for (int i = 0; i < count; i++) {
        az_explorer_release(&workers[i].explorer);
    }
    free(workers);
    AZ_RELEASE(moves);
    AZ_RELEASE(packed);
    return solution;
}
