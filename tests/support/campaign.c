#include "support/campaign.h"

#include "base/hash.h"
#include "document/document.h"

#include <string.h>

void check_each_level(const char *(*fault_of)(AzGame *game, const char *name))
{
    const char *only = getenv("AZIMUTH_TEST_LEVEL");
    AzStrings paths = shipped_maps();
    int tried = 0;
    int faults = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *file = az_path_name(paths.items[i]);
        char *name = az_text_format("%.*s", (int)strcspn(file, "."), file);
        if (strstr(paths.items[i], "/maps/levels/") && (!only || strcmp(only, name) == 0)) {
            AzGame *game = az_game_create(load_map(paths.items[i]));
            const char *fault = fault_of(game, name);
            if (fault) {
                print_error("%s: %s\n", name, fault);
                faults++;
            }
            tried++;
            az_game_destroy(game);
        }
        free(name);
    }
    az_strings_release(&paths);
    assert_true(tried > 0);
    assert_int_equal(faults, 0);
}

bool is_introduction(const char *name)
{
    return strcmp(name, "outside") == 0 || strcmp(name, "one-side") == 0;
}

static void hash_file(AzHash *hash, const char *name, const char *ending)
{
    static const char *const texts[] = {"title",  "hint",         "moreHints",
                                        "remark", "translations", "withholdAtlas"};
    char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s%s", name, ending);
    AzDocument document = {0};
    AzReport report = {0};
    if (!az_document_open(&document, path, &report)) {
        fail_msg("cannot read %s", path);
    }
    cJSON *copy = cJSON_Duplicate(document.root, true);
    for (int i = 0; i < AZ_COUNT(texts); i++) {
        cJSON_DeleteItemFromObject(copy, texts[i]);
    }
    char *json = cJSON_PrintUnformatted(copy);
    for (const char *at = json; *at; at++) {
        az_hash_bits(hash, (unsigned char)*at);
    }
    cJSON_free(json);
    cJSON_Delete(copy);
    az_document_close(&document);
    az_report_release(&report);
    free(path);
}

char *audit_heading(const char *name)
{
    AzHash hash = {0};
    hash_file(&hash, name, ".json");
    hash_file(&hash, name, ".solution.json");
    return az_text_format("%s %08x:", name, (unsigned)(hash.value >> 32));
}

bool is_audited(const char *name)
{
    AzBytes record;
    assert_true(az_file_read(SOURCE_FOLDER "/tests/levels/audited.txt", 1, &record, &(AzError){0}));
    char *heading = audit_heading(name);
    bool found = strstr(record.data, heading) != NULL;
    free(heading);
    free(record.data);
    return found;
}
