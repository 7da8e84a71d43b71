#include "support/rig.h"

#include "ui/text_box.h"

// Its pages fit, make up the whole text between them, and then start again.
static void expect_whole(AzUi *ui, const char *text, AzVec2 room)
{
    AzTextStyle style = {.size = 16};
    ui->page = 0;
    AzTextBox first = az_text_box_fit(ui, text, room, style);
    for (const char *rest = text; *rest; ui->page++) {
        AzTextBox box = az_text_box_fit(ui, text, room, style);
        size_t length = strlen(box.text);
        assert_true(length > 0);
        assert_memory_equal(box.text, rest, length);
        assert_int_equal(az_utf8_prefix(rest, length), length);
        EXPECT_AT_MOST(az_ui_text_height(ui, room.x, box.text, box.style), room.y);
        assert_int_equal(box.paged, length < strlen(text));
        rest += length;
    }
    assert_string_equal(az_text_box_fit(ui, text, room, style).text, first.text);
}

RIG_TEST(a_text_of_any_length_can_all_be_read)
{
    AzUi *ui = &((Rig *)*state)->app.ui;
    ui->scale = 1;
    const char *const words[] = {"a ", "pillar ", "ñandú", "→", "corner.\n", "walk "};
    Random random = {1};
    for (int i = 0; i < cases(8); i++) {
        AzText text = {0};
        for (int count = 1 + 70 * (i % 8); count > 0; count--) {
            az_text_append(&text, "%s", words[random_index(&random, AZ_COUNT(words))]);
        }
        AzVec2 room = {random_between(&random, 200, 700), random_between(&random, 150, 400)};
        expect_whole(ui, text.items, room);
        AZ_RELEASE(text);
    }
}
