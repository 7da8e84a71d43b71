#include "map/keys.h"

#include "map/values.h"

#include <assert.h>

const char *az_choice_word(const AzMapKey *key, int index)
{
    return key->choices ? key->choices[index] : key->choice_at(index);
}

static bool read_choice(AzDocument *document, const cJSON *value, const AzMapKey *key, int *out)
{
    const char *words[AZ_MAX_KEYS];
    int count = 0;
    for (; az_choice_word(key, count); count++) {
        assert(count < AZ_MAX_KEYS);
        words[count] = az_choice_word(key, count);
    }
    return az_read_choice(document, value, words, count, out);
}

static bool read_choices(AzDocument *document, const cJSON *list, const AzMapKey *key,
                         unsigned *out)
{
    if (!az_read_list(document, list)) {
        return false;
    }
    bool good = true;
    *out = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        int bit = 0;
        if (read_choice(document, item, key, &bit)) {
            *out |= 1U << bit;
        } else {
            good = false;
        }
    }
    return good;
}

static bool read_positive(AzDocument *document, const cJSON *value, const AzMapKey *key,
                          double *out)
{
    if (key->or_zero && cJSON_IsNumber(value) && value->valuedouble == 0) {
        *out = 0;
        return true;
    }
    return az_read_positive(document, value, key->high, out);
}

static bool read_hand(AzDocument *document, const cJSON *value, int *out)
{
    return az_read_integer(document, value, -1, 1, out) &&
           (*out != 0 || az_document_error(document, value, "a hand is 1 or -1"));
}

bool az_is_auto(const cJSON *value)
{
    return cJSON_IsString(value) && az_text_matches(value->valuestring, "auto");
}

static bool read_size(AzDocument *document, const cJSON *value, const AzMapKey *key, AzVec2 *out)
{
    if (key->or_auto && cJSON_IsArray(value) && cJSON_GetArraySize(value) == 2 &&
        az_is_auto(value->child)) {
        out->x = AZ_AUTO;
        return az_read_number(document, value->child->next, AZ_SHORTEST_EDGE, AZ_MAX_COORDINATE,
                              &out->y);
    }
    return az_read_vec2(document, value, "two lengths, as in [6, 4]", AZ_MAX_COORDINATE, out) &&
           (az_min(out->x, out->y) >= AZ_SHORTEST_EDGE ||
            az_document_error(document, value, "both lengths must be at least the limit of %g",
                              AZ_SHORTEST_EDGE));
}

bool az_read_plain(AzDocument *document, const cJSON *value, const AzMapKey *key, void *field)
{
    if (key->or_auto && key->type != AZ_VALUE_SIZE && az_is_auto(value)) {
        *(double *)field = AZ_AUTO;
        return true;
    }
    switch (key->type) {
    case AZ_VALUE_NUMBER:
        return az_read_number(document, value, key->low, key->high, field);
    case AZ_VALUE_POSITIVE:
        return read_positive(document, value, key, field);
    case AZ_VALUE_INTEGER:
        return az_read_integer(document, value, (int)key->low, (int)key->high, field);
    case AZ_VALUE_HAND:
        return read_hand(document, value, field);
    case AZ_VALUE_FLAG:
        return az_read_bool(document, value, field);
    case AZ_VALUE_CHOICE:
        return read_choice(document, value, key, field);
    case AZ_VALUE_CHOICES:
        return read_choices(document, value, key, field);
    case AZ_VALUE_COLOR:
        return az_read_color(document, value, field);
    case AZ_VALUE_TEXT:
        return az_read_text(document, value, field);
    case AZ_VALUE_NAME:
        return az_read_name(document, value, field);
    case AZ_VALUE_PAIR:
        return az_read_vec2(document, value, key->form ? key->form : "[x, y]", key->high, field);
    case AZ_VALUE_SIZE:
        return read_size(document, value, key, field);
    default:
        assert(false); // A key of any other type must be deferred.
        return false;
    }
}

static void set_default(const AzMapKey *key, void *field)
{
    switch (key->type) {
    case AZ_VALUE_NUMBER:
    case AZ_VALUE_POSITIVE:
        *(double *)field = key->fallback;
        break;
    case AZ_VALUE_FLAG:
        *(bool *)field = true;
        break;
    default:
        *(int *)field = (int)key->fallback;
    }
}

void az_set_defaults(const AzKeyTable *table, void *record)
{
    AZ_EACH (const AzMapKey, row, *table) {
        if (row->type == AZ_VALUE_GROUP) {
            az_set_defaults(row->table, (char *)record + row->offset);
        } else if (row->fallback != 0) {
            set_default(row, (char *)record + row->offset);
        }
    }
}

// Reads records or texts into a fixed array.
static bool read_array(AzDocument *document, const cJSON *list, const AzKeyTable *table,
                       const AzMapKey *key, char *record)
{
    void *count_field = record + key->count_offset;
    int *count = count_field;
    bool good = true;
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        if (*count == key->most) {
            return az_document_error(document, item, "%s has at most the limit of %d %s",
                                     table->what, key->most, key->name);
        }
        void *array = record + key->offset;
        if (key->type == AZ_VALUE_TEXT) {
            good &= az_read_text(document, item, (const char **)array + *count);
        } else {
            void *slot = (char *)array + (size_t)*count * key->table->size;
            good &= az_read_record(document, item, key->table, slot);
        }
        ++*count;
    }
    return good && cJSON_IsArray(list);
}

static bool read_key(AzFields *fields, const AzKeyTable *table, const AzMapKey *key, char *record)
{
    void *field = record + key->offset;
    const cJSON *value =
        key->required ? az_field_required(fields, key->name) : az_field(fields, key->name);
    if (key->deferred) {
        *(const cJSON **)field = value;
    } else if (key->fallback != 0) {
        set_default(key, field);
    }
    if (!value) {
        return !key->required;
    }
    if (key->deferred) {
        return true;
    }
    return key->arity == AZ_VALUE_LIST ? read_array(fields->document, value, table, key, record)
                                       : az_read_plain(fields->document, value, key, field);
}

bool az_read_keys(AzFields *fields, const AzKeyTable *table, void *record)
{
    bool good = true;
    AZ_EACH (const AzMapKey, row, *table) {
        if (row->type == AZ_VALUE_GROUP) {
            good &= az_read_keys(fields, row->table, (char *)record + row->offset);
        } else if (row->type != AZ_VALUE_PART) {
            good &= read_key(fields, table, row, record);
        }
    }
    return good;
}

bool az_read_record(AzDocument *document, const cJSON *value, const AzKeyTable *table, void *record)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, table->what)) {
        return false;
    }
    bool good = az_read_keys(&fields, table, record);
    az_fields_close(&fields);
    return good;
}

void az_accept_keys(AzFields *fields, const AzKeyTable *table)
{
    AZ_EACH (const AzMapKey, row, *table) {
        if (row->name) {
            az_field(fields, row->name);
        } else {
            az_accept_keys(fields, row->table);
        }
    }
}

static void write_choices(AzJsonWriter *json, const AzMapKey *key, unsigned bits)
{
    az_write_list(json, key->name, AZ_JSON_INLINE);
    for (int bit = 0; az_choice_word(key, bit); bit++) {
        if (bits & 1U << bit) {
            az_write_string(json, NULL, az_choice_word(key, bit));
        }
    }
    az_write_end(json);
}

static void write_color(AzJsonWriter *json, const AzMapKey *key, AzColor color)
{
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%02x%02x%02x", color.red, color.green, color.blue);
    az_write_string(json, key->name, text);
}

// Whether a field holds something that a map has to say.
static bool is_set(const AzMapKey *key, const void *field)
{
    if (key->deferred) {
        return *(const cJSON *const *)field != NULL;
    }
    switch (key->type) {
    case AZ_VALUE_NUMBER:
    case AZ_VALUE_POSITIVE:
        return az_is_given(*(const double *)field) && *(const double *)field != key->fallback;
    case AZ_VALUE_FLAG:
        return *(const bool *)field != (key->fallback != 0);
    case AZ_VALUE_COLOR:
        return ((const AzColor *)field)->alpha > 0;
    case AZ_VALUE_TEXT:
    case AZ_VALUE_NAME:
        return *(const char *const *)field != NULL;
    case AZ_VALUE_PAIR:
    case AZ_VALUE_SIZE:
        return az_length2(*(const AzVec2 *)field) > 0;
    case AZ_VALUE_INTEGER: // One that qualifies another key reads better when it is spelt out.
        return key->needs || *(const int *)field != (int)key->fallback;
    default:
        return *(const int *)field != (int)key->fallback;
    }
}

static void write_plain(AzJsonWriter *json, const AzMapKey *key, const void *field)
{
    switch (key->type) {
    case AZ_VALUE_NUMBER:
    case AZ_VALUE_POSITIVE:
        az_write_number(json, key->name, *(const double *)field);
        break;
    case AZ_VALUE_INTEGER:
    case AZ_VALUE_HAND:
        az_write_number(json, key->name, *(const int *)field);
        break;
    case AZ_VALUE_FLAG:
        az_write_bool(json, key->name, *(const bool *)field);
        break;
    case AZ_VALUE_CHOICE:
        az_write_string(json, key->name, az_choice_word(key, *(const int *)field));
        break;
    case AZ_VALUE_CHOICES:
        write_choices(json, key, *(const unsigned *)field);
        break;
    case AZ_VALUE_COLOR:
        write_color(json, key, *(const AzColor *)field);
        break;
    case AZ_VALUE_TEXT:
    case AZ_VALUE_NAME:
        az_write_string(json, key->name, *(const char *const *)field);
        break;
    case AZ_VALUE_PAIR:
    case AZ_VALUE_SIZE: {
        const AzVec2 *pair = field;
        az_write_numbers(json, key->name, (double[]){pair->x, pair->y}, 2);
        break;
    }
    default:
        assert(false); // A key of any other type must be deferred.
    }
}

static bool has_what_it_needs(const AzKeyTable *table, const AzMapKey *key, const char *record)
{
    AZ_EACH (const AzMapKey, row, *table) {
        if (key->needs && row->name && strcmp(row->name, key->needs) == 0) {
            return is_set(row, record + row->offset);
        }
    }
    return true;
}

void az_write_keys(AzJsonWriter *json, const AzKeyTable *table, const void *record)
{
    AZ_EACH (const AzMapKey, row, *table) {
        const void *field = (const char *)record + row->offset;
        if (row->type == AZ_VALUE_GROUP) {
            az_write_keys(json, row->table, field);
        }
        if (!row->name || !is_set(row, field) || !has_what_it_needs(table, row, record)) {
            continue;
        }
        if (row->deferred) {
            az_write_tree(json, row->name, *(const cJSON *const *)field, AZ_JSON_INLINE);
        } else {
            write_plain(json, row, field);
        }
    }
}

void az_keys_add(AzMapKeys *keys, const AzKeyTable *table)
{
    AZ_EACH (const AzMapKey, row, *table) {
        if (row->name) {
            AZ_PUSH(*keys, *row);
            continue;
        }
        int first = keys->count;
        az_keys_add(keys, row->table);
        for (int i = first; i < keys->count && row->type == AZ_VALUE_PART; i++) {
            keys->items[i].required = false;
        }
    }
}

AzMapKeys az_keys_of(const AzKeyTable *table, const cJSON *record)
{
    AzMapKeys keys = {0};
    az_keys_add(&keys, table);
    if (table->add_own_keys) {
        table->add_own_keys(&keys, record);
    }
    return keys;
}

const AzMapKey *az_keys_find(const AzMapKeys *keys, const char *name)
{
    AZ_EACH (const AzMapKey, key, *keys) {
        if (az_text_matches(key->name, name)) {
            return key;
        }
    }
    return NULL;
}
