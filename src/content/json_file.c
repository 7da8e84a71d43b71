#include "content/json_file.h"

#include "document/read.h"

bool az_json_file_open(AzJsonFile *file, const char *path, AzError *error)
{
    *file = (AzJsonFile){.path = path};
    AzError cause;
    if (!az_file_read(path, AZ_MAX_DOCUMENT_MIB, &file->original, &cause)) {
        return az_fail(error, "%s: %s", path, cause.message);
    }
    if (!az_document_parse(&file->document, path, file->original, &file->report) ||
        !cJSON_IsObject(file->document.root)) {
        az_json_file_abandon(file);
        return az_fail(error, "%s cannot be changed until its JSON is mended", path);
    }
    return true;
}

void az_json_file_set_text(AzJsonFile *file, cJSON *object, const char *key, const char *language,
                           const char *text)
{
    cJSON *translation =
        cJSON_GetObjectItemCaseSensitive(az_member(object, "translations"), language);
    if (az_member(translation, key)) {
        object = translation;
    }
    char *json = az_json_quote(text);
    // A text goes ahead of the long lists, where a reader looks for it.
    const cJSON *list = object->child;
    while (list && !cJSON_IsArray(list)) {
        list = list->next;
    }
    az_splice_set(&file->document, object, key, json, list ? list->string : NULL);
    free(json);
}

bool az_json_file_finish(AzJsonFile *file, AzError *error)
{
    AzBytes bytes = az_encode_like(file->document.text.data, file->original);
    bool saved = az_file_write(file->path, bytes.data, bytes.size, error);
    free(bytes.data);
    az_json_file_abandon(file);
    return saved;
}

void az_json_file_abandon(AzJsonFile *file)
{
    az_document_close(&file->document);
    az_report_release(&file->report);
    free(file->original.data);
}
