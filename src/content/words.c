#include "content/words.h"

#include "base/system.h"
#include "document/document.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

static void add_language(AzWords *words, const char *folder, const char *file)
{
    char *path = az_path_join(folder, file);
    AzReport report = {0};
    AzDocument document = {0};
    if (az_document_open(&document, path, &report) && cJSON_IsObject(document.root)) {
        AzLanguage language = {.code = az_path_stem(file, ".json"),
                               .root = az_require_memory(cJSON_Duplicate(document.root, true))};
        for (const cJSON *item = language.root->child; item; item = item->next) {
            if (cJSON_IsString(item)) {
                AZ_PUSH(language.keys, (AzName){item->string, language.texts.count});
                AZ_PUSH(language.texts, item->valuestring);
            }
        }
        az_names_sort(&language.keys);
        AZ_PUSH(words->languages, language);
    }
    az_document_close(&document);
    az_report_print(&report, stderr);
    az_report_release(&report);
    free(path);
}

bool az_words_open(AzWords *words, const char *assets_folder, AzError *error)
{
    *words = (AzWords){0};
    char *folder = az_path_join(assets_folder, "languages");
    AzStrings files = {0};
    az_system_list(folder, &files);
    for (int i = 0; i < files.count; i++) {
        if (az_text_ends_with(files.items[i], ".json")) {
            add_language(words, folder, files.items[i]);
        }
    }
    bool found = az_words_choose(words, "en") ||
                 az_fail(error, "cannot read the game's texts, %s/en.json", folder);
    words->english = words->chosen;
    az_strings_release(&files);
    free(folder);
    return found;
}

bool az_words_choose(AzWords *words, const char *code)
{
    for (int i = 0; i < words->languages.count; i++) {
        if (strcmp(words->languages.items[i].code, code) == 0) {
            words->chosen = i;
            return true;
        }
    }
    return false;
}

// A name such as "pt_BR.UTF-8" is tried as "pt_BR" and then as "pt". It may end at a colon.
static bool choose_locale(AzWords *words, const char *name)
{
    char code[32];
    snprintf(code, sizeof code, "%.*s", (int)strcspn(name, ":.@"), name);
    if (az_words_choose(words, code)) {
        return true;
    }
    code[strcspn(code, "_-")] = '\0';
    return az_words_choose(words, code);
}

static const char *messages_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < AZ_COUNT(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "";
}

// Windows keeps its languages in its settings, and not in variables.
static void choose_preferred(AzWords *words)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        if (az_words_choose(words, locale->language)) {
            break;
        }
    }
    SDL_free(locales);
}

void az_words_follow_system(AzWords *words)
{
    words->chosen = words->english;
    const char *locale = messages_locale();
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        return;
    }
    for (const char *list = getenv("LANGUAGE"); list && *list; list += strspn(list, ":")) {
        if (choose_locale(words, list)) {
            return;
        }
        list += strcspn(list, ":");
    }
    if (*locale) {
        choose_locale(words, locale);
    } else {
        choose_preferred(words);
    }
}

static int find(const AzLanguage *language, const char *group, const char *name)
{
    char key[128];
    snprintf(key, sizeof key, "%s.%s", group, name);
    return az_names_find(&language->keys, key);
}

const char *az_word(const AzWords *words, const char *group, const char *name)
{
    const int order[] = {words->chosen, words->english};
    for (int i = 0; i < AZ_COUNT(order); i++) {
        const AzLanguage *language = &words->languages.items[order[i]];
        int index = find(language, group, name);
        if (index != AZ_NONE) {
            return language->texts.items[index];
        }
    }
    if (words->on_missing) {
        words->on_missing(group, name);
    }
    return name;
}

int az_word_position(const AzWords *words, const char *group, const char *name)
{
    return find(&words->languages.items[words->english], group, name);
}

AzPhrase az_tenths_phrase(const AzWords *words, const char *text, double number)
{
    long tenths = lround(10 * number);
    char digits[48];
    snprintf(digits, sizeof digits, "%ld%.4s%ld", tenths / 10,
             az_word(words, "language", "decimalPoint"), tenths % 10);
    return az_phrase(text, digits);
}

void az_words_close(AzWords *words)
{
    AZ_EACH (AzLanguage, language, words->languages) {
        free(language->code);
        cJSON_Delete(language->root);
        AZ_RELEASE(language->keys);
        AZ_RELEASE(language->texts);
    }
    AZ_RELEASE(words->languages);
}
