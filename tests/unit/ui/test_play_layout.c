#include "support/check.h"

#include "ui/play_layout.h"

static bool overlap(AzRect a, AzRect b)
{
    return az_min(a.x + a.width, b.x + b.width) - az_max(a.x, b.x) > 1e-6 &&
           az_min(a.y + a.height, b.y + b.height) - az_max(a.y, b.y) > 1e-6;
}

static bool is_within(AzRect rect, AzWindowSize screen)
{
    return rect.x > -1e-6 && rect.y > -1e-6 && rect.x + rect.width < screen.width + 1e-6 &&
           rect.y + rect.height < screen.height + 1e-6;
}

TEST(in_any_window_all_is_inside_it_and_nothing_lies_on_the_disc)
{
    Random random = {1};
    for (int i = 0; i < cases(2000); i++) {
        AzWindowSize screen = {300 + random_index(&random, 3600),
                               300 + random_index(&random, 2000)};
        double scale = az_layout_scale(screen, random_between(&random, 0.75, 1.5));
        AzPlayLayout layout = az_play_layout(screen, scale, i % 2 == 0);
        const AzRect parts[] = {layout.title, layout.buttons, layout.atlas, layout.messages,
                                layout.long_message};
        assert_true(is_within(layout.disc, screen));
        assert_false(overlap(layout.atlas, layout.messages));
        for (int part = 0; part < AZ_COUNT(parts); part++) {
            if (overlap(parts[part], layout.disc) || !is_within(parts[part], screen)) {
                fail_msg("part %d is out of place at %d × %d", part, screen.width, screen.height);
            }
        }
    }
}

TEST(the_usual_wide_windows_have_the_atlas_and_a_disc_of_their_whole_height)
{
    static const AzWindowSize screens[] = {{1280, 720}, {1366, 768}, {1920, 1080}, {3440, 1440}};
    for (int i = 0; i < AZ_COUNT(screens); i++) {
        AzPlayLayout layout = az_play_layout(screens[i], az_layout_scale(screens[i], 1), true);
        EXPECT_NEAR(layout.disc.height, screens[i].height, 0);
        EXPECT_AT_MOST(0.45 * screens[i].height, layout.atlas.width);
    }
    AzWindowSize small = {800, 600};
    EXPECT_AT_MOST(570, az_play_layout(small, az_layout_scale(small, 1), true).disc.width);
}
