// A short text that is passed by value, and ways to put one together.
#pragma once

typedef struct AzPhrase {
    char text[1024];
} AzPhrase;

/// The text with `value` in place of its "{}". Neither is ever a format string. A value that is too
/// long for a phrase ends in an ellipsis.
AzPhrase az_phrase(const char *text, const char *value);

/// The text as it is.
static inline AzPhrase az_plain_phrase(const char *text)
{
    return az_phrase("{}", text);
}

/// As az_phrase, with the nearest whole number as the value.
AzPhrase az_number_phrase(const char *text, double number);

/// Such as "3/12".
AzPhrase az_fraction_phrase(int part, int whole);

/// Adds as much of the text as fits, after `separator` unless the phrase is empty. A text that is
/// NULL or empty adds nothing.
void az_phrase_append(AzPhrase *phrase, const char *separator, const char *text);
