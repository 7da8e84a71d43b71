// The visibility tree and the draw lists, which need no OpenGL.
#include "support/maps.h"

#include "render/scene.h"
#include "world/walk.h"

static AzSightDesc sight_of(const AzLevel *level, double radius, int budget)
{
    return (AzSightDesc){level->objects.items[level->eye].pose, radius, radius / 2000, budget};
}

// The u of a direction in a fan, or AZ_FAR if the fan does not hold it.
static double ray_in(const AzFan *fan, AzVec2 direction)
{
    double u = az_cross2(fan->middle, direction) / (1 + az_dot2(fan->middle, direction));
    return fabs(u) <= fan->half ? u : AZ_FAR;
}

TEST(along_any_ray_the_pieces_follow_on_in_order_to_a_wall_or_the_rim)
{
    AzSight sight = {0};
    for (int seed = 0; seed < cases(60); seed++) {
        AzLevel *level = random_map((uint64_t)seed, (RandomMapDesc){.mixed = false});
        AzSightDesc desc = sight_of(level, 4, 100000);
        desc.tolerance = 1e-9;
        az_sight_build(&sight, &level->world, &desc);
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 50; i++) {
            AzVec2 direction = random_direction(&random);
            double reached = 0;
            int layer = 0;
            AZ_EACH (const AzPiece, piece, sight.pieces) {
                double u = ray_in(&piece->fan, direction);
                if (u != AZ_FAR && reached < desc.radius) {
                    assert_int_equal(piece->layer, layer++);
                    EXPECT_NEAR(piece->entry == AZ_NONE
                                    ? 0
                                    : az_curve_at(&piece->fan, &piece->entry_curve, u),
                                reached, 1e-8);
                    reached = az_piece_exit_at(piece, u);
                }
            }
            AzPose pose = desc.eye;
            AzWalk walk = az_walk(&level->world, &pose,
                                  (AzWalkDesc){direction, desc.radius, AZ_BLOCKS_SIGHT});
            EXPECT_NEAR(az_min(reached, desc.radius), walk.length, 1e-4);
            assert_int_equal(layer, walk.crossings + 1);
        }
        az_level_destroy(level);
    }
    az_sight_release(&sight);
}

TEST(a_budget_drops_only_what_is_farthest)
{
    AzLevel *level = load_example("04-hyperbolic");
    AzSight whole = {0};
    AzSight cut = {0};
    AzSightDesc desc = sight_of(level, 8, 100000);
    az_sight_build(&whole, &level->world, &desc);
    desc.budget = 300;
    az_sight_build(&cut, &level->world, &desc);
    EXPECT_NEAR(whole.reach, 8, 0);
    assert_int_equal(cut.node_count, 300);
    assert_true(cut.reach > 3 && cut.reach < 8);
    for (int i = cut.pieces.count; i < whole.pieces.count; i++) {
        EXPECT_AT_MOST(cut.reach, whole.pieces.items[i].extent.low + 1e-9);
    }
    az_sight_release(&whole);
    az_sight_release(&cut);
    az_level_destroy(level);
}

static double covered_pixels(const AzStrip *strip)
{
    double sine = sin(atan((double)strip->wedge[3]) - atan((double)strip->wedge[2]));
    return sine * (strip->reach[2] * strip->reach[3] - strip->reach[0] * strip->reach[1]) / 2;
}

TEST(strips_cover_the_disc_with_little_to_spare)
{
    const char *const names[] = {"01-torus", "03-sphere", "04-hyperbolic", "05-lenses"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzGame *game = az_game_create(load_example(names[i]));
        AzView view = {1280, 720, {640, 360}, 360, game->level->view_radius};
        AzScene scene = {0};
        az_scene_build(&scene, game, &view);
        double pixels = 0;
        AZ_EACH (const AzFloorStrip, floor, scene.floors) {
            pixels += covered_pixels(&floor->strip);
        }
        double overdraw = pixels / (AZ_PI * view.disc * view.disc);
        print_message("%s: %d nodes, %d strips, overdraw %.2f\n", names[i], scene.sight.node_count,
                      scene.floors.count, overdraw);
        EXPECT_AT_MOST(1, overdraw);
        EXPECT_AT_MOST(overdraw, 1.6);
        az_scene_release(&scene);
        az_game_destroy(game);
    }
}

TEST(a_line_along_a_seam_is_whole_when_the_eye_stands_on_it)
{
    AzGame *game = az_game_create(make_map(
        "{'spaces': [{'kind': 'sphere', 'radius': 1.5}], 'objects': [{'objectType': 'Player'}],"
        " 'lines': [{'go': [[45, 4]], 'paint': '#0000ff'}]}"));
    AzScene scene = {0};
    az_scene_build(&scene, game, &(AzView){1000, 1000, {500, 500}, 500, 5});
    for (int pixels = 5; pixels < 400; pixels += 10) {
        bool drawn = false;
        AZ_EACH (const AzStroke, stroke, scene.lines) {
            const float *ends = stroke->ends;
            drawn |= stroke->color[0] == 0 && (hypotf(ends[0], ends[1]) < (float)pixels) !=
                                                  (hypotf(ends[2], ends[3]) < (float)pixels);
        }
        assert_true(drawn);
    }
    az_scene_release(&scene);
    az_game_destroy(game);
}

static int nodes_in_tiling(int rings)
{
    AzLevel *level = make_map("{'spaces': [{'kind': 'tiling', 'p': 4, 'q': 4, 'rings': %d}], "
                              "'objects': [{'objectType': 'Player', 'at': [0.3, 0.1]}]}",
                              rings);
    AzSight sight = {0};
    AzSightDesc desc = sight_of(level, 8, 100000);
    az_sight_build(&sight, &level->world, &desc);
    int nodes = sight.node_count;
    az_sight_release(&sight);
    az_level_destroy(level);
    return nodes;
}

TEST(the_tree_does_not_grow_with_what_is_out_of_sight)
{
    assert_int_equal(nodes_in_tiling(11), nodes_in_tiling(60));
}
