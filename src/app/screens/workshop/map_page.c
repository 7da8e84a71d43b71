#include "app/screens/workshop/map_page.h"

#include "app/own_maps.h"
#include "app/screens/play.h"
#include "app/screens/prompt.h"
#include "app/screens/workshop/actions.h"
#include "app/sharing.h"
#include "app/thumbnails.h"
#include "content/pack_edit.h"
#include "ui/menu.h"

/// In the interface's units.
#define PICTURE_MARGIN 28

/// Every kind of map has the first three rows.
enum {
    EDIT,
    PLAY,
    SAVE_AS,
    RENAME,

    PUT_IN_PACK = RENAME + 1, ///< These two are for a map that is in no pack,
    REMOVE,

    PLACE = RENAME + 1, ///< and these for one in a pack that can be changed.
    OPTIONAL,
    CHAPTER,
    TAKE_OUT,
};

/// A browser adds these rows, which are counted from the end of the list, where "Back" is 1.
enum {
    COPY_LINK = 2,
    DOWNLOAD,
    BROWSER_ROWS = 2
};

typedef struct MapPage {
    char *path;
    int map; ///< In the catalog. Every refresh of that is followed by `find_again`.
    AzFocus focus;
    bool choosing_pack; ///< The list of packs shows in place of the usual one.
    AzFocus pack_focus;
    AzThumbnails thumbnails;
} MapPage;

// Finds the map again, at a new path if that is not NULL, which it takes over. If the map has gone,
// the page ends.
static void find_again(AzApp *app, MapPage *page, char *path)
{
    if (path) {
        free(page->path);
        page->path = path;
    }
    page->choosing_pack = false;
    page->map = az_catalog_find_path(&app->catalog, page->path);
    if (page->map == AZ_NONE) {
        az_screens_end(app, page);
    }
}

static const char *word(const AzApp *app, const char *name)
{
    return az_word(&app->words, "workshop", name);
}

static const char *map_title(AzApp *app, const MapPage *page)
{
    return az_catalog_title(&app->catalog, page->map, az_words_code(&app->words));
}

static const AzListedPack *pack_of(const AzApp *app, const MapPage *page)
{
    return &app->catalog.packs.items[az_catalog_pack_of(&app->catalog, page->map)];
}

static const char *level_name(const AzListedPack *listed, int map)
{
    return listed->pack.list.levels.items[map - listed->first_map].name;
}

// The answers to its questions.

static void save_as(AzApp *app, void *self, const char *title)
{
    MapPage *page = self;
    page->focus.row = EDIT;
    find_again(app, page, az_workshop_save_as(app, page->map, title));
}

static void rename_map(AzApp *app, void *self, const char *title)
{
    MapPage *page = self;
    find_again(app, page, az_workshop_rename(app, page->map, title));
}

static void put_in_pack(AzApp *app, MapPage *page, const char *folder)
{
    page->focus.row = PLACE;
    find_again(app, page, az_workshop_put_in_pack(app, page->path, folder));
}

static void put_in_new_pack(AzApp *app, void *self, const char *title)
{
    char *folder = az_workshop_new_pack(app, title);
    if (folder) {
        put_in_pack(app, self, folder);
    } else {
        find_again(app, self, NULL);
    }
    free(folder);
}

static void finish_change(AzApp *app, MapPage *page, bool done, const AzError *error)
{
    az_workshop_finish(app, done, error);
    find_again(app, page, NULL);
}

static void start_chapter(AzApp *app, void *self, const char *title)
{
    MapPage *page = self;
    const AzListedPack *listed = pack_of(app, page);
    AzError error;
    bool done = az_pack_start_chapter(listed->pack.folder, level_name(listed, page->map),
                                      az_words_code(&app->words), title, &error);
    finish_change(app, page, done, &error);
}

// The lists. Each draws all of its rows before it acts on one, since acting renumbers the catalog.

static void run_pack_choice(AzApp *app, MapPage *page, AzList list)
{
    const AzCatalog *catalog = &app->catalog;
    list.focus = &page->pack_focus;
    list.count = 2; // "New pack" and "Back".
    for (int pack = 0; pack < catalog->packs.count; pack++) {
        if (az_workshop_can_change(catalog, pack)) {
            list.count++;
        }
    }
    az_list_begin(&list);
    int row = 0;
    const char *folder = NULL;
    for (int pack = 0; pack < catalog->packs.count; pack++) {
        if (az_workshop_can_change(catalog, pack) &&
            az_list_button(&list, row++, az_catalog_pack_title(catalog, pack, &app->words), NULL)) {
            folder = catalog->packs.items[pack].pack.folder;
        }
    }
    if (az_list_button(&list, row, word(app, "newPack"), NULL)) {
        az_prompt_for_title(app, page, word(app, "newPack"), word(app, "myPack"), put_in_new_pack);
    }
    if (az_menu_back_row(&list)) {
        page->choosing_pack = false;
    } else if (folder) {
        put_in_pack(app, page, folder);
    }
}

static void run_loose_rows(AzApp *app, MapPage *page, const AzList *list)
{
    page->choosing_pack = az_list_button(list, PUT_IN_PACK, word(app, "putInPack"), NULL);
    if (az_list_button(list, REMOVE, word(app, "remove"), NULL)) {
        az_workshop_remove_map(app, page->map);
        find_again(app, page, NULL);
    }
}

static void run_chapter_row(AzApp *app, MapPage *page, const AzList *list)
{
    const AzListedPack *listed = pack_of(app, page);
    int chapter = app->catalog.maps.items[page->map].chapter;
    bool is_first = app->catalog.chapters.items[chapter].first == page->map;
    const char *title =
        az_pack_title(&listed->pack.list.chapters.items[chapter - listed->first_chapter].texts,
                      az_words_code(&app->words));
    const char *label = word(app, is_first ? "renameChapter" : "startChapter");
    if (az_list_button(list, CHAPTER, label, is_first ? title : NULL)) {
        bool can_join = is_first && chapter > listed->first_chapter;
        az_prompt_screen_open(
            app, &(AzPromptDesc){.heading = label,
                                 .label = word(app, can_join ? "titleOrJoin" : "title"),
                                 .text = is_first ? title : "",
                                 .owner = page,
                                 .accept = start_chapter});
    }
}

static void run_pack_rows(AzApp *app, MapPage *page, const AzList *list)
{
    const AzListedPack *listed = pack_of(app, page);
    const char *level = level_name(listed, page->map);
    bool optional = app->catalog.maps.items[page->map].optional;
    AzPhrase place = az_fraction_phrase(page->map - listed->first_map + 1, listed->map_count);
    int other = page->map + az_list_stepper(list, PLACE, word(app, "place"), place.text).steps;
    AzStep toggle = az_list_stepper(list, OPTIONAL, az_word(&app->words, "pack", "optional"),
                                    az_word(&app->words, "value", optional ? "on" : "off"));
    run_chapter_row(app, page, list);
    AzError error;
    if (az_list_button(list, TAKE_OUT, word(app, "takeOut"), NULL)) {
        page->focus.row = PUT_IN_PACK;
        find_again(app, page, az_workshop_take_out(app, page->map));
    } else if (toggle.steps != 0) {
        bool done = az_pack_set_optional(listed->pack.folder, level, !optional, &error);
        finish_change(app, page, done, &error);
    } else if (other != page->map && other >= listed->first_map &&
               other < listed->first_map + listed->map_count) {
        bool done =
            az_pack_swap_levels(listed->pack.folder, level, level_name(listed, other), &error);
        finish_change(app, page, done, &error);
    }
}

static void run_browser_rows(AzApp *app, const MapPage *page, const AzList *list)
{
    if (az_list_button(list, list->count - DOWNLOAD, word(app, "download"), NULL)) {
        app->browser->download(page->path);
    }
    if (az_list_button(list, list->count - COPY_LINK, az_word(&app->words, "menu", "copyLink"),
                       NULL)) {
        az_sharing_copy_map_link(app, page->path);
    }
}

static void run_actions(AzApp *app, MapPage *page, AzList list)
{
    int pack = az_catalog_pack_of(&app->catalog, page->map);
    bool is_loose = pack == AZ_NONE;
    bool can_change = is_loose || az_workshop_can_change(&app->catalog, pack);
    int last = SAVE_AS;
    if (can_change) {
        last = is_loose ? REMOVE : TAKE_OUT;
    }
    list.focus = &page->focus;
    list.count = last + 2 + (app->browser ? BROWSER_ROWS : 0);
    az_list_begin(&list);
    if (az_list_button(&list, EDIT, word(app, can_change ? "edit" : "editCopy"), NULL)) {
        az_own_maps_edit(app, page, page->path, NULL);
    }
    if (az_list_button(&list, PLAY, az_word(&app->words, "menu", "play"), NULL)) {
        az_play_screen_open_file(app, page, page->path);
    }
    if (az_list_button(&list, SAVE_AS, word(app, "saveAs"), NULL)) {
        az_prompt_for_title(app, page, word(app, "saveAs"), map_title(app, page), save_as);
    }
    if (can_change && az_list_button(&list, RENAME, word(app, "rename"), NULL)) {
        az_prompt_for_title(app, page, word(app, "rename"), map_title(app, page), rename_map);
    }
    if (app->browser) {
        run_browser_rows(app, page, &list);
    }
    if (az_menu_back_row(&list)) {
        az_screens_end(app, page);
    }
    if (is_loose) {
        run_loose_rows(app, page, &list);
    } else if (can_change) {
        run_pack_rows(app, page, &list);
    }
}

static void draw(AzApp *app, void *self)
{
    MapPage *page = self;
    AzUi *ui = &app->ui;
    AzRect room = az_rect_inset(az_layout_beside_column(ui->screen, ui->scale),
                                PICTURE_MARGIN * ui->scale, PICTURE_MARGIN * ui->scale);
    az_thumbnails_update(&page->thumbnails, app);
    az_thumbnails_draw(&page->thumbnails, app, (AzThumbnailSource){.path = page->path}, room);
    az_draw_ring(ui->canvas, az_rect_middle(room),
                 az_min(room.width, room.height) / 2 + 4 * ui->scale, (AzRange){0, 360},
                 2 * ui->scale, AZ_DIM);
    int pack = az_catalog_pack_of(&app->catalog, page->map);
    const char *over = pack != AZ_NONE ? az_catalog_pack_title(&app->catalog, pack, ui->words)
                                       : az_word(ui->words, "chapter", "own");
    AzList list = {.ui = ui,
                   .area = az_menu_heading(ui, page->choosing_pack ? word(app, "putInPack") : over,
                                           map_title(app, page)),
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true};
    if (page->choosing_pack) {
        run_pack_choice(app, page, list);
    } else {
        run_actions(app, page, list);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const MapPage *)self)->thumbnails.loading > 0;
}

static AzPhrase window_title(const AzApp *app, const void *self)
{
    (void)app;
    return az_screen_title(az_path_name(((const MapPage *)self)->path));
}

// The editor may have changed the map.
static void resume(AzApp *app, void *self)
{
    MapPage *page = self;
    az_thumbnails_release(&page->thumbnails);
    az_catalog_refresh(&app->catalog);
    find_again(app, page, NULL);
}

static void release(AzApp *app, void *self)
{
    (void)app;
    MapPage *page = self;
    az_thumbnails_release(&page->thumbnails);
    free(page->path);
}

void az_map_page_open(AzApp *app, int map)
{
    static const AzScreenType type = {.advance = advance,
                                      .draw = draw,
                                      .title = window_title,
                                      .resume = resume,
                                      .close = release};
    const AzListing *listing = &app->catalog.maps.items[map];
    if (listing->problem) {
        az_app_show_error(app, listing->problem);
        return;
    }
    MapPage *page = az_screens_push(app, &type, sizeof *page);
    page->path = az_text_copy(listing->path);
    page->map = map;
}
