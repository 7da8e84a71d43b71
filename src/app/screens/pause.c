#include "app/screens/pause.h"

#include "app/screens/controls.h"
#include "app/screens/settings.h"

/// These are negative, to keep clear of the owner's ids.
enum {
    SETTINGS = AZ_NONE - 1,
    CONTROLS = AZ_NONE - 2,
    QUIT = AZ_NONE - 3,
};

typedef struct Pause {
    AzPauseDesc desc;
    AzFocus focus;
} Pause;

static void draw(AzApp *app, void *self)
{
    Pause *pause = self;
    AzUi *ui = &app->ui;
    AzPausePage page = pause->desc.describe(app, pause->desc.owner);
    az_menu_add(&page.menu, "settings", SETTINGS);
    az_menu_add(&page.menu, "controls", CONTROLS);
    if (!app->browser) {
        az_menu_add(&page.menu, "quit", QUIT);
    }
    int chosen = az_menu_run(ui, &page.menu, &pause->focus,
                             az_menu_heading(ui, page.chapter.text, page.title));
    if (chosen == SETTINGS) {
        az_settings_screen_open(app);
    } else if (chosen == CONTROLS) {
        az_controls_screen_open(app);
    } else if (chosen == QUIT) {
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_QUIT});
    } else if (chosen != AZ_NONE) {
        pause->desc.choose(app, pause->desc.owner, chosen);
    } else if (ui->menu_step == AZ_MENU_BACK) {
        az_screens_end(app, pause);
    }
}

// The level's own title says that it is paused.
static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    AzOpenScreen level = az_screens_base(app);
    return level.type->title(app, level.self);
}

void az_pause_screen_open(AzApp *app, const AzPauseDesc *desc)
{
    static const AzScreenType type = {.overlay = true, .draw = draw, .title = title};
    Pause *pause = az_screens_push(app, &type, sizeof *pause);
    pause->desc = *desc;
}
