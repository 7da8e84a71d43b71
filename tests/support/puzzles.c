#include "support/puzzles.h"

#define MOST_TILES 32

static const char *const LEGEND =
    "'legend': {'L': {'objectType': 'Block', 'joined': true},"
    " 'M': {'objectType': 'Block', 'joined': true, 'angle': 90},"
    " 'a': {'objectType': 'Block', 'angle': 270, 'hand': -1},"
    " 'A': {'objectType': 'Plate', 'angle': 0}, 'B': {'objectType': 'Plate', 'hand': -1},"
    " 'G': {'objectType': 'Goal'}}";

// Puts a character on a free tile, if it finds one at the first try.
static int scatter(char *tiles, int count, char character, Random *random)
{
    int tile = random_index(random, count);
    if (tiles[tile] == '-') {
        tiles[tile] = character;
    }
    return tile;
}

static void fill(char *tiles, int count, int columns, Random *random)
{
    memset(tiles, '-', (size_t)count);
    int player = scatter(tiles, count, '@', random);
    tiles[(player + 1 + random_index(random, count - 1)) % count] = '.';
    for (int pieces = 2 + random_index(random, 3); pieces > 0; pieces--) {
        char block = "$$$aLM"[random_index(random, 6)];
        int tile = scatter(tiles, count, block, random);
        for (int cells = strchr("LM", block) ? 1 + random_index(random, 2) : 0; cells > 0;
             cells--) {
            tile = (tile + (random_index(random, 2) ? 1 : columns)) % count;
            if (tiles[tile] == '-') {
                tiles[tile] = block;
            }
        }
        if (pieces > 1) {
            scatter(tiles, count, "...AB"[random_index(random, 5)], random);
        }
    }
    for (int walls = random_index(random, 1 + count / 4); walls > 0; walls--) {
        scatter(tiles, count, '#', random);
    }
    if (random_index(random, 4) == 0) {
        scatter(tiles, count, 'G', random);
    }
}

static void add_board(AzText *text, int index, const char *wrap, const char *tiles, int columns,
                      int rows)
{
    az_text_append(text, "{'name': 'b%d', 'kind': 'board', 'wrap': '%s', 'rows': [", index, wrap);
    for (int row = 0; row < rows; row++) {
        int first = (index * rows + row) * columns;
        az_text_append(text, "'%.*s',", columns, &tiles[first]);
    }
    az_text_append(text, "], %s},", LEGEND);
}

static void add_seams(AzText *text, int boards, Random *random)
{
    static const char *const names[] = {"south", "east", "north", "west"};
    AzInts edges = {0};
    AZ_RESERVE(edges, AZ_SIDES * boards);
    for (int i = 0; i < AZ_SIDES * boards; i++) {
        int at = random_index(random, i + 1);
        AZ_INSERT(edges, at, i);
    }
    for (int i = 2 * random_index(random, 3); edges.items && i < edges.count; i += 2) {
        int a = edges.items[i];
        int b = edges.items[i + 1];
        az_text_append(text, "{'join': ['b%d.%s', 'b%d.%s'], 'mirror': %s},", a / AZ_SIDES,
                       names[a % AZ_SIDES], b / AZ_SIDES, names[b % AZ_SIDES],
                       random_index(random, 4) == 0 ? "true" : "false");
    }
    AZ_RELEASE(edges);
}

char *random_puzzle(Random *random)
{
    static const char *const wraps[] = {"none",  "cylinder", "mobius",
                                        "torus", "klein",    "projective"};
    bool is_sewn = random_index(random, 3) == 0;
    int boards = is_sewn ? 1 + random_index(random, 3) : 1;
    int columns = (const int[]){1, 2, 3, 4, 4, 5, 5, 6, 6, 6}[random_index(random, 10)];
    int rows = (const int[]){2, 3, 4, 4, 5, 5}[random_index(random, 6)];
    if (is_sewn) {
        columns = rows = (const int[]){5, 4, 3}[boards - 1] - random_index(random, 2);
    }
    char tiles[MOST_TILES];
    fill(tiles, boards * columns * rows, columns, random);

    AzText text = {0};
    az_text_append(&text, "{'spaces': [");
    for (int i = 0; i < boards; i++) {
        const char *wrap = wraps[is_sewn ? 0 : random_index(random, AZ_COUNT(wraps))];
        add_board(&text, i, wrap, tiles, columns, rows);
    }
    az_text_append(&text, "], 'seams': [");
    if (is_sewn) {
        add_seams(&text, boards, random);
    }
    az_text_append(&text, "]}");
    return text.items;
}

Step take_step(AzBoard *board, int side, int *piece)
{
    *piece = AZ_NONE;
    AzSide way = board->tiles.items[board->player].sides[side];
    if (way.beyond != AZ_BEYOND_TILE || board->tiles.items[way.tile].wall) {
        return STEP_REFUSED;
    }
    int occupants[2 * MOST_TILES];
    assert_true(board->tiles.count <= AZ_COUNT(occupants));
    memset(occupants, AZ_NONE, sizeof occupants);
    int cell = AZ_NONE;
    for (int i = 0; i < board->pieces.count; i++) {
        for (int j = 0; j < board->pieces.items[i].shape.count; j++) {
            occupants[board->pieces.items[i].cells[j].tile] = i;
            if (board->pieces.items[i].cells[j].tile == way.tile) {
                *piece = i;
                cell = j;
            }
        }
    }
    if (*piece == AZ_NONE) {
        board->player = way.tile;
        return STEP_WALKED;
    }
    AzBoardPiece *pushed = &board->pieces.items[*piece];
    AzPushFloor floor = {.tiles = board->tiles.items, .occupants = occupants};
    AzCell moved[AZ_MAX_CELLS];
    if (az_push(&floor, &pushed->shape, pushed->cells, cell, way.side, moved).outcome !=
        AZ_PUSH_MOVES) {
        return STEP_REFUSED;
    }
    bool follows = true;
    for (int i = 0; i < pushed->shape.count; i++) {
        pushed->cells[i] = moved[i];
        follows = follows && moved[i].tile != way.tile;
    }
    if (follows) {
        board->player = way.tile;
    }
    return STEP_PUSHED;
}

static bool is_on(const AzBoard *board, AzDemand plate)
{
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        for (int i = 0; i < piece->shape.count; i++) {
            if (az_demand_is_met(plate, piece->cells[i])) {
                return true;
            }
        }
    }
    return false;
}

bool board_is_won(const AzBoard *board)
{
    AZ_EACH (const AzDemand, plate, board->plates) {
        if (!is_on(board, *plate)) {
            return false;
        }
    }
    return board->goal == AZ_NONE ? board->plates.count > 0 : board->player == board->goal;
}
