// What maps mean, and what is said about those that are faulty.
#include "support/maps.h"

#include "world/walk.h"

#include <string.h>

#define PLAYER "'objects': [{'objectType': 'Player', 'patch': 0}]"
#define PATCH(keys) "{'patches': [{" keys "}], " PLAYER "}"
#define ROOM(keys) PATCH("'rect': [2, 2], " keys)
#define OBJECT(keys)                                                                               \
    "{'patches': [{'name': 'hall', 'rect': [2, 2]}], 'objects': [{'objectType': 'Player', " keys   \
    "}]}"
#define SEAMS(list)                                                                                \
    "{'patches': [{'name': 'a', 'rect': [2, 2]}, {'rect': [2, 3]}], 'seams': [" list "], " PLAYER  \
    "}"
#define SPACE(keys) "{'spaces': [{" keys "}], " PLAYER "}"
#define PLACED(space, at)                                                                          \
    "{'spaces': [{'kind': " space                                                                  \
    "}], 'objects': [{'objectType': 'Player', 'name': 'me', 'at': " at "}]}"
#define FOLD(left, right, index) "{'left': " left ", 'right': " right ", 'dest': [0, " #index "]}"

typedef struct Fault {
    const char *map;     ///< A ^ marks the place that its one fault must be reported at.
    const char *message; ///< Part of it.
} Fault;

// clang-format off
static const Fault FAULTS[] = {
    {"^[]", "a map must be an object"},
    {"^{" PLAYER "}", "a map needs \"patches\""},
    {"{'format': ^2, 'anything': 1}", "format 2 is newer"},
    {"{'patches': [{'rect': [2, 2]}], 'objects': ^[]}", "no player"},
    {"{'view': {'radius': ^51}, 'patches': [{'rect': [2, 2]}], " PLAYER "}",
     "limits are 1e-06 and 50"},
    {"{'view': {'object': ^'me'}, 'patches': [{'rect': [2, 2]}], " PLAYER "}",
     "no object is named \"me\""},
    {"{'patches': [^{}], " PLAYER "}", "exactly one shape"},
    {"{'patches': [{'name': 'a', 'rect': [1, 1]}, {'name': ^'a', 'rect': [1, 1]}], " PLAYER "}",
     "duplicate name"},
    {"{'spaces': [{'kind': 'board', 'rows': ['@P'],"
     "             'legend': {'P': {'name': 'p', 'objectType': 'Plate'}}},"
     "            {'kind': 'board', 'rows': ['-P'],"
     "             'legend': {'P': {'name': ^'p', 'objectType': 'Plate'}}}],"
     " 'seams': [{'join': ['0.east', '0.west'], 'shunt': 'p'}]}",
     "duplicate name"},
    {ROOM("^'colour': '#ffffff'"), "unknown key \"colour\" in a patch; did you mean \"color\"?"},
    {ROOM("^'Rect': [1, 1]"), "duplicate key"},
    {ROOM("^'%s%n\\u001b': 1"), "unknown key \"%s%n?\""},
    {ROOM("'color': ^'#f00'"), "#rrggbb"},
    {ROOM("'name': ^'a.b'"), "cannot be a name"},
    {ROOM("'name': ^'12'"), "cannot be a name"},
    {ROOM("'curvature': ^'1'"), "\"curvature\" must be a number, not text"},
    {ROOM("'curvature': ^101"), "limits are -100 and 100"},
    {ROOM("'curvature': ^1e999"), "limits are -100 and 100"},
    {ROOM("'texture': ^'nothing'"), "missing texture \"nothing\""},
    {ROOM("'texture': ^'textures/scientist.svg'"), "leave out the extension"},
    {ROOM("'texture': ^'textures/../../assets/textures/scientist'"), "leads out"},
    {ROOM("'texture': ^'/textures/scientist'"), "leads out"},
    {ROOM("'walls': [^{'from': [0, 0], 'to': [0, 0.0005]}]"), "shorter than the limit of 0.001"},
    {ROOM("'walls': [{'from': ^[0, 0, 2], 'to': [0, 1]}]"), "not on the surface"},
    {PATCH("'rect': ^[2, 5, 1]"), "a point, not a comma"},
    {PATCH("'rect': ^[2, -1]"), "more than 0"},
    {PATCH("'curvature': 1, 'rect': ^[2, 2]"), "cannot exist at curvature 1"},
    {PATCH("'curvature': -1, 'rect': ^[12, 12]"), "the limit is 6"},
    {PATCH("'regular': {'sides': 4, 'angle': ^90}"), "flat polygon"},
    {PATCH("'curvature': -1, 'regular': {'sides': 4, 'angle': ^100}"), "between 0° and 90°"},
    {PATCH("'curvature': 1, 'regular': {'sides': 4, 'edge': ^1.6}"), "shorter than 1.5708"},
    {PATCH("'regular': {'sides': ^257, 'edge': 1}"), "256"},
    {PATCH("'regular': {'sides': ^4.5, 'edge': 1}"), "whole number"},
    {PATCH("'regular': ^{'sides': 4, 'edge': 1, 'radius': 1}"), "exactly one of"},
    {PATCH("'polygon': ^[[-1, -1], [1, 1], [1, -1], [-1, 1]]"), "edge 0 meets edge 2"},
    {PATCH("'polygon': ^[[-1, 0], [1, 0], [0, 0]]"), "crosses itself"},
    {PATCH("'polygon': ^[[-1, -1], [1, -1], [0, 1], [-1, -1]]"), "do not repeat the first corner"},
    {PATCH("'curvature': 1, 'polygon': [[-1, -1], [1, -1], ^[0, 7]]"), "the limit is below 1.5708"},
    {ROOM("'links': [^" FOLD("[1, -1]", "[1, 1]", 0) "]"), "faces out of its patch"},
    {ROOM("'links': [^" FOLD("[0, 0]", "[1.1, 0]", 0) "]"), "leaves its patch"},
    {PATCH("'polygon': [[-2, -1], [2, -1], [2, 2], [0, 1], [-2, 2]], "
           "'links': [^" FOLD("[-1.9, 1.5]", "[1.9, 1.5]", 0) "]"),
     "leaves its patch"},
    {ROOM("'links': [" FOLD("[0, 0.5]", "[0, -0.5]", 0) ", ^" FOLD("[0, 0]", "[0, 0.9]", 1) "]"),
     "overlaps link 0"},
    {ROOM("'links': [" FOLD("[0, 0.5]", "[0, -0.5]", 0) ", ^" FOLD("[0, 0.5]", "[0, -0.5]", 1) "]"),
     "overlaps link 0"},
    {ROOM("'links': [{'left': [1, 1], 'right': [1, -1], 'dest': [0, ^3]}]"), "there is no link 3"},
    {ROOM("'links': [{'left': [1, 1], 'right': [1, -1], 'dest': [0, 0]}, "
          "          {'left': [0, 1], 'right': [0, -1], 'dest': ^[0, 0]}]"),
     "no way back"},
    {ROOM("'links': [^{'left': [1, 1], 'right': [1, -1], 'dest': [0, 1]}, "
          "           {'left': [0, 1], 'right': [0, -1], 'dest': [0, 0], 'mirror': true}]"),
     "disagree on \"mirror\""},
    {SEAMS("{'join': [^'a.east', '1.west']}"), "this side is 2 long and the other 3"},
    {SEAMS("{'join': ['a.0', 'a.2']}, {'join': [^'a.north', '1.0']}"), "sewn twice"},
    {SEAMS("{'join': [^'a.esat', 'a.west']}"), "did you mean \"east\"?"},
    {SEAMS("{'join': [^'a.4', 'a.west']}"), "its edges are 0 to 3"},
    {SEAMS("{'join': [^'a', 'a.west']}"), "PATCH.EDGE"},
    {SEAMS("{'join': [^'2.0', 'a.west']}"), "there is no patch 2"},
    {"{'patches': [{'rect': [2, 2]}, {'rect': [2, 2.0023]}], "
     " 'seams': [{'join': [^'0.1', '1.3']}], " PLAYER "}",
     "unequal lengths"},
    {"{'patches': [{'rect': [2, 2]}], 'objects': [{'objectType': ^'Plyer'}]}",
     "did you mean \"Player\"?"},
    {OBJECT("'patch': ^'hal'"), "no patch is named \"hal\"; did you mean \"hall\"?"},
    {OBJECT("'at': ^[1.5, 0]"), "outside its patch; the nearest floor is at [1, 0]"},
    {OBJECT("'velocity': ^[800, 601]"), "over the limit of 1,000"},
    {OBJECT("'mass': 0, 'velocity': ^[1, 0]"), "cannot move; give it a \"mass\""},
    {OBJECT("'restitution': ^1.5"), "limits are 0 and 1"},
    {OBJECT("'shape': ^'segment'"), "a Player cannot be a segment"},
    {OBJECT("^'pull': 1"), "unknown key \"pull\""},
    {OBJECT("'script': 'Tally', 'of': 0, 'event': ^'dead'"), "did you mean \"death\"?"},
    {OBJECT("'script': ^['Tally', 'Fall', 'Animate', 'Attract'], 'of': 0, 'event': 'size'"),
     "at most 3 scripts"},
    {OBJECT("'mesh': {'vertices': [[0, 0], [1, 0]], 'triangles': [[0, 1, ^2]]}"),
     "limits are 0 and 1"},
    {OBJECT("'mesh': {'vertices': [[0, 0]], 'triangles': [], 'uv': ^[]}"), "one for each"},
    {OBJECT("'name': 'lever'}, {'objectType': 'Goal', 'when': {'all': [^'!levr']}"),
     "did you mean \"lever\"?"},
    {OBJECT("'name': 'lever'}, {'objectType': 'Goal', 'when': ^'lever'"), "a condition, such as"},
    {OBJECT("'name': 'a'}, ^{'objectType': 'Door', 'from': [3, 0], 'to': [3, 1]"),
     "outside its patch"},
    {SPACE("'kind': ^'taurus'"), "did you mean \"torus\"?"},
    {SPACE("'kind': 'torus', 'size': [2, 2], ^'radius': 1"), "unknown key \"radius\" in a space"},
    {SPACE("'kind': 'tiling', 'p': 5, 'q': 4, 'rings': ^99"),
     "limit of 100,000 patches or 2,000,000 edges; use at most 7 rings"},
    {SPACE("'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 1, 'curvature': ^1"),
     "needs a curvature below 0"},
    {SPACE("'kind': 'disc', 'radius': ^7, 'curvature': -1"), "the limit on the radius is 6"},
    {SPACE("'kind': 'cylinder', 'size': ^[1e6, 9], 'curvature': -1"), "limit of 100,000 patches"},
    {SPACE("'kind': 'floor', 'size': [6, 6], 'cones': [{'at': [1, 1], 'angle': 400, 'cut': 90}, "
           "^{'at': [0, 2], 'angle': 400, 'cut': 0}]"),
     "meets an earlier one"},
    {"{'spaces': [{'name': 'a', 'kind': 'cylinder', 'size': [3, 2]}], "
     " 'seams': [{'join': [^'a.east', 'a.north']}], " PLAYER "}",
     "use one of: south, north"},
    {SPACE("'kind': 'floor', 'size': [6, 6], 'cones': [{'at': ^[3, 1], 'angle': 400}]"),
     "not inside the floor"},
    {SPACE("'kind': 'floor', 'size': [6, 6], 'cones': [^{'at': [1, 1]}]"),
     "a cone needs \"angle\""},
    {SPACE("'kind': 'torus', 'size': ^[2, 0]"), "at least the limit of 0.001"},
    {SPACE("'kind': 'hemisphere', 'radius': 1, 'rim': ^6"), "either its \"radius\" or"},
    {SPACE("'kind': 'genus2', 'curvature': ^0"), "needs an \"edge\""},
    {SPACE("'kind': 'tiling', 'p': 4, 'q': 4, 'rings': 1, 'doorways': ^2"), "must be narrower"},
    {SPACE("'kind': 'tiling', 'p': 4, 'q': 4, 'rings': 1, 'shut': ^[[1, 0]]"), "no doorways"},
    {PLACED("'floor', 'size': [4, 4]", "^[3, 0]"), "leaves the floor after 2 of its 3"},
    {PLACED("'floor', 'size': [4, 4]", "{'go': ^[90, 1]}"), "a list of legs"},
    {PLACED("'floor', 'size': [4, 4]", "^'me'"), "in a cycle"},
    {PLACED("'torus', 'size': [4, 4]", "{'go': [^{'to': [2, 0]}]}"), "tie for shortest"},
    {PLACED("'sphere', 'radius': 1", "{'go': [^{'to': [0, 3.14159265359]}]}"), "tie for shortest"},
    {PLACED("'cube', 'edge': 2", "^[1.5, 1.5]"), "runs through a cone point"},
    {PLACED("'torus', 'size': [0.01, 0.01]", "{'go': [[1, 9000], [1, 9000], ^[1, 9000]]}"),
     "limit of 2,000,000 steps"},
    {"{'spaces': [{'kind': 'cone', 'radius': 2, 'angle': 200}], "
     " 'objects': [^{'objectType': 'Player', 'at': [0.1, 0]}]}",
     "inside a pillar"},
    {"{'spaces': [{'kind': 'cube', 'edge': 2}], "
     " 'lines': [{'start': [0.8, 0.8], 'ring': ^0.7}], " PLAYER "}",
     "does not close"},
    {"{'patches': [{'rect': [2, 2], 'walls': [{'from': [0, -1], 'to': [0, 1]}]}], "
     " 'objects': [^{'objectType': 'Player'}]}",
     "in a wall, with its centre on it"},
    {"{'spaces': [{'kind': 'floor', 'size': [4, 4]}], "
     " 'lines': [{'start': [-1, 0], 'go': [[0, 2]], 'paint': ^'whitish'}], " PLAYER "}",
     "not a colour"},
    {"{'patches': [{'rect': [2, 2]}], "
     " 'seams': [{'join': ['0.1', '0.3'], 'shunt': ^'Lever', 'state': 0}, "
     "           {'join': ['0.1', '0.2'], 'shunt': 'lever'}], "
     " 'objects': [{'objectType': 'Player'}, {'objectType': 'Switch', 'name': 'lever'}]}",
     "no object is named \"Lever\"; did you mean \"lever\"?"},
    {ROOM("'links': [{'edge': 0, 'dest': [0, 1]}, {'edge': 1, 'dest': ^[0, 2]}, "
          "          {'edge': 2, 'dest': [0, 3]}, {'edge': 3, 'dest': [0, 2]}]"),
     "no way back"},
    {OBJECT("^'scripts': 'Fall', 'pull': 1"), "did you mean \"script\"?"},
    {OBJECT("'script': ^'Fal', 'pull': 1"), "did you mean \"Fall\"?"},
    {OBJECT("'mass': 1}, {^'objecType': 'Goal'"), "is \"objecType\" meant for it?"},
    {OBJECT("'radius': ^0"), "more than 0"},
    {OBJECT("'body': ^'jump'"), "use one of: stop, slide, bounce, pass"},
    {OBJECT("'script': ['NikolaiScript', ^'Dance']"), "unknown name \"Dance\""},
    {OBJECT("'position': ^[[1, 1, 0], [0, 1, 0], [0, 0, 1]]"), "perpendicular unit tangents"},
    {OBJECT("'angle': 3, 'position': ^[[1, 0, 0], [0, 1, 0], [0, 0, 1]]"), "not both"},
};
// clang-format on

TEST(each_fault_is_reported_once_at_its_place)
{
    for (int i = 0; i < AZ_COUNT(FAULTS); i++) {
        const char *marked = FAULTS[i].map;
        int offset = (int)strcspn(marked, "^");
        char *text = az_text_format("%.*s%s", offset, marked, marked + offset + 1);
        char *place = az_text_format("map.json:1:%d: error: ", offset + 1);
        AzText faults = {0};
        if (try_map(text, &faults) || !strstr(faults.items, FAULTS[i].message) ||
            !strstr(faults.items, place) || strchr(faults.items, '\n')[1] != '\0') {
            fail_msg("%s\nshould give only \"%s\" at the ^, but gave:\n%s", marked,
                     FAULTS[i].message, faults.items);
        }
        free(faults.items);
        free(place);
        free(text);
    }
}

TEST(one_run_reports_every_fault_in_the_order_of_the_file)
{
    AzText faults = {0};
    assert_null(try_map("{'objects': [{'objectType': 'Player', 'patch': 0, 'at': [9, 9]}],\n"
                        " 'seams': [{'join': ['0.9', '1.0']}],\n"
                        " 'patches': [{'rect': [2, 2], 'size': 1},\n"
                        "             {'rect': 2}]}",
                        &faults));
    const char *line = faults.items;
    for (int i = 1; i <= 4; i++, line = strchr(line, '\n') + 1) {
        assert_int_equal(line[strlen("map.json:")], '0' + i);
    }
    assert_string_equal(line, "");
    free(faults.items);
}

TEST(a_body_that_starts_in_a_wall_gets_a_warning)
{
    AzText faults = {0};
    AzLevel *level = try_map(OBJECT("'at': [0.95, 0]"), &faults);
    assert_non_null(level);
    EXPECT_CONTAINS(faults.items, "warning: this object is in a wall, by 0.1;");
    az_level_destroy(level);
    free(faults.items);
}

TEST(shipped_maps_have_no_faults_and_have_titles)
{
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        AzLevel *level = load_map(paths.items[i]);
        assert_non_null(level->texts.title);
        az_level_destroy(level);
    }
    az_strings_release(&paths);
}

TEST(defaults_and_the_implicit_mesh_are_as_documented)
{
    AzLevel *level =
        make_map("{'Patches': [{'mesh': {'type': 'implicit', 'scale': 5, 'curvature': -1, "
                 "'points': 3.0}}], 'objects': ["
                 "{'objectType': 'goal'}, {'objectType': 'Decal', 'mesh': {'scale': 4}},"
                 "{'objectType': 'Player', 'mesh': {'scale': 2}, 'script': 'NikolaiScript'}, "
                 "{'objectType': 'Player'}]}");
    const AzObject *objects = level->objects.items;
    EXPECT_NEAR(level->view_radius, 6, 0);
    assert_int_equal(level->eye, 2);
    EXPECT_NEAR(objects[0].radius, 0.3, 0);
    EXPECT_NEAR(objects[1].radius, 0.15, 0);
    EXPECT_NEAR(objects[1].look.side, 0.8, 1e-15);
    EXPECT_NEAR(objects[2].radius, 0.2, 1e-15);
    assert_int_equal(objects[2].script_count, 1);
    EXPECT_NEAR(level->world.patches.items[0].k, -1, 0);
    EXPECT_NEAR(level->world.faces.items[0].segment.half, 0.5, 1e-15);
    az_level_destroy(level);
}

TEST(every_way_of_writing_a_pose_agrees)
{
    AzFrame frame =
        az_frame_turn(az_frame_move(-0.5, AZ_FRAME_ORIGIN, (AzVec2){0.6, -0.3}), az_bearing(40));
    AzLevel *level = make_map(
        "{'view': {'object': 'c'}, 'patches': [{'curvature': -0.5, 'rect': [3, 3]}], 'objects': ["
        "{'objectType': 'Player', 'at': [0.6, -0.3], 'angle': 40},"
        "{'objectType': 'Decal', 'at': [%.4f, %.4f, %.4f], 'angle': -320},"
        "{'objectType': 'Decal', 'name': 'c', 'position': [[%.4f, %.4f, %.4f], [%.4f, %.4f, %.4f], "
        "[%.4f, %.4f, %.4f]]}]}",
        frame.p.x, frame.p.y, frame.p.z, frame.v1.x, -frame.v2.x, frame.p.x, frame.v1.y,
        -frame.v2.y, frame.p.y, frame.v1.z, -frame.v2.z, frame.p.z);
    assert_int_equal(level->eye, 2);
    for (int i = 0; i < 3; i++) {
        if (i == 2) { // That one was written mirrored.
            frame.v2 = az_scale(frame.v2, -1);
        }
        EXPECT_FRAME(level->objects.items[i].pose.frame, frame, i == 0 ? 1e-15 : 1e-4);
        EXPECT_AT_MOST(frame_skew(-0.5, level->objects.items[i].pose.frame), 1e-15);
    }
    az_level_destroy(level);
}

static AzPose walked(const AzLevel *level, double degrees, double length)
{
    AzPose pose = level->objects.items[level->eye].pose;
    az_walk(&level->world, &pose, (AzWalkDesc){az_bearing(degrees), length, AZ_BLOCKS_SIGHT});
    return pose;
}

TEST(a_seam_is_its_links_whatever_the_winding)
{
    AzLevel *levels[] = {
        make_map(
            "{'patches': [{'rect': [2, 2]}], 'seams': [{'join': ['0.east', '0.north']}], " PLAYER
            "}"),
        make_map("{'patches': [{'polygon': [[-1, -1], [-1, 1], [1, 1], [1, -1]]}], 'seams': "
                 "[{'join': ['0.2', '0.1']}], " PLAYER "}"),
        // These ends are a little off, and are snapped.
        make_map(ROOM("'links': [{'name': 'e', 'left': [1.0006, 0.9995], 'right': [0.9993, -1], "
                      "'dest': [0, 'n']},"
                      "{'name': 'n', 'left': [-1, 1.0009], 'right': [1, 1], 'dest': [0, 'e']}]")),
    };
    for (int i = 0; i < AZ_COUNT(levels); i++) {
        for (int degrees = 5; degrees < 360; degrees += 11) {
            EXPECT_FRAME(walked(levels[i], degrees, 2.5).frame,
                         walked(levels[0], degrees, 2.5).frame, 1e-14);
        }
        assert_int_equal(levels[i]->world.faces.count, 4);
    }
    for (int i = 0; i < AZ_COUNT(levels); i++) {
        az_level_destroy(levels[i]);
    }
}

TEST(an_edge_is_a_wall_wherever_no_link_lies_on_it)
{
    // The first link spans a straight corner; the second runs on past a reflex one.
    AzLevel *level = make_map(PATCH(
        "'polygon': [[-3, -1], [1, -1], [1, 0], [1, 1], [-1, 1], [-1, 3], [-3, 3]], 'links': ["
        "{'left': [1, 0.5], 'right': [1, -0.5], 'dest': [0, 1]}, {'left': [-1.5, 1], 'right': "
        "[-0.5, 1], 'dest': [0, 0]}]"));
    EXPECT_NEAR(walked(level, 0, 1.5).frame.p.y, 0.5, 1e-12);
    EXPECT_NEAR(walked(level, 40, 5).frame.p.x, 1, 1e-12);
    EXPECT_NEAR(walked(level, -40, 5).frame.p.x, 1, 1e-12);
    EXPECT_NEAR(walked(level, 100, 5).frame.p.y, 1, 1e-12);
    EXPECT_AT_MOST(0.5, walked(level, 125, 1.3).frame.p.x);
    EXPECT_AT_MOST(0.5, walked(level, 142, 1.7).frame.p.x);
    EXPECT_AT_MOST(1.5, walked(level, 150, 3.2).frame.p.y);
    az_level_destroy(level);
}

TEST(ends_near_a_twin_are_snapped_to_it)
{
    AzLevel *level =
        make_map(ROOM("'links': [{'left': [0.5, 0.5], 'right': [0.5, -0.5], 'dest': [0, 0]},"
                      "{'left': [0.5006, -0.5], 'right': [0.4996, 0.5005], 'dest': [0, 1]}]"));
    assert_int_equal(level->world.faces.items[0].reverse, 1);
    EXPECT_NEAR(walked(level, 0, 0.8).frame.p.x, 0.2, 1e-14);
    az_level_destroy(level);
}

TEST(too_many_patches_or_objects_are_refused_by_name)
{
    const char *const keys[] = {"patches", "objects"};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        AzText text = {0};
        AzText faults = {0};
        az_text_append(&text, "{'%s': [", keys[i]);
        for (int j = 0; j <= 100000; j++) {
            az_text_append(&text, "{},");
        }
        az_text_append(&text, "]}");
        assert_null(try_map(text.items, &faults));
        char *expected = az_text_format("limit of 100,000 %s", keys[i]);
        EXPECT_CONTAINS(faults.items, expected);
        free(expected);
        free(faults.items);
        free(text.items);
    }
}
