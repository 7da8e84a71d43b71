#include "map/schema.h"

#include "map/format.h"
#include "map/values.h"

#include <limits.h>

typedef struct Schema {
    AzJsonWriter *json;
    AZ_ARRAY(const AzKeyTable *) tables; ///< Those referred to so far. Each gets a definition.
} Schema;

// clang-format off
/// The values that have no table, as definitions. In them ' stands for ".
static const char *const FIXED[][2] = {
    {"name", "{'type': 'string', 'pattern': '^(?!-?[0-9]+$)[^.]+$'}"},
    {"reference", "{'type': ['string', 'integer']}"},
    {"auto", "{'description': 'Worked out from what it is sewn to.', 'enum': ['auto']}"},
    {"autoSize", "{'type': 'array', 'minItems': 2, 'maxItems': 2, 'items': "
                 "{'anyOf': [{'$ref': '#/definitions/auto'}, {'type': 'number'}]}}"},
    {"point", "{'description': '[x, y], or [x, y, z] on the surface.', 'type': 'array', "
              "'items': {'type': 'number'}, 'minItems': 2, 'maxItems': 3}"},
    {"frame", "{'type': 'array', 'minItems': 3, 'maxItems': 3, 'items': "
              "{'type': 'array', 'items': {'type': 'number'}, 'minItems': 3, 'maxItems': 3}}"},
    {"triangle", "{'type': 'array', 'items': {'type': 'integer'}, 'minItems': 3, 'maxItems': 3}"},
    {"place", "{'anyOf': [{'$ref': '#/definitions/point'}, "
              "{'description': 'The name of an object.', 'type': 'string'}, "
              "{'$ref': '#/definitions/walk'}]}"},
    {"leg", "{'anyOf': [{'description': '[bearing, distance]', 'type': 'array', "
            "'items': {'type': 'number'}, 'minItems': 2, 'maxItems': 2}, "
            "{'$ref': '#/definitions/aimedLeg'}]}"},
};
// clang-format on

static void write_fixed(AzJsonWriter *json, const char *name, const char *definition)
{
    char *text = az_text_copy(definition);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    cJSON *tree = az_require_memory(cJSON_Parse(text));
    az_write_tree(json, name, tree, AZ_JSON_INLINE);
    cJSON_Delete(tree);
    free(text);
}

static void write_color_definition(AzJsonWriter *json)
{
    az_write_object(json, "color", AZ_JSON_INLINE);
    az_write_list(json, "anyOf", AZ_JSON_INLINE);
    write_fixed(json, NULL, "{'type': 'string', 'pattern': '^#[0-9a-fA-F]{6}$'}");
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_list(json, "enum", AZ_JSON_INLINE);
    for (int i = 0; az_color_name(i); i++) {
        az_write_string(json, NULL, az_color_name(i));
    }
    az_write_end(json);
    az_write_end(json);
    az_write_end(json);
    az_write_end(json);
}

static void write_reference(AzJsonWriter *json, const char *definition)
{
    char *path = az_text_format("#/definitions/%s", definition);
    az_write_string(json, "$ref", path);
    free(path);
}

static void write_reference_as(AzJsonWriter *json, const char *definition)
{
    az_write_object(json, NULL, AZ_JSON_INLINE);
    write_reference(json, definition);
    az_write_end(json);
}

static void refer_to_table(Schema *schema, const AzKeyTable *table)
{
    write_reference(schema->json, table->name);
    for (int i = 0; i < schema->tables.count; i++) {
        if (schema->tables.items[i] == table) {
            return;
        }
    }
    AZ_PUSH(schema->tables, table);
}

static void write_record(Schema *schema, const AzMapKey *key)
{
    if (!key->other_table) {
        refer_to_table(schema, key->table);
        return;
    }
    const AzKeyTable *const tables[] = {key->table, key->other_table};
    az_write_list(schema->json, "anyOf", AZ_JSON_INLINE);
    for (int i = 0; i < AZ_COUNT(tables); i++) {
        az_write_object(schema->json, NULL, AZ_JSON_INLINE);
        refer_to_table(schema, tables[i]);
        az_write_end(schema->json);
    }
    az_write_end(schema->json);
}

// Unlike other references, it cannot be a bare index.
static void write_edge(Schema *schema, const AzMapKey *key)
{
    if (!key->table) {
        az_write_string(schema->json, "type", "string");
        return;
    }
    az_write_list(schema->json, "anyOf", AZ_JSON_INLINE);
    write_fixed(schema->json, NULL, "{'type': 'string'}");
    az_write_object(schema->json, NULL, AZ_JSON_INLINE);
    refer_to_table(schema, key->table);
    az_write_end(schema->json);
    az_write_end(schema->json);
}

static void write_number(AzJsonWriter *json, const AzMapKey *key)
{
    az_write_string(json, "type", key->type == AZ_VALUE_INTEGER ? "integer" : "number");
    bool above_zero = key->type == AZ_VALUE_POSITIVE && !key->or_zero;
    az_write_number(json, above_zero ? "exclusiveMinimum" : "minimum", key->low);
    if (key->high < INT_MAX) {
        az_write_number(json, "maximum", key->high);
    }
}

static void write_pair(AzJsonWriter *json, double low, double high)
{
    az_write_string(json, "type", "array");
    az_write_object(json, "items", AZ_JSON_INLINE);
    az_write_string(json, "type", "number");
    az_write_number(json, "minimum", low);
    az_write_number(json, "maximum", high);
    az_write_end(json);
    az_write_number(json, "minItems", 2);
    az_write_number(json, "maxItems", 2);
}

static void write_words(AzJsonWriter *json, const AzMapKey *key)
{
    az_write_list(json, "enum", AZ_JSON_INLINE);
    for (int i = 0; az_choice_word(key, i); i++) {
        az_write_string(json, NULL, az_choice_word(key, i));
    }
    az_write_end(json);
}

// The members that describe one value of the key's type.
static void write_type(Schema *schema, const AzMapKey *key)
{
    static const char *const fixed[AZ_VALUE_PART + 1] = {
        [AZ_VALUE_COLOR] = "color", [AZ_VALUE_NAME] = "name",
        [AZ_VALUE_POINT] = "point", [AZ_VALUE_FRAME] = "frame",
        [AZ_VALUE_PLACE] = "place", [AZ_VALUE_TRIANGLE] = "triangle",
        [AZ_VALUE_LEG] = "leg",     [AZ_VALUE_REFERENCE] = "reference"};
    AzJsonWriter *json = schema->json;
    switch (key->type) {
    case AZ_VALUE_NUMBER:
    case AZ_VALUE_POSITIVE:
    case AZ_VALUE_INTEGER:
        write_number(json, key);
        break;
    case AZ_VALUE_HAND:
        az_write_numbers(json, "enum", (double[]){1, -1}, 2);
        break;
    case AZ_VALUE_FLAG:
        az_write_string(json, "type", "boolean");
        break;
    case AZ_VALUE_CHOICE:
    case AZ_VALUE_CHOICES:
        write_words(json, key);
        break;
    case AZ_VALUE_TEXT:
    case AZ_VALUE_TEXTURE:
        az_write_string(json, "type", "string");
        break;
    case AZ_VALUE_PAIR:
        write_pair(json, -key->high, key->high);
        break;
    case AZ_VALUE_SIZE:
        write_pair(json, AZ_SHORTEST_EDGE, AZ_MAX_COORDINATE);
        break;
    case AZ_VALUE_RECORD:
        write_record(schema, key);
        break;
    default:
        if (key->role == AZ_ROLE_EDGE) {
            write_edge(schema, key);
        } else {
            write_reference(json, fixed[key->type]);
        }
    }
}

static void write_type_as(Schema *schema, const char *name, const AzMapKey *key)
{
    az_write_object(schema->json, name, AZ_JSON_INLINE);
    write_type(schema, key);
    az_write_end(schema->json);
}

static void write_list(Schema *schema, const AzMapKey *key)
{
    az_write_string(schema->json, "type", "array");
    write_type_as(schema, "items", key);
    if (key->fewest > 0) {
        az_write_number(schema->json, "minItems", key->fewest);
    }
    if (key->most > 0) {
        az_write_number(schema->json, "maxItems", key->most);
    }
}

static void write_default(AzJsonWriter *json, const AzMapKey *key)
{
    if (key->fallback == 0 || !az_is_given(key->fallback) || key->type == AZ_VALUE_CHOICES) {
        return;
    }
    if (key->type == AZ_VALUE_FLAG) {
        az_write_bool(json, "default", true);
    } else if (key->type == AZ_VALUE_CHOICE) {
        az_write_string(json, "default", az_choice_word(key, (int)key->fallback));
    } else {
        az_write_number(json, "default", key->fallback);
    }
}

// The members that describe all that the key may hold.
static void write_values(Schema *schema, const AzMapKey *key)
{
    AzJsonWriter *json = schema->json;
    if (key->arity == AZ_VALUE_LIST || key->type == AZ_VALUE_CHOICES) {
        write_list(schema, key);
    } else if (key->arity == AZ_VALUES_BY_NAME) {
        az_write_string(json, "type", "object");
        write_type_as(schema, "additionalProperties", key);
    } else if (key->arity == AZ_LISTS_BY_NAME) {
        AzMapKey member = *key;
        member.arity = AZ_ONE_OR_A_LIST;
        az_write_string(json, "type", "object");
        az_write_object(json, "additionalProperties", AZ_JSON_INLINE);
        write_values(schema, &member);
        az_write_end(json);
    } else if (key->arity == AZ_ONE_OR_A_LIST || key->nullable) {
        az_write_list(json, "anyOf", AZ_JSON_INLINE);
        write_type_as(schema, NULL, key);
        az_write_object(json, NULL, AZ_JSON_INLINE);
        if (key->nullable) {
            az_write_string(json, "type", "null");
        } else {
            write_list(schema, key);
        }
        az_write_end(json);
        az_write_end(json);
    } else if (key->or_auto) {
        az_write_list(json, "anyOf", AZ_JSON_INLINE);
        write_type_as(schema, NULL, key);
        write_reference_as(json, key->type == AZ_VALUE_SIZE ? "autoSize" : "auto");
        az_write_end(json);
    } else {
        write_type(schema, key);
    }
    write_default(json, key);
}

static void write_key(Schema *schema, const char *name, const AzMapKey *key)
{
    const char *about = key->about ? key->about : "";
    char *description =
        key->owner ? az_text_format("%s: %s", key->owner, about) : az_text_copy(about);
    az_write_object(schema->json, name, AZ_JSON_INLINE);
    az_write_string(schema->json, "description", description);
    write_values(schema, key);
    az_write_end(schema->json);
    free(description);
}

// Several kinds or types may have a key of one name. Then it may be as any of them has it.
static void write_property(Schema *schema, const AzMapKeys *keys, const AzMapKey *first)
{
    AzMapKeys namesakes = {0};
    AZ_EACH (const AzMapKey, key, *keys) {
        if (key == first || (key->owner && strcmp(key->name, first->name) == 0)) {
            AZ_PUSH(namesakes, *key);
        }
    }
    if (namesakes.count == 1) {
        write_key(schema, first->name, first);
    } else {
        az_write_object(schema->json, first->name, AZ_JSON_INLINE);
        az_write_list(schema->json, "anyOf", AZ_JSON_LINES);
        AZ_EACH (const AzMapKey, key, namesakes) {
            write_key(schema, NULL, key);
        }
        az_write_end(schema->json);
        az_write_end(schema->json);
    }
    AZ_RELEASE(namesakes);
}

static void write_table(Schema *schema, const AzKeyTable *table)
{
    AzJsonWriter *json = schema->json;
    AzMapKeys keys = az_keys_of(table, NULL);
    az_write_string(json, "type", "object");
    az_write_list(json, "required", AZ_JSON_INLINE);
    AZ_EACH (const AzMapKey, key, keys) {
        if (key->required && !key->owner) {
            az_write_string(json, NULL, key->name);
        }
    }
    az_write_end(json);
    if (table == &az_condition_keys) {
        write_fixed(json, "anyOf", "[{'required': ['all']}, {'required': ['any']}]");
    }
    az_write_bool(json, "additionalProperties", false);
    az_write_object(json, "properties", AZ_JSON_LINES);
    AZ_EACH (const AzMapKey, key, keys) {
        if (az_keys_find(&keys, key->name) == key) {
            write_property(schema, &keys, key);
        }
    }
    az_write_end(json);
    AZ_RELEASE(keys);
}

char *az_map_schema(void)
{
    AzJsonWriter json = {0};
    Schema schema = {.json = &json};
    AZ_PUSH(schema.tables, &az_walk_keys); // The fixed definitions refer to these two.
    AZ_PUSH(schema.tables, &az_leg_keys);

    az_write_object(&json, NULL, AZ_JSON_LINES);
    az_write_string(&json, "$schema", "http://json-schema.org/draft-07/schema#");
    az_write_string(&json, "$comment", "Generated from the tables of src/map/format.c.");
    az_write_string(&json, "title", "An Azimuth map");
    write_table(&schema, &az_top_keys);
    az_write_object(&json, "definitions", AZ_JSON_LINES);
    write_color_definition(&json);
    for (int i = 0; i < AZ_COUNT(FIXED); i++) {
        write_fixed(&json, FIXED[i][0], FIXED[i][1]);
    }
    for (int i = 0; i < schema.tables.count; i++) { // Writing one may add more.
        az_write_object(&json, schema.tables.items[i]->name, AZ_JSON_LINES);
        write_table(&schema, schema.tables.items[i]);
        az_write_end(&json);
    }
    az_write_end(&json);
    az_write_end(&json);
    AZ_RELEASE(schema.tables);
    return az_write_finish(&json, "\n");
}
