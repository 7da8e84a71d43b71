// libFuzzer target: open a pack, unpack it, and load its levels.
//
// An input that begins with "PK" is a zip. Few changes to one get past its checksums, so any other
// input stands for the files of a zip that is made here: a name on the first line, the content, and
// then a form feed before the next.
#include "base/folder.h"
#include "content/pack.h"
#include "content/zip.h"
#include "support/maps.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *find_or_end(const char *at, const char *end, char wanted)
{
    const char *found = memchr(at, wanted, (size_t)(end - at));
    return found ? found : end;
}

static AzBytes copy_bytes(const char *from, const char *to)
{
    AzBytes bytes = {az_allocate((size_t)(to - from) + 1, 1), (size_t)(to - from)};
    memcpy(bytes.data, from, bytes.size);
    return bytes;
}

static bool make_zip(const char *at, const char *end, AzBytes *zip)
{
    if (end - at >= 2 && memcmp(at, "PK", 2) == 0) {
        *zip = copy_bytes(at, end);
        return true;
    }
    AzZipContent content = {0};
    while (at < end) {
        const char *file_end = find_or_end(at, end, '\f');
        const char *name_end = find_or_end(at, file_end, '\n');
        AZ_PUSH(content, (AzNamedBytes){.name = copy_bytes(at, name_end).data,
                                        .bytes = copy_bytes(name_end, file_end)});
        at = file_end < end ? file_end + 1 : end;
    }
    bool made = az_zip_make(&content, zip, &(AzError){0});
    az_zip_content_release(&content);
    return made;
}

static void exercise_level(const AzPack *pack, int index)
{
    char *path = az_pack_level_path(pack, index, &(AzError){0});
    if (!path) {
        return;
    }
    assert(az_folder_contains(pack->folder, path));
    AzReport report = {0};
    az_level_destroy(az_map_load(path, ASSETS, &report));
    az_report_release(&report);
    free(path);
}

static void exercise_pack(const char *path)
{
    AzPack pack = {0};
    AzReport report = {0};
    AzError error;
    bool opened = az_pack_open(&pack, path, &report);
    assert(opened || report.errors > 0);
    if (opened && az_pack_unpack(&pack, &error)) {
        AZ_EACH (const AzPackChapter, chapter, pack.list.chapters) {
            assert(chapter->first + chapter->count <= pack.list.levels.count);
            assert(az_pack_title(&chapter->texts, "es") && az_pack_about(&chapter->texts, "es"));
        }
        for (int i = 0; i < pack.list.levels.count; i++) {
            exercise_level(&pack, i);
        }
    }
    az_report_release(&report);
    az_pack_close(&pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AzBytes zip = {0};
    if (size == 0 || !make_zip((const char *)data, (const char *)data + size, &zip)) {
        return 0;
    }
    char *folder = az_folder_make_temporary(&(AzError){0});
    assert(folder);
    char *path = az_path_join(folder, "pack.zip");
    FILE *file = fopen(path, "wb");
    assert(file);
    fwrite(zip.data, 1, zip.size, file);
    fclose(file);
    exercise_pack(path);
    az_folder_remove(folder);
    free(path);
    free(folder);
    free(zip.data);
    return 0;
}
