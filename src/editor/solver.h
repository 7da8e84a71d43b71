// Finding out whether the map can be won, in the background, a moment after each edit.
#pragma once

#include "base/job.h"
#include "editor/open_map.h"
#include "solve/problem.h"

/// Starts zeroed, and switched on.
typedef struct AzSolver {
    bool is_off;
    unsigned revision;   ///< Of the map that the rest is about.
    double idle_seconds; ///< Since the map last changed.
    double seconds;      ///< How long the search may take.
    AzJob *job;          ///< While it is searching.
    bool has_answer;
    AzSolution answer;
} AzSolver;

/// Starts, cancels and collects searches, and never waits for one. Returns whether `has_answer` has
/// changed.
bool az_solver_advance(AzSolver *solver, const AzOpenMap *map, double seconds);

/// NULL until there is one for the map as it stands. If the search finds no way but the recorded
/// solution wins, it has that, and no count of its pushes.
const AzSolution *az_solver_answer(const AzSolver *solver, const AzOpenMap *map);

/// Searches the same map again, for longer.
void az_solver_try_longer(AzSolver *solver);

void az_solver_switch(AzSolver *solver);

void az_solver_release(AzSolver *solver);
