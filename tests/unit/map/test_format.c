// The tables of keys are well formed, a row is all that a plain key needs, and the manual agrees
// with the tables.
#include "support/maps.h"

#include "map/format.h"
#include "map/spaces/registry.h"

typedef AZ_ARRAY(const AzKeyTable *) Tables;

static void add_table(Tables *tables, const AzKeyTable *table)
{
    for (int i = 0; i < tables->count; i++) {
        if (tables->items[i] == table) {
            return;
        }
    }
    if (table) {
        AZ_PUSH(*tables, table);
    }
}

// Every key of every table, type and kind.
static AzMapKeys all_keys(void)
{
    AzMapKeys all = {0};
    Tables tables = {0};
    add_table(&tables, &az_top_keys);
    add_table(&tables, &az_walk_keys);
    add_table(&tables, &az_leg_keys);
    for (int i = 0; i < tables.count; i++) {
        AzMapKeys keys = az_keys_of(tables.items[i], NULL);
        AZ_EACH (const AzMapKey, key, keys) {
            AZ_PUSH(all, *key);
            add_table(&tables, key->table);
            add_table(&tables, key->other_table);
        }
        AZ_RELEASE(keys);
    }
    AZ_RELEASE(tables);
    return all;
}

TEST(every_key_has_a_description_and_every_number_a_range_that_holds_its_default)
{
    AzMapKeys keys = all_keys();
    AZ_EACH (const AzMapKey, key, keys) {
        bool has_range = key->type == AZ_VALUE_NUMBER || key->type == AZ_VALUE_POSITIVE ||
                         key->type == AZ_VALUE_INTEGER || key->type == AZ_VALUE_PAIR;
        if (!key->about || !*key->about) {
            fail_msg("\"%s\" has no description", key->name);
        }
        if (has_range && key->low == 0 && key->high == 0) {
            fail_msg("\"%s\" has no range", key->name);
        }
        if (has_range && key->fallback != 0 &&
            (key->fallback < key->low || key->fallback > key->high)) {
            fail_msg("the default of \"%s\" is out of its range", key->name);
        }
    }
    AZ_RELEASE(keys);
}

typedef struct Sample {
    double number, positive;
    int integer, hand, choice;
    bool flag;
    unsigned choices;
    AzColor color;
    const char *text;
    AzVec2 pair;
} Sample;

static const char *const WORDS[] = {"one", "two", "three", NULL};

static const AzMapKey SAMPLE_ROWS[] = {
    {"number", AZ_PLAIN(NUMBER, Sample, number), .low = -5, .high = 5, .fallback = 2},
    {"positive", AZ_LENGTH(Sample, positive)},
    {"integer", AZ_PLAIN(INTEGER, Sample, integer), .high = 9, .fallback = 3},
    {"hand", AZ_PLAIN(HAND, Sample, hand), .fallback = 1},
    {"choice", AZ_PLAIN(CHOICE, Sample, choice), .choices = WORDS},
    {"flag", AZ_PLAIN(FLAG, Sample, flag), .fallback = true},
    {"choices", AZ_PLAIN(CHOICES, Sample, choices), .choices = WORDS, .fallback = 2},
    {"color", AZ_PLAIN(COLOR, Sample, color)},
    {"text", AZ_PLAIN(TEXT, Sample, text)},
    {"pair", AZ_PLAIN(PAIR, Sample, pair), .high = 10},
};

static const AzKeyTable SAMPLE_KEYS = {"sample", "a sample", AZ_ROWS(Sample, SAMPLE_ROWS)};

// Returns what was read, less its text.
static Sample expect_round_trip(const char *text)
{
    AzBytes bytes = quoted(text);
    AzReport report = {0};
    AzDocument document = {0};
    Sample sample = {0};
    assert_true(az_document_parse(&document, "sample", bytes, &report));
    assert_true(az_read_record(&document, document.root, &SAMPLE_KEYS, &sample));

    AzJsonWriter json = {0};
    az_write_object(&json, NULL, AZ_JSON_INLINE);
    az_write_keys(&json, &SAMPLE_KEYS, &sample);
    az_write_end(&json);
    char *written = az_write_finish(&json, "");
    assert_string_equal(written, bytes.data);

    free(written);
    free(bytes.data);
    az_document_close(&document);
    az_report_release(&report);
    sample.text = NULL;
    return sample;
}

TEST(a_row_of_any_plain_type_is_read_and_written_back)
{
    Sample given =
        expect_round_trip("{'number': 0, 'positive': 0.1, 'integer': 0, 'hand': -1, "
                          "'choice': 'three', 'flag': false, 'choices': ['one', 'three'], "
                          "'color': '#0a0b0c', 'text': 'é', 'pair': [1, -2]}");
    assert_int_equal(given.choice, 2);
    assert_int_equal(given.choices, 5);
    EXPECT_NEAR(given.pair.y, -2, 0);

    Sample defaults = expect_round_trip("{}");
    EXPECT_NEAR(defaults.number, 2, 0);
    assert_int_equal(defaults.integer, 3);
    assert_true(defaults.flag);
}

static char *read_manual(void)
{
    const char *const pages[] = {"maps", "spaces", "objects", "puzzles", "boards"};
    AzText manual = {0};
    for (int i = 0; i < AZ_COUNT(pages); i++) {
        char *path = az_text_format(SOURCE_FOLDER "/docs/%s.md", pages[i]);
        AzBytes page;
        AzError error;
        assert_true(az_file_read(path, 1, &page, &error));
        az_text_append(&manual, "%s", page.data);
        free(page.data);
        free(path);
    }
    return manual.items;
}

// As `word`, `word.inner`, `outer.word` or "word".
static void expect_in_manual(const char *manual, const char *word)
{
    for (const char *at = strstr(manual + 1, word); at; at = strstr(at + 1, word)) {
        if (strchr("`\".", at[-1]) && strchr("`\".", at[strlen(word)])) {
            return;
        }
    }
    fail_msg("the manual does not mention `%s`", word);
}

TEST(the_manual_names_every_key_and_every_kind_of_space)
{
    char *manual = read_manual();
    AzMapKeys keys = all_keys();
    AZ_EACH (const AzMapKey, key, keys) {
        expect_in_manual(manual, key->name);
    }
    for (int i = 0; i < az_space_kind_count(); i++) {
        expect_in_manual(manual, az_space_kind_name(i));
    }
    AZ_RELEASE(keys);
    free(manual);
}

// Checks each `key` or `outer.key` in the first cell of a table's row. Returns how many there were.
static int expect_known_keys(const AzMapKeys *keys, const char *row)
{
    char *cell = az_text_format("%.*s", (int)strcspn(row + 1, "|"), row + 1);
    int count = 0;
    for (const char *word = strtok(cell, "`,. "); word; word = strtok(NULL, "`,. ")) {
        if (!az_keys_find(keys, word)) {
            fail_msg("the manual lists `%s`, which is no key", word);
        }
        count++;
    }
    free(cell);
    return count;
}

TEST(the_manual_lists_no_key_that_the_format_lacks)
{
    char *manual = read_manual();
    AzMapKeys keys = all_keys();
    bool in_key_table = false;
    int count = 0;
    for (const char *line = manual; *line; line += strcspn(line, "\n") + 1) {
        if (*line != '|') {
            in_key_table = false;
        } else if (strncmp(line, "| Key", strlen("| Key")) == 0) {
            in_key_table = true;
        } else if (in_key_table && line[1] != '-') {
            count += expect_known_keys(&keys, line);
        }
    }
    EXPECT_AT_MOST(60, count);
    AZ_RELEASE(keys);
    free(manual);
}
