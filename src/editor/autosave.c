#include "editor/autosave.h"

#include "base/path.h"
#include "base/system.h"
#include "document/document.h"

#include <inttypes.h>

/// How many editors of one map can each have an autosave.
#define MOST_EDITORS 100

#define FNV_PRIME 0x100000001B3U

// Maps in different folders may have one name, so a hash of the whole path goes before it.
static char *numbered_path(const char *folder, const char *real_path, int number)
{
    uint64_t hash = 0;
    for (const char *c = real_path; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * FNV_PRIME;
    }
    const char *name = az_path_name(real_path);
    return number == 1 ? az_path_format(folder, "%016" PRIx64 "-%.100s", hash, name)
                       : az_path_format(folder, "%016" PRIx64 ".%d-%.100s", hash, number, name);
}

static bool take_first_free(AzAutosave *autosave, const char *folder, const char *real_path,
                            bool must_have_work)
{
    for (int number = 1; number <= MOST_EDITORS && !autosave->path; number++) {
        char *path = numbered_path(folder, real_path, number);
        char *lock_path = az_text_format("%s.lock", path);
        if ((!must_have_work || az_system_kind_of(path) == AZ_PATH_FILE) &&
            az_lock_take(&autosave->lock, lock_path)) {
            autosave->path = az_text_copy(path);
        }
        free(lock_path);
        free(path);
    }
    return autosave->path != NULL;
}

void az_autosave_open(AzAutosave *autosave, const char *map_path, const char *user_folder)
{
    *autosave = (AzAutosave){0};
    if (!user_folder) {
        return;
    }
    char *folder = az_path_join(user_folder, "unsaved");
    char *real_path = az_system_real_path(map_path);
    const char *path = real_path ? real_path : map_path;
    az_system_make_folder(folder);
    if (!take_first_free(autosave, folder, path, true)) {
        take_first_free(autosave, folder, path, false);
    }
    free(real_path);
    free(folder);
}

// Beside the unsaved work lies the file as it was when that work began.
static char *base_path(const AzAutosave *autosave)
{
    return az_text_format("%s.base", autosave->path);
}

bool az_autosave_write(const AzAutosave *autosave, const AzMapFile *file, const char *text,
                       AzError *error)
{
    if (!autosave->path || strcmp(text, file->text) == 0) {
        az_autosave_clear(autosave);
        return true;
    }
    char *folder = az_path_folder(autosave->path);
    char *base = base_path(autosave);
    az_system_make_folder(folder);
    bool kept = az_file_write(base, file->bytes.data, file->bytes.size, error) &&
                az_file_write(autosave->path, text, strlen(text), error);
    free(base);
    free(folder);
    return kept;
}

void az_autosave_clear(const AzAutosave *autosave)
{
    if (autosave->path) {
        char *base = base_path(autosave);
        remove(autosave->path);
        remove(base);
        free(base);
    }
}

char *az_autosave_read(const AzAutosave *autosave, const AzMapFile *file)
{
    AzBytes text = {0};
    if (autosave->path && az_file_read(autosave->path, AZ_MAX_DOCUMENT_MIB, &text, &(AzError){0}) &&
        strcmp(text.data, file->text) == 0) {
        free(text.data);
        return NULL;
    }
    return text.data;
}

void az_autosave_restore_base(const AzAutosave *autosave, AzMapFile *file)
{
    char *path = base_path(autosave);
    AzMapFile base;
    if (az_map_file_open(&base, path, &(AzError){0})) {
        az_map_file_adopt(file, &base);
    }
    az_map_file_close(&base);
    free(path);
}

char *az_autosave_set_aside(const AzAutosave *autosave, const AzMapFile *file)
{
    char *folder = az_path_folder(autosave->path);
    char *path = az_map_file_unused_path(folder, file->path);
    free(folder);
    if (rename(autosave->path, path) != 0) {
        free(path);
        return az_text_copy(autosave->path);
    }
    return path;
}

void az_autosave_close(AzAutosave *autosave)
{
    az_lock_release(&autosave->lock);
    free(autosave->path);
    autosave->path = NULL;
}
