// The validators notice each kind of damage.
#include "support/play.h"

#include "objects/validate.h"

enum {
    PLAYER,
    KEY,
    DOOR,
    DAMAGES = 8
};

// Returns part of the message that it should lead to.
static const char *damage(AzGame *game, int kind)
{
    AzWorld *world = &game->level->world;
    switch (kind) {
    case 0:
        az_world_link(world, 0)->partner = 0;
        return "partner";
    case 1:
        az_world_face(world, 0)->link = AZ_NONE;
        return "leave the floor";
    case 2:
        az_world_face(world, 0)->segment.left.z = 2;
        return "off its patch's surface";
    case 3:
        az_world_set_blocks(world, object_of(game, DOOR)->face, 0);
        return "object 2: one of its faces";
    case 4:
        object_of(game, PLAYER)->pose.frame.v1.x = 2;
        return "object 0: its pose";
    case 5:
        object_of(game, PLAYER)->pose.frame.p.x += 0.1;
        return "collision index";
    case 6:
        object_of(game, PLAYER)->load = (AzObjectId)KEY;
        return "not in its grip";
    default:
        object_of(game, KEY)->material.mass = 1;
        return "object 1: it is not in just the sets";
    }
}

TEST(each_kind_of_damage_is_named)
{
    for (int kind = 0; kind < DAMAGES; kind++) {
        AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'torus', 'size': [4, 4]}], 'objects': ["
                                 "{'objectType': 'Player'}, {'objectType': 'Key', 'at': [1, 0]},"
                                 "{'objectType': 'Door', 'from': [-1, -1], 'to': [-1, 0.5]}]}");
        expect_valid(game);
        const char *expected = damage(game, kind);
        AzError error;
        assert_false(az_world_validate(&game->level->world, &error) &&
                     az_stage_validate(&game->stage, &error));
        EXPECT_CONTAINS(error.message, expected);
        az_game_destroy(game);
    }
}
