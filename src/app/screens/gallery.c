#include "app/screens/gallery.h"

#include "app/screens/play.h"
#include "app/thumbnails.h"
#include "ui/menu.h"
#include "ui/text_box.h"

/// In the interface's units.
#define LIST_WIDTH 280
#define MARGIN 30
#define CAPTION 44
#define CHAPTER_HEIGHT 42
#define ARROW_HEIGHT 24
#define SMALLEST_PICTURE 130
#define LARGEST_PICTURE 300

typedef struct Gallery {
    AzFocus chapter;
    int chosen;      ///< The map, within the chapter.
    int top;         ///< The first row of pictures that shows.
    bool among_maps; ///< The keys move among the pictures, not the chapters.
    AzThumbnails thumbnails;
} Gallery;

typedef struct Grid {
    AzRect area;
    int columns, rows; ///< That show at once.
    double side;       ///< Of a cell's square part.
} Grid;

// NULL while the list is on its last row, "Back".
static const AzChapter *chosen_chapter(const Gallery *gallery, const AzCatalog *catalog)
{
    int row = gallery->chapter.row;
    return row < catalog->chapters.count ? &catalog->chapters.items[row] : NULL;
}

// The largest pictures that show a whole chapter, or eight of a longer one.
static Grid fit_grid(const AzUi *ui, AzRect area, int count)
{
    Grid best = {.area = area, .columns = 1, .rows = 1, .side = 1};
    for (int wanted = (int)az_clamp(count, 3, 8);
         wanted > 0 && best.side < SMALLEST_PICTURE * ui->scale; wanted--) {
        for (int columns = 1; columns <= 4; columns++) {
            int rows = (wanted + columns - 1) / columns;
            double side =
                az_min(az_min(area.width / columns, area.height / rows - CAPTION * ui->scale),
                       LARGEST_PICTURE * ui->scale);
            if (side >= best.side) {
                best = (Grid){.area = area, .columns = columns, .rows = rows, .side = floor(side)};
            }
        }
    }
    return best;
}

static AzRect cell_rect(const AzUi *ui, const Grid *grid, int place)
{
    int row = place / grid->columns;
    AzVec2 size = {grid->area.width / grid->columns, grid->side + CAPTION * ui->scale};
    double spare = grid->area.height - grid->rows * size.y;
    return (AzRect){grid->area.x + place % grid->columns * size.x,
                    grid->area.y + spare / 2 + row * size.y, size.x, size.y};
}

static void move_among_maps(AzUi *ui, Gallery *gallery, const Grid *grid, int count)
{
    int before = gallery->chosen;
    int row = before / grid->columns;
    if (ui->menu_step == AZ_MENU_LEFT && before % grid->columns == 0) {
        gallery->among_maps = false;
        ui->stepped = true;
    } else if (ui->menu_step == AZ_MENU_LEFT) {
        gallery->chosen--;
    } else if (ui->menu_step == AZ_MENU_RIGHT) {
        gallery->chosen++;
    } else if (ui->menu_step == AZ_MENU_UP && row > 0) {
        gallery->chosen -= grid->columns;
    } else if (ui->menu_step == AZ_MENU_DOWN && row < (count - 1) / grid->columns) {
        gallery->chosen += grid->columns;
    }
    gallery->chosen = (int)az_min(gallery->chosen, count - 1);
    ui->stepped |= gallery->chosen != before;
}

static void draw_check_mark(const AzUi *ui, AzVec2 at)
{
    double unit = ui->scale;
    az_canvas_line(ui->canvas, at, at, 34 * unit, AZ_INK);
    az_canvas_line(ui->canvas, at, at, 28 * unit, AZ_GOLD);
    AzVec2 corner = {at.x - 2 * unit, at.y + 5 * unit};
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x - 7 * unit, at.y}, 3 * unit, AZ_INK);
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x + 7 * unit, at.y - 5 * unit}, 3 * unit,
                   AZ_INK);
}

// A title that is too long for its caption spreads over its picture.
static void draw_whole_title(const AzUi *ui, AzRect caption, double side, const char *title)
{
    double pad = 4 * ui->scale;
    AzTextBox fitted =
        az_text_box_fit(ui, title, (AzVec2){caption.width - 2 * pad, side},
                        (AzTextStyle){.size = 16, .color = AZ_INK, .align = AZ_ALIGN_CENTRE});
    double height = fitted.height + 2 * pad;
    AzRect box = {caption.x, caption.y + caption.height - height, caption.width, height};
    az_canvas_box(ui->canvas, box, 7 * ui->scale, AZ_AMBER);
    az_text_box_draw(ui, &fitted, (AzVec2){box.x + pad, box.y + pad});
}

static void draw_caption(const AzUi *ui, AzRect caption, double side, const char *title,
                         bool chosen)
{
    AzRect text = az_rect_inset(caption, 4 * ui->scale, 0);
    double wanted = az_canvas_text_width(ui->canvas, title, 16 * ui->scale);
    if (chosen && wanted > text.width) {
        draw_whole_title(ui, caption, side, title);
        return;
    }
    if (chosen) {
        double width = az_min(caption.width, wanted + 24 * ui->scale);
        az_canvas_box(ui->canvas, az_rect_inset(caption, (caption.width - width) / 2, 0),
                      7 * ui->scale, AZ_AMBER);
    }
    az_ui_label(
        ui, text, title,
        (AzTextStyle){.size = 16, .color = chosen ? AZ_INK : AZ_BONE, .align = AZ_ALIGN_CENTRE});
}

// Returns the square for its picture.
static AzRect draw_cell(const AzUi *ui, AzRect cell, double side, const char *title, bool chosen,
                        bool solved)
{
    AzVec2 middle = {cell.x + cell.width / 2, cell.y + side / 2};
    double radius = side / 2 - 9 * ui->scale;
    az_draw_ring(ui->canvas, middle, radius + 3 * ui->scale, (AzRange){0, 360},
                 (chosen ? 4 : 1.5) * ui->scale, chosen ? AZ_AMBER : AZ_DIM);
    AzRect caption = az_rect_inset((AzRect){cell.x, cell.y + side, cell.width, 30 * ui->scale},
                                   6 * ui->scale, 0);
    if (solved) {
        draw_check_mark(ui, az_add2(middle, az_scale2(az_bearing(45), radius)));
    }
    draw_caption(ui, caption, side, title, chosen);
    return (AzRect){round(middle.x - radius), round(middle.y - radius), round(2 * radius),
                    round(2 * radius)};
}

// An arrow above or below the pictures shows that there are more, and a click on it scrolls.
static void run_scroll_arrows(AzUi *ui, Gallery *gallery, const Grid *grid, int count)
{
    double height = ARROW_HEIGHT * ui->scale;
    for (int way = -1; way <= 1; way += 2) {
        int target = (way < 0 ? gallery->top - 1 : gallery->top + grid->rows) * grid->columns;
        if (target < 0 || target >= count) {
            continue;
        }
        double y = way < 0 ? grid->area.y - height : grid->area.y + grid->area.height;
        AzRect strip = {grid->area.x, y, grid->area.width, height};
        az_ui_chevron(ui, az_rect_middle(strip), (AzVec2){0, way}, AZ_MIST);
        if (az_ui_clicked(ui, strip)) {
            gallery->chosen = target;
        }
    }
}

// Returns the map to play, or AZ_NONE.
static int run_maps(AzApp *app, Gallery *gallery, const AzChapter *chapter, AzRect area)
{
    AzUi *ui = &app->ui;
    Grid grid = fit_grid(ui, area, chapter->count);
    gallery->chosen = (int)az_min(gallery->chosen, chapter->count - 1);
    if (gallery->among_maps) {
        move_among_maps(ui, gallery, &grid, chapter->count);
    }
    run_scroll_arrows(ui, gallery, &grid, chapter->count);
    int row = gallery->chosen / grid.columns;
    gallery->top = (int)az_clamp(gallery->top, row - grid.rows + 1, row);

    int played = AZ_NONE;
    if (gallery->among_maps && ui->menu_step == AZ_MENU_ACCEPT) {
        played = chapter->first + gallery->chosen;
    }
    int first = gallery->top * grid.columns;
    for (int i = first; i < chapter->count && i < first + grid.rows * grid.columns; i++) {
        int map = chapter->first + i;
        AzRect cell = cell_rect(ui, &grid, i - first);
        if (ui->pointer_moved && az_rect_contains(cell, ui->pointer)) {
            gallery->chosen = i;
            gallery->among_maps = true;
        }
        if (az_ui_clicked(ui, cell)) {
            played = map;
        }
        AzRect square = draw_cell(
            ui, cell, grid.side, az_catalog_title(&app->catalog, map, az_words_code(ui->words)),
            gallery->among_maps && gallery->chosen == i,
            az_progress_is_solved(&app->progress, app->catalog.maps.items[map].name));
        az_thumbnails_draw(&gallery->thumbnails, app, map, square);
    }
    ui->chose |= played != AZ_NONE;
    return played;
}

// Returns whether the player wants to go back.
static bool run_chapters(AzApp *app, Gallery *gallery, AzRect area)
{
    AzUi *ui = &app->ui;
    const AzCatalog *catalog = &app->catalog;
    int before = gallery->chapter.row;
    bool pointer_moved = ui->pointer_moved;
    if (pointer_moved && az_rect_contains(area, ui->pointer)) {
        gallery->among_maps = false;
    }
    // Passing over a chapter on the way to its pictures must not choose it.
    ui->pointer_moved = false;
    AzList list = {.ui = ui,
                   .focus = &gallery->chapter,
                   .area = area,
                   .count = catalog->chapters.count + 1,
                   .row_height = CHAPTER_HEIGHT,
                   .idle = gallery->among_maps};
    az_list_begin(&list);
    for (int i = 0; i < catalog->chapters.count; i++) {
        const AzChapter *chapter = &catalog->chapters.items[i];
        char tally[32];
        snprintf(tally, sizeof tally, "%d/%d", az_catalog_count_solved(catalog, i, &app->progress),
                 chapter->count);
        az_list_button(&list, i, az_catalog_chapter_title(catalog, i, ui->words),
                       chapter->count > 0 ? tally : NULL);
    }
    if (gallery->chapter.row != before) {
        gallery->chosen = gallery->top = 0;
    }
    bool back = az_menu_back_row(&list);
    ui->pointer_moved = pointer_moved;
    return back;
}

// Draws what the chapter is about, and its maps. Returns the map to play, or AZ_NONE.
static int run_chapter(AzApp *app, Gallery *gallery, const AzChapter *chapter, AzRect area)
{
    AzUi *ui = &app->ui;
    AzPhrase about = az_catalog_chapter_about(&app->catalog, gallery->chapter.row, ui->words);
    AzTextBox fitted =
        az_text_box_fit(ui, about.text, (AzVec2){area.width, area.height / 4},
                        (AzTextStyle){.size = 16, .color = AZ_MIST, .align = AZ_ALIGN_CENTRE});
    az_text_box_draw(ui, &fitted, (AzVec2){area.x, area.y + 12 * ui->scale});
    if (chapter->count == 0) {
        return AZ_NONE;
    }
    bool entering =
        !gallery->among_maps && (ui->menu_step == AZ_MENU_RIGHT || ui->menu_step == AZ_MENU_ACCEPT);
    int map = run_maps(app, gallery, chapter,
                       az_rect_below(area, area.y + fitted.height + 36 * ui->scale));
    gallery->among_maps |= entering;
    return map;
}

static void draw(AzApp *app, void *self)
{
    Gallery *gallery = self;
    const AzUi *ui = &app->ui;
    az_thumbnails_update(&gallery->thumbnails, app);
    double margin = MARGIN * ui->scale;
    AzRect page =
        az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
    page = az_rect_inset(page, az_max(0, (page.width - 2 * page.height) / 2), 0);
    AzRect column = {page.x, page.y, az_min(LIST_WIDTH * ui->scale, 0.36 * page.width),
                     page.height};
    AzRect beside = {page.x + column.width + margin, page.y, page.width - column.width - margin,
                     page.height};
    az_ui_text(ui, az_rect_inset(column, 14 * ui->scale, 0), az_word(ui->words, "menu", "levels"),
               (AzTextStyle){.size = 32, .color = AZ_BONE});
    bool back = run_chapters(app, gallery, az_rect_below(column, column.y + 64 * ui->scale));

    const AzChapter *chapter = chosen_chapter(gallery, &app->catalog);
    if (!chapter || chapter->count == 0) {
        gallery->among_maps = false;
    }
    int map = chapter ? run_chapter(app, gallery, chapter, beside) : AZ_NONE;
    if (map != AZ_NONE) {
        az_play_screen_open_file(app, gallery, app->catalog.maps.items[map].path);
    } else if (back) {
        az_screens_end(app, gallery);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    (void)seconds;
    return ((const Gallery *)self)->thumbnails.loading > 0;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const Gallery *gallery = self;
    const AzChapter *chapter = chosen_chapter(gallery, &app->catalog);
    AzPhrase text = {"Azimuth"};
    if (chapter) {
        snprintf(text.text, sizeof text.text, "%s (%d/%d) - Azimuth",
                 az_catalog_chapter_title(&app->catalog, gallery->chapter.row, &app->words),
                 az_catalog_count_solved(&app->catalog, gallery->chapter.row, &app->progress),
                 chapter->count);
    }
    return text;
}

// Maps may have been added or changed since they were last shown, so it lists and draws them anew.
static void show(AzApp *app, Gallery *gallery, const char *path)
{
    AzCatalog *catalog = &app->catalog;
    az_catalog_refresh(catalog);
    az_thumbnails_release(&gallery->thumbnails);
    int map = path ? az_catalog_find_path(catalog, path) : AZ_NONE;
    if (map == AZ_NONE) {
        map = az_catalog_resume(catalog, &app->progress);
    }
    if (map != AZ_NONE) {
        gallery->chapter.row = catalog->maps.items[map].chapter;
        gallery->chosen = map - catalog->chapters.items[gallery->chapter.row].first;
        gallery->among_maps = true;
    }
}

// It stays under the levels that are played from it, so that it is found scrolled as it was left.
static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    if (request->kind == AZ_REQUEST_PLAY) {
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
    az_thumbnails_release(&((Gallery *)self)->thumbnails);
}

void az_gallery_screen_open(AzApp *app, const void *parent, const char *path)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .answer = answer, .close = release};
    az_screens_end_above(app, parent);
    show(app, az_screens_push(app, &type, sizeof(Gallery)), path);
}
