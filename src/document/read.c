#include "document/read.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <string.h>

static const char *kind_of(const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        return "a number";
    }
    if (cJSON_IsString(value)) {
        return "text in quotes";
    }
    if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        return cJSON_IsArray(value) ? "a list" : "an object";
    }
    return cJSON_IsBool(value) ? "true or false" : "null";
}

/// How a message refers to a value: by its key, if it has one.
typedef struct Subject {
    char text[48];
} Subject;

static Subject subject_of(const cJSON *value)
{
    Subject subject = {"this"};
    if (value->string) {
        snprintf(subject.text, sizeof subject.text, "\"%.40s\"", value->string);
    }
    return subject;
}

static bool is_kind(AzDocument *document, const cJSON *value, bool matches, const char *wanted)
{
    if (value && !matches) {
        az_document_fault(document, AZ_FAULT_VALUE, value, "%s must be %s, not %s",
                          subject_of(value).text, wanted, kind_of(value));
    }
    return value && matches;
}

// Returns "did you mean ...?" or else the whole choice, for the caller to free.
static char *advise(const char *typed, const char *const *words, int count)
{
    AzGuess guess = {.typed = typed};
    for (int i = 0; i < count; i++) {
        az_guess_offer(&guess, words[i]);
    }
    if (guess.best) {
        return az_text_format("did you mean \"%s\"?", guess.best);
    }
    AzText advice = {0};
    az_text_append(&advice, "use one of:");
    for (int i = 0; i < count; i++) {
        az_text_append(&advice, "%s %s", i > 0 ? "," : "", words[i]);
    }
    return advice.items;
}

static int find_word(const char *typed, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        if (az_text_matches(typed, words[i])) {
            return i;
        }
    }
    return AZ_NONE;
}

// The records in a value that cannot be read may have had names. If it is a whole section of the
// file, anything may conflict for want of it.
static void note_unread(AzDocument *document, const cJSON *value)
{
    az_document_doubt(document, AZ_FAULT_REFERENCE, document->root);
    if (value->string && az_member(document->root, value->string) == value) {
        az_document_doubt(document, AZ_FAULT_CONFLICT, document->root);
    }
}

cJSON *az_member(const cJSON *object, const char *key)
{
    cJSON *member = cJSON_GetObjectItem(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

bool az_fields_open(AzFields *fields, AzDocument *document, const cJSON *value, const char *what)
{
    fields->document = document;
    fields->object = value;
    fields->what = what;
    fields->known_count = 0;
    if (value && !cJSON_IsObject(value)) {
        note_unread(document, value);
        return az_document_fault(document, AZ_FAULT_VALUE, value,
                                 "%s must be an object in { }, not %s", what, kind_of(value));
    }
    return value != NULL;
}

const cJSON *az_field(AzFields *fields, const char *key)
{
    if (find_word(key, fields->known, fields->known_count) == AZ_NONE) {
        assert(fields->known_count < AZ_MAX_KEYS);
        fields->deciding[fields->known_count] = false;
        fields->known[fields->known_count++] = key;
    }
    for (const cJSON *member = fields->object->child; member; member = member->next) {
        if (az_text_matches(member->string, key)) {
            return cJSON_IsNull(member) ? NULL : member;
        }
    }
    return NULL;
}

const cJSON *az_deciding_field(AzFields *fields, const char *key)
{
    const cJSON *value = az_field(fields, key);
    fields->deciding[find_word(key, fields->known, fields->known_count)] = true;
    return value;
}

static bool is_known(const AzFields *fields, const cJSON *member)
{
    return find_word(member->string, fields->known, fields->known_count) != AZ_NONE;
}

// The unknown member that looks like a key which is absent, or NULL.
static const cJSON *find_misspelling(const AzFields *fields, const char *key)
{
    if (fields->document->report->unlisted > 0 || az_member(fields->object, key)) {
        return NULL;
    }
    int looked_at = 0;
    for (const cJSON *member = fields->object->child; member && looked_at++ < AZ_MAX_KEYS;
         member = member->next) {
        AzGuess guess = {.typed = member->string};
        if (!is_known(fields, member)) {
            az_guess_offer(&guess, key);
        }
        if (guess.best) {
            return member;
        }
    }
    return NULL;
}

const cJSON *az_field_required(AzFields *fields, const char *key)
{
    const cJSON *value = az_field(fields, key);
    if (value) {
        return value;
    }
    const cJSON *similar = find_misspelling(fields, key);
    if (similar) {
        az_report_add(
            fields->document->report, AZ_ERROR, az_document_span(fields->document, similar).key,
            "%s needs \"%s\"; is \"%.60s\" meant for it?", fields->what, key, similar->string);
    } else {
        az_document_error(fields->document, fields->object, "%s needs \"%s\"; add it", fields->what,
                          key);
    }
    return NULL;
}

// The deciding member that is mistyped or faulty, or NULL.
static const cJSON *find_bad_decider(const AzFields *fields)
{
    for (int i = 0; i < fields->known_count; i++) {
        if (!fields->deciding[i]) {
            continue;
        }
        const cJSON *value = az_member(fields->object, fields->known[i]);
        if (value && az_document_has_fault(fields->document, AZ_FAULT_VALUE, value)) {
            return value;
        }
        const cJSON *similar = find_misspelling(fields, fields->known[i]);
        if (similar) {
            return similar;
        }
    }
    return NULL;
}

static bool is_misspelling(const AzFields *fields, const cJSON *member)
{
    for (int i = 0; i < fields->known_count; i++) {
        if (find_misspelling(fields, fields->known[i]) == member) {
            return true;
        }
    }
    return false;
}

static void report_unknown_key(const AzFields *fields, const cJSON *member)
{
    AzDocument *document = fields->document;
    int offered = document->report->faults.count < AZ_MAX_FAULTS ? fields->known_count : 0;
    char *advice = advise(member->string, fields->known, offered);
    az_document_fault(document, AZ_FAULT_KEY, member, "unknown key \"%.60s\" in %s; %s",
                      member->string, fields->what, advice);
    free(advice);
    if ((cJSON_IsArray(member) || cJSON_IsObject(member)) && is_misspelling(fields, member)) {
        note_unread(document, member);
    } else if (find_misspelling(fields, "name") == member) {
        az_document_doubt(document, AZ_FAULT_REFERENCE, document->root);
    }
}

void az_fields_close(AzFields *fields)
{
    AzDocument *document = fields->document;
    const cJSON *object = fields->object;
    const cJSON *bad_decider = NULL;
    bool has_unknown = false;
    bool seen[AZ_MAX_KEYS] = {false};
    for (const cJSON *member = object->child; member; member = member->next) {
        int known = find_word(member->string, fields->known, fields->known_count);
        if (known == AZ_NONE) {
            if (!has_unknown) {
                bad_decider = find_bad_decider(fields);
            }
            has_unknown = true;
            if (!bad_decider || member == bad_decider) {
                report_unknown_key(fields, member);
            }
        } else if (seen[known]) {
            az_document_fault(document, AZ_FAULT_KEY, member,
                              "duplicate key \"%s\"; remove one of the two", member->string);
        } else {
            seen[known] = true;
        }
    }
    // The sections of a file are independent enough to be judged one by one.
    if (object != document->root &&
        (has_unknown || az_document_has_fault(document, AZ_FAULT_VALUE, object))) {
        az_document_doubt(document, AZ_FAULT_CONFLICT, object);
    }
}

bool az_read_format(AzFields *fields, int newest)
{
    const cJSON *value = az_field(fields, "format");
    int format = 1;
    az_read_integer(fields->document, value, 1, INT_MAX, &format);
    return format <= newest ||
           az_document_error(fields->document, value,
                             "format %d is newer than format %d, which this version reads; update "
                             "Azimuth",
                             format, newest);
}

bool az_read_number(AzDocument *document, const cJSON *value, double low, double high, double *out)
{
    if (!is_kind(document, value, cJSON_IsNumber(value), "a number")) {
        return false;
    }
    double number = value->valuedouble;
    if (number < low || number > high) {
        return az_document_fault(document, AZ_FAULT_VALUE, value,
                                 "%s is %.10g, but its limits are %.10g and %.10g",
                                 subject_of(value).text, number, low, high);
    }
    *out = number;
    return true;
}

bool az_read_positive(AzDocument *document, const cJSON *value, double high, double *out)
{
    // Anything smaller is lost in rounding beside the other lengths of a map.
    const double smallest = 1e-6;
    if (cJSON_IsNumber(value) && value->valuedouble <= 0) {
        return az_document_fault(document, AZ_FAULT_VALUE, value,
                                 "%s is %.10g, but must be more than 0", subject_of(value).text,
                                 value->valuedouble);
    }
    return az_read_number(document, value, smallest, high, out);
}

bool az_read_integer(AzDocument *document, const cJSON *value, int low, int high, int *out)
{
    double number = 0;
    if (!az_read_number(document, value, low, high, &number)) {
        return false;
    }
    if (number != floor(number)) {
        return az_document_fault(document, AZ_FAULT_VALUE, value,
                                 "%s is %.10g, but must be a whole number", subject_of(value).text,
                                 number);
    }
    *out = (int)number;
    return true;
}

bool az_read_bool(AzDocument *document, const cJSON *value, bool *out)
{
    if (!is_kind(document, value, cJSON_IsBool(value), "true or false")) {
        return false;
    }
    *out = cJSON_IsTrue(value);
    return true;
}

bool az_read_text(AzDocument *document, const cJSON *value, const char **out)
{
    if (!is_kind(document, value, cJSON_IsString(value), "text in quotes")) {
        return false;
    }
    *out = value->valuestring;
    return true;
}

bool az_read_choice(AzDocument *document, const cJSON *value, const char *const *words, int count,
                    int *out)
{
    const char *typed = NULL;
    if (!az_read_text(document, value, &typed)) {
        return false;
    }
    int found = find_word(typed, words, count);
    if (found != AZ_NONE) {
        *out = found;
        return true;
    }
    char *advice = advise(typed, words, count);
    az_document_fault(document, AZ_FAULT_VALUE, value, "unknown %.40s \"%.60s\"; %s",
                      value->string ? value->string : "name", typed, advice);
    free(advice);
    return false;
}

bool az_read_list(AzDocument *document, const cJSON *value)
{
    if (value && !cJSON_IsArray(value)) {
        note_unread(document, value);
    }
    return is_kind(document, value, cJSON_IsArray(value), "a list in [ ]");
}

const cJSON *az_read_items(AzDocument *document, const cJSON *value)
{
    return az_read_list(document, value) ? value->child : NULL;
}

bool az_read_numbers(AzDocument *document, const cJSON *value, const char *form, int count,
                     double limit, double *out)
{
    if (!is_kind(document, value, cJSON_IsArray(value), form)) {
        return false;
    }
    int given = cJSON_GetArraySize(value);
    if (given != count) {
        return az_document_fault(
            document, AZ_FAULT_VALUE, value, "%s must be %s, but has %d value%s%s",
            subject_of(value).text, form, given, given == 1 ? "" : "s",
            given > count ? "; write fractions with a point, not a comma" : "");
    }
    bool good = true;
    for (const cJSON *item = value->child; item; item = item->next) {
        good &= az_read_number(document, item, -limit, limit, out++);
    }
    return good;
}

bool az_read_unknown(AzDocument *document, const cJSON *value, const char *what, AzGuess guess)
{
    if (guess.best) {
        return az_document_fault(document, AZ_FAULT_REFERENCE, value,
                                 "no %s is named \"%.60s\"; did you mean \"%s\"?", what,
                                 guess.typed, guess.best);
    }
    return az_document_fault(document, AZ_FAULT_REFERENCE, value,
                             "no %s is named \"%.60s\"; check its \"name\"", what, guess.typed);
}
