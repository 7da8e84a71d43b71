#include "objects/sign_text.h"

#include <string.h>

const char *az_sign_text_in(const AzLevel *level, const AzSignText *sign, const char *language)
{
    for (int i = 0; i < sign->translations.count; i++) {
        const AzObjectText *translation = &level->object_texts.items[sign->translations.first + i];
        if (strcmp(level->strings.items[translation->language], language) == 0) {
            return level->strings.items[translation->text];
        }
    }
    return level->strings.items[sign->text];
}
