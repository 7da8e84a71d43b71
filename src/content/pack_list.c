#include "content/pack_list.h"

#include "base/folder.h"
#include "document/read.h"

// Returns a copy for the caller to free, or NULL.
static char *read_copy(AzDocument *document, const cJSON *value)
{
    const char *text = NULL;
    return az_read_text(document, value, &text) ? az_text_copy(text) : NULL;
}

static void read_translations(AzDocument *document, const cJSON *value, AzPackTexts *texts)
{
    AzFields fields;
    if (!value || !az_fields_open(&fields, document, value, "the translations")) {
        return;
    }
    for (const cJSON *item = value->child; item; item = item->next) {
        if (az_fields_open(&fields, document, item, "a translation")) {
            AzPackText text = {.language = az_text_copy(item->string)};
            text.title = read_copy(document, az_field(&fields, "title"));
            text.about = read_copy(document, az_field(&fields, "about"));
            AZ_PUSH(*texts, text);
            az_fields_close(&fields);
        }
    }
}

static AzPackTexts read_texts(AzFields *fields)
{
    AzPackText own = {0};
    own.title = read_copy(fields->document, az_field(fields, "title"));
    own.about = read_copy(fields->document, az_field(fields, "about"));
    AzPackTexts texts = {0};
    AZ_PUSH(texts, own);
    read_translations(fields->document, az_field(fields, "translations"), &texts);
    return texts;
}

static bool is_listed(const AzPackList *list, const char *name)
{
    AZ_EACH (const AzPackLevel, level, list->levels) {
        if (strcmp(level->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_name(const AzPackList *list, AzDocument *document, const cJSON *value)
{
    const char *name = value->valuestring;
    if (!az_folder_is_inner_name(name)) {
        return az_document_error(document, value,
                                 "the level \"%.200s\" could lead out of the pack; name a file "
                                 "inside it, with / between folders",
                                 name);
    }
    return !is_listed(list, name) ||
           az_document_error(document, value, "the level \"%.200s\" is listed twice", name);
}

static void read_level(AzPackList *list, AzDocument *document, const cJSON *value)
{
    AzPackLevel level = {0};
    AzFields fields;
    if (cJSON_IsObject(value) && az_fields_open(&fields, document, value, "a level")) {
        value = az_field_required(&fields, "name");
        az_read_bool(document, az_field(&fields, "optional"), &level.optional);
        az_fields_close(&fields);
    }
    const char *name = NULL;
    if (az_read_text(document, value, &name) && check_name(list, document, value)) {
        level.name = az_text_copy(name);
        AZ_PUSH(list->levels, level);
    }
}

static void read_chapter(AzPackList *list, AzDocument *document, const cJSON *value)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "a chapter")) {
        return;
    }
    AzPackChapter chapter = {.texts = read_texts(&fields), .first = list->levels.count};
    const cJSON *levels = az_field_required(&fields, "levels");
    for (const cJSON *item = az_read_items(document, levels); item; item = item->next) {
        read_level(list, document, item);
    }
    chapter.count = list->levels.count - chapter.first;
    AZ_PUSH(list->chapters, chapter);
    az_fields_close(&fields);
}

static bool check_size(AzDocument *document, const cJSON *chapters)
{
    int levels = 0;
    for (const cJSON *chapter = chapters->child; chapter; chapter = chapter->next) {
        levels += cJSON_GetArraySize(az_member(chapter, "levels"));
    }
    return (levels <= AZ_MAX_PACK_LEVELS && cJSON_GetArraySize(chapters) <= AZ_MAX_PACK_LEVELS) ||
           az_document_error(document, chapters,
                             "the pack has more than the limit of %d levels or chapters",
                             AZ_MAX_PACK_LEVELS);
}

static bool read_list(AzPackList *list, AzDocument *document)
{
    AzFields fields;
    if (!az_fields_open(&fields, document, document->root, "a pack") ||
        !az_read_format(&fields, AZ_PACK_FORMAT)) {
        return false;
    }
    list->texts = read_texts(&fields);
    list->author = read_copy(document, az_field(&fields, "author"));
    list->id = read_copy(document, az_field(&fields, "id"));
    const cJSON *chapters = az_field_required(&fields, "chapters");
    az_fields_close(&fields);
    if (!az_read_list(document, chapters) || !check_size(document, chapters)) {
        return false;
    }
    for (const cJSON *item = chapters->child; item; item = item->next) {
        read_chapter(list, document, item);
    }
    return true;
}

bool az_pack_list_parse(AzPackList *list, const char *path, AzBytes bytes, AzReport *report)
{
    AzDocument document = {0};
    bool read = az_document_parse(&document, path, bytes, report) && read_list(list, &document);
    az_document_close(&document);
    return read;
}

static void release_texts(AzPackTexts *texts)
{
    AZ_EACH (AzPackText, text, *texts) {
        free(text->language);
        free(text->title);
        free(text->about);
    }
    AZ_RELEASE(*texts);
}

void az_pack_list_release(AzPackList *list)
{
    release_texts(&list->texts);
    AZ_EACH (AzPackChapter, chapter, list->chapters) {
        release_texts(&chapter->texts);
    }
    AZ_EACH (AzPackLevel, level, list->levels) {
        free(level->name);
    }
    AZ_RELEASE(list->chapters);
    AZ_RELEASE(list->levels);
    free(list->author);
    free(list->id);
    *list = (AzPackList){0};
}

static bool applies(const AzPackText *text, const char *language)
{
    return !text->language || strcmp(text->language, language) == 0;
}

const char *az_pack_title(const AzPackTexts *texts, const char *language)
{
    const char *title = "";
    AZ_EACH (const AzPackText, text, *texts) {
        if (text->title && applies(text, language)) {
            title = text->title;
        }
    }
    return title;
}

const char *az_pack_about(const AzPackTexts *texts, const char *language)
{
    const char *about = "";
    AZ_EACH (const AzPackText, text, *texts) {
        if (text->about && applies(text, language)) {
            about = text->about;
        }
    }
    return about;
}
