// The visibility tree.
#include "support/maps.h"

#include "sight/sight.h"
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
