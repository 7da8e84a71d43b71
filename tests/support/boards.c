#include "support/boards.h"

#include "base/text.h"
#include "objects/types/board_steering.h"

void play_move(AzGame *game, int side)
{
    AzBoardMove move = {.side = side};
    AzInput input;
    for (int ticks = 0; az_board_steer(&game->stage, &move, &input); ticks++) {
        assert_true(ticks < 1000);
        az_game_tick(game, input);
    }
}

void play_moves(AzGame *game, const char *moves)
{
    static const char sides[] = "ENWS";
    for (; *moves != '\0'; moves++) {
        play_move(game, (int)(strchr(sides, *moves) - sides));
    }
}

static AzLevel *make_round_corner(int count, const char *rows, const char *legend,
                                  const char *other_rows)
{
    AzText spaces = {0};
    AzText seams = {0};
    for (int i = 0; i < count; i++) {
        const char *comma = i > 0 ? ", " : "";
        az_text_append(&spaces, "%s{'name': 'b%d', 'kind': 'board', 'rows': %s, 'legend': {%s}}",
                       comma, i, i == 0 ? rows : other_rows, legend);
        az_text_append(&seams, "%s{'join': ['b%d.north', 'b%d.east']}", comma, i, (i + 1) % count);
    }
    AzLevel *level = make_map("{'spaces': [%s], 'seams': [%s]}", spaces.items, seams.items);
    AZ_RELEASE(spaces);
    AZ_RELEASE(seams);
    return level;
}

AzLevel *make_board_cone(int count, const char *rows, const char *legend)
{
    return make_round_corner(count, rows, legend, "['--', '--']");
}

// The first tile is the player's, and the last a plate that no block suits for long.
static AzText random_rows(Random *random, int side, bool with_player)
{
    static const char tiles[] = "-------#$LL";
    AzText rows = {0};
    for (int i = 0; i < side * side; i++) {
        char tile = tiles[random_index(random, (int)strlen(tiles))];
        if (i == 0 && with_player) {
            tile = '@';
        }
        az_text_append(&rows, "%s%c%s", i == 0 ? "['" : "", i == side * side - 1 ? 'A' : tile,
                       i % side == side - 1 && i < side * side - 1 ? "', '" : "");
    }
    az_text_append(&rows, "']");
    return rows;
}

static AzLevel *tiling_with_blocks(int q)
{
    return make_map("{'spaces': [{'kind': 'tiling', 'p': 4, 'q': %d, 'rings': 2, 'edge': 1}],"
                    "'objects': [{'objectType': 'Player', 'angle': 33},"
                    "{'objectType': 'Block', 'at': {'go': [[0, 1]]}, 'hand': -1},"
                    "{'objectType': 'Block', 'at': {'go': [[90, 0.9]]}, 'joined': true},"
                    "{'objectType': 'Block', 'at': {'go': [[90, 2]]}, 'joined': true},"
                    "{'objectType': 'Plate', 'at': {'go': [[270, 1]]}}]}",
                    q);
}

AzLevel *random_board(int seed)
{
    static const char *const wraps[] = {"none",  "cylinder", "mobius",
                                        "torus", "klein",    "projective"};
    static const char legend[] = "'L': {'objectType': 'Block', 'joined': true, 'angle': 90},"
                                 "'A': {'objectType': 'Plate', 'angle': 180, 'hand': -1}";
    Random random = {(uint64_t)seed + 1};
    int kind = seed % (AZ_COUNT(wraps) + 4) - AZ_COUNT(wraps);
    if (kind >= 2) {
        return tiling_with_blocks(kind == 2 ? 5 : 3);
    }
    AzText rows = random_rows(&random, kind < 0 ? 4 : 3, true);
    AzText others = random_rows(&random, 3, false);
    AzLevel *level = kind < 0
                         ? make_map("{'spaces': [{'kind': 'board', 'wrap': '%s', 'rows': %s,"
                                    "'legend': {%s}}]}",
                                    wraps[kind + AZ_COUNT(wraps)], rows.items, legend)
                         : make_round_corner(kind == 0 ? 3 : 5, rows.items, legend, others.items);
    AZ_RELEASE(rows);
    AZ_RELEASE(others);
    return level;
}
