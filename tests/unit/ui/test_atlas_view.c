// The atlas and the model as they are drawn, and picking in them.
#include "support/play.h"

#include "app/window.h"
#include "render/renderer.h"
#include "render/target.h"
#include "ui/atlas_camera.h"
#include "ui/atlas_view.h"

enum {
    WIDTH = 260,
    HEIGHT = 200
};

static const AzRect AREA = {50, 10, 200, 170};

typedef struct Studio {
    AzWindow window;
    AzTarget target;
    AzCanvas *canvas;
    AzAtlasView *atlas;
    AzGame *game;
    AzPictures pictures;
    bool gradual;
    uint8_t *pixels; ///< Of the last frame.
} Studio;

static int open_studio(void **state)
{
    Studio *studio = *state = az_allocate(1, sizeof *studio);
    AzError error;
    if (az_window_open_hidden(&studio->window, &error) &&
        az_target_create(&studio->target, WIDTH, HEIGHT, &error)) {
        studio->canvas = az_canvas_create(DATA_FOLDER "/shaders", DATA_FOLDER "/font", &error);
    }
    if (!studio->canvas) {
        print_error("%s\n", error.message);
        return 1;
    }
    studio->atlas = az_atlas_view_create(DATA_FOLDER "/shaders");
    return 0;
}

static int close_studio(void **state)
{
    Studio *studio = *state;
    az_atlas_view_destroy(studio->atlas);
    az_pictures_destroy(&studio->pictures);
    az_canvas_destroy(studio->canvas);
    az_target_destroy(&studio->target);
    az_window_close(&studio->window);
    az_game_destroy(studio->game);
    free(studio->pixels);
    free(studio);
    return 0;
}

// A plain green disc lies beside the player, on a floor of plain white.
static void play_with_disc(Studio *studio, const char *keys, AzVec2 at)
{
    az_game_destroy(studio->game);
    az_pictures_destroy(&studio->pictures);
    studio->game =
        MAKE_GAME("{'spaces': [{%s, 'color': '#FFFFFF'}], 'objects': [{'objectType': 'Player'},"
                  "{'objectType': 'Decal', 'at': [%g, %g], 'radius': 0.5, 'color': '#00FF00'}]}",
                  keys, at.x, at.y);
    assert_true(az_pictures_create(&studio->pictures, studio->game->level, false, &(AzError){0}));
    az_atlas_view_forget(studio->atlas);
}

static void play(Studio *studio, const char *keys)
{
    play_with_disc(studio, keys, (AzVec2){1.2, 0.9});
}

// Draws over pure black, and returns whether the picture differs from the last.
static bool draw(Studio *studio)
{
    AzView view = {WIDTH, HEIGHT, .bare_floors = true};
    AzAtlasFrame frame = {studio->game, &studio->pictures, AREA,
                          &view,        .route = true,     .gradual = studio->gradual};
    AzError error;
    az_renderer_clear(WIDTH, HEIGHT, true);
    if (!az_atlas_view_draw(studio->atlas, &frame, studio->canvas, &error)) {
        fail_msg("%s", error.message);
    }
    az_canvas_flush(studio->canvas, WIDTH, HEIGHT);
    uint8_t *pixels = az_target_read(&studio->target);
    bool differs =
        !studio->pixels || memcmp(pixels, studio->pixels, (size_t)3 * WIDTH * HEIGHT) != 0;
    free(studio->pixels);
    studio->pixels = pixels;
    return differs;
}

static const uint8_t *color_at(const Studio *studio, AzVec2 pixel)
{
    return &studio->pixels[3 * ((size_t)pixel.y * WIDTH + (size_t)pixel.x)];
}

static bool is_green(const uint8_t *color)
{
    return color[1] > 100 && color[0] < 60 && color[2] < 60;
}

static int count_green(const Studio *studio)
{
    int count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        count += is_green(&studio->pixels[3 * i]) ? 1 : 0;
    }
    return count;
}

static AzVec2 pixel_of(const Studio *studio, int object)
{
    AzPose pose = object_of(studio->game, object)->pose;
    AzVec2 pixel;
    assert_true(az_atlas_view_locate(studio->atlas, pose.patch, pose.frame.p, &pixel));
    return pixel;
}

TEST_WITH(a_piece_is_drawn_where_it_is_located_and_picked, open_studio, close_studio)
{
    static const char *const spaces[] = {"'kind': 'klein', 'size': [6, 4]",
                                         "'kind': 'sphere', 'radius': 1.3",
                                         "'kind': 'genus2', 'curvature': -0.2"};
    Studio *studio = *state;
    for (int i = 0; i < 2 * AZ_COUNT(spaces); i++) {
        play(studio, spaces[i / 2]);
        draw(studio);
        az_atlas_view_zoom(studio->atlas, i % 2 == 1 ? 1.7 : 0.1, pixel_of(studio, 1));
        draw(studio);
        AzVec2 pixel = pixel_of(studio, 1);
        assert_true(is_green(color_at(studio, pixel)));
        AzPose picked;
        assert_true(az_atlas_view_pick(studio->atlas, &studio->game->level->world, pixel, &picked));
        const AzPose *pose = &object_of(studio->game, 1)->pose;
        assert_int_equal(picked.patch, pose->patch);
        EXPECT_NEAR(picked.frame.p.x, pose->frame.p.x, 1e-6);
        EXPECT_NEAR(picked.frame.p.y, pose->frame.p.y, 1e-6);
        assert_int_equal(color_at(studio, (AzVec2){AREA.x - 1, 100})[2], 0);
        assert_int_equal(color_at(studio, (AzVec2){100, AREA.y + AREA.height})[2], 0);
    }
}

TEST_WITH(sewn_edges_can_be_picked_and_have_one_colour, open_studio, close_studio)
{
    Studio *studio = *state;
    play(studio, "'kind': 'torus', 'size': [6, 4]");
    draw(studio);
    const AzWorld *world = &studio->game->level->world;
    uint8_t colors[4][3];
    assert_int_equal(world->links.count, 4);
    for (AzLinkId id = 0; id < 4; id++) {
        const AzLink *link = az_world_link(world, id);
        const AzSegment *edge = &az_world_face(world, link->face)->segment;
        AzVec2 pixel;
        assert_true(az_atlas_view_locate(studio->atlas, 0,
                                         az_combine(edge->left, 0.8, edge->right, 0.2), &pixel));
        assert_int_equal(az_atlas_view_pick_face(studio->atlas, world, pixel, 5, &(AzPose){0}),
                         link->face);
        memcpy(colors[id], color_at(studio, pixel), 3);
    }
    for (int i = 0; i < 16; i++) {
        bool paired = i / 4 == i % 4 || az_world_link(world, i / 4)->partner == i % 4;
        assert_int_equal(memcmp(colors[i / 4], colors[i % 4], 3) == 0, paired);
    }
}

TEST_WITH(the_picture_follows_the_game_and_the_hand_and_otherwise_rests, open_studio, close_studio)
{
    Studio *studio = *state;
    play(studio, "'kind': 'sphere', 'radius': 2");
    for (AzAtlasMode mode = AZ_ATLAS_FLAT; mode <= AZ_ATLAS_MODEL; mode++) {
        az_atlas_view_show(studio->atlas, mode, true);
        assert_true(draw(studio));
        assert_true(count_green(studio) > 50);
        az_atlas_view_advance(studio->atlas, 1);
        assert_false(draw(studio));
        hold(studio->game, (AzVec2){0, 1}, 20);
        assert_true(draw(studio));
        az_atlas_view_drag(studio->atlas, (AzVec2){30, 0});
        assert_int_equal(draw(studio), mode == AZ_ATLAS_MODEL); // The whole page cannot slide.
    }
}

TEST_WITH(painting_only_what_changes_gives_the_same_picture_as_painting_all, open_studio,
          close_studio)
{
    Studio *studio = *state;
    play(studio, "'kind': 'klein', 'size': [6, 4]");
    for (AzAtlasMode mode = AZ_ATLAS_FLAT; mode <= AZ_ATLAS_MODEL; mode++) {
        az_atlas_view_show(studio->atlas, mode, true);
        for (int frame = 0; frame < 8; frame++) {
            hold(studio->game, az_bearing(25 * frame), 30);
            draw(studio);
        }
        az_atlas_view_forget(studio->atlas);
        assert_false(draw(studio));
    }
}

TEST_WITH(a_fold_waits_for_a_model_that_is_made_gradually, open_studio, close_studio)
{
    Studio *studio = *state;
    play(studio, "'kind': 'sphere', 'radius': 2");
    studio->gradual = true;
    az_atlas_view_show(studio->atlas, AZ_ATLAS_MODEL, false);
    draw(studio);
    az_atlas_view_advance(studio->atlas, 5);
    assert_false(draw(studio));
    int frames = 0;
    while (az_atlas_view_prepare(studio->atlas, studio->game)) {
        frames++;
    }
    assert_in_range(frames, 3, 30);
    for (int i = 0; i < 3; i++) { // All of the fold is still to come.
        assert_true(draw(studio));
        az_atlas_view_advance(studio->atlas, 0.4);
    }
}

// How many times longer the green disc is one way than the other, by its second moments.
static double elongation_of_green(const Studio *studio)
{
    AzVec2 mean = {0, 0};
    AzVec2 squares = {0, 0}; // The mean of each place's square, as a complex number,
    double spread = 0;       // and of its length's.
    double share = 1.0 / count_green(studio);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        div_t pixel = div(i, WIDTH);
        AzVec2 at = {pixel.rem, pixel.quot};
        if (is_green(color_at(studio, at))) {
            mean = az_add2(mean, az_scale2(at, share));
            squares = az_add2(squares, az_scale2(az_rotate2(at, at), share));
            spread += az_dot2(at, at) * share;
        }
    }
    double uneven = az_length2(az_subtract2(squares, az_rotate2(mean, mean)));
    spread -= az_dot2(mean, mean);
    return sqrt((spread + uneven) / (spread - uneven));
}

// The floor itself is stretched seven times over, and the disc is seen somewhat aslant.
TEST_WITH(a_disc_stays_round_on_a_wide_strip, open_studio, close_studio)
{
    Studio *studio = *state;
    play_with_disc(studio, "'kind': 'mobius', 'size': [4, 6]", (AzVec2){0, 1.2});
    az_atlas_view_show(studio->atlas, AZ_ATLAS_MODEL, true);
    draw(studio);
    assert_true(count_green(studio) > 15);
    EXPECT_AT_MOST(elongation_of_green(studio), 2);
}

TEST_WITH(a_win_folds_the_page_unless_there_is_no_model, open_studio, close_studio)
{
    Studio *studio = *state;
    for (int flat = 0; flat < 2; flat++) {
        play(studio, flat ? "'kind': 'floor', 'size': [6, 4]" : "'kind': 'torus', 'size': [6, 4]");
        az_atlas_view_celebrate(studio->atlas, false);
        draw(studio);
        assert_int_equal(az_atlas_view_has_model(studio->atlas), !flat);
        for (int second = 0; second < AZ_CELEBRATION_SECONDS; second++) {
            az_atlas_view_advance(studio->atlas, 1);
            assert_int_equal(draw(studio), !flat);
        }
    }
}
