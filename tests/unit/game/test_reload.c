// What a designer meets in the running game: keeping their place, and copying a place.
#include "support/play.h"

#include "game/reload.h"
#include "map/edit/address.h"
#include "world/walk.h"

#define PLAYER "'objects': [{'objectType': 'Player', 'patch': 'hall'}]}"

TEST(the_player_keeps_their_place_while_it_is_floor_and_can_rewind_to_the_start)
{
    const struct {
        const char *map;
        int patch;
    } edits[] = {
        {"{'patches': [{'rect': [1, 1]}, {'name': 'hall', 'rect': [4, 4], 'curvature': "
         "-0.2}], " PLAYER,
         1},
        {"{'patches': [{'name': 'hall', 'rect': [1, 4]}], " PLAYER, AZ_NONE},
        {"{'spaces': [{'name': 'hall', 'kind': 'floor', 'size': [4, 4], 'pillars': [{'at': [1, "
         "0]}]}], " PLAYER,
         AZ_NONE},
    };
    AzGame *old = MAKE_GAME("{'patches': [{'name': 'hall', 'rect': [4, 4]}], " PLAYER);
    hold(old, (AzVec2){1, 0}, 60);
    for (int i = 0; i < AZ_COUNT(edits); i++) {
        AzGame *game = MAKE_GAME("%s", edits[i].map);
        uint64_t start = az_state_hash(&game->stage.state);
        assert_int_equal(az_reload_player(game, old), edits[i].patch != AZ_NONE);
        if (edits[i].patch != AZ_NONE) {
            hold(game, (AzVec2){0, 1}, 1100 * 60); // Long enough for keyframes to be dropped.
            az_game_rewind(game, 1100 * 60);
            assert_int_equal(object_of(game, 0)->pose.patch, edits[i].patch);
            EXPECT_FRAME(object_of(game, 0)->pose.frame, az_frame_advance(-0.2, AZ_FRAME_ORIGIN, 1),
                         1e-12);
            az_game_rewind(game, 1);
        }
        assert_int_equal(az_state_hash(&game->stage.state), start);
        az_game_destroy(game);
    }
    az_game_destroy(old);
}

TEST(an_address_pasted_into_an_object_puts_it_there)
{
    const char *const floors[] = {
        "'patches': [{'name': 'hall', 'rect': [3, 3], 'curvature': -0.4}]",
        "'spaces': [{'name': 'hall', 'kind': 'sphere', 'radius': 1}]",
        "'spaces': [{'name': 'hall', 'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 3}]",
        "'spaces': [{'name': 'hall', 'kind': 'cone', 'radius': 3, 'angle': 500, 'pillar': 0}]"};
    for (int i = 0; i < 10 * AZ_COUNT(floors); i++) {
        AzLevel *level = make_map("{%s, " PLAYER, floors[i / 10]);
        AzPose pose = level->objects.items[0].pose;
        az_walk(&level->world, &pose, (AzWalkDesc){az_bearing(47 * i + 3), .length = 0.8});
        az_walk(&level->world, &pose,
                (AzWalkDesc){az_bearing(47 * i + 120), .length = i < 10 ? 0.3 : 1.7});
        char *address = az_address_text(level, &pose);
        AzLevel *pasted =
            make_map("{%s, 'objects': [{'objectType': 'Player', %s}]}", floors[i / 10], address);
        const AzPose *found = &pasted->objects.items[0].pose;
        assert_int_equal(found->patch, pose.patch);
        EXPECT_AT_MOST(
            az_distance(level->world.patches.items[pose.patch].k, found->frame.p, pose.frame.p),
            0.003);
        free(address);
        az_level_destroy(pasted);
        az_level_destroy(level);
    }
}
