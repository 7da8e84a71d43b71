// Random play seldom wins a level of the campaign.
#include "support/campaign.h"

/// A level that chance wins at all in the first of these gets the second.
#define CHANCES 20
#define MORE_CHANCES 100

static const char *fluke(AzGame *game, const char *name)
{
    int wins = 0;
    int runs = 0;
    for (; runs < cases(wins > 0 ? MORE_CHANCES : CHANCES) && !is_introduction(name); runs++) {
        wins += wins_by_chance(game, (uint64_t)runs);
    }
    if (wins > 0) {
        print_message("%s: chance wins %d of %d\n", name, wins, runs);
    }
    return wins > 0 && 10 * wins >= runs ? "random play wins too often" : NULL;
}

TEST(a_minute_of_random_play_wins_less_than_one_time_in_ten)
{
    check_each_level(fluke);
}
