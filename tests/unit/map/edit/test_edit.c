// Each edit changes what it says, and only that.
#include "support/edits.h"

#include "map/edit/place.h"
#include "map/edit/remove.h"
#include "map/edit/seams.h"
#include "map/edit/transform.h"
#include "map/edit/wires.h"
#include "map/spaces/registry.h"
#include "map/starter.h"
#include "objects/registry.h"

#define MAPS_EDITED 10
#define EDITS_OF_EACH 25

static void open_path(AzOpenMap *work, const char *path)
{
    assert_true(az_open_map_open(work, path, ASSETS, NULL));
}

static bool is_near(const AzOpenMap *work, const AzPose *a, const AzPose *b, double reach)
{
    return az_relate(&work->game->level->world, a, b, reach / a->size).found;
}

TEST(moving_an_object_puts_it_there_and_changes_only_its_own_text)
{
    AzStrings paths = shipped_maps();
    Random random = {1};
    int moves = 0;
    for (int i = 0; i < paths.count; i += 3) {
        AzOpenMap work;
        AzEdit edit;
        open_path(&work, paths.items[i]);
        for (int id = 0; az_item_value(&work.document, OBJECT(id)) && id < 6; id++) {
            const AzLevel *level = work.game->level;
            AzAnchors anchors = az_item_anchors(&work.document, level, OBJECT(id));
            AzTextSpan span =
                az_document_span(&work.document, az_item_value(&work.document, OBJECT(id)));
            AzPose *pose = &anchors.items[0].pose;
            if (level->objects.items[id].shape == AZ_SHAPE_SEGMENT) {
                continue;
            }
            az_walk_by(&level->world, pose, az_scale2(random_direction(&random), 0.3),
                       AZ_BLOCKS_BODIES);
            *pose = az_resting_pose(&level->world, az_type(level->objects.items[id].type), pose);
            if (EDITED(&work, az_edit_move(&edit, OBJECT(id), &anchors)) && work.changes.done > 0) {
                const AzChange *change = &work.changes.steps.items[0];
                assert_in_range(change->at, span.start, span.end);
                assert_in_range(change->at + strlen(change->removed), span.start, span.end);
                assert_true(is_near(&work, pose, &work.game->level->objects.items[id].pose, 0.002));
                assert_true(az_open_map_step_history(&work, -1));
                moves++;
            }
        }
        az_open_map_close(&work);
    }
    assert_true(moves > paths.count / 3);
    az_strings_release(&paths);
}

TEST(random_edits_undo_to_the_first_text_and_redo_to_the_last)
{
    AzStrings paths = shipped_maps();
    int taken = 0;
    for (int seed = 0; seed < cases(MAPS_EDITED); seed++) {
        Random random = {(uint64_t)seed};
        AzOpenMap work;
        open_path(&work, paths.items[random_index(&random, paths.count)]);
        for (int i = 0; i < EDITS_OF_EACH; i++) {
            taken += edit_at_random(&work, &random);
            if (random_index(&random, 20) == 0) {
                az_open_map_step_history(&work, -1);
            }
        }
        char *last = az_text_copy(az_open_map_text(&work));
        int steps = work.changes.done;
        while (az_open_map_step_history(&work, -1)) {
        }
        assert_string_equal(az_open_map_text(&work), work.file.text);
        for (int i = 0; i < steps; i++) {
            assert_true(az_open_map_step_history(&work, 1));
        }
        assert_string_equal(az_open_map_text(&work), last);
        free(last);
        az_open_map_close(&work);
    }
    print_message("%d of %d edits were taken\n", taken, EDITS_OF_EACH * cases(MAPS_EDITED));
    assert_true(taken > MAPS_EDITED * EDITS_OF_EACH / 3);
    az_strings_release(&paths);
}

TEST(in_every_kind_of_space_things_and_lines_land_where_they_were_put)
{
    Path folder = make_scratch();
    for (int kind = 0; az_space_kind_name(kind); kind++) {
        Random random = {(uint64_t)kind};
        AzOpenMap work;
        AzEdit edit;
        char *text = az_starter_map(az_space_kind_name(kind));
        open_text(&work, &folder, text);
        for (int i = 0; i < 20; i++) {
            AzPose pose = random_pose(&work, &random);
            assert_true(EDITED(&work, az_edit_place(&edit, &az_decal_type, &pose)));
            const AzObject *placed = &work.game->level->objects.items[edit.made.index];
            assert_true(is_near(&work, &pose, &placed->pose, 1e-4));

            AzVec2 offset = random_direction(&random);
            AzCourse course = az_course_make(work.game->level, &pose, offset, false);
            if (az_walk_by(&work.game->level->world, &pose, offset, 0).length > 0.1) {
                assert_true(EDITED(&work, az_edit_draw(&edit, AZ_DRAW_PAINT, &course, false)));
                AzPose end =
                    az_item_anchors(&work.document, work.game->level, edit.made).items[0].pose;
                az_walk_by(&work.game->level->world, &end, az_course_offset(&course), 0);
                assert_true(is_near(&work, &pose, &end, 1e-3));
            }
        }
        az_open_map_close(&work);
        free(text);
    }
    remove_scratch(&folder);
}

TEST(a_space_can_become_any_other_kind)
{
    Path folder = make_scratch();
    for (int from = 0; az_space_kind_name(from); from++) {
        AzOpenMap work;
        char *text = az_starter_map(az_space_kind_name(from));
        open_text(&work, &folder, text);
        if (!strstr(text, "Player")) { // A board's own player would go with its rows.
            AzEdit edit;
            assert_true(EDITED(&work, az_edit_place(&edit, &az_player_type, &work.eye)));
        }
        for (int to = 0; az_space_kind_name(to); to++) {
            assert_true(set_field(&work, (AzItem){AZ_ITEM_SPACE}, "kind", az_space_kind_name(to)));
            az_open_map_step_history(&work, -1);
        }
        az_open_map_close(&work);
        free(text);
    }
    remove_scratch(&folder);
}

static AzPose pose_at(double x, double y)
{
    return az_pose_make(0, az_frame_at(0, (AzVec3){x, y, 1}));
}

TEST(places_snap_to_corners_midpoints_and_tenths_and_lines_to_round_angles)
{
    AzLevel *level =
        make_map("{'patches': [{'rect': [3.33, 4]}], 'objects': [{'objectType': 'Player'}]}");
    const double cases[][4] = {{1.6, 1.9, 1.665, 2},
                               {1.6, 0.1, 1.665, 0},
                               {1.6, 0.83, 1.665, 0.8},
                               {0.52, -0.77, 0.5, -0.8}};
    for (int i = 0; i < AZ_COUNT(cases); i++) {
        AzPose pose =
            az_snap(level, pose_at(cases[i][0], cases[i][1]), (AzSnapDesc){0.2, true}).pose;
        EXPECT_FRAME(pose.frame, pose_at(cases[i][2], cases[i][3]).frame, 1e-9);
    }
    AzPose start = pose_at(0, 0);
    AzCourse course = az_course_make(level, &start, (AzVec2){0.85, 0.82}, true);
    EXPECT_NEAR(course.bearing, 45, 0);
    EXPECT_NEAR(course.length, 1.2, 0);
    EXPECT_NEAR(az_course_make(level, &start, (AzVec2){1.6, 0.02}, true).length, 1.665, 0);
    az_level_destroy(level);
}

TEST(a_torus_grows_a_patch_whose_edge_fits_and_is_sewn_again)
{
    Path folder = make_scratch();
    AzOpenMap work;
    AzEdit edit;
    char *text = az_starter_map("torus");
    open_text(&work, &folder, text);
    assert_true(EDITED(&work, az_edit_grow(&edit, (AzBorder){0, 1}, 5, -0.3, 0)));
    expect_in_text(&work, "{'name': 'main', 'rect': [5, 4]},\n    {'name': 'saddle', 'curvature': "
                          "-0.3, 'regular': {'sides': 5, 'edge': 4}}");
    expect_in_text(
        &work,
        "{'join': ['main.south', 'main.north']},\n    {'join': ['main.east', 'saddle.0']}\n");
    expect_in_text(&work, "'Player', 'patch': 'main', 'at'");
    assert_true(EDITED(&work, az_edit_join(&edit, (AzBorder){1, 2}, (AzBorder){0, 3},
                                           (AzSeamStyle){.mirror = true})));
    expect_in_text(&work, "{'join': ['saddle.2', 'main.west'], 'mirror': true}");
    assert_true(EDITED(&work, az_edit_join(&edit, (AzBorder){1, 3}, (AzBorder){0, 0},
                                           (AzSeamStyle){.resizes = true})));
    expect_in_text(&work, "{'join': ['saddle.3', 'main.south'], 'resize': true}");
    assert_true(EDITED(&work, az_edit_unjoin(&edit, (AzBorder){0, 0})));
    assert_false(EDITED(&work, az_edit_unjoin(&edit, (AzBorder){0, 2})));
    assert_true(set_field(&work, (AzItem){AZ_ITEM_PATCH, 1}, "curvature", "0,05"));
    EXPECT_NEAR(work.game->level->world.patches.items[1].k, 0.05, 0);
    assert_int_equal(work.game->level->world.links.count, 4);
    az_open_map_close(&work);
    free(text);
    remove_scratch(&folder);
}

TEST(renaming_and_deleting_mend_every_mention)
{
    Path folder = make_scratch();
    AzOpenMap work;
    AzEdit edit;
    open_text(
        &work, &folder,
        "{'patches': [{'rect': [2, 2], 'links': [{'edge': 0, 'dest': [1, 0]}]},"
        " {'rect': [2, 2], 'links': [{'edge': 0, 'dest': [0, 0]}, {'edge': 2, 'dest': [1, 1]}]}],"
        " 'spaces': [{'kind': 'floor', 'size': [2, 2]}], 'seams': [{'join': ['0.1', '1.1']}, "
        "{'join': ['1.3', '2.east']}],"
        " 'objects': [{'objectType': 'Switch', 'patch': 0}, {'objectType': 'Player', 'patch': 1},"
        " {'name': 'a', 'objectType': 'Switch', 'patch': 2, 'works': 0},"
        " {'objectType': 'Goal', 'at': {'start': 'a', 'go': [[0, 0.5]]}, 'when': {'all': [0, '!a', "
        "1]}}]}");
    assert_true(set_field(&work, OBJECT(2), "name", "%s \"b\""));
    expect_in_text(&work, "'all': [0, '!%s \\'b\\'', 1]");
    assert_false(EDITED(&work, az_edit_delete(&edit, OBJECT(2))));
    EXPECT_CONTAINS(work.errors.items[0].message, "is placed from");
    assert_true(EDITED(&work, az_edit_delete(&edit, (AzItem){AZ_ITEM_PATCH})));
    expect_in_text(&work, "{'patches': [{'rect': [2, 2], 'links': [{'edge': 2, 'dest': [0, 0]}]}]");
    expect_in_text(&work, "'seams': [{'join': ['0.3', 'floor.east']}], 'objects': [{'objectType': "
                          "'Player', 'patch': 0}");
    expect_in_text(&work, "'Switch', 'patch': 'floor'}");
    expect_in_text(&work, "'all': ['!%s \\'b\\'', 0]");
    az_open_map_close(&work);
    remove_scratch(&folder);
}

TEST(a_wire_is_added_turned_round_and_taken_away_and_faults_name_their_item)
{
    Path folder = make_scratch();
    AzOpenMap work;
    AzEdit edit;
    open_text(&work, &folder,
              "{'patches': [{'rect': [4, 4]}], 'lines': [{'start': [1, -2], 'go': [[90, 4]]}], "
              "'objects': ["
              "{'objectType': 'Player'}, {'objectType': 'Eye', 'at': [-1, 1]}, {'objectType': "
              "'Goal', 'at': [1.5, 0]}]}");
    assert_true(EDITED(&work, az_edit_wire(&edit, OBJECT(1), OBJECT(2), (AzWireStyle){0})));
    expect_in_text(&work, "{'name': 'eye', 'objectType': 'Eye'");
    expect_in_text(&work, "[1.5, 0], 'when': {'all': ['eye']}}");
    assert_true(
        EDITED(&work, az_edit_wire(&edit, OBJECT(1), OBJECT(2), (AzWireStyle){.negated = true})));
    expect_in_text(&work, "{'all': ['!eye']}");
    assert_true(
        EDITED(&work, az_edit_wire(&edit, OBJECT(1), OBJECT(2), (AzWireStyle){.negated = true})));
    expect_in_text(&work, "[1.5, 0]}");

    AzAnchors anchors = {{{.key = "at", .pose = pose_at(0.9, 0)}}, 1};
    assert_true(EDITED(&work, az_edit_move(&edit, OBJECT(0), &anchors)));
    assert_true(az_item_is(work.warnings.items[0].item, OBJECT(0)));
    assert_false(set_field(&work, (AzItem){AZ_ITEM_PATCH}, "rect x", "2.6"));
    assert_true(az_item_is(work.errors.items[0].item, OBJECT(2)));
    assert_true(
        EDITED(&work, az_edit_wire(&edit, OBJECT(1), (AzItem){AZ_ITEM_LINE}, (AzWireStyle){0})));
    assert_true(az_object_is(&work.game->level->objects.items[3], &az_door_type));
    az_open_map_close(&work);
    remove_scratch(&folder);
}
