// Every page, by touch.
#include "support/packs.h"
#include "support/touch_rig.h"

#include "app/screens/ending.h"

static const Screen PHONES[] = {{390, 844, 3}, {844, 390, 2}, {360, 640, 1}, {640, 360, 1.5}};

// Turns the page to each phone in each language, and leaves it upright and in English.
static void expect_page_fits(Rig *rig, const char *page, int least_buttons)
{
    AzWords *words = &rig->app.words;
    for (int i = 0; i < words->languages.count; i++) {
        words->chosen = i;
        for (int phone = 0; phone < AZ_COUNT(PHONES); phone++) {
            use_touch_screen(rig, PHONES[phone]);
            EXPECT_AT_MOST(least_buttons, expect_targets_fit(rig, page));
        }
    }
    words->chosen = words->english;
    use_touch_screen(rig, UPRIGHT_PHONE);
}

static void visit(Rig *rig, const char *label, int least_buttons)
{
    const void *before = az_screens_top(&rig->app).self;
    tap_label(rig, label);
    assert_ptr_not_equal(az_screens_top(&rig->app).self, before);
    expect_page_fits(rig, label, least_buttons);
    tap_label(rig, "Back");
    assert_ptr_equal(az_screens_top(&rig->app).self, before);
}

RIG_TEST(every_menu_fits_a_phone_and_has_a_way_back)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    expect_page_fits(rig, "title", 6);
    visit(rig, "Levels", 6);
    visit(rig, "Endless", 6);
    visit(rig, "Settings", 12);
    visit(rig, "Controls", 1);
    visit(rig, "Workshop", 6);
    tap_label(rig, "Workshop");
    visit(rig, "Room", 44);
    tap_label(rig, "Back");
    az_ending_screen_open(&rig->app, rig->app.catalog.campaign_maps - 1);
    expect_page_fits(rig, "ending", 3);
}

RIG_TEST(a_level_and_its_cards_fit_a_phone)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    write_one_push(&rig->folder, "push.json", "Push");
    drop_file(rig, path_in(&rig->folder, "push.json").text);
    expect_page_fits(rig, "board", 8);
    visit(rig, "Menu", 9);
    tap_label(rig, "Hint");
    expect_page_fits(rig, "hint", 3);
    tap_label(rig, "Close");
    tap_label(rig, "Timeline");
    expect_page_fits(rig, "timeline", 3);
    tap_label(rig, "Back to now");
    tap_label(rig, "Atlas");
    expect_page_fits(rig, "atlas", 3);
    tap_label(rig, "Close");
    drag_finger(rig, (AzVec2){100, 600}, (AzVec2){160, 600});
    skip_frames(rig, 20);
    EXPECT_TITLE(rig, "Push (solved) - Azimuth");
    expect_page_fits(rig, "win", 2);
    tap_label(rig, "Levels");
    skip_frames(rig, 10);
    assert_null(rig_game(rig));
}

RIG_TEST(a_drag_scrolls_a_list_and_chooses_nothing)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    tap_label(rig, "Settings");
    const char *last = "Reduced motion >";
    assert_false(shows_label(rig, last));
    AzVec2 arrow = middle_of_label(rig, "Effects >");
    int effects = rig->app.settings.effects;
    drag_finger(rig, arrow, (AzVec2){arrow.x, arrow.y - 30});
    EXPECT_NEAR(middle_of_label(rig, "Effects >").y, arrow.y - 30, 1);
    scroll_and_tap(rig, arrow, last);
    assert_int_equal(rig->app.settings.effects, effects);
    assert_true(rig->app.settings.reduced_motion);
}

RIG_TEST(the_last_level_of_a_later_chapter_can_be_reached)
{
    Rig *rig = *state;
    AzCatalog *catalog = &rig->app.catalog;
    use_touch_screen(rig, UPRIGHT_PHONE);
    tap_label(rig, "Levels");
    AzVec2 tab = middle_of_label(rig, az_catalog_chapter_title(catalog, 1, &rig->app.words));
    drag_finger(rig, tab, (AzVec2){tab.x - 200, tab.y});
    tap_label(rig, az_catalog_chapter_title(catalog, 3, &rig->app.words));
    const AzChapter *chapter = &catalog->chapters.items[3];
    AzPhrase title =
        az_phrase("{}", az_catalog_title(catalog, chapter->first + chapter->count - 1, "en"));
    assert_false(shows_label(rig, title.text));
    scroll_and_tap(rig, (AzVec2){200, 600}, title.text);
    EXPECT_TITLE(rig, az_phrase("{} - Azimuth", title.text).text);
}

RIG_TEST(a_title_is_typed_on_the_screen)
{
    Rig *rig = *state;
    static const char *const keys[] = {"Room", "H", "x", "Erase", "i", "2", "OK"};
    use_touch_screen(rig, UPRIGHT_PHONE);
    tap_label(rig, "Workshop");
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        tap_label(rig, keys[i]);
    }
    EXPECT_TITLE(rig, "hi2.json (editing) - Azimuth");
}

RIG_TEST(on_a_desktop_the_first_tap_meets_the_page_that_it_saw_and_the_mouse_brings_that_back)
{
    Rig *rig = *state;
    rig->app.ui.screen = (AzWindowSize){1280, 720};
    run_frames(rig, 1);
    AzVec2 settings = middle_of_label(rig, "Settings");
    send_finger(rig, SDL_FINGERDOWN, 0, settings);
    run_frames(rig, 1);
    send_finger(rig, SDL_FINGERUP, 0, settings);
    run_frames(rig, 2);
    EXPECT_TITLE(rig, "Settings - Azimuth");
    assert_true(shows_label(rig, AZ_TARGET_LABEL));
    click_at(rig, (AzVec2){1200, 10});
    assert_false(shows_label(rig, AZ_TARGET_LABEL));
}

RIG_TEST(a_touch_puts_a_notice_away_and_presses_nothing_under_it)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    play_open_floor(rig);
    AzVec2 atlas = middle_of_label(rig, "Atlas");
    drop_file(rig, path_in(&rig->folder, "missing.json").text);
    assert_non_null(az_notice_text(&rig->app.notice, rig->app.clock.seconds));
    tap_at(rig, atlas);
    assert_null(az_notice_text(&rig->app.notice, rig->app.clock.seconds));
    assert_true(shows_label(rig, "stick"));
}

RIG_TEST(an_interrupted_finger_leaves_no_row_lit_and_chooses_nothing)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    AzRect row = place_of_label(rig, "Settings");
    for (int way = 0; way < WAYS_TO_INTERRUPT; way++) {
        send_finger(rig, SDL_FINGERDOWN, 0, az_rect_middle(row));
        assert_true(az_rect_contains(row, rig->app.ui.pointer));
        interrupt_fingers(rig, way);
        assert_false(az_rect_contains(row, rig->app.ui.pointer));
        send_finger(rig, SDL_FINGERUP, 0, az_rect_middle(row));
        run_frames(rig, 2);
        EXPECT_TITLE(rig, "Azimuth");
    }
}

RIG_TEST(a_finger_that_is_down_as_a_page_opens_lights_nothing_on_it)
{
    Rig *rig = *state;
    use_touch_screen(rig, UPRIGHT_PHONE);
    AzRect row = place_of_label(rig, "Settings");
    send_finger(rig, SDL_FINGERDOWN, 0, az_rect_middle(row));
    az_ending_screen_open(&rig->app, rig->app.catalog.campaign_maps - 1);
    assert_false(az_rect_contains(row, rig->app.ui.pointer));
}
