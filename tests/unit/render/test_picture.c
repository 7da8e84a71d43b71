// The OpenGL picture, against one exact ray for each pixel.
#include "support/maps.h"

#include "app/window.h"

#include "render/features.h"
#include "render/renderer.h"
#include "render/target.h"
#include "world/clearance.h"
#include "world/walk.h"

#include <string.h>

/// The share of lit pixels that may have a colour which the truth lacks within one pixel.
#define ALLOWED_STRAYS 0.001

typedef struct Studio {
    AzWindow window;
    AzRenderer *renderer;
} Studio;

static int open_studio(void **state)
{
    Studio *studio = *state = az_allocate(1, sizeof *studio);
    AzError error;
    studio->renderer = az_renderer_create(SOURCE_FOLDER "/shaders");
    if (!az_window_open_hidden(&studio->window, &error)) {
        print_error("%s\n", error.message);
        return 1;
    }
    return 0;
}

static int close_studio(void **state)
{
    Studio *studio = *state;
    az_renderer_destroy(studio->renderer);
    az_window_close(&studio->window);
    free(studio);
    return 0;
}

static AzView plain_view(int width, int height, double radius)
{
    return (AzView){width,  height,       {width / 2.0, height / 2.0}, az_min(width, height) / 2,
                    radius, .plain = true};
}

// Leaves some of the level's features out of the shaders. Fails if a budget cut the view short.
static uint8_t *draw_without(const Studio *studio, const AzGame *game, const AzView *view,
                             unsigned features)
{
    AzError error;
    AzTarget target;
    AzPictures pictures;
    AzScene scene = {0};
    assert_true(az_target_create(&target, view->width, view->height, &error));
    assert_true(az_pictures_create(&pictures, game->level, true, &error));
    az_scene_build(&scene, game, view);
    scene.features &= ~features;
    az_renderer_clear(view->width, view->height, view->plain);
    if (!az_renderer_draw(studio->renderer, &scene, &pictures, &error)) {
        fail_msg("%s", error.message);
    }
    uint8_t *pixels = az_target_read(&target);
    EXPECT_NEAR(scene.reach, view->radius, 0);
    az_scene_release(&scene);
    az_pictures_destroy(&pictures);
    az_target_destroy(&target);
    return pixels;
}

static uint8_t *draw(const Studio *studio, const AzGame *game, const AzView *view)
{
    return draw_without(studio, game, view, 0);
}

static AzVec2 offset_of(const AzView *view, int pixel)
{
    int row = pixel / view->width;
    return az_view_offset(view, (AzVec2){pixel % view->width + 0.5, row + 0.5});
}

// Discs are found by coordinates alone, so they must be clear of links, unless every patch has the
// same coordinates.
static AzColor color_at(const AzGame *game, const AzPose *pose, bool one_chart)
{
    const AzLevel *level = game->level;
    const AzPatch *patch = &level->world.patches.items[pose->patch];
    AzColor color = patch->floor.color;
    AZ_EACH (const AzObject, object, game->stage.state.objects) {
        if (object->shape != AZ_SHAPE_SEGMENT && (one_chart || object->pose.patch == pose->patch) &&
            az_distance(patch->k, object->pose.frame.p, pose->frame.p) <=
                object->radius * object->pose.size) {
            color = object->look.color;
        }
    }
    return color;
}

// Exactly in a corner, each walk steps aside in a direction of its own, so the rays would have no
// common start. There they all leave from one point, a hair away.
static AzPose ray_origin(const AzLevel *level)
{
    const double hair = 1e-6;
    AzPose eye = level->objects.items[level->eye].pose;
    if (az_clearance(&level->world, &eye, hair).in_corner) {
        AzFrame frame = az_viewpoint(&level->world, &eye);
        EXPECT_FRAME(frame, eye.frame, hair);
        eye.frame = frame;
    }
    return eye;
}

static uint8_t *cast_rays(const AzGame *game, const AzView *view, bool one_chart)
{
    const AzLevel *level = game->level;
    AzPose origin = ray_origin(level);
    uint8_t *pixels = az_allocate((size_t)view->width * (size_t)view->height, 3);
    for (int i = 0; i < view->width * view->height; i++) {
        AzVec2 offset = offset_of(view, i);
        AzPose pose = origin;
        AzWalkDesc ray = {az_unit2(offset), az_length2(offset), AZ_BLOCKS_SIGHT, 1e9};
        if (ray.length <= view->radius && !az_walk(&level->world, &pose, ray).stopped) {
            AzColor color = color_at(game, &pose, one_chart);
            memcpy(pixels + 3 * (size_t)i, &color, 3);
        }
    }
    return pixels;
}

static bool is_near(const uint8_t *truth, const AzView *view, int pixel, const uint8_t *color)
{
    for (int i = 0; i < 9; i++) {
        int x = pixel % view->width + i % 3 - 1;
        int y = pixel / view->width + i / 3 - 1;
        if (x >= 0 && y >= 0 && x < view->width && y < view->height &&
            memcmp(truth + 3 * (size_t)(y * view->width + x), color, 3) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_black(const uint8_t *color)
{
    return color[0] == 0 && color[1] == 0 && color[2] == 0;
}

// Takes ownership of the level. Returns the share that stray, of the pixels that either picture
// lights. Those that are black in both prove nothing.
static double compare_with_rays(const Studio *studio, AzLevel *level, AzView view, bool one_chart)
{
    AzGame *game = az_game_create(level);
    uint8_t *drawn = draw(studio, game, &view);
    uint8_t *truth = cast_rays(game, &view, one_chart);
    int lit = 0;
    int strays = 0;
    for (int i = 0; i < view.width * view.height; i++) {
        const uint8_t *color = drawn + 3 * (size_t)i;
        if (!is_black(color) || !is_black(truth + 3 * (size_t)i)) {
            lit++;
        }
        if (!is_near(truth, &view, i, color)) {
            strays++;
        }
    }
    assert_true(lit > 0);
    free(drawn);
    free(truth);
    az_game_destroy(game);
    return (double)strays / lit;
}

// Gives every patch and object a colour of its own, and shrinks each disc clear of all faces.
static AzLevel *coloured(AzLevel *level)
{
    uint8_t shade = 10;
    AZ_EACH (AzPatch, patch, level->world.patches) {
        patch->floor.color = (AzColor){shade += 7, 200, 90, 255};
    }
    AZ_EACH (AzObject, object, level->objects) {
        object->look.color = (AzColor){shade += 7, 40, 220, 255};
        const AzPatch *patch = &level->world.patches.items[object->pose.patch];
        for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
            AzVec3 nearest = az_segment_nearest(patch->k, &level->world.faces.items[i].segment,
                                                object->pose.frame.p);
            object->radius = az_clamp(az_distance(patch->k, nearest, object->pose.frame.p), 1e-6,
                                      object->radius);
        }
    }
    return level;
}

TEST_WITH(every_shipped_map_matches_its_rays, open_studio, close_studio)
{
    AzStrings paths = sampled_maps();
    for (int i = 0; i < paths.count; i++) {
        AzLevel *level = coloured(load_map(paths.items[i]));
        AzView view = plain_view(200, 200, level->view_radius);
        view.projection_scale =
            i % 3 == 2 ? view.radius / 2 : 0; // Poincaré's and Klein's projections.
        double strays = compare_with_rays(*state, level, view, false);
        if (strays > ALLOWED_STRAYS) {
            fail_msg("%s: %g of the pixels stray", paths.items[i], strays);
        }
    }
    az_strings_release(&paths);
}

TEST_WITH(random_worlds_match_their_rays_at_any_size, open_studio, close_studio)
{
    double worst = 0;
    for (int seed = 0; seed < cases(32); seed++) {
        Random random = {(uint64_t)seed};
        int width = 150 + random_index(&random, 100);
        AzView view = plain_view(width, 150 + random_index(&random, 100), seed & 6 ? 3 : 5);
        double strays = compare_with_rays(*state, coloured(any_random_map(seed)), view, false);
        if (strays > ALLOWED_STRAYS) {
            fail_msg("seed %d: %g of the pixels stray", seed, strays);
        }
        worst = az_max(worst, strays);
    }
    print_message("at worst %.4f%% of the lit pixels stray\n", 100 * worst);
}

TEST_WITH(discs_lie_whole_across_seams_and_corners_with_the_eye_on_one, open_studio, close_studio)
{
    const char *const eyes[] = {"[0, 0]", "[0.3, 0]", "[0, 0.2]", "[0.4, 0.3]"};
    for (int i = 0; i < 3 * AZ_COUNT(eyes); i++) {
        char *player = az_text_format("'color': '#ffffff', 'at': %s", eyes[i / 3]);
        AzLevel *level = make_quadrants(i % 3 - 1, 1.5, player,
                                        ", {'objectType': 'Decal', 'patch': 2, 'at': [-0.1, "
                                        "-0.05], 'radius': 0.35, 'color': '#ff0000'}"
                                        ", {'objectType': 'Decal', 'patch': 1, 'at': [0, 0.5], "
                                        "'radius': 0.25, 'color': '#00ff00'}"
                                        ", {'objectType': 'Decal', 'patch': 3, 'at': [0.6, -0.1], "
                                        "'radius': 0.2, 'color': '#0000ff'}");
        EXPECT_NEAR(
            compare_with_rays(*state, level, plain_view(200 + i % 2, 200 + i % 2, 1.6), true), 0,
            0);
        free(player);
    }
}

TEST_WITH(the_eye_may_stand_on_a_doorway_or_in_the_corner_of_a_torus, open_studio, close_studio)
{
    const char *const names[] = {"07-doorway", "07-doorway", "01-torus", "03-sphere"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzLevel *level = load_example(names[i]);
        const AzSegment *link = &level->world.faces.items[0].segment;
        AzPose *eye = &level->objects.items[0].pose;
        eye->frame =
            az_frame_at(level->world.patches.items[0].k, i == 0 ? link->frame.p : link->left);
        EXPECT_AT_MOST(compare_with_rays(*state, coloured(level), plain_view(201, 201, 7), false),
                       ALLOWED_STRAYS);
    }
}

TEST_WITH(extreme_patches_match_their_rays, open_studio, close_studio)
{
    const char *const patches[] = {"'curvature': -1, 'regular': {'sides': 8, 'radius': 6}",
                                   "'curvature': -1, 'rect': [8, 3]",
                                   "'curvature': 1, 'regular': {'sides': 4, 'radius': 1.56}",
                                   "'curvature': 100, 'rect': [0.15, 0.15]",
                                   "'curvature': 1e-9, 'rect': [3, 3]",
                                   "'rect': [0.02, 3]",
                                   "'rect': [3000, 2]"};
    const double radii[] = {6, 5, 14, 1.5, 8, 2, 6};
    for (int i = 0; i < AZ_COUNT(patches); i++) {
        AzLevel *level = make_map(
            "{'patches': [{%s}, {%s}], 'seams': [{'join': ['0.0', '1.2']}, {'join': ['0.2', "
            "'1.0']},"
            "{'join': ['0.1', '1.3']}, {'join': ['0.3', '1.1'], 'mirror': true}],"
            "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [0.004, 0.03], 'angle': 20}]}",
            patches[i], patches[i]);
        EXPECT_AT_MOST(
            compare_with_rays(*state, coloured(level), plain_view(240, 240, radii[i]), false),
            ALLOWED_STRAYS);
    }
}

TEST_WITH(far_views_match_their_rays_where_detail_is_finer_than_a_pixel, open_studio, close_studio)
{
    const char *const names[] = {"01-torus", "03-sphere", "04-hyperbolic", "05-lenses",
                                 "08-resize"};
    const double radii[] = {50, 50, 9, 12, 12};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzLevel *level = coloured(load_example(names[i]));
        EXPECT_AT_MOST(compare_with_rays(*state, level, plain_view(240, 240, radii[i]), false),
                       ALLOWED_STRAYS);
    }
}

static const uint8_t *pixel_at(const uint8_t *pixels, const AzView *view, double x, double y)
{
    int column = (int)(view->centre.x + x / az_view_pixel(view));
    int row = (int)(view->centre.y - y / az_view_pixel(view));
    return pixels + 3 * (size_t)(row * view->width + column);
}

TEST_WITH(a_wall_cuts_a_disc_off_and_a_lens_leaves_no_gap_in_one, open_studio, close_studio)
{
    AzGame *game = az_game_create(make_map(
        "{'patches': [{'rect': [2, 2], 'color': '#000080', 'walls': [{'from': [-0.5, 0.3], 'to': "
        "[-0.5, 1]}]},"
        "{'curvature': 0.4, 'rect': [2, 2], 'color': '#000080'}], 'seams': [{'join': ['0.east', "
        "'1.west']}],"
        "'objects': [{'objectType': 'Player', 'patch': 0},"
        "{'objectType': 'Decal', 'patch': 0, 'at': [-0.6, 0.7], 'radius': 0.3, 'color': '#ff0000'},"
        "{'objectType': 'Decal', 'patch': 0, 'at': [0.9, 0.3], 'radius': 0.4, 'color': "
        "'#ff0000'}]}"));
    AzView view = plain_view(400, 400, 2);
    uint8_t *pixels = draw(*state, game, &view);
    assert_int_equal(pixel_at(pixels, &view, -0.4, 0.7)[0], 0);
    for (int i = 0; i < 60 * 40; i++) {
        int row = i / 60;
        assert_int_equal(pixel_at(pixels, &view, 0.6 + 0.01 * (i % 60), 0.1 + 0.01 * row)[0], 255);
    }
    free(pixels);
    az_game_destroy(game);
}

TEST_WITH(a_mesh_is_whole_across_a_seam_and_a_crop_shows_its_part_of_a_texture, open_studio,
          close_studio)
{
    // In this texture the bottom left quarter is a full moon, and the top right is a half moon.
    AzGame *game = az_game_create(
        make_map("{'patches': [{'rect': [3, 4], 'color': '#000080'}], 'seams': [{'join': "
                 "['0.east', '0.west']}], 'objects': ["
                 "{'objectType': 'Player'},"
                 "{'objectType': 'Decal', 'at': [1.4, 0], 'texture': 'textures/moons', 'mesh': "
                 "{'vertices': [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],"
                 "'triangles': [[0, 1, 2], [0, 3, 2]], 'uv': [[0.15, 0.15], [0.35, 0.15], [0.35, "
                 "0.35], [0.15, 0.35]]}},"
                 "{'objectType': 'Decal', 'at': [0, 1], 'texture': 'textures/moons', 'mesh': "
                 "{'scale': 5}, 'offset': [0.5, 0.5], 'size': [0.5, 0.5]}]}"));
    AzView view = plain_view(400, 400, 2.5);
    uint8_t *pixels = draw(*state, game, &view);
    for (int i = 0; i < 95 * 95; i++) {
        int row = i / 95;
        assert_int_equal(pixel_at(pixels, &view, 0.93 + 0.01 * (i % 95), 0.01 * row - 0.47)[0],
                         0xF4);
    }
    assert_int_equal(pixel_at(pixels, &view, 1.95, 0)[0], 0);
    assert_int_equal(pixel_at(pixels, &view, -0.2, 1)[0], 0x39);
    assert_int_equal(pixel_at(pixels, &view, 0.2, 1)[0], 0xF4);
    free(pixels);
    az_game_destroy(game);
}

TEST_WITH(the_smooth_picture_has_no_cracks, open_studio, close_studio)
{
    // In a closed white world, any crack would show the dark background.
    const char *const names[] = {"01-torus", "03-sphere", "04-hyperbolic", "05-lenses", "09-fold"};
    for (int i = 0; i < 4 * AZ_COUNT(names); i++) {
        AzLevel *level = load_example(names[i / 4]);
        AZ_EACH (AzPatch, patch, level->world.patches) {
            patch->floor.color = AZ_WHITE;
        }
        AZ_EACH (AzFace, face, level->world.faces) {
            face->blocks = 0;
        }
        AZ_EACH (AzLink, link, level->world.links) {
            link->quiet = true;
        }
        level->player = AZ_NONE;
        level->objects.count = 1;
        level->objects.items[0].radius = 1e-6;
        az_walk(&level->world, &level->objects.items[0].pose,
                (AzWalkDesc){az_bearing(77 * i), 0.9 * i});
        AzGame *game = az_game_create(level);
        AzView view = plain_view(500, 500, level->view_radius);
        view.plain = false;
        view.bare_floors = true;
        uint8_t *pixels = draw(*state, game, &view);
        int darkest = 255;
        for (int j = 0; j < view.width * view.height; j++) {
            if (az_length2(offset_of(&view, j)) < 0.85 * view.radius) {
                darkest = (int)az_min(darkest, pixels[3 * (size_t)j]);
            }
        }
        EXPECT_AT_MOST(255 - darkest, 90); // Two seams that meet on a shaded floor are that dark.
        free(pixels);
        az_game_destroy(game);
    }
}

// The share of pixels in which the quick shaders for flat levels differ from tracing each pixel.
static double compare_with_traced(const Studio *studio, const AzGame *game)
{
    AzView view = plain_view(300, 300, game->level->view_radius);
    view.plain = false;
    uint8_t *quick = draw(studio, game, &view);
    uint8_t *traced = draw_without(studio, game, &view, AZ_FEATURE_FLAT);
    int differing = 0;
    for (int i = 0; i < 3 * view.width * view.height; i++) {
        differing += abs(quick[i] - traced[i]) > 40;
    }
    free(quick);
    free(traced);
    return differing / (3.0 * view.width * view.height);
}

TEST_WITH(flat_levels_look_the_same_as_when_each_pixel_is_traced, open_studio, close_studio)
{
    AzStrings paths = sampled_maps();
    int compared = 0;
    for (int i = 0; i < paths.count; i++) {
        AzLevel *level = load_map(paths.items[i]);
        // The two filter pictures differently, so there are none.
        AZ_EACH (AzObject, object, level->objects) {
            object->look.texture = AZ_NONE;
        }
        AzGame *game = az_game_create(level);
        if (az_level_features(level) & AZ_FEATURE_FLAT) {
            double share = compare_with_traced(*state, game);
            if (share > ALLOWED_STRAYS) {
                fail_msg("%s: %g of the pixels differ", paths.items[i], share);
            }
            compared++;
        }
        az_game_destroy(game);
    }
    assert_true(compared > 0);
    az_strings_release(&paths);
}

// A ring of floor, so that a ray crosses one link for each `width` that it goes.
static AzLevel *make_ring(double width)
{
    return coloured(make_map("{'patches': [{'rect': [%g, 100]}, {'rect': [%g, 100]}], 'seams': ["
                             "{'join': ['0.east', '1.west']}, {'join': ['1.east', '0.west']}],"
                             "'objects': [{'objectType': 'Player', 'patch': 0}]}",
                             width, width));
}

TEST_WITH(floors_take_one_call_for_each_layer_up_to_a_limit, open_studio, close_studio)
{
    const Studio *studio = *state;
    const struct {
        double width, radius;
        int layers;
    } rings[] = {
        {1, 0.4, 1}, {1, 1, 2}, {1, 7, 8}, {0.1, 20, 201}, {0.05, 20, AZ_LAST_FLOOR_LAYER + 1}};
    for (int i = 0; i < AZ_COUNT(rings); i++) {
        AzView view = plain_view(100, 100, rings[i].radius);
        EXPECT_AT_MOST(compare_with_rays(studio, make_ring(rings[i].width), view, false),
                       ALLOWED_STRAYS);
        const int calls_for_the_player = 1;
        assert_int_equal(az_renderer_draw_calls(studio->renderer),
                         rings[i].layers + calls_for_the_player);
    }
}
