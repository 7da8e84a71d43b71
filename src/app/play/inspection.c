#include "app/play/inspection.h"

#include "app/level_view.h"

#define SPREADING_SECONDS 0.6
#define DEGREES_A_PIXEL 0.3
#define DEGREES_A_SECOND 120

void az_inspection_advance(AzInspection *inspection, const AzApp *app, double seconds)
{
    inspection->apart = inspection->apart && app->input.inspecting;
    bool at_once = app->settings.reduced_motion || !app->input.inspecting;
    double change = at_once ? 1 : seconds / SPREADING_SECONDS;
    inspection->spread =
        az_clamp(inspection->spread + (inspection->apart ? change : -change), 0, 1);
    double turn = DEGREES_A_SECOND * seconds * az_controls_right_stick(&app->input.controls).x;
    inspection->degrees = inspection->spread > 0 ? remainder(inspection->degrees + turn, 360) : 0;
}

static void copy_address(AzInspector *inspector)
{
    inspector->copied = SDL_SetClipboardText(inspector->address) == 0;
    puts(inspector->address); // For a desktop with no clipboard.
    fflush(stdout);
}

bool az_inspection_follow_mouse(AzInspection *inspection, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_LMASK)) {
        inspection->degrees += DEGREES_A_PIXEL * event->motion.xrel;
    }
    if (event->type != SDL_MOUSEBUTTONDOWN || event->button.button != SDL_BUTTON_LEFT) {
        return false;
    }
    if (!inspection->apart && inspection->inspector.address) {
        copy_address(&inspection->inspector);
    }
    return inspection->apart || inspection->inspector.address;
}

static void draw_layers(AzInspection *inspection, AzApp *app, AzLoadedLevel *level,
                        const AzView *view)
{
    if (!inspection->layers) {
        inspection->layers = az_layers_view_create(app->data->shaders);
    }
    az_scene_build(&level->scene, level->game, view);
    AzLayersFrame frame = {.scene = &level->scene,
                           .pictures = &level->pictures,
                           .renderer = app->renderer,
                           .canvas = app->ui.canvas,
                           .spread = az_ease(inspection->spread),
                           .degrees = inspection->degrees};
    if (!az_layers_view_draw(inspection->layers, &frame, &app->failure.error)) {
        az_app_abort(app);
    }
}

void az_inspection_draw(AzInspection *inspection, AzApp *app, AzLoadedLevel *level,
                        const AzView *view)
{
    if (inspection->spread > 0) {
        draw_layers(inspection, app, level, view);
        return;
    }
    az_level_view_draw(app, level, view);
    if (app->redraw.ambient_speed > 0) { // A figure that changed at rest would keep frames coming.
        inspection->inspector.frame_ms = app->clock.frame_ms;
    }
    az_inspector_draw(&inspection->inspector, &app->ui, level->game, &level->scene);
}

void az_inspection_release(AzInspection *inspection)
{
    az_inspector_release(&inspection->inspector);
    az_layers_view_destroy(inspection->layers);
    *inspection = (AzInspection){0};
}
