// Pieces that hold each other fast for good: a freeze deadlock, if that is not where they belong.
#pragma once

#include "solve/board/position.h"

/// Whether the piece that has just moved is one of such a group. `frozen` is scratch, with room for
/// each piece.
bool az_is_freeze_deadlock(const AzPosition *position, int moved, bool *frozen);
