#include "app/level_view.h"

#include "map/map.h"

// The scale that makes Poincaré's and Klein's discs true to the level's hyperbolic floor. A level
// with none gets the same kind of view, only gentler.
static double projection_scale(const AzLoadedLevel *loaded, AzProjection projection, double radius)
{
    double unit = loaded->least_curvature < 0 ? 1 / sqrt(-loaded->least_curvature) : radius / 2;
    return projection == AZ_POINCARE ? 2 * unit : unit;
}

AzView az_level_view(const AzApp *app, const AzLoadedLevel *loaded, AzRect area, double farther,
                     AzView view)
{
    const AzSettings *settings = &app->settings;
    az_layout_view(&view, app->ui.screen, area);
    view.radius = az_min(farther * loaded->game->level->view_radius * 100 / settings->zoom,
                         AZ_MAX_VIEW_RADIUS);
    view.reduced_motion = settings->reduced_motion;
    view.ambient_seconds = loaded->ambient_seconds;
    view.bare_floors = settings->plain_floors;
    if (settings->projection != AZ_EQUIDISTANT) {
        view.projection_scale =
            projection_scale(loaded, (AzProjection)settings->projection, view.radius);
        // All that lies farther off would be drawn within half a pixel of the rim.
        view.radius =
            az_min(view.radius, view.projection_scale * atanh(1 - 0.5 / az_max(view.disc, 1)));
    }
    return view;
}

void az_level_view_draw(AzApp *app, AzLoadedLevel *loaded, const AzView *view)
{
    az_scene_build(&loaded->scene, loaded->game, view);
    if (!az_renderer_draw(app->renderer, &loaded->scene, &loaded->pictures, &app->failure.error)) {
        az_app_abort(app);
    }
    az_draw_bezel(app->ui.canvas, view);
}

void az_level_view_draw_beside_menu(AzApp *app, AzLoadedLevel *loaded, double lag)
{
    AzRect area = az_layout_beside_column(app->ui.screen, app->ui.scale);
    AzView view = az_level_view(app, loaded, area, 1, (AzView){.lag = lag});
    az_level_view_draw(app, loaded, &view);
}

void az_level_view_listen(AzApp *app, AzLoadedLevel *loaded)
{
    az_game_sound_update(&loaded->sound, loaded->game, &loaded->scene.contents.gui, &app->audio);
}

void az_level_view_listen_beside_menu(AzApp *app, AzLoadedLevel *loaded)
{
    az_level_view_listen(app, loaded);
    app->audio = (AzAudioState){.curvature = app->audio.curvature};
}
