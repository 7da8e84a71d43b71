// Holes and lenses: the surfaces that they make, and that places and lines take no notice of them.
#include "support/surfaces.h"

#include "objects/holes.h"
#include "world/validate.h"
#include "world/walk.h"

#define PLAYER_AT(place) "'objects': [{'objectType': 'Player', 'at': " place "}]}"
#define FLOOR "{'name': 'a', 'kind': 'floor', 'size': [10, 8], "

static double disc_area(double k, double radius)
{
    double half = az_trig(k, radius / 2).s;
    return 4 * AZ_PI * half * half;
}

// Of the disc of curvature `lens_k` whose rim is that of a hole in a floor of curvature k.
static double lens_radius(double k, double radius, double lens_k)
{
    return az_arc_sine(lens_k, az_trig(k, radius).s);
}

static AzPose pose_at(const AzLevel *level, int space, AzVec2 at)
{
    AzPose pose = az_pose_make(level->holes->uncut_spaces.items[space].first, AZ_FRAME_ORIGIN);
    az_walk_by(&level->holes->uncut, &pose, at, 0);
    assert_null(az_holes_cut_pose(level->holes, &level->world, &pose));
    return pose;
}

static double clear_run(const AzLevel *level, AzPose pose, double bearing)
{
    return az_walk_by(&level->world, &pose, az_scale2(az_bearing(bearing), 50), AZ_BLOCKS_SIGHT)
        .length;
}

static void expect_text_expands_alike(const char *text)
{
    AzBytes bytes = quoted(text);
    expect_expands_alike("holes.json", bytes);
    free(bytes.data);
}

TEST(the_example_has_the_area_and_euler_characteristic_of_its_parts)
{
    AzLevel *level = load_example("34-wormhole");
    Survey found = survey_of(&level->world);
    double lens = disc_area(0.4, lens_radius(0, 1.2, 0.4)) - disc_area(0, 1.2);
    double maze = 13 * 1.6 * AZ_PI;
    EXPECT_NEAR(found.area, 12 * 8 + lens + 8 * 6 - 2 * AZ_PI + maze, 0.06);
    assert_int_equal(found.euler, 0); // Two discs joined by a tube, and a third on the edge of one.
    assert_int_equal(found.cone_count, 0);
    assert_false(found.one_sided);
    az_level_destroy(level);
}

TEST(rays_in_the_example_cross_the_lens_the_wormhole_and_the_doorway)
{
    AzLevel *level = load_example("34-wormhole");
    // 1.8 to the lens, across it, 2.3 to the well, and 4 from the west side of the other well.
    AzPose pose = level->objects.items[0].pose;
    double to_doorway = 1.8 + 2 * lens_radius(0, 1.2, 0.4) + 2.3 + 4;
    az_walk_by(&level->world, &pose, (AzVec2){to_doorway - 0.1, 0}, AZ_BLOCKS_SIGHT);
    assert_int_equal(az_world_patch(&level->world, pose.patch)->space, 1);
    EXPECT_NEAR(pose.frame.p.x, -3.9, 0.015);
    EXPECT_NEAR(pose.frame.p.y, 0, 1e-6);
    assert_false(az_walk_by(&level->world, &pose, (AzVec2){0.5, 0}, AZ_BLOCKS_SIGHT).stopped);
    assert_int_equal(az_world_patch(&level->world, pose.patch)->space, 2);

    // The rest of that wall is shut.
    EXPECT_NEAR(clear_run(level, pose_at(level, 1, (AzVec2){-3, 1.1}), 180), 1, 1e-9);
    EXPECT_NEAR(clear_run(level, pose_at(level, 1, (AzVec2){-3, -1.1}), 180), 1, 1e-9);
    az_level_destroy(level);
}

// The bearing at which a ray that starts eastwards, `miss` north of the centre, comes out.
static double bearing_beyond(const AzLevel *level, double miss)
{
    AzPose pose = pose_at(level, 0, (AzVec2){-2, miss});
    az_walk_by(&level->world, &pose, (AzVec2){5, 0}, 0);
    return remainder(az_degrees(az_xy(pose.frame.v1)), 360);
}

// Cone points on a rim would make the bearing jump, by 30° for a wormhole of 24 sides.
TEST(rays_bend_as_at_a_true_circle_with_no_jumps)
{
    AzLevel *lens =
        make_map("{'spaces': [" FLOOR
                 "'lenses': [{'radius': 1, 'curvature': 0.75}]}], " PLAYER_AT("[3, 3]"));
    AzLevel *wormhole = make_map(
        "{'spaces': [" FLOOR "'holes': [{'name': 'h', 'radius': 1}]}, {'name': 'b', 'kind': "
        "'floor', 'size': [12, 12], 'holes': [{'name': 'h', 'radius': 1}]}], 'seams': [{'join': "
        "['a.h', 'b.h']}], " PLAYER_AT("[3, 3]"));
    for (int i = 0; i <= 400; i++) {
        double miss = 0.002 * i;
        double incidence = asin(miss);
        // The cap's rim is 60° from its centre, and the ray's chord spans `across` of that rim.
        double across = 2 * atan2(1, 0.5 * tan(incidence));
        EXPECT_NEAR(bearing_beyond(lens, miss), (AZ_PI - across - 2 * incidence) * 180 / AZ_PI,
                    0.5);
        EXPECT_NEAR(remainder(bearing_beyond(wormhole, miss) - 180, 360),
                    2 * incidence * 180 / AZ_PI, 2);
    }
    az_level_destroy(lens);
    az_level_destroy(wormhole);
}

TEST(a_rim_can_be_sewn_to_any_closed_rim_and_one_size_can_be_auto)
{
    const struct {
        const char *radius, *other, *edge;
        int euler;
        bool one_sided;
        double area; ///< Of the other space.
    } table[] = {
        {"1", "'cylinder', 'size': [6.2832, 2]", "south", 0, false, 4 * AZ_PI},
        {"1", "'cylinder', 'size': ['auto', 2]", "north", 0, false, 4 * AZ_PI},
        {"'auto'", "'cylinder', 'size': [6.2832, 2]", "north", 0, false, 4 * AZ_PI},
        {"1", "'cylinder', 'size': ['auto', 2], 'curvature': -1", "south", 0, false,
         4 * AZ_PI * tanh(1)},
        {"1", "'mobius', 'size': ['auto', 2]", "rim", 0, true, 2 * AZ_PI},
        {"1", "'hemisphere', 'radius': 1", "rim", 1, false, 2 * AZ_PI},
        {"1", "'hemisphere', 'rim': 'auto'", "rim", 1, false, 2 * AZ_PI},
        {"1", "'disc', 'radius': 1", "rim", 1, false, AZ_PI},
        {"1", "'disc', 'radius': 'auto', 'curvature': -1", "rim", 1, false,
         disc_area(-1, asinh(1))},
        {"1", "'disc', 'radius': 'auto', 'curvature': 0.9", "rim", 1, false,
         disc_area(0.9, lens_radius(0, 1, 0.9))},
        {"1", "'torus', 'size': [5, 5], 'holes': [{'name': 'h', 'radius': 1}]", "h", -1, false,
         25 - AZ_PI},
        {"1", "'sphere', 'radius': 2, 'holes': [{'name': 'h', 'radius': 'auto'}]", "h", 1, false,
         16 * AZ_PI - disc_area(0.25, AZ_PI / 3)},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *text = az_text_format(
            "{'spaces': [" FLOOR "'holes': [{'name': 'h', 'radius': %s}]}, {'name': 'b', 'kind': "
            "%s}], 'seams': [{'join': ['a.h', 'b.%s']}], " PLAYER_AT("[2, 0.3]"),
            table[i].radius, table[i].other, table[i].edge);
        AzLevel *level = make_map("%s", text);
        Survey found = survey_of(&level->world);
        if (found.euler != table[i].euler || found.one_sided != table[i].one_sided ||
            found.cone_count != 0 || !(fabs(found.area - (80 - AZ_PI + table[i].area)) < 0.15)) {
            fail_msg("%s: χ %d, one-sided %d, area %g, %d cones", table[i].other, found.euler,
                     found.one_sided, found.area, found.cone_count);
        }
        AZ_EACH (const AzLink, link, level->world.links) {
            assert_true(link->ratio == 1);
        }
        expect_text_expands_alike(text);
        az_level_destroy(level);
        free(text);
    }
}

TEST(places_and_lines_take_no_notice_of_holes)
{
    AzLevel *level = make_map(
        "{'spaces': [" FLOOR "'holes': [{'name': 'p', 'radius': 1}, {'name': 'q', 'at': [0, -2.5], "
        "'radius': 1}], 'lenses': [{'at': 'centre', 'radius': 1, 'curvature': 1}]}], "
        "'seams': [{'join': ['a.p', 'a.q']}], 'lines': [{'start': [-4, 0.4], 'go': [[0, 8.5]]}], "
        "'objects': [{'objectType': 'Player', 'at': [4.5, 0], 'angle': 90}, {'objectType': 'Goal', "
        "'name': 'centre', 'at': {'go': [[180, 2], [0, 4.5]]}, 'angle': 30}]}");
    const AzPose *player = &level->objects.items[0].pose;
    EXPECT_FRAME(player->frame, az_frame_turn(az_frame_at(0, (AzVec3){4.5, 0, 1}), az_bearing(90)),
                 1e-9);
    const AzPose *goal = &level->objects.items[1].pose;
    assert_int_equal(goal->patch, level->holes->list.items[2].lens);
    EXPECT_FRAME(goal->frame, AZ_FRAME_ORIGIN, 1e-9); // The lens has the frame of its place.

    // The line is on the floor at both sides of the hole, and goes on over the lens.
    EXPECT_NEAR(clear_run(level, pose_at(level, 0, (AzVec2){-2, -1}), 90), 1.4, 1e-9);
    EXPECT_NEAR(clear_run(level, pose_at(level, 0, (AzVec2){4, -1}), 90), 1.4, 1e-9);
    EXPECT_NEAR(clear_run(level, *goal, 60), 0.4 * AZ_PI / 2, 0.03);
    for (int i = 0; i < 2000; i++) { // No light gets through it.
        AzPose pose = *goal;
        az_walk_by(&level->world, &pose, az_scale2(az_bearing(-30 + 0.09 * i), 1.9),
                   AZ_BLOCKS_SIGHT);
        EXPECT_AT_MOST(az_holes_uncut_pose(level->holes, &level->world, pose).frame.p.y, 0.55);
    }
    az_level_destroy(level);
}

TEST(faults_are_reported_once_with_their_cause)
{
    const char *const table[][2] = {
        {FLOOR "'holes': [{'at': [4.5, 0], 'radius': 1}]}]", "the edge of its space"},
        {FLOOR "'holes': [{'at': [9, 0], 'radius': 1}]}]", "leaves the floor"},
        {FLOOR
         "'holes': [{'radius': 1}], 'lenses': [{'at': [1.9, 0], 'radius': 1, 'curvature': 1}]}]",
         "overlaps an earlier"},
        {FLOOR "'holes': [{'radius': 2}, {'at': [0.2, 0], 'radius': 0.3}]}]",
         "overlaps an earlier"},
        {FLOOR "'holes': [{'radius': 1}], 'pillars': [{'at': [1.1, 0]}]}]", "overlaps a pillar"},
        {FLOOR "'holes': [{'radius': 1}], 'cones': [{'at': [0, 0.5], 'angle': 270}], 'pillar': 0}]",
         "a cone point"},
        {FLOOR "'holes': [{'at': [0, -2.5], 'radius': 0.5}], 'cones': [{'at': [0.1, -1], 'angle': "
               "400, 'cut': 270}]}]",
         "wedge is let in"},
        {FLOOR "'holes': [{'at': [2, 2], 'radius': 1}]}]", "object is in a hole"},
        {FLOOR "'holes': [{'radius': 'auto'}]}]", "cannot be worked out"},
        {FLOOR "'holes': [{'radius': 0.01}]}]", "0.1"},
        {FLOOR "'holes': [{'name': 'east', 'radius': 1}]}]", "duplicate name"},
        {FLOOR "'lenses': [{'radius': 1, 'curvature': 1.1}]}]", "the limit is 1,"},
        {FLOOR "'holes': [{'name': 'h', 'radius': 1}]}], 'seams': [{'join': ['a.h', 'a.east']}]",
         "unequal lengths"},
        {FLOOR "'holes': [{'name': 'h', 'radius': 1}]}], 'seams': [{'join': ['a.g', 'a.east']}]",
         "west, h"},
        {"{'kind': 'torus', 'size': [9, 2], 'holes': [{'radius': 1.1}]}]", "overlap itself"},
        {"{'kind': 'torus', 'size': [1, 1], 'holes': [{'radius': 1000}]}]", "make it smaller"},
        {"{'kind': 'cone', 'radius': 4, 'angle': 300, 'holes': [{'radius': 1}]}]", "a cone point"},
        {"{'kind': 'sphere', 'radius': 2, 'holes': [{'radius': 3.2}]}]", "limit on the radius"},
        {"{'kind': 'board', 'edge': 5, 'rows': ['--'], 'holes': [{'radius': 1}]}]",
         "board cannot be cut"},
        {"{'kind': 'disc', 'radius': 'auto'}]", "cannot be worked out"},
        {FLOOR "'pillar': 0}, {'name': 'b', 'kind': 'disc', 'radius': 'auto', 'curvature': 1}], "
               "'seams': [{'join': ['a.east', 'b.rim']}]",
         "no size of this space"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *text = az_text_format("{'spaces': [%s, " PLAYER_AT("[2, 2]"), table[i][0]);
        AzText faults = {0};
        AzLevel *level = try_map(text, &faults);
        if (level || !strstr(faults.items, table[i][1]) ||
            strstr(strstr(faults.items, "error:") + 1, "error:")) {
            fail_msg("%s gave: %s", text, faults.items ? faults.items : "no fault");
        }
        free(faults.items);
        free(text);
    }
}

typedef struct Kind {
    const char *keys;
    double k, reach; ///< Holes are put within that of the origin.
} Kind;

static const Kind KINDS[] = {
    {"'floor', 'size': [9, 7]", 0, 3},
    {"'floor', 'size': [9, 9], 'cones': [{'at': [0.5, 1], 'angle': 320}]", 0, 3},
    {"'torus', 'size': [5, 4]", 0, 4},
    {"'klein', 'size': [5, 4]", 0, 4},
    {"'cylinder', 'size': [4, 7]", 0, 3},
    {"'mobius', 'size': [4, 7]", 0, 3},
    {"'cylinder', 'size': [5, 6], 'curvature': -0.5", -0.5, 2},
    {"'sphere', 'radius': 2", 0.25, 6},
    {"'projective', 'radius': 2", 0.25, 4},
    {"'hemisphere', 'radius': 2.5", 0.16, 3},
    {"'disc', 'radius': 3.4, 'curvature': -0.6", -0.6, 2},
    {"'disc', 'radius': 4, 'curvature': -1", -1, 3},
    {"'disc', 'radius': 40", 0, 30},
    {"'cone', 'radius': 5, 'angle': 500", 0, 4},
    {"'cube', 'edge': 4", 0, 7},
    {"'genus2', 'curvature': -0.3", -0.3, 5},
    {"'tiling', 'p': 4, 'q': 4, 'edge': 0.5, 'rings': 7", 0, 2.5},
    {"'tiling', 'p': 3, 'q': 7, 'curvature': -1, 'rings': 4", -1, 2},
    {"'tiling', 'p': 5, 'q': 4, 'curvature': -0.4, 'rings': 2, 'doorways': 0.8", -0.4, 3},
    {"'tiling', 'p': 3, 'q': 5, 'curvature': 0.25, 'rings': 9", 0.25, 6},
};

// Every other place is on a grid of halves, so that rims fall right on seams and corners.
static void append_place(AzText *text, Random *random, double reach)
{
    AzVec2 at = az_scale2(random_direction(random), random_between(random, 0, reach));
    if (random_index(random, 2) == 0) {
        at = (AzVec2){round(2 * at.x) / 2, round(2 * at.y) / 2};
    }
    az_text_append(text, "'at': [%.6f, %.6f]", at.x, at.y);
}

static void expect_walks_come_back(const AzLevel *level, Random *random, const char *text)
{
    AZ_EACH (const AzHole, hole, level->holes->list) {
        for (int i = 0; i < 12; i++) {
            AzPose start = hole->centre;
            AzVec2 outward = random_direction(random);
            az_walk_by(&level->holes->uncut, &start, az_scale2(outward, hole->cut_radius + 0.005),
                       0);
            assert_null(az_holes_cut_pose(level->holes, &level->world, &start));
            assert_true(is_on_floor(&level->world, &start, 1e-7));
            AzPose pose = start;
            AzVec2 way = az_rotate2(outward, az_bearing(random_between(random, 80, 280)));
            double length = az_walk_by(&level->world, &pose, az_scale2(way, 3), 0).length;
            az_walk_by(&level->world, &pose, az_scale2(way, -length), 0);
            if (pose.patch != start.patch || !(frame_difference(pose.frame, start.frame) < 1e-5)) {
                fail_msg("a walk does not come back in %s", text);
            }
        }
    }
}

// One open hole, one lens and one handle. Returns false if they were refused for lack of room.
static bool check_random_holes(const Kind *kind, const Survey *plain, Random *random)
{
    double open = 0.25 * (1 + random_index(random, 3));
    double handle = random_between(random, 0.2, 0.7);
    double lens = random_between(random, 0.3, 1);
    double lens_k = random_between(random, -3, 0.9) / pow(az_trig(kind->k, lens).s, 2);
    bool mirror = random_index(random, 2) == 0;
    AzText text = {0};
    az_text_append(&text, "{'spaces': [{'name': 'a', 'pillar': 0, 'kind': %s, 'holes': [",
                   kind->keys);
    for (int i = 0; i < 3; i++) {
        az_text_append(&text, "{'name': 'h%d', 'radius': %.6f, ", i, i == 0 ? open : handle);
        append_place(&text, random, kind->reach);
        az_text_append(&text, i < 2 ? "}, " : "}], 'lenses': [{");
    }
    append_place(&text, random, kind->reach);
    az_text_append(&text,
                   ", 'radius': %.6f, 'curvature': %.6f}]}], 'seams': [{'join': ['a.h1', 'a.h2'], "
                   "'mirror': %s}], " PLAYER_AT("[0.31, 0.17]"),
                   lens, lens_k, mirror ? "true" : "false");
    AzText faults = {0};
    AzLevel *level = try_map(text.items, &faults);
    if (level) {
        AzError error = {0};
        Survey found = survey_of(&level->world);
        double area = plain->area - disc_area(kind->k, open) - 2 * disc_area(kind->k, handle) -
                      disc_area(kind->k, lens) +
                      disc_area(lens_k, lens_radius(kind->k, lens, lens_k));
        if (!az_world_validate(&level->world, &error) || found.euler != plain->euler - 3 ||
            found.cone_count != plain->cone_count || !(fabs(found.area - area) < 0.08)) {
            fail_msg("%s: χ %d, %d cones, area %g for %g", text.items, found.euler,
                     found.cone_count, found.area, area);
        }
        expect_walks_come_back(level, random, text.items);
        if (!faults.items) { // A warning, such as for a player in a wall, would come again.
            expect_text_expands_alike(text.items);
        }
    } else if (!strstr(faults.items, "overlaps an earlier") &&
               !strstr(faults.items, "plain floor") && !strstr(faults.items, "in a hole") &&
               !strstr(faults.items, "through a cone") &&
               !strstr(faults.items, "leaves the floor")) {
        fail_msg("%s gave: %s", text.items, faults.items);
    }
    bool built = level != NULL;
    az_level_destroy(level);
    free(faults.items);
    free(text.items);
    return built;
}

TEST(random_holes_in_every_kind_of_space_keep_its_area_and_topology)
{
    for (int i = 0; i < AZ_COUNT(KINDS); i++) {
        AzLevel *level = make_map(
            "{'spaces': [{'pillar': 0, 'kind': %s}], " PLAYER_AT("[0.31, 0.17]"), KINDS[i].keys);
        Survey plain = survey_of(&level->world);
        az_level_destroy(level);
        Random random = {1 + (uint64_t)i};
        int built = 0;
        for (int tries = 0; tries < cases(400) && built < cases(3); tries++) {
            if (check_random_holes(&KINDS[i], &plain, &random)) {
                built++;
            }
        }
        if (built < cases(3)) {
            fail_msg("only %d were built in %s", built, KINDS[i].keys);
        }
    }
}
