// `azimuth shot`: one frame from the game's renderer, as a PNG file.
#include "app/window.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "render/renderer.h"
#include "render/target.h"
#include "ui/layout.h"

static const AzFlag OUTPUT = {.name = "-o", .value_name = "FILE.png", .required = true};

static const AzFlag PLAIN = {.name = "--plain"};

static AzView choose_view(const AzArguments *arguments, const AzLevel *level)
{
    AzFlagValue size = az_flag_value(arguments, &az_size_flag);
    AzFlagValue radius = az_flag_value(arguments, &az_radius_flag);
    AzView view = az_layout_full_view((AzWindowSize){size.width, size.height},
                                      radius.given ? radius.number : level->view_radius);
    if (az_flag_value(arguments, &PLAIN).given) {
        view.plain = true;
        view.disc = az_min(size.width, size.height) / 2;
    }
    return view;
}

static bool draw_bezel(const AzView *view, const AzData *data, AzError *error)
{
    AzCanvas *canvas = az_canvas_create(data->shaders, data->font, error);
    if (!canvas) {
        return false;
    }
    az_draw_bezel(canvas, view);
    az_canvas_flush(canvas, view->width, view->height);
    az_canvas_destroy(canvas);
    return true;
}

static bool shoot(const AzArguments *arguments, const AzData *data, const AzGame *game,
                  AzError *error)
{
    AzView view = choose_view(arguments, game->level);
    AzPictures pictures = {0};
    AzTarget target = {0};
    AzRenderer *renderer = az_renderer_create(data->shaders);
    bool good = az_pictures_create(&pictures, game->level, false, error) &&
                az_target_create(&target, view.width, view.height, error);
    if (good) {
        AzScene scene = {0};
        az_scene_build(&scene, game, &view);
        az_renderer_clear(view.width, view.height, view.plain);
        good = az_renderer_draw(renderer, &scene, &pictures, error);
        if (scene.reach < view.radius) {
            fprintf(stderr,
                    "azimuth: the view is too intricate to draw whole; it ends at %.3g, not %g\n",
                    scene.reach, view.radius);
        }
        az_scene_release(&scene);
        good = good && (view.plain || draw_bezel(&view, data, error)) &&
               az_target_save_png(&target, az_flag_value(arguments, &OUTPUT).text, error);
    }
    az_target_destroy(&target);
    az_pictures_destroy(&pictures);
    az_renderer_destroy(renderer);
    return good;
}

static int run(const AzArguments *arguments, const AzData *data)
{
    AzGame *game = az_play_out_or_complain(arguments->operands.items[0],
                                           az_flag_value(arguments, &az_replay_flag).text, data);
    if (!game) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzWindow window;
    AzError error;
    const char *path = az_flag_value(arguments, &OUTPUT).text;
    bool good = az_destination_takes_picture(path, game->level, &error) &&
                az_window_open_hidden(&window, &error);
    if (good) {
        good = shoot(arguments, data, game, &error);
        az_window_close(&window);
    }
    az_game_destroy(game);
    return good ? AZ_EXIT_DONE : az_complain(&error);
}

const AzCommand az_shot_command = {
    .name = "shot",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&OUTPUT, &az_size_flag, &az_radius_flag, &az_replay_flag, &PLAIN},
    .help = "save one frame; --plain shows the bare geometry",
    .run = run,
};
