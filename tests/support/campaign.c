#include "support/campaign.h"

#include <string.h>

void check_each_level(const char *(*fault_of)(AzGame *game, const char *name))
{
    const char *only = getenv("AZIMUTH_TEST_LEVEL");
    AzStrings paths = sampled_maps();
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
    // docs/levels.md says what each one shows.
    static const char *const introductions[] = {
        "outside",     "moving-day",    "four-corners", "blind-spot",
        "parallels",   "antipode",      "catch",        "fetch",
        "this-way-up", "extra-slice",   "one-side",     "fifth-postulate",
        "thin-cover",  "burning-glass", "dolls-house",  "window-shopping"};
    for (int i = 0; i < AZ_COUNT(introductions); i++) {
        if (strcmp(name, introductions[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool may_be_walked(const char *name)
{
    return strcmp(name, "outside") == 0 || strcmp(name, "one-side") == 0;
}
