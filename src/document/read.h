// Taking typed values out of a document.
//
// Each az_read_ function takes a value that may be NULL, for a key that is absent. It returns true
// if it stored a result. Otherwise the output keeps its default, and a value that was present has
// been reported. So a reader carries on, and one run finds every fault. A default that stands in
// for a faulty value or a mistyped key means nothing, so the conflicts in that record are dropped.
#pragma once

#include "base/guess.h"
#include "document/document.h"

enum {
    AZ_MAX_KEYS = 96
};

/// A JSON object being read. Asking for a key is what makes it known.
typedef struct AzFields {
    AzDocument *document;
    const cJSON *object;
    const char *what; ///< For messages: "a patch".
    const char *known[AZ_MAX_KEYS];
    bool deciding[AZ_MAX_KEYS]; ///< See az_deciding_field.
    int known_count;
} AzFields;

/// A member that is there and not null, in any letter case. Accepts NULL.
cJSON *az_member(const cJSON *object, const char *key);

/// Returns false, with a report, if `value` is not an object.
bool az_fields_open(AzFields *fields, AzDocument *document, const cJSON *value, const char *what);

/// As az_member, and makes the key known.
const cJSON *az_field(AzFields *fields, const char *key);

/// Like az_field, but reports a key that is absent.
const cJSON *az_field_required(AzFields *fields, const char *key);

/// Like az_field, for a key that decides which others there may be. If it is mistyped or faulty,
/// those are not called unknown.
const cJSON *az_deciding_field(AzFields *fields, const char *key);

/// Reports keys that were never asked for, and keys given twice.
void az_fields_close(AzFields *fields);

/// Returns false, with a report, if the file's "format" is newer than this build knows.
bool az_read_format(AzFields *fields, int newest);

bool az_read_number(AzDocument *document, const cJSON *value, double low, double high, double *out);

/// A number above zero.
bool az_read_positive(AzDocument *document, const cJSON *value, double high, double *out);

bool az_read_integer(AzDocument *document, const cJSON *value, int low, int high, int *out);

bool az_read_bool(AzDocument *document, const cJSON *value, bool *out);

/// The text is borrowed from the document.
bool az_read_text(AzDocument *document, const cJSON *value, const char **out);

/// One of `count` words, in any letter case. Stores its index.
bool az_read_choice(AzDocument *document, const cJSON *value, const char *const *words, int count,
                    int *out);

bool az_read_list(AzDocument *document, const cJSON *value);

/// The first item of a list, from which `next` leads on. NULL if there is none, or no list.
const cJSON *az_read_items(AzDocument *document, const cJSON *value);

/// A list of exactly `count` numbers, none beyond ±`limit`. `form` shows it in messages: "[x, y]".
bool az_read_numbers(AzDocument *document, const cJSON *value, const char *form, int count,
                     double limit, double *out);

/// Reports that no `what` has the name that was typed, with the guess if there is one.
bool az_read_unknown(AzDocument *document, const cJSON *value, const char *what, AzGuess guess);
