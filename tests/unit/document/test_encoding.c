// Text comes back from each encoding, and is saved in it, byte for byte.
#include "document/encoding.h"
#include "support/check.h"

#include <string.h>

// Takes a literal, which may hold NULs.
#define BYTES(literal) ((AzBytes){(char[]){literal}, sizeof(literal) - 1})

static void expect_saved_as(const char *text, AzBytes model, AzBytes expected)
{
    AzBytes saved = az_encode_like(text, model);
    assert_int_equal(saved.size, expected.size);
    assert_memory_equal(saved.data, expected.data, expected.size);
    free(saved.data);
}

static void expect_round_trip(AzBytes file, const char *expected)
{
    AzBytes text;
    AzEncoding encoding;
    AzError error;
    assert_true(az_decode(file, &text, &encoding, &error));
    if (expected) {
        assert_string_equal(text.data, expected);
    }
    expect_saved_as(text.data, file, file);
    free(text.data);
}

TEST(every_byte_of_windows_1252_is_kept)
{
    char all[256] = {0};
    for (int i = 1; i < 256; i++) {
        all[i - 1] = (char)i;
    }
    expect_round_trip((AzBytes){all, 255}, NULL);
    expect_round_trip(BYTES("[\x80\x81\x9D\xE9]"), "[€\xC2\x81\xC2\x9Dé]");
}

TEST(what_windows_1252_lacks_is_escaped)
{
    expect_saved_as("é\xC2\x80π😀\U000E0041", BYTES("[\xE9]"),
                    BYTES("\xE9\\u0080\\u03C0\\uD83D\\uDE00\\uDB40\\uDC41"));
}

TEST(utf16_keeps_its_byte_order_and_its_mark)
{
    expect_round_trip(BYTES("\xFF\xFE[\0\x3D\xD8\0\xDE"), "[😀");
    expect_round_trip(BYTES("\xFE\xFF\0[\xD8\x3D\xDE\0"), "[😀");
    expect_round_trip(BYTES("[\0\xE9\0"), "[é");
    expect_round_trip(BYTES("\0[\0\xE9"), "[é");
}

TEST(broken_utf16_is_refused)
{
    const struct {
        const char *name;
        AzBytes bytes;
    } files[] = {
        {"half a unit", BYTES("[\0]")},
        {"a high surrogate at the end", BYTES("[\0\x3D\xD8")},
        {"a high surrogate alone", BYTES("[\0\x3D\xD8]\0")},
        {"a low surrogate alone", BYTES("[\0\0\xDE]\0")},
        {"two low surrogates", BYTES("[\0\0\xDE\0\xDE")},
    };
    for (int i = 0; i < AZ_COUNT(files); i++) {
        AzBytes text;
        AzEncoding encoding;
        AzError error;
        if (az_decode(files[i].bytes, &text, &encoding, &error)) {
            fail_msg("%s was accepted", files[i].name);
        }
        EXPECT_CONTAINS(error.message, "cut short or damaged");
    }
}
