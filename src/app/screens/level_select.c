#include "app/screens/level_select.h"

#include "app/catalog_cells.h"
#include "app/screens/play.h"
#include "ui/menu.h"

typedef struct LevelSelect {
    int pack; ///< Whose page it is.
    AzFocus focus;
    AzPictureGrid grid;
} LevelSelect;

/// What a row of the list stands for. Both are AZ_NONE for "Back".
typedef struct Row {
    int chapter, pack;
} Row;

static int count_chapters(const LevelSelect *page, const AzCatalog *catalog)
{
    return page->pack == AZ_CAMPAIGN ? catalog->own_chapter + 1
                                     : catalog->packs.items[page->pack].chapter_count;
}

// With "Back".
static int count_rows(const LevelSelect *page, const AzCatalog *catalog)
{
    int packs = page->pack == AZ_CAMPAIGN ? catalog->packs.count - 1 : 0;
    return count_chapters(page, catalog) + packs + 1;
}

static Row row_at(const LevelSelect *page, const AzCatalog *catalog, int index)
{
    Row row = {.chapter = AZ_NONE, .pack = AZ_NONE};
    int chapters = count_chapters(page, catalog);
    if (index < chapters) {
        row.chapter = catalog->packs.items[page->pack].first_chapter + index;
    } else if (index < count_rows(page, catalog) - 1) {
        row.pack = AZ_CAMPAIGN + 1 + index - chapters;
    }
    return row;
}

static const char *row_title(const AzApp *app, Row row)
{
    return row.pack != AZ_NONE ? az_catalog_pack_title(&app->catalog, row.pack, &app->words)
                               : az_catalog_chapter_title(&app->catalog, row.chapter, &app->words);
}

static AzScore row_score(const AzApp *app, Row row)
{
    const AzCatalog *catalog = &app->catalog;
    if (row.pack == AZ_NONE) {
        const AzChapter *chapter = &catalog->chapters.items[row.chapter];
        return az_catalog_score(catalog, chapter->first, chapter->count, &app->progress);
    }
    const AzListedPack *listed = &catalog->packs.items[row.pack];
    return az_catalog_score(catalog, listed->first_map, listed->map_count, &app->progress);
}

// Turns to the page that has the map, and chooses it there.
static void go_to_map(LevelSelect *page, const AzCatalog *catalog, int map)
{
    int index = catalog->maps.items[map].chapter;
    const AzChapter *chapter = &catalog->chapters.items[index];
    page->pack = chapter->pack != AZ_NONE ? chapter->pack : AZ_CAMPAIGN;
    page->focus.row = index - catalog->packs.items[page->pack].first_chapter;
    page->grid.chosen = map - chapter->first;
    page->grid.active = true;
}

static void go_to_row(LevelSelect *page, int pack, int row)
{
    page->pack = pack;
    page->focus = (AzFocus){.row = row};
    page->grid.chosen = 0;
    page->grid.active = false;
}

// From a pack's page to its row in the campaign's.
static void leave_pack(LevelSelect *page, const AzCatalog *catalog)
{
    go_to_row(page, AZ_CAMPAIGN, catalog->own_chapter + page->pack);
}

static void go_to_pack(AzApp *app, LevelSelect *page, int pack)
{
    az_catalog_unpack(&app->catalog, pack);
    int map = az_catalog_resume_pack(&app->catalog, pack, &app->progress);
    page->pack = pack;
    if (map != AZ_NONE && !app->catalog.packs.items[pack].problem) {
        go_to_map(page, &app->catalog, map);
    } else if (pack != AZ_CAMPAIGN) {
        leave_pack(page, &app->catalog); // Its row says what is wrong.
    }
}

// Returns whether the player wants to go back.
static bool run_list(AzApp *app, LevelSelect *page, AzRect area)
{
    AzList list = {.ui = &app->ui,
                   .focus = &page->focus,
                   .area = area,
                   .count = count_rows(page, &app->catalog),
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true};
    az_picture_grid_begin_list(&page->grid, &list);
    for (int i = 0; i < list.count - 1; i++) {
        if (az_list_rect(&list, i).width > 0) {
            Row row = row_at(page, &app->catalog, i);
            AzScore score = row_score(app, row);
            az_list_button(&list, i, row_title(app, row),
                           score.count > 0 ? az_score_text(score).text : NULL);
        }
    }
    return az_menu_back_row(&list);
}

static void run_chapter(AzApp *app, LevelSelect *page, int index, AzRect area)
{
    const AzChapter *chapter = &app->catalog.chapters.items[index];
    AzPhrase about = az_catalog_chapter_about(&app->catalog, index, &app->words);
    AzPictureGridDesc desc = {.about = about.text,
                              .first = chapter->first,
                              .count = chapter->count,
                              .describe = az_describe_map};
    int map = az_picture_grid_run(&page->grid, app, &desc, area);
    if (map == AZ_NONE) {
        return;
    }
    const AzListing *listing = &app->catalog.maps.items[map];
    if (listing->problem) {
        az_app_show_error(app, listing->problem);
    } else {
        az_play_screen_open_file(app, page, listing->path);
    }
}

static AzPictureCell describe_chapter(AzApp *app, int index)
{
    const AzCatalog *catalog = &app->catalog;
    const AzChapter *chapter = &catalog->chapters.items[index];
    bool empty = chapter->count == 0;
    return (AzPictureCell){
        .title = az_catalog_chapter_title(catalog, index, &app->words),
        .picture = {.path = empty ? "" : catalog->maps.items[chapter->first].path},
        .solved =
            !empty && az_catalog_count_solved(catalog, index, &app->progress) == chapter->count};
}

// Another pack shows a picture for each chapter, which leads to the pack's own page.
static void run_pack(AzApp *app, LevelSelect *page, int pack, AzRect area)
{
    az_catalog_unpack(&app->catalog, pack);
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    AzPhrase about = az_describe_pack(app, pack);
    AzPictureGridDesc desc = {.about = about.text,
                              .first = listed->first_chapter,
                              .count =
                                  listed->problem || !listed->map_count ? 0 : listed->chapter_count,
                              .describe = describe_chapter};
    int chapter = az_picture_grid_run(&page->grid, app, &desc, area);
    if (chapter != AZ_NONE) {
        go_to_row(page, pack, chapter - listed->first_chapter);
        page->grid.active = true;
    }
}

static AzPanes draw_heading(AzApp *app, const LevelSelect *page)
{
    AzUi *ui = &app->ui;
    if (page->pack == AZ_CAMPAIGN) {
        return az_menu_panes(ui, az_word(ui->words, "menu", "levels"));
    }
    AzPanes panes = az_menu_panes(ui, az_catalog_pack_title(&app->catalog, page->pack, ui->words));
    AzRect *room = ui->screen.for_fingers ? &panes.beside : &panes.list;
    *room = az_menu_paragraph(ui, *room, az_describe_pack(app, page->pack).text, AZ_MIST);
    return panes;
}

static void draw(AzApp *app, void *self)
{
    LevelSelect *page = self;
    AzPanes panes = draw_heading(app, page);
    bool back = run_list(app, page, panes.list);
    Row row = row_at(page, &app->catalog, page->focus.row);
    if (row.chapter != AZ_NONE) {
        run_chapter(app, page, row.chapter, panes.beside);
    } else if (row.pack != AZ_NONE) {
        run_pack(app, page, row.pack, panes.beside);
    } else {
        az_picture_grid_run(&page->grid, app, &(AzPictureGridDesc){.about = ""}, panes.beside);
    }
    if (back && page->pack == AZ_CAMPAIGN) {
        az_screens_end(app, page);
    } else if (back) {
        leave_pack(page, &app->catalog);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const LevelSelect *)self)->grid.thumbnails.loading > 0;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const LevelSelect *page = self;
    Row row = row_at(page, &app->catalog, page->focus.row);
    if (row.chapter == AZ_NONE && row.pack == AZ_NONE) {
        return (AzPhrase){"Azimuth"};
    }
    AzPhrase name = az_plain_phrase(row_title(app, row));
    az_phrase_append(&name, " ", az_phrase("({})", az_score_text(row_score(app, row)).text).text);
    return az_screen_title(name.text);
}

// Maps may have been added or changed since they were last shown, so it lists and draws them anew.
static void show(AzApp *app, LevelSelect *page, const char *path)
{
    az_catalog_refresh(&app->catalog);
    az_thumbnails_release(&page->grid.thumbnails);
    int map = path ? az_catalog_find_path(&app->catalog, path) : AZ_NONE;
    if (map != AZ_NONE) {
        go_to_map(page, &app->catalog, map);
    } else {
        go_to_pack(app, page, AZ_CAMPAIGN);
    }
}

// It stays under the levels that are played from it, so that it is found scrolled as it was left.
static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    if (request->kind == AZ_REQUEST_PLAY && !az_is_pack(request->path)) {
        az_play_screen_open_file(app, self, request->path);
        return true;
    }
    if (request->kind == AZ_REQUEST_LEVELS) {
        az_screens_end_above(app, self);
        show(app, self, request->path);
        return true;
    }
    return false;
}

static void release(AzApp *app, void *self)
{
    (void)app;
    az_thumbnails_release(&((LevelSelect *)self)->grid.thumbnails);
}

static LevelSelect *push(AzApp *app, const void *parent)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .answer = answer, .close = release};
    az_screens_end_above(app, parent);
    return az_screens_push(app, &type, sizeof(LevelSelect));
}

void az_level_select_screen_open(AzApp *app, const void *parent, const char *path)
{
    show(app, push(app, parent), path);
}

void az_level_select_screen_open_pack(AzApp *app, const void *parent, int pack)
{
    go_to_pack(app, push(app, parent), pack);
}
