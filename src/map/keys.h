// Tables of keys: how a kind of JSON object is described once, for all that reads or writes it.
//
// A row gives a key's type, range, default and description, and the struct field that it fills:
//
//     {"tile", AZ_PLAIN(POSITIVE, Floor, tile), .high = 100, .about = "The length of a repeat."},
//
// From that row the loader reads and checks the key, the editor offers it, `expand` keeps it, and
// the schema lists it. map/format.c has the tables themselves.
#pragma once

#include "document/read.h"
#include "document/writer.h"
#include "map/limits.h"
#include "world/world.h"

#include <math.h>
#include <stddef.h>

typedef enum AzValueType {
    // Plain values mean the same wherever they stand. Each fills a field of the type shown.
    AZ_VALUE_NUMBER,   ///< double, from `low` to `high`.
    AZ_VALUE_POSITIVE, ///< double, above 0 and up to `high`.
    AZ_VALUE_INTEGER,  ///< int, from `low` to `high`.
    AZ_VALUE_HAND,     ///< int, 1 or −1.
    AZ_VALUE_FLAG,     ///< bool.
    AZ_VALUE_CHOICE,   ///< int or an enum: the index of a word.
    AZ_VALUE_CHOICES,  ///< unsigned: a bit for each word in a list.
    AZ_VALUE_COLOR,    ///< AzColor.
    AZ_VALUE_TEXT,     ///< const char *, borrowed from the document.
    AZ_VALUE_NAME,     ///< The same, for a name that is being given to something.
    AZ_VALUE_PAIR,     ///< AzVec2, within ±`high`.
    AZ_VALUE_SIZE,     ///< AzVec2: two lengths that are long enough for edges.

    // These depend on the rest of the map, so they are always deferred.
    AZ_VALUE_TEXTURE,
    AZ_VALUE_POINT,
    AZ_VALUE_FRAME,
    AZ_VALUE_TRIANGLE,
    AZ_VALUE_REFERENCE, ///< A name or an index, of what `role` says.
    AZ_VALUE_PLACE,     ///< A point, an object's name, or a walk.
    AZ_VALUE_LEG,       ///< A pair, or a record that aims at a place.
    AZ_VALUE_RECORD,    ///< An object with the keys of `table`, or else those of `other_table`.

    // These rows are not keys. They bring in the keys of `table`.
    AZ_VALUE_GROUP, ///< They are read with the rest, into a struct within this table's.
    AZ_VALUE_PART,  ///< The reader reads them by themselves, if they apply.
} AzValueType;

/// How many values of its type a key has.
typedef enum AzArity {
    AZ_ONE_VALUE,
    AZ_VALUE_LIST,
    AZ_ONE_OR_A_LIST,
    AZ_VALUES_BY_NAME, ///< An object whose keys the map chooses.
    AZ_LISTS_BY_NAME,  ///< The same, and each has one value or a list.
} AzArity;

/// What a reference names, and why. The editor follows references when it renames or deletes.
typedef enum AzRole {
    AZ_ROLE_NONE,
    AZ_ROLE_PLACE, ///< An object that something is placed from.
    AZ_ROLE_SHUNT, ///< An object that works a link.
    AZ_ROLE_TERM,  ///< An object in a condition, perhaps with a "!" before it.
    AZ_ROLE_PARAM, ///< An object that its holder can do without.
    AZ_ROLE_HOME,  ///< The patch or space that something is in.
    AZ_ROLE_EDGE,  ///< A patch or space, with "." and one of its edges after it.
    AZ_ROLE_DEST,  ///< A patch. Only a list's first item is one: the second is a link of it.
} AzRole;

static inline bool az_role_names_floor(AzRole role)
{
    return role == AZ_ROLE_HOME || role == AZ_ROLE_EDGE || role == AZ_ROLE_DEST;
}

/// When the editor has a field for a key.
typedef enum AzShow {
    AZ_SHOW_USUAL, ///< A plain key always, and a deferred one if the map gives it.
    AZ_SHOW_ALWAYS,
    AZ_SHOW_IF_GIVEN,
    AZ_SHOW_IF_LOOSE, ///< If it is given, or the object has a mass and no script drives it.
    AZ_SHOW_NEVER,
} AzShow;

/// A `fallback` for a number whose default is worked out from other keys.
#define AZ_NOT_GIVEN ((double)NAN)

static inline bool az_is_given(double number)
{
    return !isnan(number);
}

/// What a field gets for "auto": a length that the loader is to work out from a seam.
#define AZ_AUTO (-1.0)

typedef struct AzKeyTable AzKeyTable;

typedef struct AzMapKey {
    const char *name;
    const char *about; ///< For the schema.

    const char *owner; ///< The kind, type or script that it belongs to, if it is not general.

    // The macros below fill these.
    size_t offset, count_offset;
    AzValueType type;
    AzArity arity;
    bool deferred; ///< The field gets the `const cJSON *` itself, for a reader that knows more.

    bool required;
    bool or_zero;  ///< A positive number may also be 0.
    bool or_auto;  ///< A number, or the first of a size, may also be "auto".
    bool nullable; ///< A null is not the same as leaving it out.
    bool expanded; ///< `expand` works it out afresh, and does not copy it.
    bool paired;   ///< The editor sets it on both links of a pair.
    AzShow show;
    AzRole role;
    double low, high;
    double fallback;            ///< The default. With 0, an absent key leaves its field as it was.
    int fewest, most;           ///< Items in a list. 0 for no limit.
    const char *form;           ///< How messages show a pair. The default is "[x, y]".
    const char *const *choices; ///< Ends with NULL.
    const char *(*choice_at)(int index); ///< In place of `choices`. Gives NULL past the last.
    const AzKeyTable *table, *other_table;
    const char *needs; ///< It means nothing without this other key.

    // For the editor.
    const char *unless; ///< It is not offered beside this key, or this "outer.inner".
    double step;        ///< The default is 0.1, or 1 for an integer.
    const char *shown;  ///< Stands for a pair, a list or a texture that is absent.
} AzMapKey;

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzMapKey) AzMapKeys;

struct AzKeyTable {
    const char *name;      ///< In the schema.
    const char *what;      ///< In messages: "a patch".
    size_t size;           ///< Of the struct that it fills.
    const AzMapKey *items; ///< Its rows, for AZ_EACH.
    int count;
    /// Adds the keys that `record` has by its kind, type or scripts; for NULL, all that any has.
    void (*add_own_keys)(AzMapKeys *keys, const cJSON *record);
};

/// In a table: the struct that it fills, and its rows.
#define AZ_ROWS(Struct, rows) .size = sizeof(Struct), .items = (rows), .count = AZ_COUNT(rows)

// In a row: its type and its field. None compiles if the field has the wrong type.
// clang-format off
#define AZ_OFFSET_OF(Type, Struct, field) \
    _Generic(((Struct *)0)->field, Type: offsetof(Struct, field))

#define AZ_PLAIN(TYPE, Struct, field) \
    .type = AZ_VALUE_##TYPE, .offset = AZ_OFFSET_OF(AZ_HOLDS_##TYPE, Struct, field)

#define AZ_ENUM(Enum, Struct, field) \
    .type = AZ_VALUE_CHOICE, .offset = AZ_OFFSET_OF(Enum, Struct, field)

#define AZ_DEFERRED(TYPE, Struct, field) \
    .type = AZ_VALUE_##TYPE, .deferred = true, .offset = AZ_OFFSET_OF(const cJSON *, Struct, field)

#define AZ_DEFERRED_LIST(TYPE, Struct, field) \
    AZ_DEFERRED(TYPE, Struct, field), .arity = AZ_VALUE_LIST

/// A list of records, each read by the row's `table` into an item of a fixed array.
#define AZ_RECORDS(Struct, array, count) \
    .type = AZ_VALUE_RECORD, .arity = AZ_VALUE_LIST, .offset = offsetof(Struct, array), \
    .count_offset = AZ_OFFSET_OF(int, Struct, count), .most = AZ_COUNT(((Struct *)0)->array)

/// A list of texts, likewise.
#define AZ_TEXTS(Struct, array, count) \
    .type = AZ_VALUE_TEXT, .arity = AZ_VALUE_LIST, \
    .offset = AZ_OFFSET_OF(const char **, Struct, array), \
    .count_offset = AZ_OFFSET_OF(int, Struct, count), .most = AZ_COUNT(((Struct *)0)->array)

#define AZ_GROUP(keys, Struct, field) \
    .type = AZ_VALUE_GROUP, .table = &(keys), .offset = offsetof(Struct, field)

#define AZ_PART(keys) .type = AZ_VALUE_PART, .table = &(keys)

#define AZ_LENGTH(Struct, field) AZ_PLAIN(POSITIVE, Struct, field), .high = AZ_MAX_COORDINATE

/// The start of a row for the field `curvature`.
#define AZ_CURVATURE_ROW(Struct, highest) \
    "curvature", AZ_PLAIN(NUMBER, Struct, curvature), .low = -AZ_MAX_CURVATURE, .high = (highest), \
    .step = 0.05, .about = "Above 0 a sphere, and below 0 hyperbolic."
// clang-format on

#define AZ_HOLDS_NUMBER double
#define AZ_HOLDS_POSITIVE double
#define AZ_HOLDS_INTEGER int
#define AZ_HOLDS_HAND int
#define AZ_HOLDS_FLAG bool
#define AZ_HOLDS_CHOICE int
#define AZ_HOLDS_CHOICES unsigned
#define AZ_HOLDS_COLOR AzColor
#define AZ_HOLDS_TEXT const char *
#define AZ_HOLDS_NAME const char *
#define AZ_HOLDS_PAIR AzVec2
#define AZ_HOLDS_SIZE AzVec2

/// Reads a table's keys from an open object into its struct. Returns false if one of them is faulty
/// or a required one is missing; the rest are still read.
bool az_read_keys(AzFields *fields, const AzKeyTable *table, void *record);

/// The same for a whole object, whose unknown keys are reported too, but do not make it fail.
bool az_read_record(AzDocument *document, const cJSON *value, const AzKeyTable *table,
                    void *record);

/// Fills in the defaults, for an object that may be left out as a whole.
void az_set_defaults(const AzKeyTable *table, void *record);

/// Makes a table's keys known without reading them.
void az_accept_keys(AzFields *fields, const AzKeyTable *table);

bool az_is_auto(const cJSON *value);

/// Reads one plain value into a field, as the functions of document/read.h do.
bool az_read_plain(AzDocument *document, const cJSON *value, const AzMapKey *key, void *field);

/// The inverse of az_read_keys. It leaves out what need not be said.
void az_write_keys(AzJsonWriter *json, const AzKeyTable *table, const void *record);

/// Adds a table's keys, with those of its groups and parts. A part's are never `required`.
void az_keys_add(AzMapKeys *keys, const AzKeyTable *table);

/// All the keys that `record` may have. For NULL, those that any such record may.
AzMapKeys az_keys_of(const AzKeyTable *table, const cJSON *record);

/// In any letter case. NULL if there is none.
const AzMapKey *az_keys_find(const AzMapKeys *keys, const char *name);

/// A choice's word, or NULL past the last.
const char *az_choice_word(const AzMapKey *key, int index);
