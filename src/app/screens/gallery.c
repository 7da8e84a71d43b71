#include "app/screens/gallery.h"

#include "app/picture_grid.h"
#include "app/screens/play.h"
#include "ui/menu.h"

typedef struct Gallery {
    int pack; ///< Whose page it is.
    AzFocus focus;
    AzPictureGrid grid;
} Gallery;

/// What a row of the list stands for. Both are AZ_NONE for "Back".
typedef struct Row {
    int chapter, pack;
} Row;

static int count_chapters(const Gallery *gallery, const AzCatalog *catalog)
{
    return gallery->pack == AZ_CAMPAIGN ? catalog->own_chapter + 1
                                        : catalog->packs.items[gallery->pack].chapter_count;
}

// With "Back".
static int count_rows(const Gallery *gallery, const AzCatalog *catalog)
{
    int packs = gallery->pack == AZ_CAMPAIGN ? catalog->packs.count - 1 : 0;
    return count_chapters(gallery, catalog) + packs + 1;
}

static Row row_at(const Gallery *gallery, const AzCatalog *catalog, int index)
{
    Row row = {.chapter = AZ_NONE, .pack = AZ_NONE};
    int chapters = count_chapters(gallery, catalog);
    if (index < chapters) {
        row.chapter = catalog->packs.items[gallery->pack].first_chapter + index;
    } else if (index < count_rows(gallery, catalog) - 1) {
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
static void go_to_map(Gallery *gallery, const AzCatalog *catalog, int map)
{
    int index = catalog->maps.items[map].chapter;
    const AzChapter *chapter = &catalog->chapters.items[index];
    gallery->pack = chapter->pack != AZ_NONE ? chapter->pack : AZ_CAMPAIGN;
    gallery->focus.row = index - catalog->packs.items[gallery->pack].first_chapter;
    gallery->grid.chosen = map - chapter->first;
    gallery->grid.active = true;
}

static void go_to_row(Gallery *gallery, int pack, int row)
{
    gallery->pack = pack;
    gallery->focus = (AzFocus){.row = row};
    gallery->grid.chosen = 0;
    gallery->grid.active = false;
}

// From a pack's page to its row in the campaign's.
static void leave_pack(Gallery *gallery, const AzCatalog *catalog)
{
    go_to_row(gallery, AZ_CAMPAIGN, catalog->own_chapter + gallery->pack);
}

static void go_to_pack(AzApp *app, Gallery *gallery, int pack)
{
    az_catalog_unpack(&app->catalog, pack);
    int map = az_catalog_resume_pack(&app->catalog, pack, &app->progress);
    gallery->pack = pack;
    if (map != AZ_NONE && !app->catalog.packs.items[pack].problem) {
        go_to_map(gallery, &app->catalog, map);
    } else if (pack != AZ_CAMPAIGN) {
        leave_pack(gallery, &app->catalog); // Its row says what is wrong.
    }
}

// Returns whether the player wants to go back.
static bool run_list(AzApp *app, Gallery *gallery, AzRect area)
{
    AzList list = {.ui = &app->ui,
                   .focus = &gallery->focus,
                   .area = area,
                   .count = count_rows(gallery, &app->catalog),
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .has_back = true};
    az_picture_grid_begin_list(&gallery->grid, &list);
    for (int i = 0; i < list.count - 1; i++) {
        if (az_list_rect(&list, i).width > 0) {
            Row row = row_at(gallery, &app->catalog, i);
            AzScore score = row_score(app, row);
            az_list_button(&list, i, row_title(app, row),
                           score.count > 0 ? az_score_text(score).text : NULL);
        }
    }
    return az_menu_back_row(&list);
}

static void run_chapter(AzApp *app, Gallery *gallery, int index, AzRect area)
{
    const AzChapter *chapter = &app->catalog.chapters.items[index];
    AzPhrase about = az_catalog_chapter_about(&app->catalog, index, &app->words);
    AzPictureGridDesc desc = {.about = about.text,
                              .first = chapter->first,
                              .count = chapter->count,
                              .describe = az_describe_map};
    int map = az_picture_grid_run(&gallery->grid, app, &desc, area);
    if (map == AZ_NONE) {
        return;
    }
    const AzListing *listing = &app->catalog.maps.items[map];
    if (listing->problem) {
        az_notice_show(&app->notice, listing->problem, app->clock.seconds);
    } else {
        az_play_screen_open_file(app, gallery, listing->path);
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
static void run_pack(AzApp *app, Gallery *gallery, int pack, AzRect area)
{
    az_catalog_unpack(&app->catalog, pack);
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    AzPhrase about = az_describe_pack(app, pack);
    AzPictureGridDesc desc = {.about = about.text,
                              .first = listed->first_chapter,
                              .count =
                                  listed->problem || !listed->map_count ? 0 : listed->chapter_count,
                              .describe = describe_chapter};
    int chapter = az_picture_grid_run(&gallery->grid, app, &desc, area);
    if (chapter != AZ_NONE) {
        go_to_row(gallery, pack, chapter - listed->first_chapter);
        gallery->grid.active = true;
    }
}

static AzPanes draw_heading(AzApp *app, const Gallery *gallery)
{
    AzUi *ui = &app->ui;
    if (gallery->pack == AZ_CAMPAIGN) {
        return az_menu_panes(ui, az_word(ui->words, "menu", "levels"));
    }
    AzPanes panes =
        az_menu_panes(ui, az_catalog_pack_title(&app->catalog, gallery->pack, ui->words));
    AzRect *room = ui->screen.for_fingers ? &panes.beside : &panes.list;
    *room = az_menu_paragraph(ui, *room, az_describe_pack(app, gallery->pack).text, AZ_MIST);
    return panes;
}

static void draw(AzApp *app, void *self)
{
    Gallery *gallery = self;
    AzPanes panes = draw_heading(app, gallery);
    bool back = run_list(app, gallery, panes.list);
    Row row = row_at(gallery, &app->catalog, gallery->focus.row);
    if (row.chapter != AZ_NONE) {
        run_chapter(app, gallery, row.chapter, panes.beside);
    } else if (row.pack != AZ_NONE) {
        run_pack(app, gallery, row.pack, panes.beside);
    } else {
        az_picture_grid_run(&gallery->grid, app, &(AzPictureGridDesc){.about = ""}, panes.beside);
    }
    if (back && gallery->pack == AZ_CAMPAIGN) {
        az_screens_end(app, gallery);
    } else if (back) {
        leave_pack(gallery, &app->catalog);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const Gallery *)self)->grid.thumbnails.loading > 0;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const Gallery *gallery = self;
    Row row = row_at(gallery, &app->catalog, gallery->focus.row);
    if (row.chapter == AZ_NONE && row.pack == AZ_NONE) {
        return (AzPhrase){"Azimuth"};
    }
    AzScore score = row_score(app, row);
    char pattern[64];
    snprintf(pattern, sizeof pattern, "{} (%d/%d) - Azimuth", score.solved, score.count);
    return az_phrase(pattern, row_title(app, row));
}

// Maps may have been added or changed since they were last shown, so it lists and draws them anew.
static void show(AzApp *app, Gallery *gallery, const char *path)
{
    az_catalog_refresh(&app->catalog);
    az_thumbnails_release(&gallery->grid.thumbnails);
    int map = path ? az_catalog_find_path(&app->catalog, path) : AZ_NONE;
    if (map != AZ_NONE) {
        go_to_map(gallery, &app->catalog, map);
    } else {
        go_to_pack(app, gallery, AZ_CAMPAIGN);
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
    az_thumbnails_release(&((Gallery *)self)->grid.thumbnails);
}

static Gallery *push(AzApp *app, const void *parent)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .answer = answer, .close = release};
    az_screens_end_above(app, parent);
    return az_screens_push(app, &type, sizeof(Gallery));
}

void az_gallery_screen_open(AzApp *app, const void *parent, const char *path)
{
    show(app, push(app, parent), path);
}

void az_gallery_screen_open_pack(AzApp *app, const void *parent, int pack)
{
    go_to_pack(app, push(app, parent), pack);
}
