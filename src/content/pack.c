#include "content/pack.h"

#include "base/folder.h"
#include "base/path_syntax.h"
#include "base/system.h"
#include "content/zip.h"
#include "document/read.h"
#include "game/replay_file.h"

/// In bytes. Progress repeats it for each level that is solved.
#define LONGEST_ID 300

// A map may be called pack.json too.
static bool is_pack_list(const char *path)
{
    if (strcmp(az_path_name(path), AZ_PACK_FILE) != 0 || az_system_kind_of(path) != AZ_PATH_FILE) {
        return false;
    }
    AzReport report = {0};
    AzDocument document = {0};
    bool is_list =
        az_document_open(&document, path, &report) && az_member(document.root, "chapters");
    az_document_close(&document);
    az_report_release(&report);
    return is_list;
}

bool az_is_pack(const char *path)
{
    return az_system_kind_of(path) == AZ_PATH_FOLDER || az_text_ends_with(path, ".zip") ||
           is_pack_list(path);
}

// The outermost, since a zip is as often made of a folder as of the files in it.
static const AzZipEntry *find_list(const AzZip *zip)
{
    const AzZipEntry *found = NULL;
    AZ_EACH (const AzZipEntry, entry, zip->entries) {
        if (strcmp(az_path_name(entry->name), AZ_PACK_FILE) == 0 &&
            (!found || strlen(entry->name) < strlen(found->name))) {
            found = entry;
        }
    }
    return found;
}

static bool read_zipped_list(AzPack *pack, const AzZip *zip, AzBytes *bytes, AzError *error)
{
    const AzZipEntry *entry = find_list(zip);
    if (!entry) {
        return az_fail(error, "it is not a pack, since it has no " AZ_PACK_FILE);
    }
    if (entry->size > AZ_MAX_PACK_LIST_MIB << 20) {
        return az_fail(error, AZ_PACK_FILE " is larger than the limit of %d MiB",
                       AZ_MAX_PACK_LIST_MIB);
    }
    int length = (int)(az_path_name(entry->name) - entry->name);
    pack->prefix = az_text_format("%.*s", length, entry->name);
    return az_zip_read(zip, entry, bytes, error);
}

// A pipe would never end, so only a regular file will do.
static bool check_file(const AzPack *pack, const char *path, AzError *error)
{
    const char *name = az_path_within(pack->folder, path);
    if (!az_path_is_ordinary(name) || az_system_kind_of(path) != AZ_PATH_FILE) {
        return az_fail(error, "the pack has no file %.200s", name);
    }
    char *parent = az_path_folder(path);
    bool inside = pack->is_trusted || (az_folder_contains(pack->folder, parent) &&
                                       az_folder_contains(pack->folder, path));
    free(parent);
    return inside || az_fail(error, "%.200s is reached by a link that leads out of the pack", name);
}

static bool read_list(AzPack *pack, const char *list_path, AzBytes *bytes, AzError *error)
{
    if (!pack->is_zip) {
        return check_file(pack, list_path, error) &&
               az_file_read(list_path, AZ_MAX_PACK_LIST_MIB, bytes, error);
    }
    AzZip zip;
    bool read = az_zip_open(&zip, pack->path, error) && read_zipped_list(pack, &zip, bytes, error);
    az_zip_close(&zip);
    return read;
}

bool az_pack_open(AzPack *pack, const char *path, AzReport *report)
{
    pack->path = is_pack_list(path) ? az_path_folder(path) : az_text_copy(path);
    pack->is_zip = az_system_kind_of(pack->path) != AZ_PATH_FOLDER;
    pack->folder = pack->is_zip ? NULL : az_text_copy(pack->path);
    char *list_path = az_path_join(pack->path, AZ_PACK_FILE);
    AzBytes bytes = {0};
    AzError error;
    bool opened = read_list(pack, list_path, &bytes, &error);
    if (opened) {
        opened = az_pack_list_parse(&pack->list, list_path, bytes, report);
    } else {
        report->path = az_text_copy(pack->path);
        az_report_add(report, AZ_ERROR, 0, "%s", error.message);
        az_report_locate(report, NULL);
    }
    free(bytes.data);
    free(list_path);
    return opened;
}

char *az_pack_id(const AzPack *pack)
{
    const AzPackList *list = &pack->list;
    if (list->id) {
        return az_text_format("%.*s", (int)az_utf8_prefix(list->id, LONGEST_ID), list->id);
    }
    const char *author = list->author ? list->author : "";
    const char *title = list->texts.items[0].title;
    if (!title) {
        title = az_path_name(pack->path);
    }
    return az_text_format("%.*s/%.*s", (int)az_utf8_prefix(author, LONGEST_ID / 3), author,
                          (int)az_utf8_prefix(title, LONGEST_ID / 2), title);
}

bool az_pack_unpack(AzPack *pack, AzError *error)
{
    if (pack->folder) {
        return true;
    }
    AzZip zip;
    char *folder = az_zip_open(&zip, pack->path, error) ? az_folder_make_temporary(error) : NULL;
    if (folder && az_zip_unpack(&zip, pack->prefix, folder, error)) {
        pack->folder = folder;
    } else {
        az_folder_remove(folder);
        free(folder);
    }
    az_zip_close(&zip);
    return pack->folder != NULL;
}

char *az_pack_level_path(const AzPack *pack, int level, AzError *error)
{
    char *file = az_text_format("%s.json", pack->list.levels.items[level].name);
    char *path = az_path_join(pack->folder, file);
    char *solution = az_solution_path(path);
    if (!check_file(pack, path, error) ||
        (az_folder_has_entry(solution) && !check_file(pack, solution, error))) {
        free(path);
        path = NULL;
    }
    free(solution);
    free(file);
    return path;
}

void az_pack_close(AzPack *pack)
{
    if (pack->is_zip) {
        az_folder_remove(pack->folder);
    }
    az_pack_list_release(&pack->list);
    free(pack->path);
    free(pack->folder);
    free(pack->prefix);
    *pack = (AzPack){0};
}
