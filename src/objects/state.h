// All that a tick can change. Together with the level, it fixes everything that follows.
#pragma once

#include "base/hash.h"
#include "objects/event.h"
#include "physics/object.h"

/// What a list holds. A script or a rule defines one as a constant for each list that it keeps.
typedef struct AzListKind {
    const char *name; ///< Different for each kind.
    size_t item_size;
    void (*hash)(AzHash *hash, const void *item);
} AzListKind;

/// Where one list lies among the state's `list_items`.
typedef struct AzStateList {
    const AzListKind *kind;
    AzObjectId owner; ///< It goes when that is removed. With AZ_NONE it is the whole level's.
    int start, count;
} AzStateList;

/// Starts zeroed. It points to nothing but its own arrays and constants, so it can be copied.
typedef struct AzState {
    AzObjects objects;              ///< The map's keep their indices. Added ones follow.
    AZ_ARRAY(AzListener) listeners; ///< By subject, and then in the order that they were added.
    AZ_ARRAY(AzStateList) lists;    ///< By owner, and then by name. None is empty.
    AZ_ARRAY(char) list_items;
    AzObjectId eye;
    int tick;     ///< Since the start, or the last restart.
    int last_act; ///< The tick in which the player's latest act began, or 0: see az_stage_mark_act.
    bool won;
    bool lost; ///< Ticks then change nothing but the clock, and only a rewind leads on.
} AzState;

/// A list's items, or NULL if it has none. They may be changed, and are good until any list is
/// resized. `count` may be NULL.
void *az_state_list(const AzState *state, const AzListKind *kind, AzObjectId owner, int *count);

/// Cuts a list short, or adds zeroed items to its end. Returns its items.
void *az_state_resize_list(AzState *state, const AzListKind *kind, AzObjectId owner, int count);

/// Empties the lists of the owners from `first` to `last`.
void az_state_drop_lists(AzState *state, AzObjectId first, AzObjectId last);

/// Reuses the memory that `to` has.
void az_state_copy(AzState *to, const AzState *from);

void az_state_release(AzState *state);

size_t az_state_packed_size(const AzState *state);

/// Writes it as one block, which may be moved. That must be aligned as a double is.
void az_state_pack(const AzState *state, char *block);

/// The result borrows from the block, and is only to be read.
AzState az_state_unpack(char *block);

/// Equal for states that play on alike, whenever they came about and however they are drawn. It
/// leaves out the clock and the looks, so that a search can tell where it has been.
uint64_t az_state_position_key(const AzState *state);

/// Equal for equal states within one build. Another maths library may round differently.
uint64_t az_state_hash(const AzState *state);

void az_hash_pose(AzHash *hash, const AzPose *pose);
