#include "app/screens/workshop/workshop.h"

#include "app/catalog_cells.h"
#include "app/own_maps.h"
#include "app/screens/play.h"
#include "app/screens/prompt.h"
#include "app/screens/workshop/actions.h"
#include "app/screens/workshop/file_picker.h"
#include "app/screens/workshop/map_page.h"
#include "app/screens/workshop/pack_page.h"
#include "map/starter.h"
#include "ui/menu.h"

/// A row for each pack but the campaign follows these, and then the rows below.
enum {
    NEW_MAP,
    OWN_MAPS,
    FIRST_PACK_ROW
};

/// Counted from the end of the list, where "Back" is 1.
enum {
    OPEN = 2,
    NEW_PACK,
    RESTORE ///< Only while there is something to restore.
};

typedef struct Workshop {
    AzFocus focus;
    AzPictureGrid grid;
    const char *starter; ///< The one whose title has been asked for.
    char *to_show;       ///< The path of a map to choose when the page is next on top, or NULL.
} Workshop;

static const char *word(const AzApp *app, const char *name)
{
    return az_word(&app->words, "workshop", name);
}

static int row_of_pack(int pack)
{
    return FIRST_PACK_ROW + pack - (AZ_CAMPAIGN + 1);
}

// AZ_NONE if the row is not a pack's.
static int pack_at(const AzCatalog *catalog, int row)
{
    int pack = row - FIRST_PACK_ROW + AZ_CAMPAIGN + 1;
    return row >= FIRST_PACK_ROW && pack < catalog->packs.count ? pack : AZ_NONE;
}

// Takes ownership of the path, which may be NULL.
static void show_later(Workshop *workshop, char *path)
{
    free(workshop->to_show);
    workshop->to_show = path;
}

static void open_pack(AzApp *app, Workshop *workshop, int pack)
{
    workshop->focus.row = row_of_pack(pack);
    workshop->grid.active = false;
    az_pack_page_open(app, pack);
}

static void create_map(AzApp *app, void *self, const char *title)
{
    Workshop *workshop = self;
    char *path = az_workshop_new_map(app, workshop->starter, title);
    if (path) {
        az_own_maps_edit(app, workshop, path, NULL);
    }
    show_later(workshop, path);
}

static void create_pack(AzApp *app, void *self, const char *title)
{
    Workshop *workshop = self;
    char *folder = az_workshop_new_pack(app, title);
    int pack = folder ? az_catalog_find_pack(&app->catalog, folder) : AZ_NONE;
    if (pack != AZ_NONE) {
        open_pack(app, workshop, pack);
    }
    free(folder);
}

static void open_file(AzApp *app, void *self, const char *path)
{
    if (!az_is_pack(path)) {
        az_own_maps_edit(app, self, path, NULL);
        return;
    }
    AzError error;
    int pack = az_own_maps_install_pack(app, path, &error);
    if (pack == AZ_NONE) {
        az_app_show_error(app, error.message);
    } else if (pack == AZ_CAMPAIGN) {
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = path});
    } else {
        open_pack(app, self, pack);
    }
}

static void pick_file(AzApp *app, Workshop *workshop)
{
    if (app->browser) {
        app->browser->pick_files();
    } else {
        az_file_picker_open(
            app,
            &(AzPickerDesc){.heading = word(app, "open"), .owner = workshop, .pick = open_file});
    }
}

static bool run_counted_row(const AzList *list, int row, const char *label, int count)
{
    return az_list_button(list, row, label, az_number_phrase("{}", count).text);
}

// Returns whether a row opened another page.
static bool run_list(AzApp *app, Workshop *workshop, AzRect area)
{
    const AzCatalog *catalog = &app->catalog;
    bool can_restore = az_workshop_can_restore(app);
    AzList list = {.ui = &app->ui,
                   .focus = &workshop->focus,
                   .area = area,
                   .count = row_of_pack(catalog->packs.count) + (can_restore ? RESTORE : NEW_PACK),
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true};
    az_picture_grid_begin_list(&workshop->grid, &list);
    az_list_button(&list, NEW_MAP, word(app, "newMap"), NULL);
    run_counted_row(&list, OWN_MAPS, az_word(&app->words, "chapter", "own"),
                    catalog->chapters.items[catalog->own_chapter].count);
    for (int pack = AZ_CAMPAIGN + 1; pack < catalog->packs.count; pack++) {
        if (run_counted_row(&list, row_of_pack(pack),
                            az_catalog_pack_title(catalog, pack, &app->words),
                            catalog->packs.items[pack].map_count)) {
            open_pack(app, workshop, pack);
        }
    }
    if (az_list_button(&list, list.count - NEW_PACK, word(app, "newPack"), NULL)) {
        az_prompt_for_title(app, workshop, word(app, "newPack"), word(app, "myPack"), create_pack);
    }
    if (az_list_button(&list, list.count - OPEN, word(app, "open"), NULL)) {
        pick_file(app, workshop);
    }
    if (can_restore && az_list_button(&list, list.count - RESTORE, word(app, "restore"), NULL)) {
        az_workshop_restore(app);
        az_thumbnails_release(&workshop->grid.thumbnails);
    }
    if (az_menu_back_row(&list)) {
        az_screens_end(app, workshop);
    }
    return az_screens_top(app).self != workshop;
}

static AzPictureCell describe_starter(AzApp *app, int index)
{
    const char *name = az_starter_name(index);
    return (AzPictureCell){.title = az_word(&app->words, "starter", name),
                           .picture = {.path = name, .make_text = az_starter_map}};
}

static void run_starters(AzApp *app, Workshop *workshop, AzRect area)
{
    AzPictureGridDesc desc = {.about = word(app, "starters"), .describe = describe_starter};
    while (az_starter_name(desc.count)) {
        desc.count++;
    }
    int chosen = az_picture_grid_run(&workshop->grid, app, &desc, area);
    if (chosen != AZ_NONE) {
        workshop->starter = az_starter_name(chosen);
        az_prompt_for_title(app, workshop, word(app, "newMap"), describe_starter(app, chosen).title,
                            create_map);
    }
}

static void run_own_maps(AzApp *app, Workshop *workshop, AzRect area)
{
    const AzCatalog *catalog = &app->catalog;
    const AzChapter *own = &catalog->chapters.items[catalog->own_chapter];
    AzPhrase about = az_catalog_chapter_about(catalog, catalog->own_chapter, &app->words);
    AzPictureGridDesc desc = {
        .about = about.text, .first = own->first, .count = own->count, .describe = az_describe_map};
    int map = az_picture_grid_run(&workshop->grid, app, &desc, area);
    if (map != AZ_NONE) {
        az_map_page_open(app, map);
    }
}

static void draw(AzApp *app, void *self)
{
    Workshop *workshop = self;
    AzPanes panes = az_menu_panes(&app->ui, az_word(&app->words, "menu", "workshop"));
    if (run_list(app, workshop, panes.list)) {
        app->ui.menu_step = AZ_MENU_NONE; // It must not lead into the pictures as well.
    }
    int pack = pack_at(&app->catalog, workshop->focus.row);
    if (workshop->focus.row == NEW_MAP) {
        run_starters(app, workshop, panes.beside);
    } else if (workshop->focus.row == OWN_MAPS) {
        run_own_maps(app, workshop, panes.beside);
    } else if (pack != AZ_NONE) {
        az_pack_levels_run(app, &workshop->grid, pack, panes.beside);
    } else {
        az_picture_grid_run(&workshop->grid, app, &(AzPictureGridDesc){.about = ""}, panes.beside);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const Workshop *)self)->grid.thumbnails.loading > 0;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    return az_screen_title(az_word(&app->words, "menu", "workshop"));
}

// Whether the map is one of those that the workshop lists.
static bool has_map(const AzCatalog *catalog, const char *path)
{
    int map = path ? az_catalog_find_path(catalog, path) : AZ_NONE;
    return map != AZ_NONE && catalog->maps.items[map].chapter >= catalog->own_chapter;
}

static void resume(AzApp *app, void *self)
{
    Workshop *workshop = self;
    AzCatalog *catalog = &app->catalog;
    az_catalog_refresh(catalog);
    az_thumbnails_release(&workshop->grid.thumbnails);
    if (has_map(catalog, workshop->to_show)) {
        int map = az_catalog_find_path(catalog, workshop->to_show);
        int pack = az_catalog_pack_of(catalog, map);
        bool is_loose = pack == AZ_NONE;
        workshop->focus.row = is_loose ? OWN_MAPS : row_of_pack(pack);
        workshop->grid.chosen =
            map - (is_loose ? catalog->chapters.items[catalog->own_chapter].first
                            : catalog->packs.items[pack].first_map);
        workshop->grid.active = true;
    }
    show_later(workshop, NULL);
}

// A zip's levels are someone else's, and are there to be played from the list of levels.
static bool is_in_zip(const AzCatalog *catalog, const char *path)
{
    int pack = az_catalog_pack_of(catalog, az_catalog_find_path(catalog, path));
    return pack != AZ_NONE && catalog->packs.items[pack].pack.is_zip;
}

// It stays under its own maps while they are played and edited.
static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    if (!has_map(&app->catalog, request->path)) {
        return false;
    }
    if (request->kind == AZ_REQUEST_PLAY) {
        az_play_screen_open_file(app, self, request->path);
    } else if (request->kind == AZ_REQUEST_EDIT) {
        az_own_maps_edit(app, self, request->path, request->game);
    } else if (request->kind == AZ_REQUEST_LEVELS && !is_in_zip(&app->catalog, request->path)) {
        az_screens_end_above(app, self);
        show_later(self, az_text_copy(request->path));
    } else {
        return false;
    }
    return true;
}

static void release(AzApp *app, void *self)
{
    (void)app;
    Workshop *workshop = self;
    az_thumbnails_release(&workshop->grid.thumbnails);
    free(workshop->to_show);
}

void az_workshop_screen_open(AzApp *app)
{
    static const AzScreenType type = {.advance = advance,
                                      .draw = draw,
                                      .title = title,
                                      .answer = answer,
                                      .resume = resume,
                                      .close = release};
    az_screens_push(app, &type, sizeof(Workshop));
    az_catalog_refresh(&app->catalog);
}
