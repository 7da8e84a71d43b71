#include "support/check.h"

#include "base/text.h"
#include "content/phrase.h"

TEST(a_phrase_is_never_a_format_string)
{
    assert_string_equal(az_phrase("%n {} %s", "%s{}").text, "%n %s{} %s");
}

TEST(a_value_too_long_for_a_phrase_is_cut_between_characters_and_marked)
{
    AzText value = {0};
    for (int i = 0; i < 1000; i++) {
        az_text_append(&value, "→");
    }
    assert_true(az_text_ends_with(az_phrase("{} - Azimuth", value.items).text, "→… - Azimuth"));
    AZ_RELEASE(value);
}

TEST(a_separator_goes_only_between_texts)
{
    AzPhrase phrase = {0};
    const char *const texts[] = {NULL, "a", "", "b"};
    for (int i = 0; i < AZ_COUNT(texts); i++) {
        az_phrase_append(&phrase, ", ", texts[i]);
    }
    assert_string_equal(phrase.text, "a, b");
}

TEST(appending_to_a_full_phrase_splits_no_character)
{
    AzPhrase phrase = az_plain_phrase("a");
    for (int i = 0; i < 1000; i++) {
        az_phrase_append(&phrase, "", "→");
    }
    assert_int_equal(strlen(phrase.text), sizeof phrase.text - 3);
    assert_true(az_text_ends_with(phrase.text, "→"));
}
