#include "content/zip.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "base/path_syntax.h"
#include "base/system.h"

#include <errno.h>
#include <hb.h>
#include <zip.h>

#define MAX_BYTES ((uint64_t)AZ_MAX_ZIP_MIB << 20)

/// The kind of a file, as a zip made on Unix stores it in an entry's attributes.
#define UNIX_KIND_MASK 0xF0000000U
#define UNIX_LINK 0xA0000000U

/// Readable by all, and writable by the owner alone.
#define UNIX_PLAIN_FILE 0x81A40000U

// Some tools on Windows write \ between folders, and some on Unix begin with "./".
static char *tidy_name(const char *stored)
{
    char *name = az_text_copy(stored);
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    if (strncmp(name, "./", 2) == 0) {
        memmove(name, name + 2, strlen(name + 2) + 1);
    }
    return name;
}

static int count_slashes(const char *name)
{
    int count = 0;
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        count++;
    }
    return count;
}

// A folder's own entry, or what a desktop leaves behind. "Icon\r" is a folder's icon on macOS.
static bool is_clutter(const char *name)
{
    const char *file = az_path_name(name);
    return !*file || *file == '.' || strcmp(file, "Icon\r") == 0 ||
           strncmp(name, "__MACOSX/", strlen("__MACOSX/")) == 0;
}

static bool is_link(zip_t *archive, uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes & UNIX_KIND_MASK) == UNIX_LINK;
}

static bool check_entry(const AzZip *zip, const AzZipEntry *entry, AzError *error)
{
    if (!az_folder_is_inner_name(entry->name)) {
        return az_fail(error, "the name \"%.200s\" could lead out of the pack", entry->name);
    }
    if (!az_path_is_ordinary(entry->name)) {
        return az_fail(error, "this system allows no file to be named \"%.200s\"", entry->name);
    }
    if (is_link(zip->archive, entry->index)) {
        return az_fail(error, "\"%.200s\" is a link, which could lead out of the pack",
                       entry->name);
    }
    return count_slashes(entry->name) <= AZ_MAX_ZIP_DEPTH ||
           az_fail(error, "\"%.200s\" lies deeper than the limit of %d folders", entry->name,
                   AZ_MAX_ZIP_DEPTH);
}

static bool list_entries(AzZip *zip, AzError *error)
{
    zip_int64_t count = zip_get_num_entries(zip->archive, 0);
    if (count > AZ_MAX_ZIP_ENTRIES) {
        return az_fail(error, "it holds more than the limit of %d files", AZ_MAX_ZIP_ENTRIES);
    }
    uint64_t room = MAX_BYTES;
    for (uint64_t index = 0; index < (uint64_t)count; index++) {
        zip_stat_t status;
        if (zip_stat_index(zip->archive, index, ZIP_FL_ENC_GUESS, &status) != 0) {
            return az_fail(error, "cannot read it as a zip: %s", zip_strerror(zip->archive));
        }
        if (status.size > room) {
            return az_fail(error, "it unpacks to more than the limit of %d MiB", AZ_MAX_ZIP_MIB);
        }
        room -= status.size;
        AzZipEntry entry = {.name = tidy_name(status.name), .index = index, .size = status.size};
        if (is_clutter(entry.name)) {
            free(entry.name);
            continue;
        }
        AZ_PUSH(zip->entries, entry);
        if (!check_entry(zip, &entry, error)) {
            return false;
        }
    }
    return true;
}

static bool fail_with(zip_error_t *cause, const char *what, AzError *error)
{
    az_fail(error, "%s: %s", what, zip_error_strerror(cause));
    zip_error_fini(cause);
    return false;
}

bool az_zip_open(AzZip *zip, const char *path, AzError *error)
{
    *zip = (AzZip){0};
    if (az_system_kind_of(path) != AZ_PATH_FILE) {
        return az_fail(error, "there is no such file");
    }
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_file_create(path, 0, -1, &cause);
    zip_stat_t status;
    if (source && zip_source_stat(source, &status) == 0 && status.size > MAX_BYTES) {
        zip_source_free(source);
        return az_fail(error, "the file is larger than the limit of %d MiB", AZ_MAX_ZIP_MIB);
    }
    zip->archive = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip->archive) {
        zip_source_free(source);
        return fail_with(&cause, "cannot read it as a zip", error);
    }
    zip_error_fini(&cause);
    return list_entries(zip, error);
}

// Reading on to the end is what checks the checksum. It also finds a size that was understated.
static const char *read_whole(zip_file_t *file, char *data, uint64_t size)
{
    char more = 0;
    zip_int64_t received = zip_fread(file, data, size);
    zip_int64_t excess = received < 0 ? -1 : zip_fread(file, &more, 1);
    if (excess < 0) {
        return zip_file_strerror(file);
    }
    return excess > 0 || (uint64_t)received != size ? "its size is not as stated" : NULL;
}

bool az_zip_read(const AzZip *zip, const AzZipEntry *entry, AzBytes *bytes, AzError *error)
{
    char *data = az_allocate((size_t)entry->size + 1, 1);
    zip_file_t *file = zip_fopen_index(zip->archive, entry->index, 0);
    const char *fault = file ? read_whole(file, data, entry->size) : zip_strerror(zip->archive);
    bool whole = !fault || az_fail(error, "cannot unpack \"%.200s\": %s", entry->name, fault);
    if (whole) {
        *bytes = (AzBytes){data, (size_t)entry->size};
    } else {
        free(data);
    }
    if (file) {
        zip_fclose(file);
    }
    return whole;
}

// Joins each letter to the accents that follow it. Returns a string for the caller to free.
static char *compose_accents(const char *name)
{
    char *composed = az_allocate(strlen(name) + 1, AZ_UTF8_LONGEST);
    char *end = composed;
    hb_codepoint_t letter = az_utf8_next(&name);
    while (*name) {
        hb_codepoint_t next = az_utf8_next(&name);
        hb_codepoint_t joined = 0;
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), letter, next, &joined)) {
            letter = joined;
        } else {
            end += az_utf8_put(end, letter);
            letter = next;
        }
    }
    az_utf8_put(end, letter);
    return composed;
}

// What is unpacked is temporary, so it is not worth syncing as az_file_create does.
static bool write_new(const char *folder, const char *name, AzBytes bytes, AzError *error)
{
    char *path = az_path_join(folder, name);
    char *parent = az_path_folder(path);
    az_system_make_folder(parent);
    FILE *file = az_system_open(path, AZ_OPEN_TO_CREATE);
    bool written = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    if (file && fclose(file) != 0) {
        written = false;
    }
    if (!written) {
        az_fail(error, "cannot unpack \"%.200s\": %s", name,
                errno == EEXIST ? "the zip has that name twice, perhaps in another case; rename "
                                  "one of the two files"
                                : strerror(errno));
    }
    free(parent);
    free(path);
    return written;
}

// macOS stores "é" in a name as "e" and an accent, but people type it as one character. Either may
// be what a pack's files ask for, so such an entry is unpacked under both.
static bool unpack_entry(const AzZip *zip, const AzZipEntry *entry, const char *name,
                         const char *folder, AzError *error)
{
    AzBytes bytes = {0};
    bool done = az_zip_read(zip, entry, &bytes, error) && write_new(folder, name, bytes, error);
    char *composed = compose_accents(name);
    if (done && strcmp(composed, name) != 0) {
        write_new(folder, composed, bytes, &(AzError){0}); // Some systems take both for one name.
    }
    free(composed);
    free(bytes.data);
    return done;
}

bool az_zip_unpack(const AzZip *zip, const char *prefix, const char *folder, AzError *error)
{
    size_t length = strlen(prefix);
    AZ_EACH (const AzZipEntry, entry, zip->entries) {
        if (strncmp(entry->name, prefix, length) == 0 &&
            !unpack_entry(zip, entry, entry->name + length, folder, error)) {
            return false;
        }
    }
    return true;
}

void az_zip_close(AzZip *zip)
{
    if (zip->archive) {
        zip_discard(zip->archive);
    }
    AZ_EACH (AzZipEntry, entry, zip->entries) {
        free(entry->name);
    }
    AZ_RELEASE(zip->entries);
    zip->archive = NULL;
}

bool az_zip_accepts_name(const char *name)
{
    return az_folder_is_inner_name(name) && az_file_name_is_portable(name) && !is_clutter(name) &&
           count_slashes(name) <= AZ_MAX_ZIP_DEPTH;
}

static bool add_file(zip_t *archive, const AzNamedBytes *file)
{
    zip_source_t *source = zip_source_buffer(archive, file->bytes.data, file->bytes.size, 0);
    zip_int64_t index = source ? zip_file_add(archive, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_external_attributes(archive, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            UNIX_PLAIN_FILE) == 0;
}

static bool copy_out(zip_source_t *source, AzBytes *bytes)
{
    zip_stat_t status;
    if (zip_source_stat(source, &status) != 0 || zip_source_open(source) != 0) {
        return false;
    }
    *bytes = (AzBytes){az_allocate((size_t)status.size + 1, 1), (size_t)status.size};
    zip_source_read(source, bytes->data, status.size);
    zip_source_close(source);
    return true;
}

bool az_zip_make(const AzZipContent *content, AzBytes *bytes, AzError *error)
{
    zip_source_t *memory = az_require_memory(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *archive = az_require_memory(zip_open_from_source(memory, ZIP_TRUNCATE, NULL));
    zip_source_keep(memory); // Closing the archive would free it.
    bool made = true;
    for (int i = 0; made && i < content->count; i++) {
        made = add_file(archive, &content->items[i]);
    }
    if (made && zip_close(archive) == 0) {
        made = copy_out(memory, bytes) || az_fail(error, "cannot make a zip of nothing");
    } else {
        made = az_fail(error, "cannot make the zip: %s", zip_strerror(archive));
        zip_discard(archive);
    }
    zip_source_free(memory);
    return made;
}

void az_zip_content_release(AzZipContent *content)
{
    AZ_EACH (AzNamedBytes, file, *content) {
        free(file->name);
        free(file->bytes.data);
    }
    AZ_RELEASE(*content);
}
