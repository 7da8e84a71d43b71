// Choosing the shape of one part of a floor, and giving it that shape a step at a time.
#pragma once

#include "atlas/model/model.h"
#include "atlas/model/relax.h"
#include "atlas/model/rooms.h"
#include "atlas/model/two_handles.h"
#include "atlas/model/wrapped.h"

/// Starts with only its part, which lies flat and must outlive it.
typedef struct AzShaping {
    const AzPart *part;

    // The result. A floor of rooms has its main room's kind, and stands as that does.
    AzModelKind kind;
    AzVec3 upright_turn; ///< These two are as in AzModel.
    bool is_sheet;
    bool is_rolled; ///< az_wrapped_shape made it from `wrapped`.
    AzWrapped wrapped;
    bool lenses_lie_flat; ///< Until az_shaping_raise_lenses.

    // The work that is under way.
    AzTwoHandles *two_handles;
    AzRelaxation *relaxation;
    AzRooms rooms;
    struct AzShaping *room_shapings;
    int rooms_shaped;
} AzShaping;

/// Returns true once the part has its shape, and must not be called again.
bool az_shaping_step(AzShaping *shaping);

/// A finished shape may leave its lenses lying flat in it, so that they can rise late in a fold.
void az_shaping_raise_lenses(const AzShaping *shaping);

/// It need not have finished.
void az_shaping_release(AzShaping *shaping);
