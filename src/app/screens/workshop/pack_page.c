#include "app/screens/workshop/pack_page.h"

#include "app/catalog_cells.h"
#include "app/screens/play.h"
#include "app/screens/prompt.h"
#include "app/screens/workshop/actions.h"
#include "app/screens/workshop/export.h"
#include "app/screens/workshop/file_picker.h"
#include "app/screens/workshop/map_page.h"
#include "base/folder.h"
#include "content/pack_edit.h"
#include "ui/menu.h"

typedef enum Item {
    TITLE,
    AUTHOR,
    ABOUT,
    PLAY,
    EXPORT,
    DOWNLOAD,
    REMOVE,
    BACK
} Item;

/// The keys in pack.json of the first three items, which also name their labels.
static const char *const TEXT_KEYS[] = {[TITLE] = "title", [AUTHOR] = "author", [ABOUT] = "about"};

typedef struct PackPage {
    char *path;
    int pack;        ///< In the catalog. Every refresh of that is followed by `find_again`.
    bool is_own;     ///< It lies in Your Maps.
    const char *key; ///< Of the text that has been asked for.
    AzFocus focus;
    AzPictureGrid grid;
} PackPage;

// Finds the pack again. If it has gone, the page ends.
static void find_again(AzApp *app, PackPage *page)
{
    page->pack = az_catalog_find_pack(&app->catalog, page->path);
    if (page->pack == AZ_NONE) {
        az_screens_end(app, page);
    }
}

static void set_text(AzApp *app, void *self, const char *text)
{
    PackPage *page = self;
    AzError error;
    bool done = az_pack_set_text(page->path, page->key, az_words_code(&app->words), text, &error);
    az_workshop_finish(app, done, &error);
    find_again(app, page);
}

static const char *text_of(const AzApp *app, const PackPage *page, Item item)
{
    const AzPackList *list = &app->catalog.packs.items[page->pack].pack.list;
    const char *language = az_words_code(&app->words);
    const char *texts[] = {[TITLE] = az_pack_title(&list->texts, language),
                           [AUTHOR] = list->author ? list->author : "",
                           [ABOUT] = az_pack_about(&list->texts, language)};
    return texts[item];
}

static void ask_for_text(AzApp *app, PackPage *page, Item item)
{
    page->key = TEXT_KEYS[item];
    const char *label = az_word(&app->words, "workshop", page->key);
    az_prompt_screen_open(app,
                          &(AzPromptDesc){.heading = label,
                                          .label = label,
                                          .text = text_of(app, page, item),
                                          .owner = page,
                                          .accept = set_text,
                                          .refuse = item == TITLE ? az_prompt_refuse_empty : NULL});
}

static void export_into(AzApp *app, void *self, const char *folder)
{
    az_export_screen_open(app, ((const PackPage *)self)->pack, folder);
}

static void act(AzApp *app, PackPage *page, Item item)
{
    if (item == PLAY) {
        int map = az_catalog_resume_pack(&app->catalog, page->pack, &app->progress);
        az_play_screen_open_file(app, page, app->catalog.maps.items[map].path);
    } else if (item == EXPORT && app->browser) {
        export_into(app, page, app->browser->scratch);
    } else if (item == DOWNLOAD) {
        app->browser->download(page->path);
    } else if (item == EXPORT) {
        az_file_picker_open(app,
                            &(AzPickerDesc){.heading = az_word(&app->words, "workshop", "export"),
                                            .folder_label = az_word(&app->words, "export", "here"),
                                            .owner = page,
                                            .pick = export_into});
    } else if (item == REMOVE) {
        az_workshop_remove_pack(app, page->pack);
        find_again(app, page);
    } else if (item == BACK) {
        az_screens_end(app, page);
    } else {
        ask_for_text(app, page, item);
    }
}

// Returns the item that was chosen, or AZ_NONE.
static int run_list(AzApp *app, PackPage *page, AzRect area)
{
    bool can_change = az_workshop_can_change(&app->catalog, page->pack);
    const AzListedPack *listed = &app->catalog.packs.items[page->pack];
    bool has_levels = listed->map_count > 0 && !listed->problem;
    AzMenu menu = {0};
    if (has_levels) {
        az_menu_add(&menu, "play", PLAY);
    }
    for (int item = TITLE; can_change && item <= ABOUT; item++) {
        az_menu_add(&menu, TEXT_KEYS[item], item);
    }
    if (can_change && has_levels) {
        az_menu_add(&menu, "export", EXPORT);
    }
    if (app->browser && listed->pack.is_zip && has_levels) {
        az_menu_add(&menu, "download", DOWNLOAD);
    }
    if (page->is_own) {
        az_menu_add(&menu, "remove", REMOVE);
    }
    AzList list = {.ui = &app->ui,
                   .focus = &page->focus,
                   .area = area,
                   .count = menu.count + 1,
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true,
                   .idle = page->grid.active};
    if (app->ui.pointer_moved && az_rect_contains(area, app->ui.pointer)) {
        page->grid.active = list.idle = false;
    }
    az_list_begin(&list);
    int chosen = AZ_NONE;
    for (int row = 0; row < menu.count; row++) {
        const AzMenuItem *item = &menu.items[row];
        const char *group = item->id == PLAY ? "menu" : "workshop";
        if (az_list_button(&list, row, az_word(&app->words, group, item->name), NULL)) {
            chosen = item->id;
        }
    }
    return az_menu_back_row(&list) ? BACK : chosen;
}

void az_pack_levels_run(AzApp *app, AzPictureGrid *grid, int pack, AzRect area)
{
    az_catalog_unpack(&app->catalog, pack);
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    AzPhrase about = az_describe_pack(app, pack);
    AzPictureGridDesc desc = {.about = about.text,
                              .first = listed->first_map,
                              .count = listed->problem ? 0 : listed->map_count,
                              .describe = az_describe_pack_map};
    if (listed->map_count == 0 && !listed->problem && !listed->warning) {
        desc.about = az_word(&app->words, "workshop", "emptyPack");
    }
    int map = az_picture_grid_run(grid, app, &desc, area);
    if (map != AZ_NONE) {
        az_map_page_open(app, map);
    }
}

static void draw(AzApp *app, void *self)
{
    PackPage *page = self;
    AzPanes panes =
        az_menu_panes(&app->ui, az_catalog_pack_title(&app->catalog, page->pack, &app->words));
    int item = run_list(app, page, panes.list);
    if (item != AZ_NONE) {
        app->ui.menu_step = AZ_MENU_NONE; // It must not lead into the pictures as well.
    }
    az_pack_levels_run(app, &page->grid, page->pack, panes.beside);
    if (item != AZ_NONE) {
        act(app, page, (Item)item);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const PackPage *)self)->grid.thumbnails.loading > 0;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    return az_screen_title(
        az_catalog_pack_title(&app->catalog, ((const PackPage *)self)->pack, &app->words));
}

static void resume(AzApp *app, void *self)
{
    PackPage *page = self;
    az_thumbnails_release(&page->grid.thumbnails);
    az_catalog_refresh(&app->catalog);
    find_again(app, page);
}

static void release(AzApp *app, void *self)
{
    (void)app;
    PackPage *page = self;
    az_thumbnails_release(&page->grid.thumbnails);
    free(page->path);
}

void az_pack_page_open(AzApp *app, int pack)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .resume = resume, .close = release};
    const char *own_folder = app->catalog.own_folder;
    PackPage *page = az_screens_push(app, &type, sizeof *page);
    page->path = az_text_copy(app->catalog.packs.items[pack].pack.path);
    page->pack = pack;
    // With nothing to play or change, it starts on "Back" and not on "Remove".
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    if (listed->problem || (listed->pack.is_zip && listed->map_count == 0)) {
        page->focus.row = 1;
    }
    page->is_own = own_folder && az_folder_contains(own_folder, page->path);
}
