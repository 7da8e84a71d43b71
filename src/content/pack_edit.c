#include "content/pack_edit.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/system.h"
#include "content/json_file.h"
#include "content/map_files.h"
#include "content/pack.h"
#include "document/read.h"

#include <inttypes.h>
#include <time.h>

/// A pack's list that is being changed.
typedef struct List {
    char *path;
    AzJsonFile file;
    AzDocument *document;
    cJSON *chapters;
} List;

/// Where a level is named in it.
typedef struct Entry {
    cJSON *chapter, *levels, *item;
} Entry;

char *az_pack_create(const char *parent, const char *title, AzError *error)
{
    // It keeps apart the progress of packs that have the same title.
    AzHash id = {0};
    AZ_HASH(&id, (double)time(NULL), az_system_seconds(), (double)az_system_process_id());
    char *quoted = az_json_quote(title);
    char *text = az_text_format("{\n"
                                "  \"format\": %d,\n"
                                "  \"id\": \"%016" PRIx64 "\",\n"
                                "  \"title\": %s,\n"
                                "  \"chapters\": [\n"
                                "    {\"levels\": []}\n"
                                "  ]\n"
                                "}\n",
                                AZ_PACK_FORMAT, id.value, quoted);
    char *stem = az_file_stem_for(title);
    char *folder = az_unused_path(parent, stem, "");
    char *path = az_path_join(folder, AZ_PACK_FILE);
    az_system_make_folder(folder);
    if (!az_file_create(path, text, strlen(text), error)) {
        remove(folder);
        free(folder);
        folder = NULL;
    }
    free(path);
    free(stem);
    free(text);
    free(quoted);
    return folder;
}

// Only a list with no errors is changed, so all that follows can count on its shape. Unless `id` is
// NULL it gets what progress calls the pack, for the caller to free.
static bool check_list(const char *folder, char **id, AzError *error)
{
    AzPack pack = {0};
    AzReport report = {0};
    bool sound = az_pack_open(&pack, folder, &report) && report.errors == 0;
    if (!sound) {
        az_fail_with_report(error, &report);
    } else if (id) {
        *id = az_pack_id(&pack);
    }
    az_report_release(&report);
    az_pack_close(&pack);
    return sound;
}

static bool open_list(List *list, const char *folder, AzError *error)
{
    list->path = az_path_join(folder, AZ_PACK_FILE);
    if (!check_list(folder, NULL, error) || !az_json_file_open(&list->file, list->path, error)) {
        free(list->path);
        return false;
    }
    list->document = &list->file.document;
    list->chapters = az_member(list->document->root, "chapters");
    return true;
}

static bool save_list(List *list, AzError *error)
{
    bool saved = az_json_file_finish(&list->file, error);
    free(list->path);
    return saved;
}

// On failure the list is released.
static bool find_level(List *list, const char *level, Entry *entry, AzError *error)
{
    for (cJSON *chapter = list->chapters->child; chapter; chapter = chapter->next) {
        cJSON *levels = az_member(chapter, "levels");
        for (cJSON *item = levels->child; item; item = item->next) {
            const cJSON *name = cJSON_IsObject(item) ? az_member(item, "name") : item;
            if (strcmp(name->valuestring, level) == 0) {
                *entry = (Entry){.chapter = chapter, .levels = levels, .item = item};
                return true;
            }
        }
    }
    az_fail(error, "%s no longer lists \"%s\"", list->path, level);
    az_json_file_abandon(&list->file);
    free(list->path);
    return false;
}

bool az_pack_set_text(const char *folder, const char *key, const char *language, const char *text,
                      AzError *error)
{
    char *id = NULL;
    List list;
    if (!check_list(folder, &id, error) || !open_list(&list, folder, error)) {
        free(id);
        return false;
    }
    // A pack with no id is known by its author and title, so it is given the old ones as its id.
    az_json_file_set_text(&list.file, list.document->root, "id", "", id);
    az_json_file_set_text(&list.file, list.document->root, key, language, text);
    free(id);
    return save_list(&list, error);
}

bool az_pack_add_level(const char *folder, const char *level, AzError *error)
{
    List list;
    if (!az_folder_is_inner_name(level)) {
        return az_fail(error, "\"%s\" cannot be the name of a level in a pack", level);
    }
    if (!open_list(&list, folder, error)) {
        return false;
    }
    cJSON *last = cJSON_GetArrayItem(list.chapters, cJSON_GetArraySize(list.chapters) - 1);
    if (!last) {
        last = az_splice_append(list.document, list.chapters, "{\"levels\": []}");
    }
    char *json = az_json_quote(level);
    az_splice_append(list.document, az_member(last, "levels"), json);
    free(json);
    return save_list(&list, error);
}

bool az_pack_remove_level(const char *folder, const char *level, AzError *error)
{
    List list;
    Entry entry;
    if (!open_list(&list, folder, error) || !find_level(&list, level, &entry, error)) {
        return false;
    }
    az_splice_remove(list.document, entry.levels, entry.item);
    if (!entry.levels->child && cJSON_GetArraySize(list.chapters) > 1) {
        az_splice_remove(list.document, list.chapters, entry.chapter);
    }
    return save_list(&list, error);
}

bool az_pack_swap_levels(const char *folder, const char *level, const char *other, AzError *error)
{
    List list;
    Entry first;
    Entry second;
    if (!open_list(&list, folder, error) || !find_level(&list, level, &first, error) ||
        !find_level(&list, other, &second, error)) {
        return false;
    }
    char *first_json = az_json_print(first.item, AZ_JSON_INLINE);
    char *second_json = az_json_print(second.item, AZ_JSON_INLINE);
    az_splice_replace(list.document, first.item, second_json);
    az_splice_replace(list.document, second.item, first_json);
    free(first_json);
    free(second_json);
    return save_list(&list, error);
}

bool az_pack_set_optional(const char *folder, const char *level, bool optional, AzError *error)
{
    List list;
    Entry entry;
    if (!open_list(&list, folder, error) || !find_level(&list, level, &entry, error)) {
        return false;
    }
    char *name = az_json_quote(level);
    char *marked = az_text_format("{\"name\": %s, \"optional\": true}", name);
    az_splice_replace(list.document, entry.item, optional ? marked : name);
    free(marked);
    free(name);
    return save_list(&list, error);
}

// Moves an item, and all that follow it in its list, to the end of another.
static void move_levels(AzDocument *document, cJSON *from, cJSON *item, cJSON *to)
{
    while (item) {
        cJSON *next = item->next;
        char *json = az_json_print(item, AZ_JSON_INLINE);
        az_splice_append(document, to, json);
        az_splice_remove(document, from, item);
        free(json);
        item = next;
    }
}

// Splices add only at a list's end, so the later chapters are then moved, as typed, past the new
// one.
static cJSON *insert_chapter_after(const List *list, const cJSON *chapter)
{
    cJSON *added = az_splice_append(list->document, list->chapters, "{\"levels\": []}");
    while (chapter->next != added) {
        AzTextSpan span = az_document_span(list->document, chapter->next);
        char *json = az_text_format("%.*s", (int)(span.end - span.start),
                                    list->document->text.data + span.start);
        az_splice_append(list->document, list->chapters, json);
        az_splice_remove(list->document, list->chapters, chapter->next);
        free(json);
    }
    return added;
}

bool az_pack_start_chapter(const char *folder, const char *level, const char *language,
                           const char *title, AzError *error)
{
    List list;
    Entry entry;
    if (!open_list(&list, folder, error) || !find_level(&list, level, &entry, error)) {
        return false;
    }
    bool is_first = entry.item == entry.levels->child;
    if (is_first && !*title && entry.chapter != list.chapters->child) {
        move_levels(list.document, entry.levels, entry.item,
                    az_member(entry.chapter->prev, "levels"));
        az_splice_remove(list.document, list.chapters, entry.chapter);
    } else if (is_first) {
        az_json_file_set_text(&list.file, entry.chapter, "title", language, title);
    } else if (*title) {
        cJSON *added = insert_chapter_after(&list, entry.chapter);
        az_json_file_set_text(&list.file, added, "title", language, title);
        move_levels(list.document, entry.levels, entry.item, az_member(added, "levels"));
    }
    return save_list(&list, error);
}
