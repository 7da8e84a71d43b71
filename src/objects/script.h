// Object types, the scripts that give objects their behaviour, and the rules that belong to no
// object. docs/scripting.md is the guide.
#pragma once

#include "objects/gui.h"
#include "objects/legend.h"
#include "objects/param.h"
#include "objects/stage.h"

/// One script of one object, at work. The pointers are good until the script's function returns.
typedef struct AzActor {
    AzStage *stage;
    AzObjectId id;
    AzObject *self;
    int script;     ///< Among the object's own.
    double *memory; ///< For a script that has no struct: AZ_SCRIPT_MEMORY numbers in its place.
    void *data;     ///< The script's struct.
} AzActor;

/// The same while it is drawn, when it may change nothing.
typedef struct AzConstActor {
    const AzStage *stage;
    const AzWorld *world;
    AzObjectId id;
    const AzObject *self;
    const void *data;
} AzConstActor;

/// Gives a script its struct, which starts zeroed but for its parameters. Whatever does not fit
/// goes in a list: see objects/state.h.
#define AZ_DATA(Struct)                                                                            \
    .data_size = sizeof(char[sizeof(Struct) <= AZ_SCRIPT_BYTES ? (int)sizeof(Struct) : -1])

/// Any function may be NULL.
typedef struct AzScript {
    const char *name;
    /// In order. The first with no key ends them, if there are fewer than this.
    AzParam params[AZ_SCRIPT_MEMORY];
    unsigned hears;   ///< AZ_HEAR bits: its own object's events that it wants.
    bool starts_late; ///< Starts after those that do not, whose `on` it reads.

    void (*start)(AzActor actor);
    void (*update)(AzActor actor); ///< On each tick, before bodies move.
    void (*follow)(AzActor actor); ///< On each tick, after bodies and their loads have moved.
    /// After a rewind: makes the world's faces agree with its state again. A script that has a
    /// struct calls az_stage_note_layout if that was a change; any other is assumed to make one.
    void (*restore)(AzActor actor);
    void (*event)(AzActor actor, AzEvent event);
    /// As `draw`, for a script that has no struct.
    void (*gui)(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui);

    size_t data_size;                             ///< See AZ_DATA.
    void (*draw)(AzConstActor actor, AzGui *gui); ///< For each frame.
    /// Adds to the position's key only what affects play, with no absolute times. Without it, all
    /// of the struct is added.
    void (*hash_position)(AzHash *hash, const void *data, int tick);
    /// These two guide the solver. The first says how near its object is to being on: from 0, to 1
    /// where it comes on, and more beyond that. The second adds what the player can change in the
    /// struct, with lengths rounded to `grain`.
    double (*progress)(const void *data);
    void (*hash_roughly)(AzHash *hash, const void *data, double grain);
    const char *about;    ///< One sentence, for the schema.
    const char *legend;   ///< See objects/legend.h.
    bool fires;           ///< It answers AZ_PRESS_FIRE.
    bool drives;          ///< It sets its object's velocity, so the loader gives that a mass.
    bool lays_spare_pair; ///< It uses the world's spare links, so only one object can have it.
} AzScript;

/// A `hash_position` for a struct that holds only parameters and what is drawn.
static inline void az_hash_nothing(AzHash *hash, const void *data, int tick)
{
    (void)hash;
    (void)data;
    (void)tick;
}

/// The order in which objects are drawn, from the lowest up.
typedef enum AzLayer {
    AZ_LAYER_BY_BODY, ///< Chosen from how it moves.
    AZ_LAYER_FLOOR,
    AZ_LAYER_DOTS_UNDER,
    AZ_LAYER_FIXED,
    AZ_LAYER_LOOSE,
    AZ_LAYER_DOTS_OVER,
    AZ_LAYER_MOVING,
    AZ_LAYER_CARRIED,
    AZ_LAYER_DRIVEN,
    AZ_LAYER_DOTS_ON_TOP
} AzLayer;

typedef struct AzObjectType {
    const char *name;
    double radius;
    int most;       ///< The limit on how many a map may have, if each takes much work.
    bool fits_mesh; ///< With an implicit mesh, the default radius is half its side.
    AzShape shape;
    AzBody body;
    AzMaterial material;
    const char *picture; ///< A texture's name. NULL for a plain disc.
    AzColor tone;        ///< Stands for the picture where that is too far off to make out.
    AzScript script;     ///< Every object of the type has it. With a name, others may too.

    const char *about; ///< One sentence, for the schema.
    AzLayer layer;     ///< While it has no mass and is not carried.
    bool watches;      ///< Its updates use the optics, so the loader checks what they cost.
    bool portable;     ///< It can be moved although it has no mass, so no wire is laid to it.
    bool tiled;        ///< A map must put it on a tile, and the loader centres it there.
    bool fills_tile;   ///< From the start: see az_stage_fill_tile.
    /// Played when it goes on or to a later state, and when it goes back. NULL for the usual
    /// chimes.
    const AzSound *on_sound, *off_sound;
    const char *legend; ///< See objects/legend.h.
    /// For a legend that depends on how the map has set the object up.
    void (*add_legend)(AzLegend *legend, const AzLevel *level, AzObjectId id);
    /// The radius of a disc round it that stops rays which enter from outside, or 0. It must not
    /// change while the object exists.
    double (*opaque_radius)(const AzObject *object);
    /// Likewise half the length of a mirror along its v1, which turns beams on both its sides.
    double (*mirror_radius)(const AzObject *object);
    /// In place of `picture`, for one that depends on how the map has set the object up.
    /// NULL is for none.
    const char *(*choose_picture)(const AzLevel *level, AzObjectId id);
    AzColor (*choose_tone)(const AzObject *object); ///< In place of `tone`.
    /// For a type that players know as several pieces: which this is, or NULL for `name`. Either is
    /// a key of "piece" in the language files.
    const char *(*choose_piece_name)(const AzObject *object);
    /// A smaller object's picture is drawn at this radius, so that it can be made out.
    double least_picture_radius;
} AzObjectType;

/// How an open link is drawn, besides its stitches.
typedef struct AzLinkLook {
    AzNib band;            ///< Under the stitches, unless it has no width.
    double stitch_opacity; ///< 0 for the usual.
} AzLinkLook;

/// A rule about links or walls. It keeps its state in lists. Any function may be NULL.
typedef struct AzRule {
    void (*reset)(AzStage *stage);      ///< Before scripts start, the first time or again.
    void (*start)(AzStage *stage);      ///< After every script has started.
    void (*begin_tick)(AzStage *stage); ///< Before scripts update.
    void (*update)(AzStage *stage);     ///< After they have, and before bodies move.
    void (*end_tick)(AzStage *stage);   ///< When nothing is left in any queue.
    void (*restore)(AzStage *stage);    ///< As a script's, in a level whose faces can change.
    void (*draw)(const AzStage *stage, AzGui *gui); ///< For each frame, after scripts have.
    void (*add_legend)(AzLegend *legend, const AzLevel *level);
    /// These return whether the rule has a look for an open link that has tags, and for a face that
    /// is a closed link or stops something besides sight and bodies. The first that has is used.
    bool (*link_look)(const AzStage *stage, const AzLink *link, AzLinkLook *look);
    bool (*face_look)(const AzFace *face, AzNib *nib);
} AzRule;
