#include "ui/gallery.h"

#define LIST_WIDTH 280
#define MARGIN 30
#define CAPTION 44
#define SMALLEST_PICTURE 130
#define LARGEST_PICTURE 300

typedef struct Grid {
    AzRect area;
    int columns, rows; ///< That show at once.
    double side;       ///< Of a cell's square part.
} Grid;

void az_gallery_show(AzGallery *gallery, const AzCatalog *catalog, int map)
{
    if (map != AZ_NONE) {
        gallery->chapter.row = catalog->maps.items[map].chapter;
        gallery->chosen = map - catalog->chapters.items[gallery->chapter.row].first;
        gallery->inside = true;
    }
}

// The largest pictures that show a whole chapter, or eight of a longer one.
static Grid fit_grid(const AzUi *ui, AzRect area, int count)
{
    Grid best = {area, 1, 1, 1};
    for (int wanted = (int)az_clamp(count, 3, 8);
         wanted > 0 && best.side < SMALLEST_PICTURE * ui->scale; wanted--) {
        for (int columns = 1; columns <= 4; columns++) {
            int rows = (wanted + columns - 1) / columns;
            double side =
                az_min(az_min(area.width / columns, area.height / rows - CAPTION * ui->scale),
                       LARGEST_PICTURE * ui->scale);
            best = side >= best.side ? (Grid){area, columns, rows, floor(side)} : best;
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

static void move_inside(AzUi *ui, AzGallery *gallery, const Grid *grid, int count)
{
    int before = gallery->chosen;
    if (ui->nudge == AZ_NUDGE_LEFT && before % grid->columns == 0) {
        gallery->inside = false;
        ui->stepped = true;
        return;
    }
    int rows_down =
        (ui->nudge == AZ_NUDGE_DOWN && before / grid->columns < (count - 1) / grid->columns) -
        (ui->nudge == AZ_NUDGE_UP && before >= grid->columns);
    gallery->chosen +=
        rows_down * grid->columns + (ui->nudge == AZ_NUDGE_RIGHT) - (ui->nudge == AZ_NUDGE_LEFT);
    gallery->chosen = (int)az_min(gallery->chosen, count - 1);
    ui->stepped |= gallery->chosen != before;
}

static void draw_tick(const AzUi *ui, AzVec2 at)
{
    double unit = ui->scale;
    az_canvas_line(ui->canvas, at, at, 34 * unit, AZ_INK);
    az_canvas_line(ui->canvas, at, at, 28 * unit, AZ_GOLD);
    AzVec2 corner = {at.x - 2 * unit, at.y + 5 * unit};
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x - 7 * unit, at.y}, 3 * unit, AZ_INK);
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x + 7 * unit, at.y - 5 * unit}, 3 * unit,
                   AZ_INK);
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
    if (chosen) {
        double width =
            az_min(caption.width,
                   az_canvas_text_width(ui->canvas, title, 16 * ui->scale) + 24 * ui->scale);
        az_canvas_box(ui->canvas, az_rect_inset(caption, (caption.width - width) / 2, 0),
                      7 * ui->scale, AZ_AMBER);
    }
    az_ui_label(ui, az_rect_inset(caption, 4 * ui->scale, 0), title,
                (AzTextStyle){16, chosen ? AZ_INK : AZ_BONE, .align = AZ_ALIGN_CENTRE});
    if (solved) {
        draw_tick(ui, az_add2(middle, az_scale2(az_bearing(45), radius)));
    }
    return (AzRect){round(middle.x - radius), round(middle.y - radius), round(2 * radius),
                    round(2 * radius)};
}

static void offer_more(AzUi *ui, AzGallery *gallery, const Grid *grid, int count)
{
    for (int way = -1; way <= 1; way += 2) {
        int target = (way < 0 ? gallery->top - 1 : gallery->top + grid->rows) * grid->columns;
        AzRect strip = {grid->area.x,
                        way < 0 ? grid->area.y - 24 * ui->scale : grid->area.y + grid->area.height,
                        grid->area.width, 24 * ui->scale};
        if (target >= 0 && target < count) {
            az_ui_chevron(ui, az_rect_middle(strip), (AzVec2){0, way}, AZ_MIST);
            gallery->chosen = az_ui_clicked(ui, strip) ? target : gallery->chosen;
        }
    }
}

// Returns the map to play, or AZ_NONE.
static int show_maps(AzUi *ui, AzGallery *gallery, AzCatalog *catalog, const AzProgress *progress,
                     AzRect area)
{
    const AzChapter *chapter = &catalog->chapters.items[gallery->chapter.row];
    Grid grid = fit_grid(ui, area, chapter->count);
    gallery->chosen = (int)az_min(gallery->chosen, chapter->count - 1);
    if (gallery->inside) {
        move_inside(ui, gallery, &grid, chapter->count);
    }
    offer_more(ui, gallery, &grid, chapter->count);
    int row = gallery->chosen / grid.columns;
    gallery->top = (int)az_clamp(gallery->top, row - grid.rows + 1, row);

    int played = gallery->inside && ui->nudge == AZ_NUDGE_ACCEPT ? chapter->first + gallery->chosen
                                                                 : AZ_NONE;
    int first = gallery->top * grid.columns;
    for (int i = first; i < chapter->count && i < first + grid.rows * grid.columns &&
                        gallery->slot_count < AZ_MOST_PICTURES;
         i++) {
        int map = chapter->first + i;
        AzRect cell = cell_rect(ui, &grid, i - first);
        if (ui->pointer_moved && az_rect_contains(cell, ui->pointer)) {
            gallery->chosen = i;
            gallery->inside = true;
        }
        played = az_ui_clicked(ui, cell) ? map : played;
        AzRect square =
            draw_cell(ui, cell, grid.side, az_catalog_title(catalog, map, az_words_code(ui->words)),
                      gallery->inside && gallery->chosen == i,
                      az_progress_is_solved(progress, catalog->maps.items[map].name));
        gallery->slots[gallery->slot_count++] = (AzPictureSlot){map, square};
    }
    ui->chose |= played != AZ_NONE;
    return played;
}

// Returns whether its last row, which leads back, was chosen.
static bool show_chapters(AzUi *ui, AzGallery *gallery, const AzCatalog *catalog,
                          const AzProgress *progress, AzRect area)
{
    int before = gallery->chapter.row;
    gallery->inside &= !(ui->pointer_moved && az_rect_contains(area, ui->pointer));
    // Passing over a chapter on the way to its pictures must not choose it.
    AzUi steady = *ui;
    steady.pointer_moved = false;
    AzList list = {&steady, &gallery->chapter, area, catalog->chapters.count + 1,
                   42,      gallery->inside};
    az_list_begin(&list);
    for (int i = 0; i < catalog->chapters.count; i++) {
        const AzChapter *chapter = &catalog->chapters.items[i];
        char tally[32];
        snprintf(tally, sizeof tally, "%d/%d", az_catalog_count_solved(catalog, i, progress),
                 chapter->count);
        az_list_button(&list, i, az_word(ui->words, "chapter", chapter->name),
                       chapter->count > 0 ? tally : NULL);
    }
    if (gallery->chapter.row != before) {
        gallery->chosen = gallery->top = 0;
    }
    bool back =
        az_list_button(&list, catalog->chapters.count, az_word(ui->words, "menu", "back"), NULL);
    ui->stepped = steady.stepped;
    ui->chose = steady.chose;
    return back;
}

AzChoice az_gallery_page(AzUi *ui, AzGallery *gallery, AzCatalog *catalog,
                         const AzProgress *progress, int *map)
{
    double margin = MARGIN * ui->scale;
    AzRect page =
        az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
    page = az_rect_inset(page, az_max(0, (page.width - 2 * page.height) / 2), 0);
    AzRect column = {page.x, page.y, az_min(LIST_WIDTH * ui->scale, 0.36 * page.width),
                     page.height};
    az_ui_text(ui, az_rect_inset(column, 14 * ui->scale, 0), az_word(ui->words, "menu", "levels"),
               (AzTextStyle){32, .color = AZ_BONE});
    bool back = show_chapters(ui, gallery, catalog, progress,
                              az_rect_below(column, column.y + 64 * ui->scale));

    AzRect area = {page.x + column.width + margin, page.y, page.width - column.width - margin,
                   page.height};
    const AzChapter *chapter = gallery->chapter.row < catalog->chapters.count
                                   ? &catalog->chapters.items[gallery->chapter.row]
                                   : NULL;
    gallery->slot_count = 0;
    *map = AZ_NONE;
    if (chapter) {
        AzPhrase about = az_phrase(az_word(ui->words, "about", chapter->name),
                                   catalog->own_folder ? catalog->own_folder : "");
        double height = az_ui_text(ui, az_rect_below(area, area.y + 12 * ui->scale), about.text,
                                   (AzTextStyle){16, AZ_MIST, AZ_ALIGN_CENTRE, 4});
        area = az_rect_below(area, area.y + height + 36 * ui->scale);
    }
    gallery->inside &= chapter && chapter->count > 0;
    if (chapter && chapter->count > 0) {
        bool entering =
            !gallery->inside && (ui->nudge == AZ_NUDGE_RIGHT || ui->nudge == AZ_NUDGE_ACCEPT);
        *map = show_maps(ui, gallery, catalog, progress, area);
        gallery->inside |= entering;
    }
    if (back) {
        gallery->chapter.row = 0;
    }
    if (back || ui->nudge == AZ_NUDGE_BACK) {
        return AZ_CHOICE_BACK;
    }
    return *map != AZ_NONE ? AZ_CHOICE_PLAY : AZ_CHOICE_NONE;
}
