#include "support/audit_record.h"

#include "base/hash.h"
#include "document/document.h"
#include "support/driver.h"

#include <string.h>

typedef AZ_ARRAY(cJSON *) Values;

static Values all_values(cJSON *root)
{
    Values values = {0};
    AZ_PUSH(values, root);
    for (int i = 0; i < values.count; i++) {
        for (cJSON *child = values.items[i]->child; child; child = child->next) {
            AZ_PUSH(values, child);
        }
    }
    return values;
}

static bool has_key(const cJSON *value, const char *key)
{
    return value->string && strcmp(value->string, key) == 0;
}

// As "hall", "!hall" or "hall.east".
static bool is_mentioned(const Values *values, const cJSON *name)
{
    size_t length = strlen(name->valuestring);
    for (int i = 0; i < values->count; i++) {
        const char *text = cJSON_GetStringValue(values->items[i]);
        if (text && !has_key(values->items[i], "name")) {
            text += *text == '!';
            if (strcspn(text, ".") == length && strncmp(text, name->valuestring, length) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_left_out(const cJSON *value, const Values *values)
{
    static const char *const keys[] = {"title",        "hint",          "moreHints", "remark",
                                       "translations", "withholdAtlas", "text",      "color"};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        if (has_key(value, keys[i])) {
            return true;
        }
    }
    return has_key(value, "name") && !is_mentioned(values, value);
}

static void hash_text(AzHash *hash, const char *text)
{
    for (const char *at = text; at && *at; at++) {
        az_hash_bits(hash, (unsigned char)*at);
    }
    az_hash_bits(hash, 0);
}

// Each value goes in with the number of its children, so that the list of them fixes the tree.
static void hash_tree(AzHash *hash, const cJSON *root, const Values *values)
{
    AZ_ARRAY(const cJSON *) queue = {0};
    AZ_PUSH(queue, root);
    for (int i = 0; i < queue.count; i++) {
        const cJSON *value = queue.items[i];
        for (const cJSON *child = value->child; child; child = child->next) {
            if (!is_left_out(child, values)) {
                AZ_PUSH(queue, child);
            }
        }
        // Paint is a wall that stops nothing, whatever its colour.
        bool is_paint = has_key(value, "paint");
        hash_text(hash, value->string);
        hash_text(hash, is_paint ? NULL : cJSON_GetStringValue(value));
        AZ_HASH(hash, queue.count, cJSON_IsTrue(value), cJSON_IsNull(value),
                cJSON_IsNumber(value) ? value->valuedouble : 0);
    }
    AZ_RELEASE(queue);
}

// An unseen seam waits for as long as it is within the view's radius.
static bool has_unseen_seam(const Values *values)
{
    for (int i = 0; i < values->count; i++) {
        if (cJSON_HasObjectItem(values->items[i], "unseen")) {
            return true;
        }
    }
    return false;
}

uint64_t hash_of_play(const cJSON *map, const char *need)
{
    cJSON *copy = cJSON_Duplicate(map, true);
    cJSON *view = cJSON_DetachItemFromObject(copy, "view");
    cJSON_DeleteItemFromObject(copy, "needs");
    if (need) {
        cJSON_AddStringToObject(copy, "without", need);
    }
    Values values = all_values(copy);
    if (has_unseen_seam(&values) || cJSON_HasObjectItem(view, "object")) {
        cJSON_AddItemReferenceToObject(copy, "view", view);
    }
    AzHash hash = {0};
    hash_tree(&hash, copy, &values);
    AZ_RELEASE(values);
    cJSON_Delete(copy);
    cJSON_Delete(view);
    return hash.value;
}

static uint64_t hash_of_file(const char *name, const char *ending, const char *need)
{
    char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s%s", name, ending);
    AzDocument document = {0};
    AzReport report = {0};
    if (!az_document_open(&document, path, &report)) {
        fail_msg("cannot read %s", path);
    }
    uint64_t hash = hash_of_play(document.root, need);
    az_document_close(&document);
    az_report_release(&report);
    free(path);
    return hash;
}

static char *search_heading(const char *name, const char *need)
{
    AzHash hash = {hash_of_file(name, ".json", need)};
    az_hash_bits(&hash, need ? 0 : hash_of_file(name, ".solution.json", NULL));
    return az_text_format("%s %s%s %08x:", name, need ? "without=" : "whole", need ? need : "",
                          (unsigned)(hash.value >> 32));
}

AzStrings search_headings(const AzLevel *level, const char *name)
{
    AzStrings headings = {0};
    AZ_PUSH(headings, search_heading(name, NULL));
    for (int i = 0; i < level->needs.count; i++) {
        AZ_PUSH(headings, search_heading(name, level->needs.items[i]));
    }
    return headings;
}

bool is_search_recorded(const char *heading)
{
    AzBytes record;
    assert_true(az_file_read(SOURCE_FOLDER "/tests/levels/audited.txt", 1, &record, &(AzError){0}));
    bool found = strstr(record.data, heading) != NULL;
    free(record.data);
    return found;
}

bool is_audited(const AzLevel *level, const char *name)
{
    AzStrings headings = search_headings(level, name);
    bool recorded = true;
    for (int i = 0; i < headings.count; i++) {
        recorded = recorded && is_search_recorded(headings.items[i]);
    }
    az_strings_release(&headings);
    return recorded;
}
