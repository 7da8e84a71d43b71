#include "support/play.h"

#include "app/play/scrubber.h"

/// So long that the timeline does all its work at once.
#define AMPLE_SECONDS 1e6

TEST(the_card_names_the_piece_that_each_coming_event_is_about)
{
    AzWords words;
    assert_true(az_words_open(&words, ASSETS, &(AzError){0}));
    AzGame *game = az_game_create(make_map(
        "{'spaces': [{'kind': 'floor', 'size': [12, 12]}], 'objects': [{'objectType': 'Player'},"
        " {'objectType': 'Ball', 'at': [-3, 2], 'velocity': [2, 0]},"
        " {'objectType': 'Switch', 'name': 'pad', 'trigger': 'step', 'at': [-2, 2]},"
        " {'objectType': 'Door', 'from': [0, -3], 'to': [1, -3],"
        "  'open': {'all': ['pad'], 'dwell': 0.1}}]}"));
    AzTimeline timeline;
    az_timeline_open(&timeline, game);
    az_timeline_update(&timeline, game, AMPLE_SECONDS);
    AzPhrase text = az_scrubber_text(&timeline, &words);
    EXPECT_CONTAINS(text.text, " s: a pad comes on\n");
    EXPECT_CONTAINS(text.text, " s: a door opens");
    assert_true(az_words_choose(&words, "es"));
    text = az_scrubber_text(&timeline, &words);
    EXPECT_CONTAINS(text.text, " s: se enciende una placa con huellas\n");

    timeline.coming.items[0].piece = "Spring"; // A type that a designer has added.
    text = az_scrubber_text(&timeline, &words);
    EXPECT_CONTAINS(text.text, " s: se enciende algo\n");
    az_timeline_close(&timeline, game, false);
    az_game_destroy(game);
    az_words_close(&words);
}
