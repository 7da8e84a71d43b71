// A map of each mechanic of format 1 is still won by its replay, on the same tick.
#include "support/driver.h"
#include "support/scratch.h"

#include <cJSON.h>

#define FIRST SOURCE_FOLDER "/tests/formats/1"

static int winning_tick(const char *name)
{
    char *map = az_text_format(FIRST "/mechanics/%s.json", name);
    char *solution = az_text_format(FIRST "/mechanics/%s.solution.json", name);
    AzGame *game = az_game_create(load_map(map));
    AzReplay replay = load_replay(solution);
    int tick = wins_by_replay(game, &replay) ? game->stage.state.tick : 0;
    AZ_RELEASE(replay);
    az_game_destroy(game);
    free(solution);
    free(map);
    return tick;
}

TEST(each_mechanic_is_won_on_the_tick_that_it_was)
{
    char *text = read_text(&(Path){FIRST}, "winning-ticks.json");
    cJSON *ticks = cJSON_Parse(text);
    assert_int_equal(cJSON_GetArraySize(ticks), 36);
    const cJSON *expected = NULL;
    cJSON_ArrayForEach (expected, ticks) {
        int tick = winning_tick(expected->string);
        if (tick != expected->valueint) {
            fail_msg("%s is won on tick %d, not %d", expected->string, tick, expected->valueint);
        }
    }
    cJSON_Delete(ticks);
    free(text);
}
