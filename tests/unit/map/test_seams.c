// Seams on parts of edges.
#include "support/surfaces.h"

#include "world/walk.h"

#define ROOMS                                                                                      \
    "'patches': [{'name': 'a', 'rect': [4, 4]}, {'name': 'b', 'rect': [6, 6]}, {'name': 'c', "     \
    "'polygon': [[-3, -3], [-3, 3], [3, 3], [3, -3]]}], 'objects': [{'objectType': 'Player', "     \
    "'patch': 'a'}]"

// Where a walk of 3 eastwards ends, from that far north of the origin of the first patch.
static AzPose walk_east(const AzLevel *level, double y)
{
    AzPose pose = az_pose_make(0, az_frame_at(0, (AzVec3){0, y, 1}));
    az_walk_by(&level->world, &pose, (AzVec2){3, 0}, AZ_BLOCKS_BODIES);
    return pose;
}

TEST(parts_are_measured_from_the_first_corner_in_either_winding)
{
    AzLevel *level = make_map(
        "{" ROOMS ", 'seams': [{'join': [{'edge': 'a.east', 'to': 1}, {'edge': 'b.west', 'from': "
        "5}]}, {'join': [{'edge': 'a.east', 'from': 1, 'to': 'auto'}, {'edge': 'c.0', 'from': 4, "
        "'to': 6}]}]}");
    const struct {
        double y;
        AzPatchId patch;
        AzVec2 end;
    } table[] = {{-1.75, 1, {-2, -2.75}}, {-0.5, 2, {-2, 1.5}}, {1.5, 0, {2, 1.5}}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzPose pose = walk_east(level, table[i].y);
        assert_int_equal(pose.patch, table[i].patch);
        EXPECT_FRAME(pose.frame, az_frame_at(0, (AzVec3){table[i].end.x, table[i].end.y, 1}), 1e-9);
    }
    az_level_destroy(level);
}

TEST(any_part_of_a_rim_of_many_patches_is_a_doorway_of_just_that_width)
{
    static const char *const kinds[] = {
        "'tiling', 'p': 5, 'q': 4, 'rings': 1", "'disc', 'radius': 3", "'hemisphere', 'rim': 18",
        "'mobius', 'size': [5, 3], 'curvature': -1", "'cone', 'radius': 3, 'angle': 500"};
    Random random = {7};
    for (int i = 0; i < cases(20); i++) {
        double from = random_between(&random, 0, 12);
        double width = random_between(&random, 0.1, 3.5);
        char *text = az_text_format(
            "{'patches': [{'name': 'a', 'rect': [4, 4]}], 'spaces': [{'name': 's', 'kind': %s}], "
            "'seams': [{'join': [{'edge': 'a.east', 'to': %.9f}, {'edge': 's.rim', 'from': %.9f, "
            "'to': 'auto'}]}], 'objects': [{'objectType': 'Player', 'patch': 'a'}]}",
            kinds[i % AZ_COUNT(kinds)], width, from);
        AzLevel *level = make_map("%s", text);
        double sewn[2] = {0, 0};
        AZ_EACH (const AzLink, link, level->world.links) {
            if (link->patch == 0 || az_world_link(&level->world, link->partner)->patch == 0) {
                sewn[link->patch == 0 ? 0 : 1] +=
                    2 * az_world_face(&level->world, link->face)->segment.half;
            }
        }
        EXPECT_NEAR(sewn[0], width, 1e-8);
        EXPECT_NEAR(sewn[1], width, 0.002);
        assert_int_not_equal(walk_east(level, width - 2.01).patch, 0);
        assert_int_equal(walk_east(level, width - 1.99).patch, 0);
        AzBytes bytes = quoted(text);
        expect_expands_alike("part.json", bytes);
        free(bytes.data);
        free(text);
        az_level_destroy(level);
    }
}

TEST(faulty_parts_are_refused)
{
    const char *const table[][2] = {
        {"[{'edge': 'a.east', 'from': 3, 'to': 5}, {'edge': 'b.west', 'to': 2}]", "only 4 long"},
        {"[{'edge': 'a.east', 'from': 3, 'to': 'auto'}, 'b.west']", "only 4 long"},
        {"[{'edge': 'a.east', 'from': 3, 'to': 2}, 'b.west']", "more than \"from\""},
        {"[{'edge': 'a.east', 'to': 2}, 'b.west']", "unequal lengths"},
        {"[{'edge': 'a.east', 'to': 'auto'}, {'edge': 'b.west', 'to': 'auto'}]", "both sides"},
        {"[{'to': 2}, 'b.west']", "\"edge\""},
        {"[{'edge': 'a.east', 'to': 2}, {'edge': 'a.east', 'from': 1, 'to': 3}]", "sewn twice"},
        {"['a.east', 'a.west']}, {'join': [{'edge': 'a.east', 'to': 1}, {'edge': 'b.west', 'to': "
         "1}]",
         "sewn twice"},
        {"[{'edge': 'a.east', 'to': 1}, {'edge': 'b.west', 'to': 1}]}, {'join': ['a.east', "
         "'a.west']",
         "sewn twice"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *text = az_text_format("{" ROOMS ", 'seams': [{'join': %s}]}", table[i][0]);
        AzText faults = {0};
        assert_null(try_map(text, &faults));
        EXPECT_CONTAINS(faults.items, table[i][1]);
        free(faults.items);
        free(text);
    }
}
