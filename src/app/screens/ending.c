#include "app/screens/ending.h"

#include "app/screens/endless.h"
#include "app/thumbnails.h"
#include "ui/menu.h"

/// In the interface's units.
#define PAGE_HEIGHT 400
#define SCORE_GAP 6

/// A pack with more chapters shows its first.
#define MOST_PICTURES 16

/// The share of the ring's room that a chapter's picture may take, across.
#define LARGEST_PICTURE 0.22

/// The chapters light up in turn over this long, and then go round.
#define OPENING_SECONDS 3.0
#define DEGREES_PER_SECOND 2.0

typedef enum Item {
    UNSOLVED,
    LEVELS,
    ENDLESS,
} Item;

typedef struct Ending {
    int map; ///< Only a screen that ends this one renumbers the catalog.
    double opened_at;
    AzFocus focus;
    AzThumbnails thumbnails;
} Ending;

// Returns the room that is left.
static AzRect draw_score(const AzUi *ui, AzRect room, const char *name, AzScore score,
                         AzColor color)
{
    AzPhrase text = az_phrase(az_word(ui->words, "ending", name), az_score_text(score).text);
    if (!ui->screen.for_fingers) {
        return az_menu_paragraph(ui, room, text.text, color);
    }
    double height =
        az_ui_text(ui, room, text.text, (AzTextStyle){16, color, .align = AZ_ALIGN_CENTRE});
    return az_rect_below(room, room.y + height + SCORE_GAP * ui->scale);
}

// Returns the room that is left for the menu.
static AzRect draw_thanks(const AzApp *app, int pack, AzScore all)
{
    const AzUi *ui = &app->ui;
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    AzScore optional = {0};
    for (int i = listed->first_map; i < listed->first_map + listed->map_count; i++) {
        const AzListing *map = &app->catalog.maps.items[i];
        optional.count += map->optional ? 1 : 0;
        optional.solved +=
            map->optional && az_progress_is_solved(&app->progress, map->name) ? 1 : 0;
    }
    AzScore required = {.solved = all.solved - optional.solved,
                        .count = all.count - optional.count};
    AzRect room = az_menu_banner(
        ui, az_word(ui->words, "ending", "heading"),
        az_word(ui->words, "ending", all.solved == all.count ? "complete" : "thanks"), PAGE_HEIGHT);
    room = draw_score(ui, room, "main", required, AZ_GOLD);
    if (optional.count > 0) {
        room = draw_score(ui, room, "optional", optional, AZ_TEAL);
    }
    return room;
}

// A map's picture, in a ring of which `share` is gold.
static void draw_medal(AzApp *app, Ending *ending, int map, AzVec2 middle, double radius,
                       double share)
{
    const AzUi *ui = &app->ui;
    double inner = floor(radius - 5 * ui->scale);
    az_thumbnails_draw(&ending->thumbnails, app,
                       (AzThumbnailSource){.path = app->catalog.maps.items[map].path},
                       (AzRect){middle.x - inner, middle.y - inner, 2 * inner, 2 * inner});
    az_draw_ring(ui->canvas, middle, radius, (AzRange){0, 360}, 1.5 * ui->scale, AZ_DIM);
    if (share > 0) {
        az_draw_ring(ui->canvas, middle, radius, (AzRange){-90, 360 * share - 90}, 4 * ui->scale,
                     AZ_GOLD);
    }
}

static double solved_share(AzScore score)
{
    return (double)score.solved / score.count;
}

static void draw_chapters(AzApp *app, Ending *ending, int pack, AzScore all)
{
    const AzUi *ui = &app->ui;
    const AzCatalog *catalog = &app->catalog;
    const AzListedPack *listed = &catalog->packs.items[pack];
    AzRect room = az_layout_beside_column(ui->screen, ui->scale);
    double reach = az_min(room.width, room.height) / 2 - az_layout_margin(ui->screen, ui->scale);
    int count = listed->chapter_count > 1 ? (int)az_min(listed->chapter_count, MOST_PICTURES) : 0;
    // A picture is copied as a square, so neighbours keep the diagonal of one between them.
    double radius = count > 0 ? reach * az_min(LARGEST_PICTURE, 1.8 / count) : 0;
    double seconds = app->clock.seconds - ending->opened_at;
    bool still = app->settings.reduced_motion;
    double opened = still ? 1 : seconds / OPENING_SECONDS;

    az_thumbnails_update(&ending->thumbnails, app);
    draw_medal(app, ending, ending->map, az_rect_middle(room), reach - 3 * radius,
               az_ease(opened) * solved_share(all));
    for (int i = 0; i < count; i++) {
        const AzChapter *chapter = &catalog->chapters.items[listed->first_chapter + i];
        if (chapter->count == 0) {
            continue;
        }
        double degrees =
            360.0 * i / count - 90 + (still ? 0 : DEGREES_PER_SECOND * app->redraw.ambient_seconds);
        AzVec2 at = az_add2(az_rect_middle(room), az_scale2(az_bearing(degrees), reach - radius));
        AzScore score = az_catalog_score(catalog, chapter->first, chapter->count, &app->progress);
        draw_medal(app, ending, chapter->first, (AzVec2){round(at.x), round(at.y)}, radius,
                   az_ease(opened * count - i) * solved_share(score));
    }
}

static void draw(AzApp *app, void *self)
{
    Ending *ending = self;
    AzCatalog *catalog = &app->catalog;
    int pack = az_catalog_pack_of(catalog, ending->map);
    const AzListedPack *listed = &catalog->packs.items[pack];
    AzScore all = az_catalog_score(catalog, listed->first_map, listed->map_count, &app->progress);
    draw_chapters(app, ending, pack, all);

    int next = az_catalog_resume_pack(catalog, pack, &app->progress);
    AzMenu menu = {0};
    az_menu_add(&menu, "levels", LEVELS);
    if (!az_progress_is_solved(&app->progress, catalog->maps.items[next].name)) {
        az_menu_add(&menu, "unsolved", UNSOLVED)->detail =
            az_catalog_title(catalog, next, az_words_code(&app->words));
    }
    az_menu_add(&menu, "endless", ENDLESS);
    int chosen = az_menu_run(&app->ui, &menu, &ending->focus, draw_thanks(app, pack, all));
    if (chosen == ENDLESS) {
        az_endless_screen_open(app);
    } else if (chosen != AZ_NONE || app->ui.menu_step == AZ_MENU_BACK) {
        // A copy, since the answer may list the maps anew.
        char *path =
            az_text_copy(catalog->maps.items[chosen == UNSOLVED ? next : ending->map].path);
        AzRequestKind kind = chosen == UNSOLVED ? AZ_REQUEST_PLAY : AZ_REQUEST_LEVELS;
        az_screens_request(app, (AzRequest){.kind = kind, .path = path});
        free(path);
    }
}

// While the chapters light up, the picture is still during the turn of each that has no win.
static bool advance(AzApp *app, void *self, double seconds)
{
    (void)seconds;
    const Ending *ending = self;
    return ending->thumbnails.loading > 0 ||
           app->clock.seconds - ending->opened_at < OPENING_SECONDS;
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    return az_screen_title(az_word(&app->words, "ending", "heading"));
}

static void release(AzApp *app, void *self)
{
    (void)app;
    az_thumbnails_release(&((Ending *)self)->thumbnails);
}

void az_ending_screen_open(AzApp *app, int map)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .close = release};
    Ending *ending = az_screens_push(app, &type, sizeof *ending);
    ending->map = map;
    ending->opened_at = app->clock.seconds;
}
