#include "base/file.h"

#include "base/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool az_file_read(const char *path, int limit_mib, AzBytes *bytes, AzError *error)
{
    enum {
        CHUNK = 1 << 16
    };
    FILE *file = az_system_open(path, AZ_OPEN_TO_READ);
    if (!file) {
        return az_fail(error, "cannot open the file: %s", strerror(errno));
    }
    // Reading in chunks serves pipes too, whose size is unknown.
    int limit = limit_mib << 20;
    AZ_ARRAY(char) content = {0};
    size_t received = 0;
    do {
        AZ_RESERVE(content, content.count + CHUNK + 1);
        received = fread(content.items + content.count, 1, CHUNK, file);
        content.count += (int)received;
    } while (received == CHUNK && content.count <= limit);

    bool read = true;
    if (ferror(file)) {
        read = az_fail(error, "cannot read the file: %s", strerror(errno));
    } else if (content.count > limit) {
        read = az_fail(error, "the file is larger than the limit of %d MiB", limit_mib);
    }
    fclose(file);
    if (!read) {
        free(content.items);
        return false;
    }
    content.items[content.count] = '\0';
    *bytes = (AzBytes){content.items, (size_t)content.count};
    return true;
}

static bool write_in_place(const char *path, const void *data, size_t size)
{
    FILE *file = az_system_open(path, AZ_OPEN_TO_WRITE);
    if (!file) {
        return false;
    }
    bool written = fwrite(data, 1, size, file) == size && az_system_sync(file);
    return fclose(file) == 0 && written;
}

static bool write_and_rename(const char *path, const void *data, size_t size)
{
    char *draft = az_text_format("%s.%ld.part", path, az_system_process_id());
    bool written = write_in_place(draft, data, size) && az_system_replace(draft, path);
    int cause = errno;
    if (written) {
        char *folder = az_path_folder(path);
        az_system_sync_folder(folder);
        free(folder);
    } else {
        remove(draft);
    }
    free(draft);
    errno = cause;
    return written;
}

bool az_file_write(const char *path, const void *data, size_t size, AzError *error)
{
    // Renaming would replace a link, a pipe or a device instead of writing through it.
    char *target = az_system_real_path(path);
    bool special = az_system_kind_of(path) == AZ_PATH_OTHER;
    bool written = special ? write_in_place(path, data, size)
                           : write_and_rename(target ? target : path, data, size);
    if (!written) {
        az_fail(error, "cannot write %s: %s", path, strerror(errno));
    }
    free(target);
    return written;
}

void az_file_sweep_drafts(const char *path)
{
    char *folder = az_path_folder(path);
    const char *name = az_path_name(path);
    AzStrings files = {0};
    az_system_list(folder, &files);
    for (int i = 0; i < files.count; i++) {
        char *file = files.items[i];
        if (strncmp(file, name, strlen(name)) != 0 || !az_text_ends_with(file, ".part")) {
            continue;
        }
        char *draft = az_path_join(folder, file);
        file[strlen(file) - strlen(".part")] = '\0';
        const char *dot = strrchr(file, '.');
        long writer = dot ? strtol(dot + 1, NULL, 10) : 0;
        if (writer > 0 && !az_system_process_exists(writer)) {
            remove(draft);
        }
        free(draft);
    }
    az_strings_release(&files);
    free(folder);
}

bool az_file_create(const char *path, const void *data, size_t size, AzError *error)
{
    FILE *claim = az_system_open(path, AZ_OPEN_TO_CREATE);
    if (!claim) {
        return errno == EEXIST ? az_fail(error, "%s already exists; choose another name", path)
                               : az_fail(error, "cannot write %s: %s", path, strerror(errno));
    }
    fclose(claim);
    bool written = az_file_write(path, data, size, error);
    if (!written) {
        remove(path);
    }
    return written;
}
