// The running world, as scripts see it and change it.
//
// A script may write its object's velocity, `on` and colour directly. For anything else it calls a
// function here, which tells listeners and keeps the indices right.
#pragma once

#include "objects/effect.h"
#include "objects/input.h"
#include "objects/level.h"
#include "objects/sound.h"
#include "objects/state.h"
#include "physics/physics.h"
#include "world/walk.h"

typedef struct AzStage {
    /// The level as it stands in this game. Its faces, links and names are the stage's own wherever
    /// they can change, and all else is shared with `loaded`.
    AzLevel *level;
    AzState state;
    AzInput input; ///< This tick's.
    /// No part of the state: a rewind neither takes one back nor plays it again.
    AzSoundLog sounds;
    AzEffectLog effects;

    AzEvents uses_and_deaths; ///< In the last tick, whether or not a script heard them.

    const AzLevel *loaded;
    AzLevel level_copy;
    bool owns_faces; ///< The copy's faces and links are not `loaded`'s.
    int added_names; ///< The last of the copy's names. With none, it has `loaded`'s list.

    // The rest is made from the state, or is empty between ticks.
    AzPhysics physics;
    AzObjectSet movers;            ///< The objects that have mass.
    AzObjectSet loads;             ///< Those that are carried.
    AzObjectSet scripted;          ///< Those with a script that updates or draws.
    AzObjectSet opaque;            ///< Those with an `opaque_radius`.
    AzObjectSet mirrors;           ///< Those with a `mirror_radius`.
    AZ_ARRAY(AzObjectSet) of_type; ///< By the type's index.
    AzObjectSet displaced;         ///< Those that a restore has to file again.
    AzEvents events;
    AzObjects arriving;
    AzObjectSet leaving;
    AzSurroundings surroundings;
    AzSpread spread;
    AzTrail trail;
    double survey_effort;
    bool walls_changed;    ///< Discs end at walls, so the index is out of date.
    unsigned revision;     ///< Changes whenever something that has no mass is put somewhere else.
    unsigned layout;       ///< Changes whenever a wall or a link does.
    unsigned sight_layout; ///< The same, but not for walls that never stopped sight.
    /// Scratch, and trees that are kept. Asking it a question changes no later answer.
    struct AzOptics *optics;
} AzStage;

static inline AzObject *az_stage_object(const AzStage *stage, AzObjectId id)
{
    return &stage->state.objects.items[id];
}

/// The object with that name, or AZ_NONE. It looks at them all, so keep the answer.
AzObjectId az_stage_find(const AzStage *stage, const char *name);

/// Adds a disc or a point at the end of the tick, and starts its scripts. `name` may be NULL.
/// Returns false at the limit on objects.
bool az_stage_add(AzStage *stage, const AzObject *object, const char *name);

/// Removes an object at the end of the tick. An index of one that was added may then be used again.
void az_stage_remove(AzStage *stage, AzObjectId id);

/// The same, with a death event first.
void az_stage_kill(AzStage *stage, AzObjectId id);

/// Queues an event, if any script wants it.
void az_stage_emit(AzStage *stage, AzEventKind kind, AzObjectId object, AzObjectId other);

/// A touch is reported on every tick that it lasts. This is false for all but the first of those,
/// and true for any other event. `last_tick` is part of the script's state, and starts far below
/// zero.
bool az_stage_is_news(const AzStage *stage, AzEvent event, double *last_tick);

/// Adds such a `last_tick` to a position's key.
void az_hash_last_touch(AzHash *hash, double last_tick, int tick);

/// `sound` must be a constant.
void az_stage_play(AzStage *stage, const AzSound *sound);

/// Notes an effect, as of this tick: see objects/effect.h.
void az_stage_show(AzStage *stage, AzEffect effect);

/// The listener lasts until either object is removed.
void az_stage_listen(AzStage *stage, AzListener listener);

/// The index of the first listener whose subject is `subject` or later.
int az_stage_first_listener(const AzStage *stage, AzObjectId subject);

/// Makes any object the eye. If it is removed, the view stays where it was.
void az_stage_set_eye(AzStage *stage, AzObjectId id);

/// Puts a disc or a point somewhere else on the floor, at once.
void az_stage_place(AzStage *stage, AzObjectId id, AzPose pose);

/// Has an object fill a free tile, or with AZ_NONE none. To bodies a filled tile is a wall.
void az_stage_fill_tile(AzStage *stage, AzObjectId id, int tile);

/// Says that an object did something that began in that tick. If it is the player, Undo goes back
/// to just before then.
void az_stage_mark_act(AzStage *stage, AzObjectId id, int tick);

/// Has an object carried from now on, or with a `carrier` of AZ_NONE leaves it where it is.
void az_stage_set_grip(AzStage *stage, AzObjectId id, AzGrip grip);

/// Brings a load to its carrier.
void az_stage_carry(AzStage *stage, AzObjectId id);

/// One cell, in reading order, of a texture that has `side` × `side` of them.
static inline AzCrop az_sheet_cell(int cell, int side)
{
    int row = side - 1 - cell / side;
    return (AzCrop){az_scale2((AzVec2){cell % side, row}, 1.0 / side), {1.0 / side, 1.0 / side}};
}

/// Shows such a cell of the object's texture.
void az_stage_set_cell(AzStage *stage, AzObjectId id, int cell, int side);

/// To be called after any change to the world's faces. It makes the sound of that too.
void az_stage_note_layout(AzStage *stage);

/// Makes the object's face block what its `blocks` says.
void az_stage_update_face(AzStage *stage, const AzObject *object);

void az_stage_set_texture(AzStage *stage, AzObjectId id, int texture);
void az_stage_set_crop(AzStage *stage, AzObjectId id, AzCrop crop);

/// Changes what a segment stops.
void az_stage_set_blocks(AzStage *stage, AzObjectId id, unsigned blocks);

/// What lies round a place. The result is good until the next survey. So that a tick always
/// ends, it is empty once the tick's surveys have found about half a million things.
const AzContacts *az_stage_survey(AzStage *stage, AzProbe probe);

/// Whether any body that can move lies across a segment.
bool az_stage_is_in_the_way(AzStage *stage, AzObjectId segment);

/// The same for one face.
bool az_stage_is_across(AzStage *stage, const AzFace *face);
