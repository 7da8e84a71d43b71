// The interface's texts, from one file for each language in assets/languages.
#pragma once

#include "base/error.h"
#include "base/names.h"
#include "content/phrase.h"

#include <cJSON.h>

typedef struct AzLanguage {
    char *code;
    cJSON *root;
    AzNames keys; ///< Each leads to one of `texts`.
    AZ_ARRAY(const char *) texts;
} AzLanguage;

typedef struct AzWords {
    AZ_ARRAY(AzLanguage) languages;
    int chosen, english;
    /// If it is set, it is told of each text that is asked for and that no language has.
    void (*on_missing)(const char *group, const char *name);
} AzWords;

/// Fails if there is no English, which stands in for whatever another language lacks.
bool az_words_open(AzWords *words, const char *assets_folder, AzError *error);

/// Returns false, and changes nothing, if there is no such language.
bool az_words_choose(AzWords *words, const char *code);

/// Chooses the first language that there is among those of $LANGUAGE, and then that of $LC_ALL,
/// $LC_MESSAGES or $LANG, whichever is set first. Failing that, or in the C locale, it is English.
void az_words_follow_system(AzWords *words);

static inline const char *az_words_code(const AzWords *words)
{
    return words->languages.items[words->chosen].code;
}

/// The text for `group`.`name`, or `name` itself if there is none.
const char *az_word(const AzWords *words, const char *group, const char *name);

/// Where the English file lists that text, from 0, or AZ_NONE.
int az_word_position(const AzWords *words, const char *group, const char *name);

/// As az_number_phrase, but with one decimal after the language's own point. The number must not be
/// negative.
AzPhrase az_tenths_phrase(const AzWords *words, const char *text, double number);

/// Accepts a zeroed one.
void az_words_close(AzWords *words);
