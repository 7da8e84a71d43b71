#include "profile/store.h"

#include "base/system.h"
#include "base/user.h"
#include "document/writer.h"

#include <string.h>

#define LIMIT_MIB 8

typedef enum Condition {
    WHOLE,
    ABSENT,
    DAMAGED,
    NEWER,
    UNREADABLE
} Condition;

void az_store_open(AzStore *store, const char *folder, const char *name, int format)
{
    *store = (AzStore){.path = folder ? az_path_join(folder, name) : NULL,
                       .format = format,
                       .root = az_require_memory(cJSON_CreateObject())};
    if (store->path) {
        az_file_sweep_drafts(store->path);
    }
}

static Condition read_file(AzStore *store, const char *path, AzStoreReader reader, void *context)
{
    AzBytes bytes = {0};
    AzError cause;
    if (az_system_kind_of(path) == AZ_PATH_MISSING) {
        return ABSENT;
    }
    if (!az_file_read(path, LIMIT_MIB, &bytes, &cause)) {
        az_fail(&store->detail, "%s: %s", path, cause.message);
        return UNREADABLE;
    }
    AzReport report = {0};
    AzDocument document = {0};
    AzFields fields;
    Condition condition = DAMAGED;
    if (az_document_parse(&document, path, bytes, &report) &&
        az_fields_open(&fields, &document, document.root, "this file")) {
        bool newer = cJSON_GetNumberValue(az_field(&fields, "format")) > store->format;
        bool sensible = reader(&fields, context);
        if (newer) {
            condition = NEWER;
        } else if (sensible) {
            condition = WHOLE;
        }
    }
    if (condition == WHOLE) {
        cJSON_Delete(store->root);
        store->root = az_require_memory(cJSON_Duplicate(document.root, true));
    }
    az_document_close(&document);
    if (condition != NEWER) {
        az_report_print(&report, stderr);
    }
    az_report_release(&report);
    free(bytes.data);
    return condition;
}

// Renames a damaged file to a name that is free, so that nothing is ever lost.
static bool set_aside(AzStore *store)
{
    char *aside = NULL;
    for (int number = 1; !aside || az_system_kind_of(aside) != AZ_PATH_MISSING; number++) {
        free(aside);
        aside = az_text_format("%s.damaged-%d", store->path, number);
    }
    bool moved = rename(store->path, aside) == 0;
    az_fail(&store->detail, "%s", moved ? aside : store->path);
    free(aside);
    return moved;
}

void az_store_read(AzStore *store, AzStoreReader reader, void *context)
{
    store->status = AZ_STORE_FINE;
    Condition original = store->path ? read_file(store, store->path, reader, context) : WHOLE;
    if (original == WHOLE) {
        return;
    }
    char *path = az_text_format("%s.backup", store->path);
    Condition backup = original != NEWER ? read_file(store, path, reader, context) : ABSENT;
    if (original == NEWER || backup == NEWER) {
        store->status = AZ_STORE_NEWER;
        az_fail(&store->detail, "%s", original == NEWER ? store->path : path);
    } else if (original == UNREADABLE || (original == DAMAGED && !set_aside(store))) {
        store->status = AZ_STORE_UNREADABLE;
    } else if (original == DAMAGED) {
        store->status = backup == WHOLE ? AZ_STORE_RESTORED : AZ_STORE_LOST;
    }
    free(path);
}

void az_store_set(cJSON *object, const char *key, cJSON *value)
{
    if (!cJSON_ReplaceItemInObject(object, key, az_require_memory(value))) {
        cJSON_AddItemToObject(object, key, value);
    }
}

cJSON *az_store_section(cJSON *object, const char *key)
{
    if (!cJSON_IsObject(cJSON_GetObjectItem(object, key))) {
        az_store_set(object, key, cJSON_CreateObject());
    }
    return cJSON_GetObjectItem(object, key);
}

bool az_store_write(AzStore *store)
{
    if (store->status == AZ_STORE_NEWER || store->status == AZ_STORE_UNREADABLE) {
        return false;
    }
    if (!store->path) {
        store->status = AZ_STORE_UNSAVED;
        return az_fail(&store->detail, "%s", az_no_user_folder_message);
    }
    az_store_set(store->root, "format", cJSON_CreateNumber(store->format));
    char *text = az_json_print(store->root, AZ_JSON_LINES);
    char *backup = az_text_format("%s.backup", store->path);
    bool saved = az_file_write(store->path, text, strlen(text), &store->detail) &&
                 az_file_write(backup, text, strlen(text), &store->detail);
    if (!saved) {
        store->status = AZ_STORE_UNSAVED;
    }
    free(backup);
    free(text);
    return saved;
}

void az_store_close(AzStore *store)
{
    free(store->path);
    cJSON_Delete(store->root);
    *store = (AzStore){0};
}
