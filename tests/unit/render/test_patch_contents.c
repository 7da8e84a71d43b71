// Which pictures a patch has, and the order in which they are drawn.
#include "support/play.h"

#include "render/patch_contents.h"

enum {
    KEY = 1,
    SOCKET = 3
};

// Where the object's picture comes among the marks of the only patch.
static int turn_of(const AzGame *game, int id)
{
    AzPatchContents contents = {0};
    az_patch_contents_update(&contents, game, &(AzView){0});
    az_patch_contents_of(&contents, game, 0);
    int turn = AZ_NONE;
    for (int i = 0; i < contents.marks.count; i++) {
        if (contents.marks.items[i].texture == object_of(game, id)->look.texture) {
            turn = i;
        }
    }
    az_patch_contents_release(&contents);
    assert_int_not_equal(turn, AZ_NONE);
    return turn;
}

TEST(a_key_lies_on_a_carried_socket_only_while_it_is_in_it)
{
    const char *places[] = {"[1.1, 1]", "[1.7, 1]"};
    for (int i = 0; i < AZ_COUNT(places); i++) {
        AzGame *game =
            MAKE_GAME("{'patches': [{'rect': [6, 4]}], 'objects': [{'objectType': 'Player'},"
                      "{'objectType': 'Key', 'at': %s},"
                      "{'objectType': 'Echo', 'at': [1, 1], 'carries': 'socket'},"
                      "{'name': 'socket', 'objectType': 'Socket', 'at': [1, 1], 'radius': 0.5}]}",
                      places[i]);
        assert_int_equal(turn_of(game, KEY) > turn_of(game, SOCKET), i == 0);
        az_game_destroy(game);
    }
}

// In all patches.
static int count_marks(const AzGame *game, int id)
{
    AzPatchContents contents = {.joins_sectors = true};
    az_patch_contents_update(&contents, game, &(AzView){0});
    for (AzPatchId patch = 0; patch < game->level->world.patches.count; patch++) {
        az_patch_contents_of(&contents, game, patch);
    }
    int count = 0;
    AZ_EACH (const AzMark, mark, contents.marks) {
        count += mark->texture == object_of(game, id)->look.texture;
    }
    az_patch_contents_release(&contents);
    return count;
}

TEST(a_curved_block_is_one_mark_and_the_plate_under_it_is_none)
{
    const char *places[] = {"[0, 0]", "{'go': [[0, 1]]}"};
    for (int i = 0; i < AZ_COUNT(places); i++) {
        AzGame *game = MAKE_GAME(
            "{'spaces': [{'kind': 'tiling', 'p': 4, 'q': 5, 'rings': 2, 'curvature': -1.12631}],"
            "'objects': [{'objectType': 'Player', 'at': {'go': [[90, 1]]}},"
            "{'objectType': 'Block'}, {'objectType': 'Plate', 'at': %s}]}",
            places[i]);
        assert_int_equal(count_marks(game, 1), 1);
        assert_int_equal(count_marks(game, 2), i);
        az_game_destroy(game);
    }
}
