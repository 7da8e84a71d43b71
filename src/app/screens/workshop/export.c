#include "app/screens/workshop/export.h"

#include "app/export_job.h"
#include "content/map_files.h"
#include "ui/menu.h"

/// In the interface's units.
#define PAGE_HEIGHT 380

enum {
    COPY_PATH,
    CLOSE
};

typedef struct ExportPage {
    AzJob *job; ///< NULL once it has been answered.
    int level_count;
    char *folder, *stem;
    char *path;   ///< Of the zip, once that has been written.
    AzText fault; ///< Why there is no zip, or what it lacks.
    AzFocus focus;
} ExportPage;

static void save_zip(const AzApp *app, ExportPage *page, AzExportOutcome *outcome)
{
    const AzExport *result = &outcome->result;
    char *path = az_unused_path(page->folder, page->stem, ".zip");
    if (!outcome->done ||
        !az_file_create(path, result->zip.data, result->zip.size, &outcome->error)) {
        az_text_append(&page->fault, "%s", outcome->error.message);
        free(path);
        return;
    }
    page->path = path;
    if (app->browser) {
        app->browser->download(path);
    }
    for (int i = 0; i < result->unsolved.count; i++) {
        az_text_append(&page->fault, "%s %s",
                       i == 0 ? az_word(&app->words, "export", "unsolved") : ",",
                       result->unsolved.items[i]);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)seconds;
    ExportPage *page = self;
    bool working = page->job != NULL;
    AzExportOutcome *outcome = az_export_job_result(page->job);
    if (outcome) {
        save_zip(app, page, outcome);
        az_job_release(page->job);
        page->job = NULL;
    }
    return working;
}

static const char *heading(const AzWords *words, const ExportPage *page)
{
    if (page->job) {
        return az_word(words, "export", "working");
    }
    return az_word(words, "export", page->path ? "done" : "failed");
}

// Returns the room that is left.
static AzRect draw_state(AzApp *app, const ExportPage *page)
{
    AzUi *ui = &app->ui;
    AzRect room = az_menu_centred(ui, heading(ui->words, page), PAGE_HEIGHT);
    if (page->job) {
        AzPhrase count = az_fraction_phrase(az_job_progress(page->job) + 1, page->level_count);
        room = az_menu_paragraph(
            ui, room, az_phrase(az_word(ui->words, "export", "checking"), count.text).text,
            AZ_MIST);
    }
    if (page->path) {
        room = az_menu_paragraph(ui, room, app->browser ? az_path_name(page->path) : page->path,
                                 AZ_GOLD);
        room = az_menu_paragraph(ui, room, az_word(ui->words, "export", "share"), AZ_MIST);
    }
    if (page->fault.count > 0) {
        room = az_menu_paragraph(ui, room, page->fault.items, AZ_CORAL);
    }
    return room;
}

static void draw(AzApp *app, void *self)
{
    ExportPage *page = self;
    AzMenu menu = {0};
    az_menu_add(&menu, page->job ? "cancel" : "back", CLOSE);
    if (page->path && !app->browser) {
        az_menu_add(&menu, "copyPath", COPY_PATH);
    }
    int chosen = az_menu_run(&app->ui, &menu, &page->focus, draw_state(app, page));
    if (chosen == COPY_PATH) {
        az_app_copy_text(app, page->path,
                         az_phrase(az_word(&app->words, "menu", "copied"), page->path).text);
    } else if (chosen == CLOSE || app->ui.menu_step == AZ_MENU_BACK) {
        az_screens_end(app, page);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    return az_screen_title(heading(&app->words, self));
}

static void release(AzApp *app, void *self)
{
    ExportPage *page = self;
    if (app->browser && page->path) {
        remove(page->path);
    }
    az_job_release(page->job);
    AZ_RELEASE(page->fault);
    free(page->folder);
    free(page->stem);
    free(page->path);
}

void az_export_screen_open(AzApp *app, int pack, const char *folder)
{
    static const AzScreenType type = {
        .advance = advance, .draw = draw, .title = title, .close = release};
    const AzListedPack *listed = &app->catalog.packs.items[pack];
    ExportPage *page = az_screens_push(app, &type, sizeof *page);
    *page = (ExportPage){
        .job = az_export_job_start(listed->pack.path, app->data->assets),
        .level_count = listed->map_count,
        .folder = az_text_copy(folder),
        .stem = az_file_stem_for(az_catalog_pack_title(&app->catalog, pack, &app->words))};
}
