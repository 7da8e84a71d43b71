#include "content/phrase.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

#define ELLIPSIS "…"

AzPhrase az_phrase(const char *text, const char *value)
{
    AzPhrase phrase;
    const char *gap = strstr(text, "{}");
    if (!gap) {
        snprintf(phrase.text, sizeof phrase.text, "%s", text);
        return phrase;
    }
    size_t taken = strlen(text) + sizeof ELLIPSIS;
    size_t kept =
        az_utf8_prefix(value, taken < sizeof phrase.text ? sizeof phrase.text - taken : 0);
    snprintf(phrase.text, sizeof phrase.text, "%.*s%.*s%s%s", (int)(gap - text), text, (int)kept,
             value, value[kept] ? ELLIPSIS : "", gap + 2);
    return phrase;
}

AzPhrase az_number_phrase(const char *text, double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%ld", lround(number));
    return az_phrase(text, digits);
}

AzPhrase az_fraction_phrase(int part, int whole)
{
    AzPhrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d/%d", part, whole);
    return phrase;
}

static void append(AzPhrase *phrase, const char *text)
{
    size_t length = strlen(phrase->text);
    size_t added = az_utf8_prefix(text, sizeof phrase->text - 1 - length);
    memcpy(phrase->text + length, text, added);
    phrase->text[length + added] = '\0';
}

void az_phrase_append(AzPhrase *phrase, const char *separator, const char *text)
{
    if (text && *text) {
        append(phrase, *phrase->text ? separator : "");
        append(phrase, text);
    }
}
