// JSON as people save it, and what is said about JSON that is broken.
#include "support/maps.h"

#include "document/number.h"
#include "document/read.h"

#include <string.h>

typedef struct Parsed {
    char *compact; ///< NULL if it was refused.
    char *fault;   ///< The first, or NULL.
} Parsed;

static Parsed parse(const char *data, size_t size)
{
    AzBytes bytes = {az_allocate(size + 1, 1), size};
    memcpy(bytes.data, data, size);
    AzReport report = {0};
    AzDocument document = {0};
    Parsed parsed = {0};
    if (az_document_parse(&document, "f", bytes, &report)) {
        parsed.compact = cJSON_PrintUnformatted(document.root);
    }
    az_document_close(&document);
    parsed.fault = report.faults.count > 0 ? az_report_line(&report, report.faults.items) : NULL;
    az_report_release(&report);
    free(bytes.data);
    return parsed;
}

static void release(Parsed parsed)
{
    free(parsed.compact);
    free(parsed.fault);
}

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

TEST(every_way_of_saving_gives_the_same_text)
{
    const AzBytes files[] = {
        BYTES("[\"é\"]"),
        BYTES("\xEF\xBB\xBF[\"é\"]"),
        BYTES("\xFF\xFE[\0\"\0\xE9\0\"\0]\0"),
        BYTES("\xFE\xFF\0[\0\"\0\xE9\0\"\0]"),
        BYTES("[\0\"\0\xE9\0\"\0]\0"),
        BYTES("[\r\n\t\"\\u00e9\"\r\n]\r\n"),
        BYTES("// one\r[/* two ] */ \"é\", // three\n]"),
        BYTES("[\xC2\xA0\"é\"]"),
        BYTES("[\"\xE9\"]"),
    };
    for (int i = 0; i < AZ_COUNT(files); i++) {
        Parsed parsed = parse(files[i].data, files[i].size);
        assert_string_equal(parsed.compact, "[\"é\"]");
        if (i == AZ_COUNT(files) - 1) {
            EXPECT_CONTAINS(parsed.fault, "f:1:3: warning: the file is not UTF-8");
        } else {
            assert_null(parsed.fault);
        }
        release(parsed);
    }
}

TEST(comment_marks_and_commas_inside_text_are_text)
{
    const char text[] = "[\"// /* ,]\\\\\",\"\\ud83d\\ude00\"]";
    Parsed parsed = parse(text, strlen(text));
    assert_string_equal(parsed.compact, "[\"// /* ,]\\\\\",\"\xF0\x9F\x98\x80\"]");
    release(parsed);
}

TEST(bad_syntax_is_named_with_its_line_and_column)
{
    const struct {
        AzBytes file;
        const char *fault;
    } table[] = {
        {BYTES(""), "f:1:1: error: the file is empty"},
        {BYTES("{\"é\": 1\r\n \"b\": 2}"), "f:2:2: error: expected ',' or '}'"},
        {BYTES("{\"é\" 1}"), "f:1:6: error: expected ':'"},
        {BYTES("{\r'a': 1}"), "f:2:1: error: expected a key in double quotes, or '}', but found "
                              "the wrong kind of quote"},
        {BYTES("[1, 2"), "f:1:6: error: expected ',' or ']', but found the end of the file"},
        {BYTES("[1,, 2]"), "f:1:4: error: expected a value"},
        {BYTES("{\"a\": 1,5}"), "f:1:8: error: this looks like a decimal comma"},
        {BYTES("[012]"), "f:1:2: error: a number cannot start"},
        {BYTES("[.5]"), "as in 0.5"},
        {BYTES("[1.]"), "f:1:4: error: expected a digit"},
        {BYTES("[NaN]"), "f:1:2: error: expected a value"},
        {BYTES("[\"a\nb\"]"), "f:1:2: error: this text has no closing quote"},
        {BYTES("[\"a\\qb\"]"), "f:1:4: error: this backslash"},
        {BYTES("[\"a\\u0000b\"]"), "f:1:4: error: this \\u escape"},
        {BYTES("[\"\\ud800\"]"), "f:1:3: error: this \\u escape"},
        {BYTES("[] /* x"), "f:1:4: error: this comment never ends"},
        {BYTES("[] []"), "f:1:4: error: expected the end of the file"},
        {BYTES("[] \0"), "found the character U+0000"},
        {BYTES("\xFF\xFE[\0]"), "cut short"},
        {BYTES("\xFF\xFE\0\0[\0\0\0"), "UTF-32"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        Parsed parsed = parse(table[i].file.data, table[i].file.size);
        assert_null(parsed.compact);
        EXPECT_CONTAINS(parsed.fault, table[i].fault);
        release(parsed);
    }
}

TEST(nesting_and_the_number_of_values_are_limited)
{
    char *text = az_allocate(2 * (size_t)AZ_MAX_VALUES + 2, 1);
    for (size_t depth = 64; depth <= 65; depth++) {
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        Parsed parsed = parse(text, 2 * depth);
        assert_int_equal(parsed.compact != NULL, depth == 64);
        release(parsed);
    }
    for (size_t i = 0; i < AZ_MAX_VALUES; i++) {
        text[2 * i + 1] = '0';
        text[2 * i + 2] = ',';
    }
    Parsed parsed = parse(text, 2 * (size_t)AZ_MAX_VALUES + 1);
    EXPECT_CONTAINS(parsed.fault, "limit of 2,000,000 values");
    release(parsed);
    free(text);
}

TEST(damaged_text_is_either_read_or_refused_with_a_fault)
{
    const char original[] =
        "{\"a\": [1, -2.5e3, true, null], /* c */ \"b\\u00e9\": {\"\": \"\\n\"},}";
    const char alphabet[] = "{}[]\",:\\/*u0-.e \n\xC2\xA0\xFF";
    Random random = {1};
    for (int i = 0; i < cases(20000); i++) {
        char text[sizeof original];
        memcpy(text, original, sizeof text);
        for (int j = random_index(&random, 3); j >= 0; j--) {
            int at = random_index(&random, sizeof text - 1);
            text[at] = alphabet[random_index(&random, sizeof alphabet)];
        }
        Parsed parsed =
            parse(text, i % 4 ? sizeof text - 1 : (size_t)random_index(&random, sizeof text));
        assert_true(parsed.compact || parsed.fault);
        release(parsed);
    }
}

TEST(printed_numbers_read_back_exactly)
{
    Random random = {2};
    for (int i = 0; i < cases(5000); i++) {
        double value = ldexp(random_between(&random, -1, 1), i % 200 - 100);
        EXPECT_NEAR(strtod(az_number_text(value).text, NULL), value, 0);
    }
    assert_string_equal(az_number_text(0.1).text, "0.1");
    assert_string_equal(az_number_text(-0.0).text, "0");
}
