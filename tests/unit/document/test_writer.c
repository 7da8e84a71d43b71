#include "document/writer.h"
#include "support/check.h"

#include <math.h>

static void expect_text(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    free(text);
}

static char *write_sample(AzJsonWriter json, AzJsonLayout layout)
{
    az_write_object(&json, NULL, AZ_JSON_INLINE);
    az_write_string(&json, "name", NULL);
    az_write_list(&json, "runs", layout);
    az_write_numbers(&json, NULL, (double[]){1, -0.0}, 2);
    az_write_bool(&json, NULL, true);
    az_write_list(&json, NULL, layout);
    az_write_end(&json);
    az_write_end(&json);
    az_write_end(&json);
    return az_write_finish(&json, "\n");
}

TEST(the_layout_says_where_spaces_and_lines_go)
{
    expect_text(write_sample((AzJsonWriter){0}, AZ_JSON_INLINE),
                "{\"name\": null, \"runs\": [[1, 0], true, []]}\n");
    expect_text(write_sample((AzJsonWriter){.compact = true}, AZ_JSON_INLINE),
                "{\"name\":null,\"runs\":[[1,0],true,[]]}\n");
    expect_text(write_sample((AzJsonWriter){0}, AZ_JSON_LINES),
                "{\"name\": null, \"runs\": [\n  [1, 0],\n  true,\n  []\n]}\n");
}

TEST(every_byte_of_a_string_reads_back)
{
    char all[256] = {0};
    for (int i = 1; i < 256; i++) {
        all[i - 1] = (char)i;
    }
    char *quoted = az_json_quote(all);
    cJSON *read = cJSON_Parse(quoted);
    assert_string_equal(cJSON_GetStringValue(read), all);
    cJSON_Delete(read);
    free(quoted);
}

TEST(a_tree_keeps_its_numbers_exactly)
{
    const char *text = "{\"a\\n\": [0.30000000000000004, 1e-300, 10000000], \"b\": {\"c\": false}}";
    cJSON *tree = cJSON_Parse(text);
    expect_text(az_json_print(tree, AZ_JSON_INLINE), text);
    cJSON_Delete(tree);
}

TEST(numbers_that_json_lacks_are_still_written_as_json)
{
    AzJsonWriter json = {0};
    az_write_numbers(&json, NULL, (double[]){-INFINITY, NAN}, 2);
    expect_text(az_write_finish(&json, ""), "[-1e+300, null]");
}
