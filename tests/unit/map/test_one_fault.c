// One fault, put anywhere in a valid map, gives one error, on the fault's own line.
#include "support/maps.h"

#include "document/document.h"
#include "document/writer.h"

#include <string.h>

typedef enum Damage {
    WRONG_TYPE,
    OUT_OF_RANGE,
    MISTYPED_KEY,
    MISTYPED_WORD,
    DAMAGE_COUNT
} Damage;

/// A valid map, written with each value on a line of its own.
typedef struct Original {
    const char *path;
    AzReport report;
    AzDocument document;
    AZ_ARRAY(const cJSON *) values;
} Original;

static void list_values(Original *original, const cJSON *parent)
{
    for (const cJSON *value = parent->child; value; value = value->next) {
        AZ_PUSH(original->values, value);
        list_values(original, value);
    }
}

static void open_original(Original *original, const char *path)
{
    *original = (Original){.path = path};
    assert_true(az_document_open(&original->document, path, &original->report));
    char *text = az_json_print(original->document.root, AZ_JSON_LINES);
    az_document_close(&original->document);
    assert_true(az_document_parse(&original->document, path, (AzBytes){text, strlen(text)},
                                  &original->report));
    free(text);
    list_values(original, original->document.root);
}

static void close_original(Original *original)
{
    az_document_close(&original->document);
    az_report_release(&original->report);
    AZ_RELEASE(original->values);
}

static char *replaced(const char *text, size_t start, size_t end, const char *middle)
{
    return az_text_format("%.*s%s%s", (int)start, text, middle, text + end);
}

// Returns NULL if that damage cannot be done to the value.
static char *damaged(const AzDocument *document, const cJSON *value, Damage damage, Random *random)
{
    const char *text = document->text.data;
    AzTextSpan span = az_document_span(document, value);
    if (damage == WRONG_TYPE) {
        return replaced(text, span.start, span.end, cJSON_IsBool(value) ? "7" : "true");
    }
    if (damage == OUT_OF_RANGE && cJSON_IsNumber(value)) {
        return replaced(text, span.start, span.end, random_index(random, 2) ? "1e9" : "-1e9");
    }
    if (damage == MISTYPED_KEY && value->string) {
        size_t at = span.key + 1 + (size_t)random_index(random, (int)strlen(value->string));
        return replaced(text, at, at + (size_t)random_index(random, 2), "z");
    }
    if (damage == MISTYPED_WORD && cJSON_IsString(value)) {
        size_t at = random_index(random, 2) ? span.start + 1 : span.end - 1;
        return replaced(text, at, at, "z");
    }
    return NULL;
}

static int line_of(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') {
            line++;
        }
    }
    return line;
}

static bool is_right(const AzReport *report, const cJSON *value, Damage damage, int line)
{
    if (report->errors == 0) { // Free text, a name that nothing uses, or a language's code.
        return damage == MISTYPED_WORD || damage == MISTYPED_KEY || cJSON_IsNull(value);
    }
    if (report->errors > 1 || report->faults.count > 1) {
        return false;
    }
    // The exceptions: any name, or any character in a legend, may be given, so one that is mistyped
    // there shows only at its first use.
    bool is_renaming =
        damage == MISTYPED_WORD && value->string && strcmp(value->string, "name") == 0;
    const AzFault *fault = report->faults.items;
    if (damage == MISTYPED_KEY && strlen(value->string) == 1 && fault->line != line) {
        return strstr(fault->message, "unknown character") != NULL;
    }
    return is_renaming ? fault->kind == AZ_FAULT_REFERENCE : fault->line == line;
}

// Returns false, after printing the case, if it is not reported as it should be.
static bool try_damage(const Original *original, int seed)
{
    Random random = {(uint64_t)seed};
    const AzDocument *document = &original->document;
    const cJSON *value = NULL;
    Damage damage = (Damage)(seed % DAMAGE_COUNT);
    char *text = NULL;
    while (!text) {
        value = original->values.items[random_index(&random, original->values.count)];
        text = damaged(document, value, damage, &random);
    }
    size_t start = az_document_span(document, value).key;
    int line = line_of(text, start);
    AzReport report = {0};
    az_level_destroy(az_map_parse(original->path, (AzBytes){text, strlen(text)}, ASSETS, &report));
    bool right = is_right(&report, value, damage, line);
    if (!right) {
        fprintf(stderr, "%s, seed %d: line %d became %.*s\n", original->path, seed, line,
                (int)strcspn(text + start, "\n"), text + start);
        az_report_print(&report, stderr);
    }
    az_report_release(&report);
    free(text);
    return right;
}

TEST(one_fault_in_a_shipped_map_gives_one_error_on_its_line)
{
    AzStrings paths = sampled_maps();
    int wrong = 0;
    for (int i = 0; i < paths.count; i++) {
        Original original;
        open_original(&original, paths.items[i]);
        for (int j = 0; j < cases(20); j++) {
            if (!try_damage(&original, i * cases(20) + j)) {
                wrong++;
            }
        }
        close_original(&original);
    }
    az_strings_release(&paths);
    assert_int_equal(wrong, 0);
}
