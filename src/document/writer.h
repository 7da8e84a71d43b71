// Writing JSON text. Numbers read back exactly, which cJSON's own printing does not ensure.
//
//     AzJsonWriter json = {0};
//     az_write_object(&json, NULL, AZ_JSON_INLINE);
//     az_write_number(&json, "ticks", 120);
//     az_write_end(&json);
//     char *text = az_write_finish(&json, "\n"); // {"ticks": 120}
//
// Every `key` is NULL for an item of a list, and for the outermost value.
#pragma once

#include "base/text.h"

#include <cJSON.h>

/// How an object or a list sets out its members.
typedef enum AzJsonLayout {
    AZ_JSON_INLINE,
    AZ_JSON_LINES, ///< Each on a line of its own, indented by two more spaces.
} AzJsonLayout;

/// An object or a list that has been begun and not ended.
typedef struct AzJsonScope {
    AzJsonLayout layout;
    char closer;
    bool has_members;
} AzJsonScope;

/// Starts zeroed, but for `compact`.
typedef struct AzJsonWriter {
    bool compact; ///< Puts no space after a comma or a colon.
    AzText text;
    AZ_ARRAY(AzJsonScope) scopes;
    int indent;
} AzJsonWriter;

/// These two begin a value whose members follow, up to az_write_end.
void az_write_object(AzJsonWriter *json, const char *key, AzJsonLayout layout);
void az_write_list(AzJsonWriter *json, const char *key, AzJsonLayout layout);
void az_write_end(AzJsonWriter *json);

/// JSON has no infinity and no NaN: the one is written as ±1e300, and the other as null.
void az_write_number(AzJsonWriter *json, const char *key, double value);
void az_write_numbers(AzJsonWriter *json, const char *key, const double *values, int count);
void az_write_bool(AzJsonWriter *json, const char *key, bool value);

/// NULL is written as null.
void az_write_string(AzJsonWriter *json, const char *key, const char *value);

/// Copies a cJSON value. Every object and list in it gets the layout.
void az_write_tree(AzJsonWriter *json, const char *key, const cJSON *value, AzJsonLayout layout);

/// Returns the text with `ending` after it, for the caller to free, and releases the writer.
char *az_write_finish(AzJsonWriter *json, const char *ending);

/// A whole value, or one string with its quotes, as text for the caller to free.
char *az_json_print(const cJSON *value, AzJsonLayout layout);
char *az_json_quote(const char *string);
