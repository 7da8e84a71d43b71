// Every example in the manual that is a whole map or replay loads with no fault, and a replay
// that follows a map on its page wins it.
#include "support/play.h"

#include "base/system.h"
#include "game/replay_file.h"

#include <string.h>

// Returns whether the block was a map or a replay.
static bool load_block(const char *page, AzBytes block, AzGame **game)
{
    AzReport report = {0};
    AzReplay replay = {0};
    if (strstr(block.data, "\"inputs\"")) {
        az_replay_parse(&replay, page, block, &report);
        while (*game && az_game_follow(*game, &replay)) {
        }
        assert_true(!*game || (*game)->stage.state.won);
    } else if (strstr(block.data, "\"objects\"")) {
        AzLevel *level = az_map_parse(page, block, ASSETS, &report);
        az_game_destroy(*game);
        *game = level ? az_game_create(level) : NULL;
    }
    bool loaded = report.path != NULL;
    az_report_print(&report, stderr);
    assert_int_equal(report.faults.count, 0);
    az_report_release(&report);
    AZ_RELEASE(replay);
    return loaded;
}

TEST(the_examples_load)
{
    const char opening[] = "```json\n";
    AzStrings pages = {0};
    az_system_list(SOURCE_FOLDER "/docs", &pages);
    int count = 0;
    for (int i = 0; i < pages.count; i++) {
        char *path = az_text_format(SOURCE_FOLDER "/docs/%s", pages.items[i]);
        AzBytes text = {0};
        AzError error;
        AzGame *game = NULL;
        char *block = az_text_ends_with(path, ".md") && az_file_read(path, 1, &text, &error)
                          ? strstr(text.data, opening)
                          : NULL;
        while (block) {
            block += strlen(opening);
            size_t length = strcspn(block, "`");
            block[length] = '\0';
            count += load_block(path, (AzBytes){block, length}, &game);
            block = strstr(block + length + 1, opening);
        }
        az_game_destroy(game);
        free(text.data);
        free(path);
    }
    EXPECT_AT_MOST(8, count);
    az_strings_release(&pages);
}
