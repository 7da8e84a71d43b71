#include "map/texts.h"

static char *read_copy(AzFields *fields, const char *key)
{
    const char *text = NULL;
    return az_read_text(fields->document, az_field(fields, key), &text) ? az_text_copy(text) : NULL;
}

static AzTexts read_language(AzFields *fields)
{
    AzTexts texts = {0};
    texts.title = read_copy(fields, "title");
    texts.hint = read_copy(fields, "hint");
    texts.remark = read_copy(fields, "remark");
    return texts;
}

void az_read_texts(AzFields *fields, AzLevel *level)
{
    level->texts = read_language(fields);
    const cJSON *languages = az_field(fields, "translations");
    AzFields any_keys;
    if (!az_fields_open(&any_keys, fields->document, languages, "\"translations\"")) {
        return;
    }
    for (const cJSON *item = languages->child; item; item = item->next) {
        AzFields language;
        if (az_fields_open(&language, fields->document, item, "a translation")) {
            AzTexts texts = read_language(&language);
            texts.language = az_text_copy(item->string);
            AZ_PUSH(level->translations, texts);
            az_fields_close(&language);
        }
    }
}
