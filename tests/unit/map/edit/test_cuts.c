// Lenses, cones and wormholes go where they are put, and places still mean the same round them.
#include "support/edits.h"

#include "map/edit/cuts.h"
#include "map/edit/place.h"
#include "map/edit/remove.h"
#include "objects/registry.h"

#define HALL ((AzItem){AZ_ITEM_SPACE})

static const char FLOOR[] =
    "{'spaces': [{'name': 'hall', 'kind': 'floor', 'size': [10, 8]}, "
    "{'kind': 'sphere', 'radius': 2}], 'objects': [{'objectType': 'Player'}]}";

EDIT_TEST(a_wormhole_leads_from_one_click_to_the_other_and_keeps_its_size_when_unsewn)
{
    AzOpenMap *work = bench_text(state, FLOOR);
    AzEdit edit;
    const AzPose ends[] = {pose_on(work, HALL, 2, 0),
                           pose_on(work, (AzItem){AZ_ITEM_SPACE, 1}, 0, 1)};
    EXPECT_EDITED(work, az_edit_add_wormhole(&edit, ends, 0.6));
    expect_in_text(work, "{'name': 'hole', 'at': [2, 0], 'radius': 0.6}");
    expect_in_text(work, "{'name': 'hole', 'at': [0, 1], 'radius': 'auto'}");
    expect_in_text(work, "{'join': ['hall.hole', 'sphere.hole']}");
    AzPose pose = work->eye;
    az_walk_by(&work->game->level->world, &pose, (AzVec2){2, 0}, AZ_BLOCKS_ALL);
    assert_int_equal(az_item_of_patch(work->game->level, pose.patch).index, 1);

    EXPECT_EDITED(work, az_edit_delete(&edit, (AzItem){AZ_ITEM_HOLE}));
    expect_in_text(work, "'at': [0, 1], 'radius': 0.6");
    assert_null(strstr(az_open_map_text(work), "join"));
}

EDIT_TEST(written_rectangles_become_floors_and_keep_their_seams_and_objects)
{
    AzOpenMap *work = bench_text(
        state, "{'patches': [{'rect': [4, 4], 'color': 'tan'}, {'rect': [4, 4]}, {'rect': [4, 4], "
               "'curvature': -0.1}], 'seams': [{'join': ['0.1', '1.west']}, {'join': ['1.north', "
               "'2.0']}], 'objects': [{'objectType': 'Player', 'patch': 2}, {'objectType': 'Goal', "
               "'patch': 1, 'at': [1, 1]}]}");
    AzEdit edit;
    AzPose ends[] = {pose_on(work, (AzItem){AZ_ITEM_PATCH}, -1, 0),
                     pose_on(work, (AzItem){AZ_ITEM_PATCH, 1}, 0, -1)};
    EXPECT_EDITED(work, az_edit_add_wormhole(&edit, ends, 0.5));
    expect_in_text(work, "'kind': 'floor', 'size': [4, 4], 'color': 'tan'");
    AzPose goal = pose_on(work, (AzItem){AZ_ITEM_SPACE, 1}, 1, 1);
    assert_true(
        az_relate(&work->game->level->world, &goal, &work->game->level->objects.items[1].pose, 1e-9)
            .found);
    assert_int_equal(work->game->level->objects.items[0].pose.patch, 0);

    AzPose curved = pose_on(work, (AzItem){AZ_ITEM_PATCH}, 0, 0);
    assert_false(EDITED(work, az_edit_add_lens(&edit, &curved, 0.5, 0.5)));
    EXPECT_CONTAINS(work->errors.items[0].message, "only a generated space");
}

EDIT_TEST(a_cone_goes_only_in_a_floor)
{
    AzOpenMap *work = bench_text(state, FLOOR);
    AzEdit edit;
    AzPose apex = pose_on(work, HALL, 3, 1);
    EXPECT_EDITED(work, az_edit_add_cone(&edit, &apex, 270));
    expect_in_text(work, "{'at': [3, 1], 'angle': 270}");
    apex = pose_on(work, (AzItem){AZ_ITEM_SPACE, 1}, 0, 0);
    assert_false(EDITED(work, az_edit_add_cone(&edit, &apex, 270)));
    EXPECT_CONTAINS(work->errors.items[0].message, "of the kind \"floor\"");
}

EDIT_TEST(the_strongest_lens_fits_every_curvature)
{
    static const char *const curvatures[] = {"-1", "0", "0.2"};
    for (int i = 0; i < AZ_COUNT(curvatures); i++) {
        char *text = az_text_format("{'spaces': [{'kind': 'disc', 'radius': 3, 'curvature': %s}], "
                                    "'objects': [{'objectType': 'Player'}]}",
                                    curvatures[i]);
        AzOpenMap *work = bench_text(state, text);
        free(text);
        AzEdit edit;
        AzPose centre = pose_on(work, HALL, 1.5, 0.5);
        EXPECT_EDITED(work, az_edit_add_lens(&edit, &centre, 0.8, 1));
        assert_int_equal(edit.made.kind, AZ_ITEM_LENS);
    }
}

EDIT_TEST(things_land_where_they_are_put_in_a_lens_and_beyond_it)
{
    AzOpenMap *work = bench_text(state, FLOOR);
    AzEdit edit;
    AzPose centre = pose_on(work, HALL, 2, 0);
    EXPECT_EDITED(work, az_edit_add_lens(&edit, &centre, 1, 0.8));
    Random random = {1};
    for (int i = 0; i < cases(12); i++) {
        double x = i % 2 ? random_between(&random, 1.5, 2.5) : random_between(&random, 3.2, 4.8);
        AzPose pose = pose_on(work, HALL, x, random_between(&random, -0.5, 0.5));
        EXPECT_EDITED(work, az_edit_place(&edit, &az_decal_type, &pose));
        const AzLevel *level = work->game->level;
        assert_true(
            az_relate(&level->world, &pose, &level->objects.items[edit.made.index].pose, 1e-4)
                .found);
        az_open_map_step_history(work, -1);
    }
}

EDIT_TEST(the_camera_stays_put_while_its_floor_is_cut_and_leaves_a_hole_that_opens_under_it)
{
    AzOpenMap *work = bench_text(state, FLOOR);
    AzEdit edit;
    work->eye = pose_on(work, HALL, -3, 2);
    AzPose centre = pose_on(work, HALL, 2, 0);
    EXPECT_EDITED(work, az_edit_add_hole(&edit, &centre, 1));
    EXPECT_NEAR(work->eye.frame.p.x, -3, 1e-9);
    EXPECT_NEAR(work->eye.frame.p.y, 2, 1e-9);
    centre = work->eye;
    EXPECT_EDITED(work, az_edit_add_hole(&edit, &centre, 1));
    assert_true(az_polygon_contains(az_world_polygon(&work->game->level->world, work->eye.patch),
                                    work->eye.frame.p));
    EXPECT_NEAR(az_distance(0, work->eye.frame.p, centre.frame.p), 1.3, 0.1);
}
