// All that the palette offers can be placed, and all that the format has can be typed.
#include "support/edits.h"

#include "map/edit/presets.h"
#include "map/edit/wires.h"

static const char TILES[] = "{'patches': [{'rect': [5, 5], 'tiles': [5, 5]}], 'objects': "
                            "[{'objectType': 'Player'}]}";

static AzItem place(AzOpenMap *work, const char *name, double x)
{
    int index = 0;
    while (index < az_preset_count() && strcmp(az_preset(index).name, name) != 0) {
        index++;
    }
    assert_true(index < az_preset_count());
    AzPose pose = pose_on(work, (AzItem){AZ_ITEM_PATCH}, x, 1);
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_place_preset(&edit, az_preset(index), &pose));
    return edit.made;
}

EDIT_TEST(every_preset_can_be_placed)
{
    AzOpenMap *work = bench_text(state, TILES);
    for (int i = 0; i < az_preset_count(); i++) {
        if (strcmp(az_preset(i).name, "Player") != 0) {
            assert_true(az_item_is(place(work, az_preset(i).name, 1), OBJECT(1)));
            assert_true(az_open_map_step_history(work, -1));
        }
    }
}

EDIT_TEST(signs_patrols_and_any_can_be_edited)
{
    AzOpenMap *work = bench_text(state, TILES);
    AzItem sign = place(work, "Sign", -2);
    assert_true(set_field(work, sign, "text", "Mind the gap"));
    assert_true(set_field(work, sign, "translations", "{\"es\": \"Cuidado\"}"));
    assert_true(set_field(work, sign, "translations", "{\"es\": \"Ojo\"}"));
    expect_in_text(work, "'text': 'Mind the gap', 'at': [-2, 1], 'translations': {'es': 'Ojo'}");
    AzItem patrol = place(work, "Patrol", -1);
    assert_true(set_field(work, patrol, "path", "[[90, 1]]"));
    const AzItem inputs[] = {place(work, "Pad", 0), place(work, "Target", 1)};
    for (int i = 0; i < AZ_COUNT(inputs); i++) {
        AzEdit edit;
        EXPECT_EDITED(work, az_edit_wire(&edit, inputs[i], patrol, (AzWireStyle){.any = true}));
    }
    expect_in_text(work, "'path': [[90, 1]], 'at': [-1, 1], 'armed': {'any': ['pad', 'target']}");
}

EDIT_TEST(hints_and_needs_are_lists_that_grow_and_a_need_follows_its_name)
{
    AzOpenMap *work = bench_text(state, TILES);
    const AzItem map = {0};
    AzItem mirror = place(work, "Mirror", 1);
    assert_true(set_field(work, map, "hint", "Look"));
    assert_true(set_field(work, map, "moreHints 1", "Up"));
    assert_true(set_field(work, map, "moreHints 2", "Higher"));
    assert_true(set_field(work, map, "moreHints 1", ""));
    assert_true(set_field(work, map, "needs 1", "mirror"));
    assert_true(set_field(work, map, "withholdAtlas", "true"));
    assert_true(set_field(work, mirror, "name", "glass"));
    expect_in_text(work, "'moreHints': ['Higher'], 'needs': ['glass'], 'withholdAtlas': true");
}
