#include "editor/map_file.h"

#include "base/system.h"
#include "document/document.h"

#include <inttypes.h>

// Maps in different folders may have one name, so a hash of the whole path goes before it.
static char *find_refuge(const char *path, const char *user_folder)
{
    char *real = az_system_real_path(path);
    uint64_t hash = 0;
    for (const char *c = real ? real : path; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 0x100000001B3U;
    }
    char *refuge = az_text_format("%s/unsaved/%016" PRIx64 "-%.100s", user_folder, hash,
                                  az_path_name(real ? real : path));
    free(real);
    return refuge;
}

static bool read_from(AzMapFile *source, const char *path, AzError *error)
{
    AzBytes bytes;
    AzBytes text;
    AzEncoding encoding;
    if (!az_file_read(path, AZ_MAX_DOCUMENT_MIB, &bytes, error)) {
        return false;
    }
    if (!az_decode(bytes, &text, &encoding, error)) {
        free(bytes.data);
        return false;
    }
    if (strlen(text.data) != text.size) {
        free(bytes.data);
        free(text.data);
        return az_fail(error, "the file has a zero byte in it, so it is damaged or is not text");
    }
    free(source->bytes.data);
    free(source->text);
    source->bytes = bytes;
    source->text = text.data;
    return true;
}

bool az_map_file_open(AzMapFile *source, const char *path, const char *user_folder, AzError *error)
{
    *source = (AzMapFile){az_text_copy(path),
                          .refuge = user_folder ? find_refuge(path, user_folder) : NULL};
    if (az_system_kind_of(path) == AZ_PATH_OTHER) {
        return az_fail(error, "this is a pipe or a device, so it cannot be edited");
    }
    return az_map_file_read(source, error);
}

bool az_map_file_read(AzMapFile *source, AzError *error)
{
    return read_from(source, source->path, error);
}

bool az_map_file_has_changed(const AzMapFile *source)
{
    AzBytes now = {0};
    bool same = az_file_read(source->path, AZ_MAX_DOCUMENT_MIB, &now, &(AzError){0}) &&
                now.size == source->bytes.size &&
                memcmp(now.data, source->bytes.data, now.size) == 0;
    free(now.data);
    return !same && az_system_kind_of(source->path) != AZ_PATH_MISSING;
}

bool az_map_file_write(AzMapFile *source, const char *text, AzError *error)
{
    if (az_system_is_read_only(source->path)) {
        return az_fail(error, "cannot write %s: it is read-only", source->path);
    }
    AzBytes bytes = az_encode_like(text, source->bytes);
    if (!az_file_write(source->path, bytes.data, bytes.size, error)) {
        free(bytes.data);
        return false;
    }
    char *copy = az_text_copy(text);
    free(source->bytes.data);
    free(source->text);
    source->bytes = bytes;
    source->text = copy;
    return true;
}

// Beside the unsaved work lies the file as it was when that work began.
static char *base_path(const AzMapFile *source)
{
    return az_text_format("%s.base", source->refuge);
}

bool az_map_file_shelter(const AzMapFile *source, const char *text, AzError *error)
{
    if (!source->refuge) {
        return true;
    }
    char *base = base_path(source);
    bool kept = true;
    if (strcmp(text, source->text) == 0) {
        remove(source->refuge);
        remove(base);
    } else {
        char *folder = az_path_folder(source->refuge);
        az_system_make_folder(folder);
        free(folder);
        kept = az_file_write(base, source->bytes.data, source->bytes.size, error) &&
               az_file_write(source->refuge, text, strlen(text), error);
    }
    free(base);
    return kept;
}

char *az_map_file_sheltered(const AzMapFile *source)
{
    AzBytes text = {0};
    if (source->refuge && az_file_read(source->refuge, AZ_MAX_DOCUMENT_MIB, &text, &(AzError){0}) &&
        strcmp(text.data, source->text) == 0) {
        free(text.data);
        return NULL;
    }
    return text.data;
}

void az_map_file_resume(AzMapFile *source)
{
    char *base = base_path(source);
    read_from(source, base, &(AzError){0});
    free(base);
}

void az_map_file_close(AzMapFile *source)
{
    free(source->path);
    free(source->bytes.data);
    free(source->text);
    free(source->refuge);
    *source = (AzMapFile){0};
}
