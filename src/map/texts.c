#include "map/texts.h"

static const char *keep(AzLevel *level, const char *text)
{
    AZ_PUSH(level->strings, az_text_copy(text));
    return level->strings.items[level->strings.count - 1];
}

static const char *read_text(AzFields *fields, const char *key, AzLevel *level)
{
    const char *text = NULL;
    return az_read_text(fields->document, az_field(fields, key), &text) ? keep(level, text) : NULL;
}

static AzTexts read_language(AzFields *fields, AzLevel *level)
{
    AzTexts texts = {0};
    texts.title = read_text(fields, "title", level);
    texts.hint = read_text(fields, "hint", level);
    texts.remark = read_text(fields, "remark", level);
    return texts;
}

void az_read_texts(AzFields *fields, AzLevel *level)
{
    level->texts = read_language(fields, level);
    const cJSON *languages = az_field(fields, "translations");
    AzFields any_keys;
    if (!az_fields_open(&any_keys, fields->document, languages, "\"translations\"")) {
        return;
    }
    for (const cJSON *item = languages->child; item; item = item->next) {
        AzFields language;
        if (az_fields_open(&language, fields->document, item, "a translation")) {
            AzTexts texts = read_language(&language, level);
            AZ_PUSH(level->translations, (AzTranslation){keep(level, item->string), texts});
            az_fields_close(&language);
        }
    }
}
