#include "support/check.h"

#include "ui/touch_layout.h"

static bool is_within(AzRect rect, AzWindowSize screen)
{
    return rect.x > -1e-6 && rect.y > -1e-6 && rect.x + rect.width < screen.width + 1e-6 &&
           rect.y + rect.height < screen.height + 1e-6;
}

static void expect_parts_apart(AzWindowSize screen, double density, double preference)
{
    AzPlayLayout layout =
        az_touch_layout(screen, az_layout_finger_scale(screen, density, preference), true);
    AzRect parts[AZ_ACTION_COUNT + 4] = {layout.disc, layout.messages, layout.atlas, layout.stick};
    int count = 4;
    for (int action = AZ_ACTION_USE; action <= AZ_ACTION_FARTHER; action++) {
        AzRect place = parts[count++] = layout.places.of[action];
        EXPECT_AT_MOST(AZ_FINGER_SIZE * density, az_min(place.width, place.height));
        assert_false(az_rects_overlap(place, layout.title));
    }
    assert_false(az_rects_overlap(layout.long_message, layout.disc));
    assert_false(az_rects_overlap(layout.long_message, layout.places.of[AZ_ACTION_PAUSE]));
    for (int i = 0; i < count; i++) {
        bool fits = is_within(parts[i], screen);
        for (int other = 0; other < i; other++) {
            fits &= !az_rects_overlap(parts[i], parts[other]);
        }
        if (!fits) {
            fail_msg("part %d is out of place at %d × %d", i, screen.width, screen.height);
        }
    }
}

TEST(on_any_touch_screen_every_action_has_room_for_a_thumb_and_nothing_overlaps)
{
    Random random = {1};
    for (int i = 0; i < cases(4000); i++) {
        double density = random_between(&random, 1, 4);
        double shorter = random_between(&random, i % 2 == 0 ? 320 : 280, i % 4 < 2 ? 440 : 1400);
        double longer = az_max(480, shorter * random_between(&random, 1.01, 2.8));
        AzWindowSize screen = {(int)ceil(shorter * density), (int)ceil(longer * density), true};
        if (i % 2 == 1) {
            screen = (AzWindowSize){screen.height, screen.width, true};
        }
        expect_parts_apart(screen, density, random_between(&random, 0.75, 1.5));
    }
}

TEST(a_phone_has_a_disc_as_wide_as_its_shorter_side)
{
    static const AzWindowSize screens[] = {{390, 844}, {844, 390}, {360, 640}};
    for (int i = 0; i < AZ_COUNT(screens); i++) {
        EXPECT_NEAR(az_touch_layout(screens[i], 1, true).disc.width,
                    az_min(screens[i].width, screens[i].height), 2);
    }
}
