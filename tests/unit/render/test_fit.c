// Each level fills its disc, and its pieces can be made out, in a window of 800 × 600.
#include "support/campaign.h"

#include "render/fit.h"
#include "ui/layout.h"
#include "ui/play_layout.h"

/// A piece's picture that is less than twice this wide, in pixels, needs an icon.
#define LEAST_HALF_WIDTH 5

static AzView small_window_view(const AzGame *game)
{
    AzWindowSize screen = {800, 600};
    AzView view = {.radius = game->level->view_radius};
    az_layout_view(&view, screen, az_play_layout(screen, az_layout_scale(screen, 1), true).disc);
    return view;
}

static double measure(AzFit *fit, const AzGame *game)
{
    AzPatchContents contents = {0};
    AzView view = small_window_view(game);
    az_patch_contents_update(&contents, game, &view);
    double share = az_fit_measure(fit, &contents, game);
    az_patch_contents_release(&contents);
    return share;
}

// The radius that fits a patch with a Player in its middle. `more` is objects, each after a comma.
static double fitted_radius(const char *patch, const char *more)
{
    AzGame *game = MAKE_GAME("{'view': {'radius': 8}, 'patches': [%s],"
                             " 'objects': [{'objectType': 'Player'}%s]}",
                             patch, more);
    AzFit fit = {0};
    double radius = 8 * measure(&fit, game);
    az_fit_release(&fit);
    az_game_destroy(game);
    return radius;
}

TEST(the_lit_share_is_the_area_of_the_floor_in_sight)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [6, 4]}],"
                             " 'objects': [{'objectType': 'Player', 'at': [1, 0.5]}]}");
    AzFit fit = {0};
    measure(&fit, game);
    EXPECT_NEAR(az_fit_lit_share(&fit, 6), 24 / (36 * AZ_PI), 0.002);
    EXPECT_NEAR(az_fit_lit_share(&fit, 1), 1, 0);
    az_fit_release(&fit);
    az_game_destroy(game);
}

TEST(the_rim_may_cut_off_a_corner_but_never_a_piece_or_a_door)
{
    const char *room = "{'rect': [9, 9]}";
    double corner = hypot(4.5, 4.5);
    double bare = fitted_radius(room, "");
    assert_true(bare > 4.5 && bare < 0.9 * corner);
    EXPECT_NEAR(fitted_radius(room, ", {'objectType': 'Decal', 'at': [4.2, 4.2]}"), bare, 0);
    EXPECT_AT_MOST(corner, fitted_radius(room, ", {'objectType': 'Goal', 'at': [4.2, 4.2]}"));
    EXPECT_AT_MOST(hypot(4.5, 4), fitted_radius(room, ", {'objectType': 'Door', 'from': [4, 4.5],"
                                                      " 'to': [4.5, 4]}"));
    EXPECT_NEAR(fitted_radius("{'rect': [1, 1]}", ""), 8 * AZ_CLOSEST_FIT, 0);
    EXPECT_NEAR(fitted_radius("{'rect': [30, 30]}", ""), 8, 0);
}

TEST(the_disc_holds_an_unseen_seam_whenever_the_rules_say_that_it_is_seen)
{
    AzGame *game = MAKE_GAME(
        "{'view': {'radius': 8}, 'patches': [{'name': 'a', 'rect': [15, 0.6]}], 'seams': [{'join':"
        " ['a.east', 'a.west'], 'shunt': 's', 'unseen': true}], 'objects': [{'objectType':"
        " 'Player'}, {'name': 's', 'objectType': 'Switch', 'at': [1, 0]}]}");
    AzFit fit = {0};
    EXPECT_AT_MOST(7.5, 8 * measure(&fit, game) * (1 - AZ_RIM_FADE / 2));
    az_fit_release(&fit);
    az_game_destroy(game);
}

static bool has_backdrop_at(const AzScene *scene, AzVec2 direction, double pixels)
{
    AZ_EACH (const AzBackdropWedge, wedge, scene->backdrop) {
        if (az_cross2((AzVec2){wedge->sides[0], wedge->sides[1]}, direction) >= 0 &&
            az_cross2(direction, (AzVec2){wedge->sides[2], wedge->sides[3]}) >= 0) {
            return wedge->reach[0] <= pixels;
        }
    }
    return false;
}

// Rays tell where the walls are, without the tree.
static const char *fault_in_filling(const AzScene *scene, const AzGame *game)
{
    const AzView *view = &scene->view;
    double farthest = 0;
    for (int degrees = 0; degrees < 360; degrees++) {
        AzVec2 direction = az_bearing(degrees + 0.37);
        AzPose pose = az_game_pose(game, game->stage.state.eye, 0);
        AzWalk walk = az_walk_by(&game->level->world, &pose, az_scale2(direction, view->radius),
                                 AZ_BLOCKS_SIGHT);
        double pixels = az_view_pixels(view, walk.length);
        if (pixels < view->disc - 1 && !has_backdrop_at(scene, direction, pixels + 1)) {
            return "part of the disc is empty";
        }
        farthest = az_max(farthest, walk.length);
    }
    return farthest < 0.85 * view->radius ? "the floor stops well short of the rim" : NULL;
}

static bool has_icon_at(const AzScene *scene, AzVec2 at)
{
    AZ_EACH (const AzIcon, icon, scene->icons) {
        double half = hypotf(icon->axes[0], icon->axes[1]);
        if (hypot(icon->place[0] - at.x, icon->place[1] - at.y) <= half &&
            half >= LEAST_HALF_WIDTH && icon->color[3] == 1) {
            return true;
        }
    }
    return false;
}

// What is small only because it has shrunk is meant to look so.
static const char *fault_in_pieces(const AzScene *scene, const AzGame *game)
{
    const AzView *view = &scene->view;
    AZ_EACH (const AzPieceImage, image, scene->images.nearest) {
        double pixels = az_view_pixels(view, image->distance);
        if (az_image_half_width(image, &game->stage, view) < LEAST_HALF_WIDTH &&
            image->size > 0.99 && pixels < 0.98 * view->disc &&
            !has_icon_at(scene, az_scale2(image->direction, pixels))) {
            return "a piece is a sliver";
        }
    }
    return NULL;
}

static const char *fault_in_frame(const AzGame *game, bool filling)
{
    AzScene scene = {0};
    AzView view = small_window_view(game);
    az_scene_build_fitted(&scene, game, &view);
    const char *fault = fault_in_pieces(&scene, game);
    if (!fault && filling) {
        fault = fault_in_filling(&scene, game);
    }
    az_scene_release(&scene);
    return fault;
}

static bool has_hyperbolic_floor(const AzWorld *world)
{
    AZ_EACH (const AzPatch, patch, world->patches) {
        if (patch->k < 0) {
            return true;
        }
    }
    return false;
}

static const char *fault_in_level(AzGame *game, const char *name)
{
    const char *fault = fault_in_frame(game, true);
    if (!has_hyperbolic_floor(&game->level->world)) {
        return fault;
    }
    char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s.solution.json", name);
    AzReplay solution = load_replay(path);
    while (!fault && az_game_follow(game, &solution)) {
        if (game->stage.state.tick % (4 * AZ_TICKS_PER_SECOND) == 0) {
            fault = fault_in_frame(game, false);
        }
    }
    AZ_RELEASE(solution);
    free(path);
    return fault;
}

TEST(each_level_fills_its_disc_and_none_of_its_pieces_is_a_sliver)
{
    check_each_level(fault_in_level);
}
