#include "profile/progress.h"

#include <string.h>

bool az_progress_is_solved(const AzProgress *progress, const char *level)
{
    for (int i = 0; i < progress->solved.count; i++) {
        if (strcmp(progress->solved.items[i], level) == 0) {
            return true;
        }
    }
    return false;
}

void az_progress_solve(AzProgress *progress, const char *level)
{
    if (!az_progress_is_solved(progress, level)) {
        AZ_PUSH(progress->solved, az_text_copy(level));
        progress->unsaved = true;
    }
}

// These names are keys in the file, and keys are read in either case.
bool az_progress_has_learnt(const AzProgress *progress, const char *name)
{
    for (int i = 0; i < progress->learnt.count; i++) {
        if (az_text_matches(progress->learnt.items[i], name)) {
            return true;
        }
    }
    return false;
}

void az_progress_learn(AzProgress *progress, const char *name)
{
    if (!az_progress_has_learnt(progress, name)) {
        AZ_PUSH(progress->learnt, az_text_copy(name));
        progress->unsaved = true;
    }
}

void az_progress_set_last(AzProgress *progress, const char *level)
{
    free(progress->last);
    progress->last = az_text_copy(level);
    progress->unsaved = true;
}

static bool merge(AzFields *fields, void *context)
{
    AzProgress *progress = context;
    AzDocument *document = fields->document;
    const char *name = NULL;
    const cJSON *solved = az_field_required(fields, "solved");
    for (const cJSON *item = az_read_items(document, solved); item; item = item->next) {
        if (az_read_text(document, item, &name)) {
            az_progress_solve(progress, name);
        }
    }
    if (az_read_text(document, az_field(fields, "last"), &name) && !progress->last) {
        az_progress_set_last(progress, name);
    }
    const cJSON *learnt = az_field(fields, "learnt");
    for (const cJSON *item = cJSON_IsObject(learnt) ? learnt->child : NULL; item;
         item = item->next) {
        if (cJSON_IsTrue(item)) {
            az_progress_learn(progress, item->string);
        }
    }
    return cJSON_IsArray(solved);
}

void az_progress_refresh(AzProgress *progress)
{
    bool was_unsaved = progress->unsaved;
    az_store_read(&progress->store, merge, progress);
    progress->unsaved = was_unsaved;
}

void az_progress_open(AzProgress *progress, const char *folder)
{
    *progress = (AzProgress){0};
    az_store_open(&progress->store, folder, "progress.json", AZ_PROGRESS_FORMAT);
    az_progress_refresh(progress);
}

bool az_progress_save(AzProgress *progress)
{
    az_store_read(&progress->store, merge, progress);
    cJSON *root = progress->store.root;
    cJSON *solved = cJSON_CreateArray();
    for (int i = 0; i < progress->solved.count; i++) {
        cJSON_AddItemToArray(solved, cJSON_CreateString(progress->solved.items[i]));
    }
    az_store_set(root, "solved", solved);
    az_store_set(root, "last",
                 progress->last ? cJSON_CreateString(progress->last) : cJSON_CreateNull());
    cJSON *learnt = az_store_section(root, "learnt");
    for (int i = 0; i < progress->learnt.count; i++) {
        az_store_set(learnt, progress->learnt.items[i], cJSON_CreateTrue());
    }
    progress->unsaved = false;
    return az_store_write(&progress->store);
}

void az_progress_close(AzProgress *progress)
{
    az_store_close(&progress->store);
    az_strings_release(&progress->solved);
    az_strings_release(&progress->learnt);
    free(progress->last);
}
