// What happened in a tick, in a player's terms. It is found by watching a stage, and changes
// nothing.
#pragma once

#include "objects/stage.h"

typedef enum AzLogKind {
    AZ_LOG_TAKE,
    AZ_LOG_DROP, ///< Or it was put in its place.
    AZ_LOG_USE,
    AZ_LOG_PUSH,
    AZ_LOG_ON,
    AZ_LOG_OFF,
    AZ_LOG_STATE, ///< It went to another state, and stayed on.
    AZ_LOG_CROSS,
    AZ_LOG_SHOT, ///< The player fired, whatever came of it.
    AZ_LOG_DEATH,
    AZ_LOG_WIN,
    AZ_LOG_KINDS
} AzLogKind;

typedef struct AzLogEntry {
    AzLogKind kind;
    AzObjectId object; ///< What it happened to, or who crossed or fired. AZ_NONE for the win.
    AzObjectId by;     ///< Who took, dropped or used it, or AZ_NONE.
    AzLinkId link;     ///< The one that was crossed, or AZ_NONE.
    bool follows;      ///< It is one more cell of a piece whose push has an entry already.
} AzLogEntry;

/// What the log remembers of an object from the tick before.
typedef struct AzLogMemory {
    bool on;
    int state, tile;
    AzObjectId carrier;
} AzLogMemory;

/// Starts zeroed.
typedef struct AzEventLog {
    AZ_ARRAY(AzLogEntry) entries; ///< Of the last tick that was read.
    AZ_ARRAY(AzLogMemory) before;
    bool was_won;
} AzEventLog;

/// Call it before the first tick that is to be read, and again after a restore.
void az_event_log_begin(AzEventLog *log, const AzStage *stage);

/// Replaces the entries with those of the tick that has just run.
void az_event_log_read(AzEventLog *log, const AzStage *stage);

void az_event_log_release(AzEventLog *log);

/// One lower-case word.
const char *az_log_kind_name(AzLogKind kind);
