#include "editor/open_map.h"

#include "game/reload.h"
#include "map/map.h"

static void clear_findings(AzFindings *findings)
{
    AZ_EACH (AzFinding, finding, *findings) {
        free(finding->message);
    }
    AZ_RELEASE(*findings);
}

static bool refuse(AzOpenMap *work, const char *message)
{
    clear_findings(&work->errors);
    AZ_PUSH(work->errors, (AzFinding){.severity = AZ_ERROR, .message = az_text_copy(message)});
    return false;
}

static void list_findings(AzFindings *findings, const AzReport *report, AzSeverity severity,
                          const AzDocument *document)
{
    clear_findings(findings);
    AZ_EACH (const AzFault, fault, report->faults) {
        if (fault->severity == severity) {
            AZ_PUSH(*findings, (AzFinding){az_item_at(document, fault->offset), severity,
                                           fault->line, az_text_copy(fault->message)});
        }
    }
}

static AzLevel *load(const AzOpenMap *work, const char *text, AzReport *report)
{
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    AzLevel *level = az_map_parse(work->source.path, bytes, work->assets, report);
    free(bytes.data);
    return level;
}

static void parse(AzDocument *document, AzReport *report, const char *text)
{
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    az_document_parse(document, "", bytes, report);
    free(bytes.data);
}

static void set_game(AzOpenMap *work, AzLevel *level)
{
    if (!work->game || !az_carry_pose(level, work->game->level, &work->eye)) {
        // If its patch has only shrunk from under it, it stays in that.
        bool same =
            work->game && work->game->level->world.patches.count == level->world.patches.count;
        work->eye = same ? az_patch_middle(&level->world, work->eye.patch)
                         : level->objects.items[level->eye].pose;
    }
    az_game_destroy(work->game);
    work->game = az_game_create(level);
    work->revision++;
}

// Build aside, check, then swap in. The history is left to the caller.
static bool take(AzOpenMap *work, const char *text)
{
    AzReport faults = {0};
    AzReport report = {0};
    AzDocument document = {0};
    AzLevel *level = load(work, text, &faults);
    parse(&document, &report, text);
    list_findings(&work->errors, &faults, AZ_ERROR, &document);
    if (level) {
        list_findings(&work->warnings, &faults, AZ_WARNING, &document);
        set_game(work, level);
        AzDocument old = work->document;
        work->document = document;
        work->document.report = &work->report;
        document = old;
        document.report = &report;
    }
    az_document_close(&document);
    az_report_release(&report);
    az_report_release(&faults);
    return level != NULL;
}

bool az_open_map_open(AzOpenMap *work, const char *path, const char *assets,
                      const char *user_folder)
{
    *work = (AzOpenMap){.assets = assets};
    work->document.report = &work->report;
    AzError error;
    return az_map_file_open(&work->source, path, user_folder, &error)
               ? take(work, work->source.text)
               : refuse(work, error.message);
}

void az_open_map_close(AzOpenMap *work)
{
    az_map_file_close(&work->source);
    az_changes_release(&work->changes);
    az_document_close(&work->document);
    az_report_release(&work->report);
    az_game_destroy(work->game);
    clear_findings(&work->warnings);
    clear_findings(&work->errors);
    free(work->gesture);
}

bool az_open_map_replace(AzOpenMap *work, const char *text)
{
    if (strcmp(text, az_open_map_text(work)) == 0) {
        clear_findings(&work->errors);
        return true;
    }
    char *before = az_text_copy(az_open_map_text(work));
    bool taken = take(work, text);
    if (taken && !work->gesture) {
        az_changes_add(&work->changes, before, text);
    }
    free(before);
    return taken;
}

void az_open_map_begin(const AzOpenMap *work, AzEdit *edit)
{
    az_edit_open(edit, work->gesture ? work->gesture : az_open_map_text(work), work->game->level);
}

bool az_open_map_finish(AzOpenMap *work, AzEdit *edit)
{
    bool taken = edit->refused ? refuse(work, edit->refusal.message)
                               : az_open_map_replace(work, edit->document.text.data);
    az_edit_close(edit);
    return taken;
}

void az_open_map_begin_gesture(AzOpenMap *work)
{
    az_open_map_end_gesture(work);
    work->gesture = az_text_copy(az_open_map_text(work));
}

void az_open_map_end_gesture(AzOpenMap *work)
{
    if (work->gesture) {
        az_changes_add(&work->changes, work->gesture, az_open_map_text(work));
    }
    free(work->gesture);
    work->gesture = NULL;
}

bool az_open_map_step(AzOpenMap *work, int way)
{
    az_open_map_end_gesture(work);
    char *text = az_changes_peek(&work->changes, az_open_map_text(work), way);
    bool taken = text && take(work, text);
    work->changes.done += taken ? way : 0;
    free(text);
    return taken;
}

bool az_open_map_reload(AzOpenMap *work)
{
    az_open_map_end_gesture(work);
    // The file counts as read only once it loads. Until then, saving would destroy what is in it.
    AzMapFile fresh = {work->source.path, .refuge = work->source.refuge};
    AzError error;
    bool taken = az_map_file_read(&fresh, &error) ? az_open_map_replace(work, fresh.text)
                                                  : refuse(work, error.message);
    AzMapFile unused = taken ? work->source : fresh;
    work->source = taken ? fresh : work->source;
    free(unused.bytes.data);
    free(unused.text);
    return taken;
}

AzLevel *az_open_map_level(const AzOpenMap *work)
{
    AzReport report = {0};
    AzLevel *level = load(work, az_open_map_text(work), &report);
    az_report_release(&report);
    return level;
}

void az_open_map_renew(AzOpenMap *work)
{
    take(work, az_open_map_text(work));
}
