#include "support/check.h"

#include "content/endless.h"

TEST(every_code_reads_back_as_its_choice)
{
    Random random = {1};
    for (int world = 0; world < az_endless_world_count(); world++) {
        for (int difficulty = 0; difficulty < AZ_DIFFICULTY_COUNT; difficulty++) {
            AzEndlessChoice choice = {world, difficulty,
                                      (uint32_t)random_between(&random, 0, UINT32_MAX)};
            AzEndlessChoice read = {0};
            assert_true(az_endless_parse(az_endless_code(choice).text, &read));
            assert_memory_equal(&read, &choice, sizeof choice);
        }
    }
}

TEST(a_code_may_be_typed_loosely_and_a_bad_one_changes_nothing)
{
    AzEndlessChoice choice = {0};
    assert_true(az_endless_parse(" Klein HARD #4711.", &choice));
    assert_string_equal(az_endless_code(choice).text, "klein-hard-4711");
    assert_true(az_endless_parse("12", &choice));
    const char *const bad[] = {"", "klein-12", "none-easy-1", "cube-easy", "4294967296", "1 2"};
    for (int i = 0; i < AZ_COUNT(bad); i++) {
        assert_false(az_endless_parse(bad[i], &choice));
        assert_string_equal(az_endless_code(choice).text, "klein-hard-12");
    }
}

TEST(the_daily_puzzle_goes_by_the_date_alone_and_is_harder_at_the_weekend)
{
    struct tm friday = {.tm_year = 127, .tm_mday = 1, .tm_wday = 5, .tm_hour = 23};
    struct tm saturday = {.tm_year = 127, .tm_mday = 2, .tm_wday = 6, .tm_yday = 1};
    assert_string_equal(az_endless_code(az_endless_daily(&friday)).text, "torus-medium-20270101");
    assert_string_equal(az_endless_code(az_endless_daily(&saturday)).text, "klein-hard-20270102");
}
