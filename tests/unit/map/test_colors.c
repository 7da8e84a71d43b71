// Colours by name.
#include "support/maps.h"

#include "map/values.h"

#define MAP "{'patches': [{'rect': [4, 4], 'color': '%s'}], 'objects': [{'objectType': 'Player'}]}"

static AzColor floor_color(const char *name)
{
    AzLevel *level = make_map(MAP, name);
    AzColor color = level->world.patches.items[0].floor.color;
    az_level_destroy(level);
    return color;
}

TEST(a_name_means_what_it_does_in_css)
{
    const char *const pairs[][2] = {
        {"teal", "#008080"}, {"Orange", "#ffa500"}, {"black", "#000000"}};
    for (int i = 0; i < AZ_COUNT(pairs); i++) {
        AzColor colors[] = {floor_color(pairs[i][0]), floor_color(pairs[i][1])};
        assert_memory_equal(&colors[0], &colors[1], sizeof(AzColor));
    }
    for (int i = 0; az_color_name(i); i++) {
        assert_int_equal(floor_color(az_color_name(i)).alpha, 255);
    }
}

TEST(a_mistyped_name_gets_the_nearest)
{
    char *map = az_text_format(MAP, "purpel");
    AzText faults = {0};
    assert_null(try_map(map, &faults));
    EXPECT_CONTAINS(faults.items, "such as \"purple\"");
    AZ_RELEASE(faults);
    free(map);
}
