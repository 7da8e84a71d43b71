#include "content/pack_export.h"

#include "base/file_name.h"
#include "base/path_syntax.h"
#include "base/system.h"
#include "content/map_files.h"
#include "content/pack.h"
#include "content/pack_check.h"
#include "content/zip.h"
#include "game/replay_file.h"
#include "solve/solve.h"

typedef struct Exporter {
    const AzExportDesc *desc;
    AzPack pack;
    AzZipContent content;
    size_t size;     ///< Of that, in bytes.
    int level;       ///< The one in hand.
    double deadline; ///< Of the search for its solution.
} Exporter;

static bool is_wanted(const Exporter *exporter)
{
    const AzExportDesc *desc = exporter->desc;
    return !desc->keep_going || desc->keep_going(desc->context, exporter->level);
}

static bool keep_solving(void *context, AzSolveProgress progress)
{
    (void)progress;
    const Exporter *exporter = context;
    return is_wanted(exporter) && az_system_seconds() < exporter->deadline;
}

// The name in the zip of a file whose path begins with the pack's folder, for the caller to free.
static char *inner_name(const Exporter *exporter, const char *path)
{
    char *copy = az_text_copy(az_path_within(exporter->pack.folder, path));
    for (char *at = copy; *at; at++) {
        if (az_path_is_separator(*at)) {
            *at = '/';
        }
    }
    // A map may ask for a texture as "./wood".
    for (char *dot = copy; (dot = strstr(dot, "./")) != NULL;) {
        if (dot == copy || dot[-1] == '/') {
            memmove(dot, dot + 2, strlen(dot + 2) + 1);
        } else {
            dot++;
        }
    }
    return copy;
}

static bool is_included(const Exporter *exporter, const char *name)
{
    AZ_EACH (const AzNamedBytes, file, exporter->content) {
        if (strcmp(file->name, name) == 0) {
            return true;
        }
    }
    return false;
}

// Takes ownership of the bytes.
static bool add_bytes(Exporter *exporter, const char *path, AzBytes bytes, AzError *error)
{
    char *name = inner_name(exporter, path);
    if (is_included(exporter, name)) {
        free(name);
        free(bytes.data);
        return true;
    }
    AZ_PUSH(exporter->content, (AzNamedBytes){.name = name, .bytes = bytes});
    exporter->size += bytes.size;
    if (exporter->size > (size_t)AZ_MAX_ZIP_MIB << 20 ||
        exporter->content.count > AZ_MAX_ZIP_ENTRIES) {
        return az_fail(error, "the pack is past the limit of %d MiB or %d files", AZ_MAX_ZIP_MIB,
                       AZ_MAX_ZIP_ENTRIES);
    }
    if (!az_file_name_is_portable(name)) {
        return az_fail(error,
                       "%s has a name that Windows forbids; rename it, with none of "
                       "\\ : * ? \" < > | and no device's name such as CON",
                       path);
    }
    return az_zip_accepts_name(name) ||
           az_fail(error, "%s has a name that a pack cannot hold; rename it", path);
}

static bool add_file(Exporter *exporter, const char *path, AzError *error)
{
    AzBytes bytes;
    AzError cause;
    if (!az_file_read(path, AZ_MAX_ZIP_MIB, &bytes, &cause)) {
        return az_fail(error, "%s: %s", path, cause.message);
    }
    return add_bytes(exporter, path, bytes, error);
}

static bool add_pictures(Exporter *exporter, const char *map, const AzLevel *level, AzError *error)
{
    AZ_EACH (const AzTexture, texture, level->textures) {
        if (az_texture_beside_map(texture, map) && !add_file(exporter, texture->path, error)) {
            return false;
        }
    }
    return true;
}

// The designer's own if that wins, or else one that the search finds. NULL if there is neither.
static char *solution_text(Exporter *exporter, const char *path, const AzLevel *level)
{
    AzReplay replay = {0};
    AzReport report = {0};
    bool wins = az_system_kind_of(path) == AZ_PATH_FILE && az_replay_load(&replay, path, &report) &&
                az_replay_wins(&replay, level);
    az_report_release(&report);
    if (!wins && exporter->desc->seconds_to_solve > 0) {
        AZ_RELEASE(replay);
        exporter->deadline = az_system_seconds() + exporter->desc->seconds_to_solve;
        AzSolution found = az_solve(&(AzSolveDesc){
            .level = level, .limits = {.keep_going = keep_solving, .context = exporter}});
        replay = found.replay;
        wins = found.verdict == AZ_VERDICT_SOLVED;
    }
    char *text = wins ? az_replay_print(&replay) : NULL;
    AZ_RELEASE(replay);
    return text;
}

static bool add_solution(Exporter *exporter, const char *map, const AzLevel *level,
                         AzExport *result, AzError *error)
{
    char *path = az_solution_path(map);
    char *text = solution_text(exporter, path, level);
    bool added = !text || add_bytes(exporter, path, (AzBytes){text, strlen(text)}, error);
    if (!text) {
        const char *title = level->texts.title;
        AZ_PUSH(result->unsolved, az_text_copy(title ? title : az_path_name(map)));
    }
    free(path);
    return added;
}

static bool add_level(Exporter *exporter, AzExport *result, AzError *error)
{
    char *path = az_pack_level_path(&exporter->pack, exporter->level, error);
    if (!path) {
        return false;
    }
    AzLevel *level = az_map_file_load(path, exporter->desc->assets_folder, error);
    bool added = level && add_file(exporter, path, error) &&
                 add_pictures(exporter, path, level, error) &&
                 add_solution(exporter, path, level, result, error);
    az_level_destroy(level);
    free(path);
    return added && (is_wanted(exporter) || az_fail(error, "the export was cancelled"));
}

static bool add_list(Exporter *exporter, AzError *error)
{
    AzReport report = {0};
    bool sound =
        az_pack_open(&exporter->pack, exporter->desc->folder, &report) && report.errors == 0;
    bool added =
        sound ? az_pack_unpack(&exporter->pack, error) : az_fail_with_report(error, &report);
    az_report_release(&report);
    if (added) {
        char *path = az_path_join(exporter->pack.folder, AZ_PACK_FILE);
        added = add_file(exporter, path, error);
        free(path);
    }
    return added;
}

bool az_pack_export(const AzExportDesc *desc, AzExport *result, AzError *error)
{
    *result = (AzExport){0};
    Exporter exporter = {.desc = desc};
    bool done = add_list(&exporter, error);
    for (; done && exporter.level < exporter.pack.list.levels.count; exporter.level++) {
        done = add_level(&exporter, result, error);
    }
    done = done && az_zip_make(&exporter.content, &result->zip, error);
    if (!done) {
        az_export_release(result);
    }
    az_zip_content_release(&exporter.content);
    az_pack_close(&exporter.pack);
    return done;
}

void az_export_release(AzExport *result)
{
    free(result->zip.data);
    az_strings_release(&result->unsolved);
    *result = (AzExport){0};
}
