// `azimuth shot`: one frame from the game's renderer, as a PNG file.
#include "app/window.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "render/fit.h"
#include "render/layers_view.h"
#include "render/renderer.h"
#include "render/sign_texts.h"
#include "render/target.h"
#include "ui/atlas_view.h"
#include "ui/circles.h"
#include "ui/layout.h"

typedef enum View {
    VIEW_SIGHT,
    VIEW_ATLAS,
    VIEW_MODEL,
    VIEW_LAYERS,
} View;

typedef struct Shot {
    const AzArguments *arguments;
    const AzData *data;
    const AzGame *game;
    AzView view;
    AzPictures pictures;
    AzCanvas *canvas; ///< NULL for a plain picture.
} Shot;

static const AzFlag OUTPUT = {.name = "-o", .value_name = "FILE.png", .required = true};

static const AzFlag PLAIN = {.name = "--plain"};

static const AzFlag FIT = {.name = "--fit"};

static bool parse_view(const char *name, AzFlagValue *value, AzError *error)
{
    static const char *const names[] = {"sight", "atlas", "model", "layers"};
    for (int view = 0; view < AZ_COUNT(names); view++) {
        if (strcmp(value->text, names[view]) == 0) {
            value->number = view;
            return true;
        }
    }
    return az_fail(error, "%s needs sight, atlas, model or layers, not '%s'", name, value->text);
}

static bool parse_tick(const char *name, AzFlagValue *value, AzError *error)
{
    if (!az_parse_number(name, value, error) || value->number < 0 ||
        value->number != floor(value->number)) {
        return az_fail(error, "%s needs a whole number from 0 up, not '%s'", name, value->text);
    }
    return true;
}

static bool parse_seconds(const char *name, AzFlagValue *value, AzError *error)
{
    if (!az_parse_number(name, value, error) || value->number < 0) {
        return az_fail(error, "%s needs a number of seconds from 0 up, not '%s'", name,
                       value->text);
    }
    return true;
}

static const AzFlag VIEW = {.name = "--view", .value_name = "VIEW", .parse = parse_view};

static const AzFlag TICK = {
    .name = "--tick", .value_name = "N", .parse = parse_tick, .initial = {.number = AZ_FAR}};

static const AzFlag FOLDING = {
    .name = "--folding", .value_name = "SECONDS", .parse = parse_seconds};

static View view_of(const AzArguments *arguments)
{
    return (View)(int)az_flag_value(arguments, &VIEW).number;
}

static AzView choose_view(const AzArguments *arguments, const AzLevel *level)
{
    AzFlagValue size = az_flag_value(arguments, &az_size_flag);
    AzFlagValue radius = az_flag_value(arguments, &az_radius_flag);
    AzView view = az_layout_full_view((AzWindowSize){size.width, size.height},
                                      radius.given ? radius.number : level->view_radius);
    view.inspect = view_of(arguments) == VIEW_LAYERS;
    if (az_flag_value(arguments, &PLAIN).given) {
        view.plain = true;
        view.disc = az_min(size.width, size.height) / 2;
    }
    return view;
}

static bool draw_layers(const Shot *shot, const AzScene *scene, AzRenderer *renderer,
                        AzError *error)
{
    AzLayersView *layers = az_layers_view_create(shot->data->shaders);
    AzLayersFrame frame = {.scene = scene,
                           .pictures = &shot->pictures,
                           .renderer = renderer,
                           .canvas = shot->canvas,
                           .spread = 1};
    bool good = az_layers_view_draw(layers, &frame, error);
    az_layers_view_destroy(layers);
    return good;
}

static bool draw_sight(const Shot *shot, AzError *error)
{
    AzRenderer *renderer = az_renderer_create(shot->data->shaders);
    AzScene scene = {0};
    if (az_flag_value(shot->arguments, &FIT).given) {
        az_scene_build_fitted(&scene, shot->game, &shot->view);
    } else {
        az_scene_build(&scene, shot->game, &shot->view);
    }
    const AzView *view = &scene.view;
    bool layered = view_of(shot->arguments) == VIEW_LAYERS;
    bool good = layered ? draw_layers(shot, &scene, renderer, error)
                        : az_renderer_draw(renderer, &scene, &shot->pictures, error);
    if (scene.reach < view->radius) {
        fprintf(stderr,
                "azimuth: the view is too intricate to draw whole; it ends at %.3g, not %g\n",
                scene.reach, view->radius);
    }
    if (!view->plain && !layered) {
        az_draw_bezel(shot->canvas, view);
        az_draw_sign_texts(shot->canvas, &scene, "en");
    }
    az_scene_release(&scene);
    az_renderer_destroy(renderer);
    return good;
}

static bool draw_from_outside(const Shot *shot, AzAtlasMode mode, AzError *error)
{
    AzAtlasView *atlas = az_atlas_view_create(shot->data->shaders);
    AzAtlasFrame frame = {.game = shot->game,
                          .pictures = &shot->pictures,
                          .area = {0, 0, shot->view.width, shot->view.height},
                          .view = &shot->view,
                          .route = true};
    AzFlagValue folding = az_flag_value(shot->arguments, &FOLDING);
    if (folding.given) {
        az_atlas_view_celebrate(atlas, false);
        az_atlas_view_advance(atlas, folding.number);
    } else {
        az_atlas_view_show(atlas, mode, true);
    }
    bool good = az_atlas_view_draw(atlas, &frame, shot->canvas, error);
    if (good && !az_atlas_view_has_model(atlas)) {
        fputs("azimuth: the map has no model, so this is its atlas\n", stderr);
    }
    az_atlas_view_destroy(atlas);
    return good;
}

static bool draw(const Shot *shot, AzError *error)
{
    az_renderer_clear(shot->view.width, shot->view.height, shot->view.plain);
    switch (view_of(shot->arguments)) {
    case VIEW_ATLAS:
        return draw_from_outside(shot, AZ_ATLAS_FLAT, error);
    case VIEW_MODEL:
        return draw_from_outside(shot, AZ_ATLAS_MODEL, error);
    default:
        return draw_sight(shot, error);
    }
}

static bool shoot(const AzArguments *arguments, const AzData *data, const AzGame *game,
                  AzError *error)
{
    Shot shot = {arguments, data, game, choose_view(arguments, game->level)};
    AzTarget target = {0};
    bool good = (shot.view.plain ? az_pictures_create_plain(&shot.pictures, game->level, error)
                                 : az_pictures_create(&shot.pictures, game->level, false, error)) &&
                az_target_create(&target, shot.view.width, shot.view.height, error);
    if (good && !shot.view.plain) {
        shot.canvas = az_canvas_create(data->shaders, data->font, error);
        good = shot.canvas != NULL;
    }
    good = good && draw(&shot, error);
    if (good && shot.canvas) {
        az_canvas_flush(shot.canvas, shot.view.width, shot.view.height);
    }
    good = good && az_target_save_png(&target, az_flag_value(arguments, &OUTPUT).text, error);
    az_canvas_destroy(shot.canvas);
    az_target_destroy(&target);
    az_pictures_destroy(&shot.pictures);
    return good;
}

// Why the flags make no sense together, or NULL.
static const char *find_conflict(const AzArguments *arguments)
{
    if (az_flag_value(arguments, &PLAIN).given && view_of(arguments) != VIEW_SIGHT) {
        return "--plain goes only with --view sight";
    }
    if (az_flag_value(arguments, &FIT).given &&
        (view_of(arguments) != VIEW_SIGHT || az_flag_value(arguments, &az_radius_flag).given)) {
        return "--fit chooses the sight's radius, so it goes with neither --radius nor another "
               "--view";
    }
    if (az_flag_value(arguments, &FOLDING).given && view_of(arguments) != VIEW_MODEL) {
        return "--folding goes only with --view model";
    }
    if (az_flag_value(arguments, &TICK).given && !az_flag_value(arguments, &az_replay_flag).given) {
        return "--tick stops a replay early, so it needs --replay";
    }
    return NULL;
}

static int run(const AzArguments *arguments, const AzData *data)
{
    const char *conflict = find_conflict(arguments);
    if (conflict) {
        fprintf(stderr, "azimuth: %s\n", conflict);
        return AZ_EXIT_BAD_USAGE;
    }
    AzGame *game = az_play_until_or_complain(arguments->operands.items[0],
                                             az_flag_value(arguments, &az_replay_flag).text,
                                             az_flag_value(arguments, &TICK).number, data);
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
    .flags = {&OUTPUT, &az_size_flag, &az_radius_flag, &FIT, &az_replay_flag, &TICK, &VIEW,
              &FOLDING, &PLAIN},
    .help = "save one frame of the sight, atlas, model or layers; --plain shows the bare geometry",
    .run = run,
};
