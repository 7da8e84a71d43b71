// Object types, and the scripts that give objects their behaviour. docs/scripting.md is the guide.
#pragma once

#include "objects/gui.h"
#include "objects/stage.h"

/// What a map gives for a parameter, and the number that the script's memory then holds.
typedef enum AzParamKind {
    AZ_PARAM_NUMBER,
    AZ_PARAM_INTEGER,
    AZ_PARAM_FLAG,   ///< true or false: 1 or 0.
    AZ_PARAM_HAND,   ///< 1 or −1.
    AZ_PARAM_TAG,    ///< A colour's name: its index, as for az_tag_color.
    AZ_PARAM_SLITS,  ///< A list of [bearing, half-angle]: the first in the level's, and in the next
                     ///< slot how many.
    AZ_PARAM_CHOICE, ///< One of `choices`: its index.
    AZ_PARAM_OBJECT, ///< A name or index: the index, or AZ_NONE.
    AZ_PARAM_TEXTURE,   ///< A name, by default `picture`: the texture's index.
    AZ_PARAM_CONDITION, ///< See objects/condition.h. It takes AZ_CONDITION_SLOTS slots.
} AzParamKind;

#define AZ_NO_VALUE AZ_FAR

/// A key that maps may give to an object that has the script. The loader checks it.
typedef struct AzParam {
    const char *key;
    int slot; ///< In the script's memory.
    AzParamKind kind;
    double fallback, low, high;
    const char *const *choices; ///< Ends with NULL.
    const char *picture;
    bool required;
    bool nullable; ///< A null is not the same as leaving it out, and gives AZ_NO_VALUE.
} AzParam;

/// One script of one object, at work. The pointers are good until the script's function returns.
typedef struct AzActor {
    AzStage *stage;
    int id;
    AzObject *self;
    int script;     ///< Among the object's own.
    double *memory; ///< AZ_SCRIPT_MEMORY numbers: all that the script may remember.
} AzActor;

/// Any function may be NULL.
typedef struct AzScript {
    const char *name;
    AzParam params[AZ_SCRIPT_MEMORY]; ///< Those with no key are unused.
    unsigned hears;                   ///< AZ_HEAR bits: its own object's events that it wants.
    bool starts_late;                 ///< Starts after those that do not, whose `on` it reads.

    void (*start)(AzActor actor);
    void (*update)(AzActor actor); ///< On each tick, before bodies move.
    void (*follow)(AzActor actor); ///< On each tick, after bodies and their loads have moved.
    /// After a rewind: makes the world's faces agree with its memory again.
    void (*restore)(AzActor actor);
    void (*event)(AzActor actor, AzEvent event);
    /// For each frame that is drawn, so it must change nothing.
    void (*gui)(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui);
} AzScript;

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
} AzObjectType;
