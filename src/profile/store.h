// A JSON file of the player's that must survive crashes, full disks and newer versions of the game.
//
// Saving writes a new file, syncs it and renames it over the old one; then it does the same for a
// backup. So at every moment one of the two is whole.
#pragma once

#include "base/error.h"
#include "document/read.h"

typedef enum AzStoreStatus {
    AZ_STORE_FINE,
    AZ_STORE_RESTORED,   ///< It was damaged and has been set aside. The backup was used.
    AZ_STORE_LOST,       ///< Likewise, but there was no good backup.
    AZ_STORE_NEWER,      ///< A newer version wrote it, so it is left alone.
    AZ_STORE_UNREADABLE, ///< It is there but cannot be read, so it is left alone.
    AZ_STORE_UNSAVED,    ///< Writing it failed.
} AzStoreStatus;

/// Takes what it can from the file's top level. Returns false if the file makes no sense.
typedef bool (*AzStoreReader)(AzFields *fields, void *context);

typedef struct AzStore {
    char *path; ///< NULL if there is nowhere to keep it.
    int format;
    cJSON *root; ///< As last read, so that saving keeps the keys that this version does not know.
    AzStoreStatus status;
    AzError detail; ///< The path or the cause that goes with `status`.
} AzStore;

/// `folder` may be NULL. A file that does not exist yet is not a fault.
void az_store_open(AzStore *store, const char *folder, const char *name, int format);
void az_store_read(AzStore *store, AzStoreReader reader, void *context);

/// Takes ownership of the value.
void az_store_set(cJSON *object, const char *key, cJSON *value);

/// The object at that key, which is made if it is not there.
cJSON *az_store_section(cJSON *object, const char *key);

/// Writes `root`, unless the last read found a file to leave alone. Sets `status` on failure.
bool az_store_write(AzStore *store);

void az_store_close(AzStore *store);
