// The draw lists, which need no OpenGL.
#include "support/maps.h"

#include "render/scene.h"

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
        AZ_EACH (const AzFloorStrip, floor, scene.floors.strips) {
            pixels += covered_pixels(&floor->strip);
        }
        double overdraw = pixels / (AZ_PI * view.disc * view.disc);
        print_message("%s: %d nodes, %d strips, overdraw %.2f\n", names[i], scene.sight.node_count,
                      scene.floors.strips.count, overdraw);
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

// A strip's layer, by the hue that the inspector's view gives it: one of six, in turn.
static int hue_of(const AzFloorStrip *strip)
{
    return (int)lroundf(100 * strip->look.paint[0] / strip->look.paint[2]);
}

TEST(each_layer_holds_the_floors_of_just_that_depth)
{
    const char *const names[] = {"01-torus", "03-sphere", "04-hyperbolic", "05-lenses"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzGame *game = az_game_create(load_example(names[i]));
        AzView view = {640, 360, {320, 180}, 180, game->level->view_radius, .inspect = true};
        AzScene scene = {0};
        az_scene_build(&scene, game, &view);
        int depth = 0;
        AZ_EACH (const AzPiece, piece, scene.sight.pieces) {
            depth = (int)az_max(depth, piece->layer);
        }
        const AzFloors *floors = &scene.floors;
        assert_true(depth >= 2);
        assert_int_equal(floors->layer_count, depth + 1);
        assert_int_equal(floors->layer_starts[depth + 1], floors->strips.count);
        for (int layer = 0; layer <= depth; layer++) {
            const AzFloorStrip *first = &floors->strips.items[floors->layer_starts[layer]];
            const AzFloorStrip *end = &floors->strips.items[floors->layer_starts[layer + 1]];
            bool good = first < end && (layer == 0 || hue_of(first) != hue_of(first - 1));
            for (const AzFloorStrip *strip = first; strip < end; strip++) {
                good = good && hue_of(strip) == hue_of(first);
            }
            if (!good) {
                fail_msg("%s: layer %d is empty or mixed", names[i], layer);
            }
        }
        az_scene_release(&scene);
        az_game_destroy(game);
    }
}

TEST(no_budget_shortens_the_view_of_a_shipped_map_on_a_large_screen)
{
    AzStrings paths = shipped_maps();
    double most_effort = 0;
    for (int i = 0; i < paths.count; i++) {
        AzGame *game = az_game_create(load_map(paths.items[i]));
        AzView view = {3840, 2160, {1920, 1080}, 1080, game->level->view_radius};
        AzScene scene = {0};
        az_scene_build(&scene, game, &view);
        if (scene.reach < view.radius) {
            fail_msg("%s is drawn only to %g", paths.items[i], scene.reach);
        }
        most_effort = az_max(most_effort, scene.sight.effort);
        az_scene_release(&scene);
        az_game_destroy(game);
    }
    print_message("the greatest effort is %g\n", most_effort);
    az_strings_release(&paths);
}

TEST(a_small_torus_with_many_walls_ends_the_view_before_it_fills_the_memory)
{
    AzText walls = {0};
    for (int i = 0; i < 1000; i++) {
        double x = -0.9 + 0.0018 * i;
        double y = 0.3 + 0.6 * fmod(0.618034 * i, 1);
        az_text_append(&walls, "%s{'from': [%f, %f], 'to': [%f, %f]}", i > 0 ? "," : "", x, y,
                       x + 0.0011, y);
    }
    AzGame *game = az_game_create(
        make_map("{'patches': [{'rect': [2, 2], 'walls': [%s]}], 'seams': [{'join': ['0.east', "
                 "'0.west']}, {'join': ['0.north', '0.south']}], 'objects': [{'objectType': "
                 "'Player'}]}",
                 walls.items));
    AzScene scene = {0};
    az_scene_build(&scene, game, &(AzView){3840, 2160, {1920, 1080}, 1080, 50});
    assert_true(scene.reach > 1 && scene.reach < 50);
    EXPECT_AT_MOST(scene.sight.node_count, 4000); // So it was not the budget of nodes.
    EXPECT_AT_MOST(AZ_BYTES(scene.sight.pieces) + 2 * AZ_BYTES(scene.floors.strips), 300e6);
    az_scene_release(&scene);
    az_game_destroy(game);
    AZ_RELEASE(walls);
}
