// docs/map.schema.json is what the tables generate, and the shipped maps fit it.
//
// With AZIMUTH_UPDATE set, the first test rewrites the file.
#include "support/maps.h"

#include "document/read.h"
#include "map/schema.h"
#include "map/spaces/registry.h"
#include "map/starter.h"

#include <math.h>

#define SCHEMA_FILE SOURCE_FOLDER "/docs/map.schema.json"

TEST(the_file_is_up_to_date)
{
    char *schema = az_map_schema();
    AzBytes file;
    AzError error;
    if (getenv("AZIMUTH_UPDATE")) {
        assert_true(az_file_write(SCHEMA_FILE, schema, strlen(schema), &error));
    }
    assert_true(az_file_read(SCHEMA_FILE, 1, &file, &error));
    if (strcmp(file.data, schema) != 0) {
        fail_msg("the schema is out of date; run AZIMUTH_UPDATE=1 ctest -R unit/map/schema");
    }
    free(file.data);
    free(schema);
}

// A validator for the keywords that the schema uses, but for "pattern".

static bool fits(const cJSON *schema, const cJSON *rule, const cJSON *value);

static bool has_type(const cJSON *value, const char *type)
{
    const struct {
        const char *name;
        bool holds;
    } types[] = {
        {"object", cJSON_IsObject(value)},
        {"array", cJSON_IsArray(value)},
        {"string", cJSON_IsString(value)},
        {"boolean", cJSON_IsBool(value)},
        {"null", cJSON_IsNull(value)},
        {"number", cJSON_IsNumber(value)},
        {"integer", cJSON_IsNumber(value) && value->valuedouble == floor(value->valuedouble)},
    };
    for (int i = 0; i < AZ_COUNT(types); i++) {
        if (strcmp(types[i].name, type) == 0) {
            return types[i].holds;
        }
    }
    return false;
}

// For the keywords that list alternatives.
static bool fits_any(const cJSON *schema, const cJSON *keyword, const cJSON *value)
{
    bool any = cJSON_IsString(keyword) && has_type(value, keyword->valuestring);
    for (const cJSON *option = keyword->child; option; option = option->next) {
        if (strcmp(keyword->string, "type") == 0) {
            any |= has_type(value, option->valuestring);
        } else if (strcmp(keyword->string, "enum") == 0) {
            any |= cJSON_Compare(option, value, true) != 0;
        } else {
            any |= fits(schema, option, value);
        }
    }
    return any;
}

// A bound that is absent is NaN, which no comparison breaks.
static bool is_within(const cJSON *rule, double number, const char *low, const char *high)
{
    return !(number < cJSON_GetNumberValue(az_member(rule, low)) ||
             number > cJSON_GetNumberValue(az_member(rule, high)));
}

static bool members_fit(const cJSON *schema, const cJSON *rule, const cJSON *value)
{
    bool good = true;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, az_member(rule, "required")) {
        good &= cJSON_GetObjectItemCaseSensitive(value, item->valuestring) != NULL;
    }
    cJSON_ArrayForEach (item, value) {
        const cJSON *inner = az_member(rule, "items");
        if (item->string) {
            inner = cJSON_GetObjectItemCaseSensitive(az_member(rule, "properties"), item->string);
        }
        if (!inner) {
            inner = az_member(rule, "additionalProperties");
        }
        good &= !inner || (!cJSON_IsFalse(inner) && fits(schema, inner, item));
    }
    return good;
}

static bool fits(const cJSON *schema, const cJSON *rule, const cJSON *value)
{
    const char *path = cJSON_GetStringValue(az_member(rule, "$ref"));
    if (path) {
        const cJSON *definition =
            az_member(az_member(schema, "definitions"), strrchr(path, '/') + 1);
        assert_non_null(definition);
        return fits(schema, definition, value);
    }
    const char *const keywords[] = {"type", "enum", "anyOf"};
    for (int i = 0; i < AZ_COUNT(keywords); i++) {
        const cJSON *keyword = az_member(rule, keywords[i]);
        if (keyword && !fits_any(schema, keyword, value)) {
            return false;
        }
    }
    if (cJSON_IsNumber(value)) {
        return is_within(rule, value->valuedouble, "minimum", "maximum") &&
               !(value->valuedouble <= cJSON_GetNumberValue(az_member(rule, "exclusiveMinimum")));
    }
    return is_within(rule, cJSON_GetArraySize(value), "minItems", "maxItems") &&
           members_fit(schema, rule, value);
}

static int open_schema(void **state)
{
    char *text = az_map_schema();
    *state = cJSON_Parse(text);
    free(text);
    return *state ? 0 : 1;
}

static int close_schema(void **state)
{
    cJSON_Delete(*state);
    return 0;
}

// Frees the text.
static bool text_fits(const cJSON *schema, char *text)
{
    AzReport report = {0};
    AzDocument document = {0};
    assert_true(az_document_parse(&document, "map", (AzBytes){text, strlen(text)}, &report));
    bool good = fits(schema, schema, document.root);
    az_document_close(&document);
    az_report_release(&report);
    free(text);
    return good;
}

TEST_WITH(every_shipped_map_fits_as_written_and_expanded, open_schema, close_schema)
{
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        AzBytes bytes;
        AzError error;
        AzReport report = {0};
        assert_true(az_file_read(paths.items[i], 1, &bytes, &error));
        if (!text_fits(*state, az_map_expand(paths.items[i], bytes, ASSETS, &report))) {
            fail_msg("%s does not fit the schema once it is expanded", paths.items[i]);
        }
        if (!text_fits(*state, bytes.data)) {
            fail_msg("%s does not fit the schema", paths.items[i]);
        }
        az_report_release(&report);
    }
    az_strings_release(&paths);
}

TEST_WITH(every_starter_map_fits, open_schema, close_schema)
{
    for (int i = 0; az_space_kind_name(i); i++) {
        if (!text_fits(*state, az_starter_map(az_space_kind_name(i)))) {
            fail_msg("a new %s does not fit the schema", az_space_kind_name(i));
        }
    }
}

#define OBJECT(keys)                                                                               \
    "{'patches': [{'rect': [2, 2]}], 'objects': [{'objectType': 'Player'}, {" keys "}]}"
#define SPACE(keys) "{'spaces': [{" keys "}], 'objects': [{'objectType': 'Player'}]}"

TEST_WITH(the_schema_and_the_loader_draw_the_same_lines, open_schema, close_schema)
{
    const struct {
        const char *map;
        bool good;
    } maps[] = {
        {OBJECT("'objectType': 'Decal', 'restitution': 1"), true},
        {OBJECT("'objectType': 'Decal', 'restitution': 1.01"), false},
        {OBJECT("'objectType': 'Decal', 'mass': 0"), true},
        {OBJECT("'objectType': 'Decal', 'radius': 0"), false},
        {OBJECT("'objectType': 'Decal', 'colour': '#ffffff'"), false},
        {OBJECT("'objectType': 'Decal', 'script': ['Animate'], 'rows': 2"), true},
        {OBJECT("'objectType': 'Decal', 'script': 'Animate', 'rows': 2.5"), false},
        {OBJECT("'objectType': 'Socket', 'hand': null"), true},
        {OBJECT("'objectType': 'Socket', 'hand': 0"), false},
        {OBJECT("'objectType': 'Goal', 'when': {'dwell': 1}"), false},
        {OBJECT("'objectType': 'Goal', 'at': {'go': [[0, 0.5, 1]]}"), false},
        {OBJECT("'objectType': 'Gaol'"), false},
        {SPACE("'kind': 'tiling', 'p': 4, 'q': 4, 'rings': 0"), true},
        {SPACE("'kind': 'tiling', 'p': 2, 'q': 4, 'rings': 0"), false},
        {SPACE("'kind': 'floor', 'size': [4, 4], 'cones': [{'at': [1, 1], 'angle': 29}]"), false},
    };
    for (int i = 0; i < AZ_COUNT(maps); i++) {
        AzLevel *level = try_map(maps[i].map, NULL);
        if ((level != NULL) != maps[i].good) {
            fail_msg("the loader is wrong about %s", maps[i].map);
        }
        if (text_fits(*state, quoted(maps[i].map).data) != maps[i].good) {
            fail_msg("the schema is wrong about %s", maps[i].map);
        }
        az_level_destroy(level);
    }
}
