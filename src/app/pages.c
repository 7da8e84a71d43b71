// Drawing whichever page is open, and doing what is chosen on it.
#include "app/app.h"

#include "app/editing.h"
#include "app/level.h"
#include "map/map.h"
#include "ui/hud.h"
#include "ui/options.h"

#include <limits.h>

void az_app_turn_to(AzApp *app, AzPage page)
{
    if (page == AZ_PAGE_LEVELS) {
        int map = app->map != AZ_NONE ? app->map : az_catalog_resume(&app->catalog, &app->progress);
        az_gallery_show(&app->gallery, &app->catalog, map);
    }
    if (page == AZ_PAGE_LEVELS || page == AZ_PAGE_TITLE) {
        az_level_leave(app);
        az_catalog_refresh(&app->catalog);
        az_thumbnails_clear(&app->thumbnails);
    }
    if (app->page != AZ_PAGE_SETTINGS && app->page != AZ_PAGE_CONTROLS) {
        app->focus[page] = (AzFocus){0};
    }
    app->page = page;
    az_controls_halt(&app->session.controls);
}

static void go_back(AzApp *app)
{
    if (app->page == AZ_PAGE_TITLE) {
        app->focus[AZ_PAGE_TITLE].row = INT_MAX; // Onto "Quit", but no further.
    } else if (app->page == AZ_PAGE_PAUSE) {
        az_app_turn_to(app, AZ_PAGE_PLAY);
    } else {
        az_app_turn_to(app, app->table.game ? AZ_PAGE_PAUSE : AZ_PAGE_TITLE);
    }
}

static void play_map(AzApp *app, int map)
{
    if (map != AZ_NONE) {
        az_level_enter(app, app->catalog.maps.items[map].path);
    }
}

void az_app_choose(AzApp *app, AzChoice choice)
{
    switch (choice) {
    case AZ_CHOICE_BACK:
        go_back(app);
        break;
    case AZ_CHOICE_PLAY:
    case AZ_CHOICE_CONTINUE:
        play_map(app, az_catalog_resume(&app->catalog, &app->progress));
        break;
    case AZ_CHOICE_SKIP:
    case AZ_CHOICE_NEXT:
        play_map(app, az_catalog_next(&app->catalog, app->map));
        break;
    case AZ_CHOICE_LEVELS:
        az_app_turn_to(app, AZ_PAGE_LEVELS);
        break;
    case AZ_CHOICE_SETTINGS:
        az_app_turn_to(app, AZ_PAGE_SETTINGS);
        break;
    case AZ_CHOICE_CONTROLS:
        az_app_turn_to(app, AZ_PAGE_CONTROLS);
        break;
    case AZ_CHOICE_QUIT:
        az_editing_quit(app);
        break;
    case AZ_CHOICE_EDIT:
        az_editing_enter(app);
        break;
    case AZ_CHOICE_NONE:
        break;
    default:
        az_level_choose(app, choice);
    }
}

// The radius of curvature that makes Poincaré's and Klein's discs true to the level's hyperbolic
// floor. A level with none gets the same kind of view, only gentler.
static double lens_for(const AzTable *table, AzProjection projection, double radius)
{
    double unit = table->least_curvature < 0 ? 1 / sqrt(-table->least_curvature) : radius / 2;
    return projection == AZ_POINCARE ? 2 * unit : unit;
}

AzView az_app_draw_world(AzApp *app, AzTable *table, AzRect area, AzView effects)
{
    const int *settings = app->settings.values;
    double radius = az_min(table->game->level->view_radius * 100 / settings[AZ_SETTING_ZOOM],
                           AZ_MAX_VIEW_RADIUS);
    AzView view = effects;
    az_layout_view(&view, app->ui.screen, area);
    view.radius = radius;
    view.bare_floors = settings[AZ_SETTING_PLAIN_FLOORS];
    if (settings[AZ_SETTING_PROJECTION] != AZ_EQUIDISTANT) {
        view.lens = lens_for(table, (AzProjection)settings[AZ_SETTING_PROJECTION], radius);
        view.radius =
            az_min(radius,
                   view.lens * atanh(1 - 0.5 / az_max(view.disc, 1))); // The rest is under a pixel.
    }
    az_scene_build(&table->scene, table->game, &view);
    if (!az_renderer_draw(app->renderer, &table->scene, &table->pictures, &app->error)) {
        app->broken = app->quit = true;
    }
    az_draw_bezel(app->ui.canvas, &view);
    return view;
}

// The level if there is one, so that a change of setting shows on it.
static void draw_backdrop(AzApp *app)
{
    AzTable *table = app->table.game ? &app->table : &app->backdrop;
    if (!table->game && !table->problem) {
        char *path = az_text_format("%s/title.json", app->data->assets);
        az_table_load(table, path, app->data, false);
        free(path);
    }
    bool moving = table == &app->backdrop && !app->settings.values[AZ_SETTING_REDUCED_MOTION];
    if (table->game) {
        az_app_draw_world(app, table, az_layout_beside_column(app->ui.screen, app->ui.scale),
                          (AzView){.lag = moving ? app->ahead : 0});
    }
}

static AzChoice run_gallery(AzApp *app)
{
    int map = AZ_NONE;
    AzChoice choice = az_gallery_page(&app->ui, &app->gallery, &app->catalog, &app->progress, &map);
    az_thumbnails_draw(&app->thumbnails, &app->gallery, &app->catalog, app->data, app->renderer,
                       app->ui.screen);
    play_map(app, map);
    return map == AZ_NONE ? choice : AZ_CHOICE_NONE;
}

static AzChoice run_page(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzFocus *focus = &app->focus[app->page];
    if (app->page == AZ_PAGE_PLAY) {
        return az_level_page(app);
    }
    if (app->page == AZ_PAGE_EDIT) {
        az_editing_page(app);
        return AZ_CHOICE_NONE;
    }
    if (app->page == AZ_PAGE_LEVELS) {
        return run_gallery(app);
    }
    draw_backdrop(app);
    if (app->page == AZ_PAGE_PAUSE) {
        return az_level_pause_page(app);
    }
    if (app->page == AZ_PAGE_SETTINGS) {
        return az_settings_page(ui, focus, &app->settings, &app->settings_unsaved);
    }
    if (app->page == AZ_PAGE_CONTROLS) {
        return az_controls_page(ui, focus, &app->settings, &app->rebinding, &app->settings_unsaved);
    }
    int resume = app->progress.last ? az_catalog_resume(&app->catalog, &app->progress) : AZ_NONE;
    focus->row = (int)az_min(focus->row, AZ_CHOICE_COUNT);
    return az_title_page(ui, focus,
                         resume != AZ_NONE
                             ? az_catalog_title(&app->catalog, resume, az_words_code(&app->words))
                             : NULL);
}

static void listen(AzApp *app)
{
    AzMood *mood = &app->mood;
    const AzTable *table = app->table.game ? &app->table : &app->backdrop;
    mood->cues =
        (app->ui.stepped ? 1U << AZ_CUE_MOVE : 0) | (app->ui.chose ? 1U << AZ_CUE_ACCEPT : 0);
    if (table->game) {
        az_game_sound_update(&app->ear, table->game, &table->scene.figures.gui, mood);
    }
    if (app->page != AZ_PAGE_PLAY) {
        *mood = (AzMood){.curvature = mood->curvature,
                         .cues = mood->cues & (1U << AZ_CUE_MOVE | 1U << AZ_CUE_ACCEPT)};
    }
    mood->rewinding = app->page == AZ_PAGE_PLAY && app->session.rewound_for > 0 && !app->away;
    mood->music = app->away ? 0 : app->settings.values[AZ_SETTING_MUSIC] / 100.0;
    mood->effects = app->away ? 0 : app->settings.values[AZ_SETTING_EFFECTS] / 100.0;
}

void az_app_draw(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzVec2 pointer = ui->pointer;
    ui->scale = az_layout_scale(ui->screen, app->settings.values[AZ_SETTING_INTERFACE] / 100.0);
    ui->stepped = ui->chose = false;
    ui->nudge = AZ_NUDGE_NONE;
    bool nudged = app->nudges.count > 0;
    if (nudged) {
        ui->nudge = app->nudges.items[0].nudge;
        ui->pointer = app->nudges.items[0].pointer;
        AZ_ERASE(app->nudges, 0, 1);
    }
    az_renderer_clear(ui->screen.width, ui->screen.height, false);
    AzChoice choice = run_page(app);
    const char *problem = app->notice && app->seconds < app->notice_until ? app->notice : NULL;
    problem = app->table.problem ? app->table.problem : problem;
    if (problem) {
        az_hud_draw_problem(ui, problem);
    }
    az_canvas_flush(ui->canvas, ui->screen.width, ui->screen.height);
    ui->pointer = nudged ? pointer : ui->pointer;
    ui->pointer_moved = false;

    az_app_choose(app, choice);
    if (app->settings_unsaved) {
        az_app_choose_language(app);
        az_app_save_settings(app);
    }
    listen(app);
}
