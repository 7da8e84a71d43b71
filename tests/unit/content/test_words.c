// The language files against each other, and against the code. A text whose name is put together
// as the game runs is also checked by the rig, which fails any test that asks for a missing one.
#include "support/maps.h"

#include "base/file.h"
#include "base/system.h"
#include "content/catalog.h"
#include "content/words.h"
#include "objects/legend.h"
#include "profile/settings.h"

#include <ctype.h>

typedef struct Fixture {
    AzWords words;
    AzCatalog catalog;
    AzText source; ///< All of src/.
} Fixture;

static void read_source(const char *path, AzText *source)
{
    AzStrings names = {0};
    az_system_list(path, &names);
    for (int i = 0; i < names.count; i++) {
        char *inner = az_path_join(path, names.items[i]);
        read_source(inner, source);
        free(inner);
    }
    az_strings_release(&names);
    if (az_text_ends_with(path, ".c") || az_text_ends_with(path, ".h")) {
        AzBytes bytes;
        assert_true(az_file_read(path, 1, &bytes, &(AzError){0}));
        az_text_append(source, "%s", bytes.data);
        free(bytes.data);
    }
}

static int open_fixture(void **state)
{
    Fixture *fixture = *state = az_allocate(1, sizeof *fixture);
    assert_true(az_words_open(&fixture->words, ASSETS, &(AzError){0}));
    az_catalog_open(&fixture->catalog, SOURCE_FOLDER "/maps", NULL);
    read_source(SOURCE_FOLDER "/src", &fixture->source);
    return 0;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    az_words_close(&fixture->words);
    az_catalog_close(&fixture->catalog);
    AZ_RELEASE(fixture->source);
    free(fixture);
    return 0;
}

#define WORDS_TEST(name) TEST_WITH(name, open_fixture, close_fixture)

static void expect_word(const Fixture *fixture, const char *group, const char *name)
{
    if (az_word_position(&fixture->words, group, name) == AZ_NONE) {
        fail_msg("en.json lacks \"%s.%s\"", group, name);
    }
}

WORDS_TEST(every_language_has_the_texts_of_english_with_the_same_gaps)
{
    const AzWords *words = &((Fixture *)*state)->words;
    const AzLanguage *english = &words->languages.items[words->english];
    assert_true(words->languages.count >= 2);
    AZ_EACH (const AzLanguage, language, words->languages) {
        AZ_EACH (const AzName, key, english->keys) {
            int index = az_names_find(&language->keys, key->text);
            if (index == AZ_NONE) {
                fail_msg("%s.json lacks \"%s\"", language->code, key->text);
            } else if (!strstr(language->texts.items[index], "{}") !=
                       !strstr(english->texts.items[key->index], "{}")) {
                fail_msg("\"%s\" in %s.json differs about {}", key->text, language->code);
            }
        }
        assert_int_equal(language->keys.count, english->keys.count);
    }
}

// Checks each string literal in a call's arguments, of which the first is the group. Returns how
// many names there were.
static int check_call(const Fixture *fixture, const char *arguments)
{
    char group[64] = "";
    int names = 0;
    int depth = 1;
    for (const char *at = arguments; depth > 0; at++) {
        char literal[64];
        if (*at == '(') {
            depth++;
        } else if (*at == ')') {
            depth--;
        } else if (*at == '"' && sscanf(at, "\"%63[^\"]", literal) == 1) {
            at += strlen(literal) + 1;
            if (*group) {
                expect_word(fixture, group, literal);
                names++;
            } else {
                memcpy(group, literal, sizeof group);
            }
        }
    }
    return names;
}

WORDS_TEST(every_text_that_a_call_names_exists)
{
    const Fixture *fixture = *state;
    const char call[] = "az_word(";
    int names = 0;
    for (const char *at = strstr(fixture->source.items, call); at; at = strstr(at + 1, call)) {
        names += check_call(fixture, at + strlen(call));
    }
    assert_true(names >= 15);
}

WORDS_TEST(every_chapter_setting_action_and_shipped_piece_has_its_text)
{
    const Fixture *fixture = *state;
    AZ_EACH (const AzChapter, chapter, fixture->catalog.chapters) {
        if (chapter->pack == AZ_NONE) {
            expect_word(fixture, "chapter", chapter->name);
            expect_word(fixture, "about", chapter->name);
        }
    }
    for (int i = 0; i < az_setting_count(); i++) {
        const AzSetting *setting = az_setting_at(i);
        expect_word(fixture, "setting", setting->key);
        for (int value = 0; setting->names && value <= setting->high; value++) {
            expect_word(fixture, "value", setting->names[value]);
        }
    }
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        expect_word(fixture, "action", az_action_name((AzAction)i));
    }
    AZ_EACH (const AzListing, map, fixture->catalog.maps) {
        AzLevel *level = load_map(map->path);
        AzLegend legend = {0};
        az_level_legend(level, &legend);
        for (int i = 0; i < legend.count; i++) {
            expect_word(fixture, "legend", legend.items[i]);
        }
        AZ_RELEASE(legend);
        az_level_destroy(level);
    }
}

static bool is_literal(const Fixture *fixture, const char *text, size_t length)
{
    char *literal = az_text_format("\"%.*s\"", (int)length, text);
    bool found = strstr(fixture->source.items, literal) != NULL;
    free(literal);
    return found;
}

static bool is_used(const Fixture *fixture, const char *group, const char *name)
{
    if (strcmp(group, "key") == 0) {
        return SDL_GetScancodeFromName(name) != SDL_SCANCODE_UNKNOWN;
    }
    if (strcmp(group, "button") == 0) {
        return SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID;
    }
    if (strcmp(group, "chapter") == 0 || strcmp(group, "about") == 0) {
        AZ_EACH (const AzChapter, chapter, fixture->catalog.chapters) {
            if (chapter->pack == AZ_NONE && strcmp(chapter->name, name) == 0) {
                return true;
            }
        }
        return false;
    }
    size_t length = strlen(name);
    bool is_advice = strcmp(group, "advice") == 0 || strcmp(group, "tapAdvice") == 0;
    if (is_advice && isdigit((unsigned char)name[length - 1])) {
        length--; // A tool's name, and the number of its step.
    }
    return is_literal(fixture, group, strlen(group)) && is_literal(fixture, name, length);
}

WORDS_TEST(no_text_is_unused)
{
    const Fixture *fixture = *state;
    AZ_EACH (const AzName, key, fixture->words.languages.items[fixture->words.english].keys) {
        char group[64];
        char name[64];
        if (sscanf(key->text, "%63[^.].%63s", group, name) != 2 || !is_used(fixture, group, name)) {
            fail_msg("nothing in src/ names \"%s\"", key->text);
        }
    }
}

WORDS_TEST(the_language_follows_the_variables_as_gettext_does)
{
    AzWords *words = &((Fixture *)*state)->words;
    const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    const struct {
        const char *values[4], *code;
    } rows[] = {
        {{"es", "", "", "en_US"}, "es"},           {{"", "es_ES", "en_US", "en_US"}, "es"},
        {{"", "", "es_ES@euro", "en_US"}, "es"},   {{"", "", "", "es_MX.UTF-8"}, "es"},
        {{":xx:es_AR:en", "", "", "en_US"}, "es"}, {{"xx", "", "", "es_ES"}, "es"},
        {{"en", "es_ES", "", ""}, "en"},           {{"", "xx_XX", "", "es_ES"}, "en"},
        {{"es", "C", "", "es_ES"}, "en"},          {{"", "", "", ""}, "en"},
    };
    for (int i = 0; i < AZ_COUNT(rows); i++) {
        for (int j = 0; j < AZ_COUNT(variables); j++) {
            SDL_setenv(variables[j], rows[i].values[j], true);
        }
        az_words_follow_system(words);
        if (strcmp(az_words_code(words), rows[i].code) != 0) {
            fail_msg("row %d gives %s", i, az_words_code(words));
        }
    }
}
