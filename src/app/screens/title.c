#include "app/screens/title.h"

#include "app/level_view.h"
#include "app/own_maps.h"
#include "app/screens/controls.h"
#include "app/screens/ending.h"
#include "app/screens/endless.h"
#include "app/screens/level_select.h"
#include "app/screens/play.h"
#include "app/screens/settings.h"
#include "app/screens/workshop/workshop.h"
#include "base/path.h"
#include "objects/tick.h"
#include "ui/menu.h"

/// How the backdrop's player walks: a share of full speed, a first bearing, and degrees of turn in
/// each tick.
#define WALK_SPEED 0.16
#define WALK_BEARING 25
#define WALK_TURN 0.03

/// The height of the name, the motto and the menu together, in the interface's units.
#define PAGE_HEIGHT 424

/// In the order of their rows.
typedef enum Item {
    PLAY,
    LEVELS,
    ENDLESS,
    WORKSHOP,
    SETTINGS,
    CONTROLS,
    QUIT,
} Item;

typedef struct Title {
    AzLoadedLevel backdrop; ///< It is loaded when it is first drawn.
    AzFocus focus;
} Title;

static bool advance(AzApp *app, void *self, double seconds)
{
    Title *title = self;
    int ticks = az_clock_take_ticks(&app->clock, app->redraw.ambient_speed * seconds);
    if (!title->backdrop.game || app->settings.reduced_motion) {
        return false;
    }
    // The stage is ticked directly, since the game would keep a history of it all.
    AzStage *stage = &title->backdrop.game->stage;
    for (int i = 0; i < ticks; i++) {
        AzVec2 direction = az_bearing(WALK_BEARING + WALK_TURN * stage->state.tick);
        az_stage_tick(stage, (AzInput){.move = az_scale2(direction, WALK_SPEED)});
    }
    return false;
}

static void draw_backdrop(AzApp *app, void *self)
{
    AzLoadedLevel *backdrop = &((Title *)self)->backdrop;
    if (!backdrop->game && !backdrop->problem) {
        char *path = az_path_join(app->data->assets, "title.json");
        az_loaded_level_read(backdrop, path, app->data, false);
        free(path);
    }
    if (backdrop->game) {
        az_level_view_draw_beside_menu(app, backdrop,
                                       app->settings.reduced_motion ? 0 : app->clock.ahead);
    }
}

// `map` is the level that the first item leads to.
static AzMenu make_menu(AzApp *app, int map)
{
    AzMenu menu = {0};
    if (app->progress.last && map != AZ_NONE) {
        az_menu_add(&menu, "continue", PLAY)->detail =
            az_catalog_title(&app->catalog, map, az_words_code(&app->words));
    } else {
        az_menu_add(&menu, "play", PLAY);
    }
    az_menu_add(&menu, "levels", LEVELS);
    az_menu_add(&menu, "endless", ENDLESS);
    az_menu_add(&menu, "workshop", WORKSHOP);
    az_menu_add(&menu, "settings", SETTINGS);
    az_menu_add(&menu, "controls", CONTROLS);
    if (!app->browser) {
        az_menu_add(&menu, "quit", QUIT);
    }
    return menu;
}

static void draw(AzApp *app, void *self)
{
    Title *title = self;
    draw_backdrop(app, title);
    int map = az_catalog_resume(&app->catalog, &app->progress);
    AzMenu menu = make_menu(app, map);
    AzRect room =
        az_menu_banner(&app->ui, "Azimuth", az_word(&app->words, "title", "motto"), PAGE_HEIGHT);
    switch (az_menu_run(&app->ui, &menu, &title->focus, room)) {
    case PLAY:
        if (map != AZ_NONE) {
            az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY,
                                                .path = app->catalog.maps.items[map].path});
        }
        break;
    case LEVELS:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_LEVELS});
        break;
    case ENDLESS:
        az_endless_screen_open(app);
        break;
    case WORKSHOP:
        az_workshop_screen_open(app);
        break;
    case SETTINGS:
        az_settings_screen_open(app);
        break;
    case CONTROLS:
        az_controls_screen_open(app);
        break;
    case QUIT:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_QUIT});
        break;
    default:
        if (app->ui.menu_step == AZ_MENU_BACK && !app->browser) {
            title->focus.row = menu.count - 1; // It goes to "Quit", but does not choose it.
        }
    }
}

static void add_sounds(AzApp *app, void *self)
{
    Title *title = self;
    if (title->backdrop.game) {
        az_level_view_listen_beside_menu(app, &title->backdrop);
    }
}

static void release(AzApp *app, void *self)
{
    (void)app;
    az_loaded_level_release(&((Title *)self)->backdrop);
}

// A zip that is dropped on the window is kept, so that it is still there next time.
static bool show_pack(AzApp *app, const Title *title, const char *path)
{
    AzError error;
    int pack = az_own_maps_install_pack(app, path, &error);
    if (pack == AZ_NONE) {
        az_app_show_error(app, error.message);
        return false;
    }
    az_level_select_screen_open_pack(app, title, pack);
    return true;
}

static void show_ending(AzApp *app, const char *path)
{
    int map = az_catalog_find_path(&app->catalog, path);
    if (az_catalog_is_last(&app->catalog, map)) {
        az_ending_screen_open(app, map);
    }
}

static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    Title *title = self;
    bool left = true;
    switch (request->kind) {
    case AZ_REQUEST_PLAY:
        left = az_is_pack(request->path) ? show_pack(app, title, request->path)
                                         : az_play_screen_open_file(app, title, request->path);
        break;
    case AZ_REQUEST_EDIT:
        left = az_own_maps_edit(app, title, request->path, request->game);
        break;
    case AZ_REQUEST_LEVELS:
        az_level_select_screen_open(app, title, request->path);
        break;
    case AZ_REQUEST_ENDLESS:
        az_endless_screen_play(app, title, *request->endless);
        break;
    case AZ_REQUEST_KEEP:
        free(az_own_maps_keep_and_tell(app, request->path));
        return true;
    case AZ_REQUEST_ENDING:
        show_ending(app, request->path);
        return true;
    case AZ_REQUEST_QUIT:
        app->quit = true;
        return true;
    default:
        return true;
    }
    if (left) {
        az_loaded_level_release(&title->backdrop);
        title->focus = (AzFocus){.row = request->kind == AZ_REQUEST_LEVELS ? LEVELS : PLAY};
    }
    return true;
}

// The language may have changed, and with it the title of the level to continue with.
static void resume(AzApp *app, void *self)
{
    (void)self;
    az_catalog_refresh(&app->catalog);
}

void az_title_screen_open(AzApp *app)
{
    static const AzScreenType type = {
        .advance = advance,
        .draw = draw,
        .draw_backdrop = draw_backdrop,
        .add_sounds = add_sounds,
        .answer = answer,
        .resume = resume,
        .close = release,
    };
    az_screens_push(app, &type, sizeof(Title));
}
