// docs/map.schema.json has just the keys and words that the loader knows.
//
// The loader lists what it would have accepted when it meets an unknown key or word. So each part
// of the format is given one, and the lists are compared with the schema's.
#include "support/maps.h"

#include "map/spaces.h"
#include "objects/registry.h"

#include <cJSON.h>

#define ODD "'zzzzzzzzzzzzzzzzzzzzzzzz'"
#define KEY ODD ": 0"
#define PATCH(keys) "{'patches': [{" keys "}]}"
#define SPACE(keys) "{'spaces': [{" keys "}]}"
#define OBJECT(keys) "{'patches': [{'rect': [2, 2]}], 'objects': [{" keys "}]}"

static int open_schema(void **state)
{
    AzBytes bytes;
    AzError error;
    if (!az_file_read(SOURCE_FOLDER "/docs/map.schema.json", 1, &bytes, &error)) {
        return 1;
    }
    *state = cJSON_Parse(bytes.data);
    free(bytes.data);
    return *state == NULL;
}

static int close_schema(void **state)
{
    cJSON_Delete(*state);
    return 0;
}

static bool has(const AzStrings *words, const char *word)
{
    for (int i = 0; i < words->count; i++) {
        if (strcmp(words->items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static void gather(AzStrings *words, const char *map)
{
    const char lead[] = "use one of: ";
    AzText faults = {0};
    assert_null(try_map(map, &faults));
    EXPECT_CONTAINS(faults.items, lead);
    for (const char *at = strstr(faults.items, lead) + strlen(lead); *at != '\n';
         at += strspn(at, ", ")) {
        int length = (int)strcspn(at, ",\n");
        AZ_PUSH(*words, az_text_format("%.*s", length, at));
        at += length;
    }
    free(faults.items);
}

// `listed` is an object's properties, or an enum. Releases the words.
static void expect_same(AzStrings *words, const cJSON *listed, const char *part)
{
    AzStrings in_schema = {0};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, listed) {
        AZ_PUSH(in_schema, az_text_copy(item->string ? item->string : item->valuestring));
        if (!has(words, in_schema.items[in_schema.count - 1])) {
            fail_msg("%s: the loader does not know \"%s\"", part,
                     in_schema.items[in_schema.count - 1]);
        }
    }
    for (int i = 0; i < words->count; i++) {
        if (!has(&in_schema, words->items[i])) {
            fail_msg("%s: the schema lacks \"%s\"", part, words->items[i]);
        }
    }
    az_strings_release(&in_schema);
    az_strings_release(words);
}

static const cJSON *definition(const cJSON *schema, const char *name)
{
    return *name ? cJSON_GetObjectItem(cJSON_GetObjectItem(schema, "definitions"), name) : schema;
}

static const cJSON *properties(const cJSON *schema, const char *name)
{
    return cJSON_GetObjectItem(definition(schema, name), "properties");
}

TEST_WITH(each_part_has_the_same_keys, open_schema, close_schema)
{
    const char *const parts[][3] = {
        {"", "{" KEY "}"},
        {"view", "{'view': {" KEY "}}"},
        {"translation", "{'translations': {'es': {" KEY "}}}"},
        {"patch", PATCH(KEY)},
        {"regular", PATCH("'regular': {" KEY "}")},
        {"implicitMesh", PATCH("'mesh': {" KEY "}")},
        {"explicitMesh", PATCH("'mesh': {'vertices': [], " KEY "}")},
        {"link", PATCH("'links': [{" KEY "}]"), PATCH("'links': [{'edge': 0, " KEY "}]")},
        {"wall", PATCH("'walls': [{" KEY "}]")},
        {"seam", "{'seams': [{" KEY "}]}"},
        {"cone", SPACE("'kind': 'floor', 'size': [2, 2], 'cones': [{" KEY "}]")},
        {"pillar", SPACE("'kind': 'floor', 'size': [2, 2], 'pillars': [{" KEY "}]")},
        {"line", "{'lines': [{" KEY "}]}"},
        {"walk", OBJECT("'objectType': 'Goal', 'at': {" KEY "}")},
        {"aimedLeg", OBJECT("'objectType': 'Goal', 'at': {'go': [{" KEY "}]}")},
        {"condition", OBJECT("'objectType': 'Goal', 'when': {" KEY "}")},
        {"piece", OBJECT("'objectType': 'Door', 'pieces': [{" KEY "}]")},
    };
    for (int i = 0; i < AZ_COUNT(parts); i++) {
        AzStrings words = {0};
        for (int j = 1; j < 3 && parts[i][j]; j++) {
            gather(&words, parts[i][j]);
        }
        expect_same(&words, properties(*state, parts[i][0]), parts[i][0]);
    }
}

TEST_WITH(spaces_and_objects_of_every_kind_have_the_same_keys, open_schema, close_schema)
{
    AzStrings words = {0};
    for (int i = 0; az_space_kind(i); i++) {
        char *map = az_text_format(SPACE("'kind': '%s', " KEY), az_space_kind(i));
        gather(&words, map);
        free(map);
    }
    expect_same(&words, properties(*state, "space"), "space");

    gather(&words, OBJECT("'objectType': 'Door', 'ring': 0.5, " KEY));
    for (int i = 0; i < az_script_count(); i++) {
        bool is_type = i < az_type_count();
        char *map = az_text_format(OBJECT("'objectType': '%s', 'script': '%s', " KEY),
                                   is_type ? az_type(i)->name : "Decal",
                                   is_type ? "Animate" : az_script(i)->name);
        gather(&words, map);
        free(map);
    }
    expect_same(&words, properties(*state, "object"), "object");
}

TEST_WITH(each_choice_has_the_same_words, open_schema, close_schema)
{
    const char *const choices[][3] = {
        {"space", "kind", SPACE("'kind': " ODD)},
        {"object", "objectType", OBJECT("'objectType': " ODD)},
        {"object", "shape", OBJECT("'objectType': 'Ball', 'shape': " ODD)},
        {"object", "body", OBJECT("'objectType': 'Ball', 'body': " ODD)},
        {"object", "trigger", OBJECT("'objectType': 'Switch', 'trigger': " ODD)},
        {"object", "event", OBJECT("'objectType': 'Ball', 'script': 'Tally', 'event': " ODD)},
        {"object", "sees", OBJECT("'objectType': 'Eye', 'sees': " ODD)},
        {"object", "tag", OBJECT("'objectType': 'Key', 'tag': " ODD)},
        {"script", NULL, OBJECT("'objectType': 'Ball', 'script': " ODD)},
    };
    for (int i = 0; i < AZ_COUNT(choices); i++) {
        const char *const *row = choices[i];
        const cJSON *choice = row[1] ? cJSON_GetObjectItem(properties(*state, row[0]), row[1])
                                     : definition(*state, row[0]);
        AzStrings words = {0};
        gather(&words, row[2]);
        expect_same(&words, cJSON_GetObjectItem(choice, "enum"), row[0]);
    }
}
