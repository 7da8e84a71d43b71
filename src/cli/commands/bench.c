// `azimuth bench`: frames off screen while the eye walks, and how long they take.
#include "app/window.h"
#include "base/sort.h"
#include "base/system.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "cli/output.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "render/target.h"
#include "ui/circles.h"
#include "ui/layout.h"

#define MOST_FRAMES 1000000
#define TICKS_PER_FRAME 2

/// These compile the shaders and grow the lists, and are not counted.
#define WARM_UP_FRAMES 10

/// The walk curves by this many degrees a frame, and turns sharply when it is held up.
#define CURVE 0.11
#define SWERVE 107

typedef AZ_ARRAY(double) Samples;

typedef struct Bench {
    AzGame *game;
    AzView view;
    AzRenderer *renderer;
    AzCanvas *canvas;
    AzPictures pictures;
    AzScene scene;
    double bearing;
    Samples frames, cpu, crossing_cpu, nodes;
    int draw_calls;
} Bench;

static bool parse_frames(const char *name, AzFlagValue *value, AzError *error)
{
    return az_parse_count(name, value, MOST_FRAMES, error);
}

static const AzFlag FRAMES = {
    .name = "--frames", .value_name = "N", .parse = parse_frames, .initial = {.number = 300}};

// Returns whether the eye went through a link.
static bool walk(Bench *bench)
{
    const AzStage *stage = &bench->game->stage;
    bool crossed = false;
    for (int i = 0; i < TICKS_PER_FRAME; i++) {
        az_game_tick(bench->game, (AzInput){.move = az_bearing(bench->bearing)});
        AZ_EACH (const AzObjectId, id, stage->physics.crossed) {
            crossed |= *id == stage->state.eye;
        }
    }
    bool held_up = az_length2(az_stage_object(stage, stage->state.eye)->moved) < AZ_TICK_SECONDS;
    bench->bearing += held_up ? SWERVE : CURVE;
    return crossed;
}

static bool run_frame(Bench *bench, bool counted, AzError *error)
{
    double start = az_system_seconds();
    bool crossed = walk(bench);
    az_scene_build(&bench->scene, bench->game, &bench->view);
    az_draw_bezel(bench->canvas, &bench->view);
    double cpu_ms = 1000 * (az_system_seconds() - start);

    az_renderer_clear(bench->view.width, bench->view.height, false);
    bool drawn = az_renderer_draw(bench->renderer, &bench->scene, &bench->pictures, error);
    az_canvas_flush(bench->canvas, bench->view.width, bench->view.height);
    glFinish();
    if (counted) {
        AZ_PUSH(bench->frames, 1000 * (az_system_seconds() - start));
        AZ_PUSH(bench->cpu, cpu_ms);
        AZ_PUSH(bench->nodes, bench->scene.sight.node_count);
        bench->draw_calls = SDL_max(bench->draw_calls, az_renderer_draw_calls(bench->renderer) + 1);
    }
    if (counted && crossed) {
        AZ_PUSH(bench->crossing_cpu, cpu_ms);
    }
    return drawn;
}

static double percentile(Samples *samples, double share)
{
    az_sort(samples->items, samples->count, sizeof(double), az_compare_doubles);
    return samples->items[(int)(share * samples->count)];
}

static void write_summary(AzJsonWriter *json, const char *key, Samples *samples)
{
    if (samples->count == 0) {
        az_write_string(json, key, NULL);
        return;
    }
    az_write_object(json, key, AZ_JSON_INLINE);
    az_write_number(json, "median", percentile(samples, 0.5));
    az_write_number(json, "p99", percentile(samples, 0.99));
    az_write_end(json);
}

static int report(Bench *bench)
{
    AzJsonWriter json = az_output_begin();
    az_write_string(&json, "renderer", (const char *)glGetString(GL_RENDERER));
    write_summary(&json, "frame_ms", &bench->frames);
    write_summary(&json, "cpu_ms", &bench->cpu);
    az_write_number(&json, "nodes", percentile(&bench->nodes, 0.5));
    az_write_number(&json, "draw_calls", bench->draw_calls);
    write_summary(&json, "crossing_cpu_ms", &bench->crossing_cpu);
    return az_output_finish(&json);
}

static int measure(Bench *bench, int frames, const AzData *data)
{
    AzError error;
    AzTarget target = {0};
    bench->renderer = az_renderer_create(data->shaders);
    bench->canvas = az_canvas_create(data->shaders, data->font, &error);
    bool good = bench->canvas &&
                az_pictures_create(&bench->pictures, bench->game->level, false, &error) &&
                az_target_create(&target, bench->view.width, bench->view.height, &error);
    for (int i = -WARM_UP_FRAMES; i < frames && good; i++) {
        good = run_frame(bench, i >= 0, &error);
    }
    int status = good ? report(bench) : az_complain(&error);
    az_target_destroy(&target);
    az_pictures_destroy(&bench->pictures);
    az_canvas_destroy(bench->canvas);
    az_renderer_destroy(bench->renderer);
    az_scene_release(&bench->scene);
    AZ_RELEASE(bench->frames);
    AZ_RELEASE(bench->cpu);
    AZ_RELEASE(bench->crossing_cpu);
    AZ_RELEASE(bench->nodes);
    return status;
}

static int run(const AzArguments *arguments, const AzData *data)
{
    Bench bench = {.game = az_play_out_or_complain(arguments->operands.items[0], NULL, data),
                   .bearing = 17};
    if (!bench.game) {
        return AZ_EXIT_BAD_INPUT;
    }
    az_game_reserve(bench.game);
    AzFlagValue size = az_flag_value(arguments, &az_size_flag);
    AzFlagValue radius = az_flag_value(arguments, &az_radius_flag);
    bench.view = az_layout_full_view((AzWindowSize){size.width, size.height},
                                     radius.given ? radius.number : bench.game->level->view_radius);
    bench.view.lag = 0.5;
    AzWindow window;
    AzError error;
    int status = AZ_EXIT_BAD_INPUT;
    if (az_window_open_hidden(&window, &error)) {
        status = measure(&bench, (int)az_flag_value(arguments, &FRAMES).number, data);
        az_window_close(&window);
    } else {
        az_complain(&error);
    }
    az_game_destroy(bench.game);
    return status;
}

const AzCommand az_bench_command = {
    .name = "bench",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&az_size_flag, &FRAMES, &az_radius_flag},
    .help = "time frames off screen while the eye walks",
    .run = run,
};
