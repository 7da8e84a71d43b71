#include "profile/progress.h"

#include <string.h>

static const char *const LESSONS[AZ_LESSON_COUNT] = {
    "walk", "fire",  "rewind", "hint", "eye",     "sentry", "size",  "socket", "lamp",
    "cord", "shade", "echo",   "pad",  "counter", "sieve",  "shunt", "unseen", "past"};

const char *az_lesson_name(AzLesson lesson)
{
    return LESSONS[lesson];
}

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
    }
}

void az_progress_set_last(AzProgress *progress, const char *level)
{
    free(progress->last);
    progress->last = az_text_copy(level);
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
    for (int i = 0; i < AZ_LESSON_COUNT; i++) {
        progress->learnt |=
            cJSON_IsTrue(cJSON_GetObjectItem(az_field(fields, "learnt"), LESSONS[i])) ? 1U << i : 0;
    }
    return cJSON_IsArray(solved);
}

void az_progress_open(AzProgress *progress, const char *folder)
{
    *progress = (AzProgress){0};
    az_store_open(&progress->store, folder, "progress", AZ_PROGRESS_FORMAT);
    az_store_read(&progress->store, merge, progress);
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
    for (int i = 0; i < AZ_LESSON_COUNT; i++) {
        az_store_set(az_store_section(root, "learnt"), LESSONS[i],
                     cJSON_CreateBool((progress->learnt >> i & 1U) != 0));
    }
    return az_store_write(&progress->store);
}

void az_progress_close(AzProgress *progress)
{
    az_store_close(&progress->store);
    az_strings_release(&progress->solved);
    free(progress->last);
}
