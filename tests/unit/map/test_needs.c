// The top-level keys that a campaign uses: `needs` and `moreHints`.
#include "support/maps.h"

#define MAP(keys)                                                                                  \
    "{" keys ", 'spaces': [{'name': 'floor', 'kind': 'torus', 'size': [4, 4]}],"                   \
    " 'objects': [{'name': 'me', 'objectType': 'Player'}]}"

TEST(needs_name_objects_and_spaces_and_a_mistyped_one_is_warned_of)
{
    AzText faults = {0};
    AzLevel *level = try_map(MAP("'needs': ['me', 'flor', 'floor']"), &faults);
    assert_int_equal(level->needs.count, 2);
    assert_string_equal(level->needs.items[1], "floor");
    EXPECT_CONTAINS(faults.items, "1:18: warning: no object, seam, link or space is named 'flor'; "
                                  "did you mean 'floor'?");
    az_level_destroy(level);
    free(faults.items);
}

TEST(each_further_hint_is_translated_if_it_can_be)
{
    AzLevel *level = make_map(
        MAP("'moreHints': ['one', 'two'], 'translations': {'es': {'moreHints': ['uno']}}"));
    AzTexts texts = az_level_texts(level, "es");
    assert_int_equal(texts.more_hint_count, 2);
    assert_string_equal(texts.more_hints[0], "uno");
    assert_string_equal(texts.more_hints[1], "two");
    az_level_destroy(level);
}

TEST(too_many_hints_are_refused)
{
    AzText faults = {0};
    assert_null(try_map(MAP("'moreHints': ['a', 'b', 'c', 'd', 'e']"), &faults));
    EXPECT_CONTAINS(faults.items, "at most the limit of 4 moreHints");
    free(faults.items);
}
