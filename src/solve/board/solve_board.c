#include "solve/board/solve_board.h"

#include "game/replay_file.h"
#include "objects/tick.h"
#include "objects/types/board_steering.h"
#include "solve/board/route.h"

static void play_move(AzStage *stage, int side, AzReplay *replay)
{
    AzBoardMove move = {.side = side};
    AzInput input = {0};
    while (!stage->state.won && az_board_steer(stage, &move, &input)) {
        // A file has no negative zero.
        input.move = (AzVec2){input.move.x + 0.0, input.move.y + 0.0};
        az_stage_tick(stage, input);
        az_replay_append(replay, input, 1);
    }
}

// Plays a route on a copy of the game. Returns whether that won within the length of a replay.
static bool play_route(const AzStage *start, const AzInts *route, AzReplay *replay)
{
    AzStage stage = {0};
    az_stage_start(&stage, start->loaded);
    az_stage_restore(&stage, &start->state);
    for (int i = 0; i < route->count && az_replay_length(replay) < AZ_MAX_REPLAY_TICKS; i++) {
        play_move(&stage, route->items[i], replay);
    }
    play_move(&stage, AZ_NONE, replay);
    // The plates take a moment to notice the last push.
    for (int i = 0; i < AZ_TICKS_PER_SECOND && !stage.state.won; i++) {
        az_stage_tick(&stage, (AzInput){0});
        az_replay_append(replay, (AzInput){0}, 1);
    }
    bool won = stage.state.won && az_replay_length(replay) <= AZ_MAX_REPLAY_TICKS;
    az_stage_release(&stage);
    return won;
}

static AzSolution solve(const AzStage *stage, const AzPuzzle *puzzle, const AzSolveLimits *limits)
{
    AzBudget budget = {.limits = limits};
    AzPlan plan = {0};
    AzSolution solution = {.verdict = az_find_fewest_pushes(puzzle, &budget, &plan)};
    solution.states = budget.states;
    if (solution.verdict == AZ_VERDICT_SOLVED) {
        AzInts route = az_plan_route(puzzle, &plan);
        if (play_route(stage, &route, &solution.replay)) {
            solution.pushes = plan.count;
        } else {
            solution.verdict = AZ_VERDICT_UNKNOWN;
            AZ_RELEASE(solution.replay);
        }
        AZ_RELEASE(route);
    }
    solution.exact = solution.verdict != AZ_VERDICT_UNKNOWN;
    AZ_RELEASE(plan);
    return solution;
}

bool az_solve_board(const AzStage *stage, const AzExclusions *without, const AzSolveLimits *limits,
                    AzSolution *solution)
{
    AzBoard board = {0};
    az_board_read(&board, stage);
    bool pure = board.pure;
    if (pure && stage->state.won) {
        *solution = (AzSolution){.verdict = AZ_VERDICT_SOLVED, .exact = true};
    } else if (pure) {
        AzPuzzle puzzle = az_puzzle_make(&board, without);
        *solution = solve(stage, &puzzle, limits);
        az_puzzle_release(&puzzle);
    }
    az_board_release(&board);
    return pure;
}
