// The keys that a script takes from a map, and where their values go.
#pragma once

#include "geometry/fan.h"
#include "world/ids.h"

#include <stddef.h>

/// What a map gives for a parameter, and the field that it fills.
typedef enum AzParamKind {
    AZ_PARAM_NUMBER,       ///< double.
    AZ_PARAM_INTEGER,      ///< int.
    AZ_PARAM_FLAG,         ///< true or false: bool.
    AZ_PARAM_HAND,         ///< 1 or −1: int.
    AZ_PARAM_TAG,          ///< A colour's name: int, as for az_tag_color.
    AZ_PARAM_SLITS,        ///< A list of [bearing, half-angle]: an AzSlice of the level's slits.
    AZ_PARAM_CHOICE,       ///< One of `choices`: int, its index.
    AZ_PARAM_OBJECT,       ///< A name or index: AzObjectId, by default AZ_NONE.
    AZ_PARAM_TEXTURE,      ///< A name, by default `picture`: int, in the level's textures.
    AZ_PARAM_CONDITION,    ///< AzWhen: see objects/condition.h.
    AZ_PARAM_LEGS,         ///< A list of [bearing, distance]: an AzSlice of the level's legs.
    AZ_PARAM_TEXT,         ///< int, in the level's strings, by default AZ_NONE.
    AZ_PARAM_TRANSLATIONS, ///< Texts by language code: an AzSlice of the level's object_texts.
} AzParamKind;

/// What a `nullable` parameter holds for a null: in a double, and in an int.
#define AZ_NO_VALUE AZ_FAR
#define AZ_NO_INTEGER INT_MIN

/// Some items of an array.
typedef struct AzSlice {
    int first, count;
} AzSlice;

/// A condition as one object has it.
typedef struct AzWhen {
    int condition;          ///< In the level's, or AZ_NONE if the map gave none.
    int held_for, true_for; ///< In ticks: how long its terms have held, and how long it will.
} AzWhen;

/// A key that maps may give to an object that has the script. The loader checks it, and the editor
/// and the schema offer it.
typedef struct AzParam {
    const char *key;
    /// Only for a script that has no struct: the place in its `memory`. A slice takes two slots,
    /// and a condition AZ_CONDITION_SLOTS.
    int slot;
    AzParamKind kind;
    double fallback, low, high;
    const char *const *choices; ///< Ends with NULL.
    const char *picture;
    bool required;
    bool nullable;     ///< A null is not the same as leaving it out.
    const char *about; ///< One sentence, for the schema.
    bool wired;        ///< For an object: a wire is laid to it.
    double step;       ///< In the editor. 0 for the usual.
    size_t offset;     ///< In the script's struct.
    /// In place of `picture`, unless the map gives the object a texture of its own. It may read the
    /// parameters that come before this one.
    const char *(*choose_picture)(const void *data);
    bool unwanted; ///< For a condition: it hinders the player, so the solver does not seek it.
} AzParam;

/// Gives a parameter its kind and its field, as in `{"speed", AZ_FIELD(NUMBER, Bumper, speed)}`.
/// It does not compile if the field has the wrong type.
#define AZ_FIELD(KIND, Struct, field)                                                              \
    .kind = AZ_PARAM_##KIND, .offset = _Generic(((Struct *)0)->field, AZ_FIELD_TYPE_##KIND         \
                                                : offsetof(Struct, field))

#define AZ_FIELD_TYPE_NUMBER double
#define AZ_FIELD_TYPE_INTEGER int
#define AZ_FIELD_TYPE_FLAG bool
#define AZ_FIELD_TYPE_HAND int
#define AZ_FIELD_TYPE_TAG int
#define AZ_FIELD_TYPE_SLITS AzSlice
#define AZ_FIELD_TYPE_CHOICE int
#define AZ_FIELD_TYPE_OBJECT AzObjectId
#define AZ_FIELD_TYPE_TEXTURE int
#define AZ_FIELD_TYPE_CONDITION AzWhen
#define AZ_FIELD_TYPE_LEGS AzSlice
#define AZ_FIELD_TYPE_TEXT int
#define AZ_FIELD_TYPE_TRANSLATIONS AzSlice
