// The order in which a patch's pieces are drawn.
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
