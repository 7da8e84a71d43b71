// Replays as JSON files. docs/replays.md describes the format.
#pragma once

#include "base/file.h"
#include "document/report.h"
#include "game/replay.h"

#define AZ_REPLAY_FORMAT 1
#define AZ_MAX_REPLAY_TICKS 10000000

/// These fill a zeroed replay, and return false if the file has errors. `report` gets every fault.
bool az_replay_load(AzReplay *replay, const char *path, AzReport *report);
bool az_replay_parse(AzReplay *replay, const char *path, AzBytes bytes, AzReport *report);

/// Returns the file's text, for the caller to free. It reads back exactly.
char *az_replay_print(const AzReplay *replay);

bool az_replay_save(const AzReplay *replay, const char *path, AzError *error);

/// NAME.solution.json for the map NAME.json, for the caller to free.
char *az_solution_path(const char *map);

/// The map whose solution the file at `path` is, for the caller to free. NULL unless both are
/// there.
char *az_solved_map_path(const char *path);
