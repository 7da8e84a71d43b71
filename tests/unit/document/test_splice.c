// Changing one value of a text leaves the rest as it was typed.
#include "support/maps.h"

#include "document/splice.h"

typedef enum Verb {
    SET,
    APPEND,
    REMOVE
} Verb;

// It acts on the member "a" of the text's top level: on its key "k", or its item `index`.
static void expect_splice(const char *before, Verb verb, int index, const char *json,
                          const char *after)
{
    AzReport report = {0};
    AzDocument document = {0};
    AzBytes texts[] = {quoted(before), quoted(json), quoted(after)};
    assert_true(az_document_parse(&document, "", texts[0], &report));
    cJSON *parent = cJSON_GetObjectItem(document.root, "a");
    if (verb == SET) {
        az_splice_set(&document, parent, "k", texts[1].data, "z");
    } else if (verb == APPEND) {
        az_splice_append(&document, parent, texts[1].data);
    } else {
        az_splice_remove(&document, parent, cJSON_GetArrayItem(parent, index));
    }
    assert_string_equal(document.text.data, texts[2].data);
    for (int i = 0; i < AZ_COUNT(texts); i++) {
        free(texts[i].data);
    }
    az_document_close(&document);
    az_report_release(&report);
}

TEST(a_value_keeps_the_parts_that_do_not_change)
{
    expect_splice("{'a': {'K': [1.50, /* y */ 2e0]}}", SET, 0, "[1.5, 3]",
                  "{'a': {'K': [1.50, /* y */ 3]}}");
    expect_splice("{'a': {'k': null, 'b': 1}}", SET, 0, "{'c': []}",
                  "{'a': {'k': {'c': []}, 'b': 1}}");
}

TEST(a_new_member_follows_the_layout_round_it)
{
    expect_splice("{'a': {}}", SET, 0, "1", "{'a': {'k': 1}}");
    expect_splice("{'a': {'b': 0 }}", SET, 0, "1", "{'a': {'b': 0, 'k': 1 }}");
    expect_splice("{'a': {'b': 0, 'z': 0}}", SET, 0, "1", "{'a': {'b': 0, 'k': 1, 'z': 0}}");
    expect_splice("{'a': {\r\n\t'z': 0\r\n}}", SET, 0, "1",
                  "{'a': {\r\n\t'k': 1,\r\n\t'z': 0\r\n}}");
    expect_splice("{'a': [\n  {} // One, ]\n]}", APPEND, 0, "{}",
                  "{'a': [\n  {}, // One, ]\n  {}\n]}");
    expect_splice("{'a': [\r {},\r]}", APPEND, 0, "{}", "{'a': [\r {},\r {},\r]}");
    expect_splice("{\n  'a': []\n}", APPEND, 0, "{}", "{\n  'a': [\n    {}\n  ]\n}");
    expect_splice("{\n  'a': [{}]\n}", APPEND, 0, "{}", "{\n  'a': [{},\n    {}]\n}");
    expect_splice("{'a': ['x',]}", APPEND, 0, "'y'", "{'a': ['x', 'y',]}");
}

TEST(a_removed_member_takes_its_comma_and_its_line_but_no_comment)
{
    expect_splice("{'a': [1, 2, 3]}", REMOVE, 0, "", "{'a': [2, 3]}");
    expect_splice("{'a': [1, 2, 3]}", REMOVE, 1, "", "{'a': [1, 3]}");
    expect_splice("{'a': [1, 2, 3]}", REMOVE, 2, "", "{'a': [1, 2]}");
    expect_splice("{'a': [\r\n  1,\r\n  2\r\n]}", REMOVE, 1, "", "{'a': [\r\n  1\r\n]}");
    expect_splice("{'a': [\n  1, // x, y\n  2\n]}", REMOVE, 0, "", "{'a': [\n  // x, y\n  2\n]}");
    expect_splice("{'a': [\n  1 /* , */ ,\n  2\n]}", REMOVE, 1, "", "{'a': [\n  1 /* , */ \n]}");
    expect_splice("{'a': [\n  1\n]}", REMOVE, 0, "", "{'a': []}");
    expect_splice("{'a': {'b': 1,\n  'c': 2}}", REMOVE, 1, "", "{'a': {'b': 1}}");
    expect_splice("{'a': {'b': 1, // x\n  'c': 2}}", REMOVE, 1, "", "{'a': {'b': 1 // x\n  }}");
}

static cJSON *random_container(Random *random, cJSON *value)
{
    cJSON *child = value->child
                       ? cJSON_GetArrayItem(value, random_index(random, cJSON_GetArraySize(value)))
                       : NULL;
    bool goes_in =
        child && (cJSON_IsArray(child) || cJSON_IsObject(child)) && random_index(random, 3) > 0;
    return goes_in ? random_container(random, child) : value;
}

static void expect_same_spans(const AzDocument *a, const cJSON *x, const AzDocument *b,
                              const cJSON *y)
{
    AzTextSpan spans[] = {az_document_span(a, x), az_document_span(b, y)};
    assert_memory_equal(&spans[0], &spans[1], sizeof(AzTextSpan));
    for (x = x->child, y = y->child; x; x = x->next, y = y->next) {
        expect_same_spans(a, x, b, y);
    }
}

TEST(after_any_splices_the_tree_is_what_its_text_parses_to)
{
    static const char *const values[] = {"1",  "\"é,]\"",  "[]",
                                         "{}", "[1, [2]]", "{\"a\": {\"b\": 2}}"};
    static const char *const keys[] = {"a", "b", "c", "d"};
    for (int seed = 0; seed < cases(200); seed++) {
        Random random = {(uint64_t)seed};
        AzReport report = {0};
        AzDocument document = {0};
        AzBytes text =
            quoted("// ,\n{'a': [ /* ] */\n {'b': 1,} , // }\n [2,3], ],\r\n'c'/**/:{ // ,\n}}");
        az_document_parse(&document, "", text, &report);
        for (int i = 0; i < 30; i++) {
            cJSON *parent = random_container(&random, document.root);
            const char *json = values[random_index(&random, AZ_COUNT(values))];
            if (random_index(&random, 3) == 0) {
                az_splice_remove(&document, parent,
                                 cJSON_GetArrayItem(parent, random_index(&random, 3)));
            } else if (cJSON_IsArray(parent)) {
                az_splice_append(&document, parent, json);
            } else {
                az_splice_set(&document, parent, keys[random_index(&random, 4)], json, keys[i % 4]);
            }
            AzDocument fresh = {0};
            assert_true(az_document_parse(&fresh, "", document.text, &report));
            assert_true(cJSON_Compare(document.root, fresh.root, true));
            expect_same_spans(&document, document.root, &fresh, fresh.root);
            az_document_close(&fresh);
        }
        az_document_close(&document);
        az_report_release(&report);
        free(text.data);
    }
}
