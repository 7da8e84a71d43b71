// Zip files, which may come from a stranger. docs/packs.md states the limits.
#pragma once

#include "base/file.h"

#define AZ_MAX_ZIP_MIB 256 ///< Of the file, and of all that it unpacks to.
#define AZ_MAX_ZIP_ENTRIES 10000
#define AZ_MAX_ZIP_DEPTH 8 ///< Folders within folders.

typedef struct AzZipEntry {
    char *name; ///< UTF-8, with / between folders. It cannot lead out of a folder.
    uint64_t index, size;
} AzZipEntry;

/// Starts zeroed.
typedef struct AzZip {
    struct zip *archive;
    AZ_ARRAY(AzZipEntry) entries; ///< Its files, less hidden ones and those that macOS adds.
} AzZip;

/// Reads only the list of files. Fails if that is past a limit, or has a link or a name that leads
/// out. No message here repeats the zip's path. Close it even if this fails.
bool az_zip_open(AzZip *zip, const char *path, AzError *error);

/// Never unpacks more than the entry's stated size.
bool az_zip_read(const AzZip *zip, const AzZipEntry *entry, AzBytes *bytes, AzError *error);

/// Unpacks the entries whose names begin with `prefix`, less that, into an empty folder.
bool az_zip_unpack(const AzZip *zip, const char *prefix, const char *folder, AzError *error);

void az_zip_close(AzZip *zip);

typedef struct AzNamedBytes {
    char *name;
    AzBytes bytes;
} AzNamedBytes;

/// It owns the names and the bytes.
typedef AZ_ARRAY(AzNamedBytes) AzZipContent;

/// Whether a file of that name would be found again when its zip is opened, on any system.
bool az_zip_accepts_name(const char *name);

/// Makes a zip in memory. Free its `data`.
bool az_zip_make(const AzZipContent *content, AzBytes *bytes, AzError *error);

void az_zip_content_release(AzZipContent *content);
