// Which pieces get an icon, and how it lies.
#include "support/play.h"

#include "render/scene.h"

static AzScene scene_of(const AzGame *game, AzView view)
{
    AzScene scene = {0};
    view.width = view.height = 600;
    view.centre = (AzVec2){300, 300};
    view.disc = 300;
    view.radius = 5;
    az_scene_build(&scene, game, &view);
    return scene;
}

static AzGame *make_disc(double curvature, const char *object)
{
    return MAKE_GAME("{'spaces': [{'kind': 'disc', 'radius': 4.5, 'curvature': %g}],"
                     " 'objects': [{'objectType': 'Player'}, {%s}]}",
                     curvature, object);
}

TEST(only_a_piece_that_is_squeezed_gets_an_icon)
{
    const char *far_star = "'objectType': 'Goal', 'at': [0, 4]";
    const struct {
        double curvature;
        const char *object;
        AzView view;
        int icons;
    } table[] = {
        {.curvature = -1, .object = far_star, .icons = 1},
        {.curvature = -1, .object = far_star, .view = {.plain = true}},
        {.curvature = -1, .object = far_star, .view = {.closed = 0.5}},
        {.curvature = -1, .object = "'objectType': 'Goal', 'at': [0, 1]"},
        {.curvature = -1, .object = "'objectType': 'Decal', 'at': [0, 4]"},
        {.curvature = 0, .object = far_star},
        {.curvature = 0, .object = far_star, .view = {.projection_scale = 2.5}, .icons = 1},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = make_disc(table[i].curvature, table[i].object);
        AzScene scene = scene_of(game, table[i].view);
        if (scene.icons.count != table[i].icons) {
            fail_msg("case %d has %d icons", i, scene.icons.count);
        }
        az_scene_release(&scene);
        az_game_destroy(game);
    }
}

TEST(an_image_narrows_as_the_circles_round_the_eye_grow)
{
    AzGame *game = make_disc(-1, "'objectType': 'Goal', 'at': [0, 4]");
    AzScene scene = scene_of(game, (AzView){0});
    EXPECT_NEAR(scene.images.nearest.items[0].width, 1 / sinh(4), 1e-6);
    EXPECT_NEAR(scene.icons.items[0].place[0], 0, 0.01);
    EXPECT_NEAR(scene.icons.items[0].place[1], 240, 0.01);
    az_scene_release(&scene);
    az_game_destroy(game);
}

// The object's frame, seen from a frame that has walked to it from the eye without turning.
static void expect_axes_as_walked(const AzGame *game, const AzPieceImage *image)
{
    AzPose pose = az_game_pose(game, game->stage.state.eye, 0);
    const AzWorld *world = &game->level->world;
    az_walk_by(world, &pose, az_scale2(image->direction, image->distance), 0);
    const AzPose *own = &object_of(game, image->object)->pose;
    assert_int_equal(pose.patch, own->patch);
    AzFrame seen = az_frame_compose(
        az_frame_invert(az_world_curvature(world, pose.patch), pose.frame), own->frame);
    EXPECT_AT_MOST(az_length2(az_subtract2(az_xy(seen.v1), image->v1)), 1e-3);
    EXPECT_AT_MOST(az_length2(az_subtract2(az_xy(seen.v2), image->v2)), 1e-3);
}

TEST(an_icon_has_the_angle_and_the_hand_that_a_walk_to_its_piece_would_find)
{
    AzGame *games[] = {
        make_disc(-1, "'objectType': 'Key', 'at': [2, -3], 'angle': 70"),
        make_disc(-1, "'objectType': 'Key', 'at': [-1, 3], 'angle': 200, 'hand': -1"),
        MAKE_GAME("{'patches': [{'rect': [6, 4]}], 'seams': [{'join': ['0.east', '0.west'],"
                  " 'mirror': true}], 'objects': [{'objectType': 'Player', 'at': [2, 0]},"
                  " {'objectType': 'Key', 'at': [-2, 1], 'angle': 25}]}"),
    };
    for (int i = 0; i < AZ_COUNT(games); i++) {
        AzScene scene = scene_of(games[i], (AzView){.projection_scale = 9});
        assert_int_equal(scene.images.nearest.count, 1);
        expect_axes_as_walked(games[i], scene.images.nearest.items);
        az_scene_release(&scene);
        az_game_destroy(games[i]);
    }
}
