#include "editor/map_file.h"

#include "base/path.h"
#include "base/system.h"
#include "document/document.h"

#define MOST_COPIES 1000

bool az_map_file_open(AzMapFile *file, const char *path, AzError *error)
{
    *file = (AzMapFile){.path = az_text_copy(path)};
    if (az_system_kind_of(path) == AZ_PATH_OTHER) {
        return az_fail(error, "this is a pipe or a device, so it cannot be edited");
    }
    AzBytes text;
    AzEncoding encoding;
    if (!az_file_read(path, AZ_MAX_DOCUMENT_MIB, &file->bytes, error) ||
        !az_decode(file->bytes, &text, &encoding, error)) {
        return false;
    }
    file->text = text.data;
    return strlen(text.data) == text.size ||
           az_fail(error, "the file has a zero byte in it, so it is damaged or is not text");
}

bool az_map_file_has_changed(const AzMapFile *file)
{
    AzBytes now = {0};
    bool same = az_file_read(file->path, AZ_MAX_DOCUMENT_MIB, &now, &(AzError){0}) &&
                now.size == file->bytes.size && memcmp(now.data, file->bytes.data, now.size) == 0;
    free(now.data);
    return !same && az_system_kind_of(file->path) != AZ_PATH_MISSING;
}

bool az_map_file_write(AzMapFile *file, const char *text, AzError *error)
{
    if (az_system_is_read_only(file->path)) {
        return az_fail(error, "cannot write %s: it is read-only", file->path);
    }
    AzBytes bytes = az_encode_like(text, file->bytes);
    if (!az_file_write(file->path, bytes.data, bytes.size, error)) {
        free(bytes.data);
        return false;
    }
    az_map_file_adopt(file, &(AzMapFile){.bytes = bytes, .text = az_text_copy(text)});
    return true;
}

void az_map_file_adopt(AzMapFile *file, AzMapFile *other)
{
    free(file->bytes.data);
    free(file->text);
    file->bytes = other->bytes;
    file->text = other->text;
    free(other->path);
    *other = (AzMapFile){0};
}

char *az_map_file_unused_path(const char *folder, const char *model)
{
    char *stem = az_path_stem(model, ".json");
    char *path = az_path_format(folder, "%s.json", stem);
    for (int i = 2; i < MOST_COPIES && az_system_kind_of(path) != AZ_PATH_MISSING; i++) {
        free(path);
        path = az_path_format(folder, "%s-%d.json", stem, i);
    }
    free(stem);
    return path;
}

void az_map_file_close(AzMapFile *file)
{
    free(file->path);
    free(file->bytes.data);
    free(file->text);
    *file = (AzMapFile){0};
}
