// Blocks, plates and pushing, as they are played.
#include "support/boards.h"

#include "game/reload.h"
#include "objects/registry.h"
#include "objects/types/pushing.h"

#define BOARD(keys) MAKE_GAME("{'spaces': [{'kind': 'board', " keys "}]}")
#define JOINED "'L': {'objectType': 'Block', 'joined': true}"
#define EAST ((AzVec2){1, 0})

static AzObject *player_of(const AzGame *game)
{
    return object_of(game, game->level->player);
}

static AzObject *first_of(const AzGame *game, const AzObjectType *type)
{
    return object_of(game, az_stage_objects_of(&game->stage, type)->items[0]);
}

static const AzBlock *first_block(const AzGame *game)
{
    return az_block(first_of(game, &az_block_type));
}

static int player_tile(const AzGame *game)
{
    return az_tile_at(&game->level->world, &player_of(game)->pose);
}

TEST(a_push_moves_a_block_one_tile_and_brings_the_player_to_the_centre_of_the_last)
{
    AzGame *game = BOARD("'rows': ['#####', '@$--.', '#####']");
    hold(game, (AzVec2){0, 1}, 15);
    while (!az_is_pushing(&game->stage, game->level->player)) {
        hold(game, az_bearing(20), 1);
    }
    hold(game, (AzVec2){0, 0}, 2 * AZ_GLIDE_TICKS);
    const AzWorld *world = &game->level->world;
    EXPECT_FRAME(first_of(game, &az_block_type)->pose.frame, az_tile_pose(world, 7).frame, 0);
    EXPECT_FRAME(player_of(game)->pose.frame, az_tile_pose(world, 6).frame, 0);
    assert_false(game->stage.state.won);
    hold(game, EAST, 150);
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(a_brush_does_not_push)
{
    AzGame *game = BOARD("'rows': ['---', '@$-', '---']");
    hold(game, EAST, 21 + AZ_LEAN_TICKS - 1);
    hold(game, az_bearing(45), 30);
    hold(game, az_bearing(-45), 60);
    assert_int_equal(first_block(game)->cell.tile, 4);
    az_game_destroy(game);
}

TEST(a_refused_push_sounds_once_and_marks_the_cell_that_stopped_it)
{
    AzGame *game = BOARD("'rows': ['@L-', '-L$'], 'legend': {" JOINED "}");
    hold(game, EAST, 60);
    assert_int_equal(game->stage.sounds.count, 1);
    assert_int_equal(az_block_on(&game->stage, 1)->refusal, 0);
    assert_int_not_equal(az_block_on(&game->stage, 4)->refusal, 0);
    az_game_destroy(game);
}

TEST(a_body_on_the_tile_ahead_refuses_a_push_but_a_key_does_not)
{
    const char *const types[] = {"Crate", "Key"};
    for (int i = 0; i < 2; i++) {
        AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@$--']}],"
                                 "'objects': [{'objectType': '%s', 'at': [%g, 0.3]}]}",
                                 types[i], i == 0 ? 1.1 : 0.5);
        play_moves(game, "E");
        assert_int_equal(first_block(game)->cell.tile, 1 + i);
        az_game_destroy(game);
    }
}

TEST(a_piece_may_not_land_on_the_tile_that_it_is_pushed_from)
{
    AzGame *game = BOARD("'wrap': 'cylinder', 'rows': ['@LL'], 'legend': {" JOINED "}");
    play_moves(game, "E");
    assert_int_equal(first_block(game)->cell.tile, 1);
    az_game_destroy(game);
}

TEST(a_piece_comes_round_a_mobius_strip_mirrored)
{
    AzGame *game = BOARD("'wrap': 'mobius', 'rows': ['@LL-', '-L--'], 'legend': {" JOINED "}");
    play_moves(game, "EEEE");
    assert_true(az_cell_equal(first_block(game)->cell, (AzCell){.tile = 5, .hand = -1}));
    assert_non_null(az_block_on(&game->stage, 1));
    assert_non_null(az_block_on(&game->stage, 6));
    az_game_destroy(game);
}

TEST(cells_are_not_joined_across_a_boards_seam)
{
    AzGame *game = BOARD("'wrap': 'torus', 'rows': ['L@L', '---'], 'legend': {" JOINED "}");
    assert_int_equal(first_block(game)->joins, 0);
    az_game_destroy(game);
}

TEST(a_domino_catches_on_a_cone_point_but_passes_a_flat_corner)
{
    for (int boards = 3; boards <= 5; boards++) {
        AzGame *game = az_game_create(make_board_cone(boards, "['@L', '-L']", JOINED));
        play_moves(game, "E"); // Now it lies along the seam, in the last board.
        AzBoard board = {0};
        az_board_read(&board, &game->stage);
        AzBoardPiece piece = board.pieces.items[0];
        AzPushFloor floor = {.tiles = board.tiles.items};
        AzCell across[AZ_MAX_CELLS];
        AzCell past[AZ_MAX_CELLS];
        int south = az_cell_side(piece.cells[1], AZ_SIDE_SOUTH);
        assert_int_equal(az_push(&floor, &piece.shape, piece.cells, 1, south, across).outcome,
                         AZ_PUSH_MOVES);
        int east = az_cell_side(across[0], AZ_SIDE_EAST);
        assert_int_equal(az_push(&floor, &piece.shape, across, 0, east, past).outcome,
                         boards == 4 ? AZ_PUSH_MOVES : AZ_PUSH_TORN_APART);
        az_board_release(&board);
        az_game_destroy(game);
    }
}

TEST(a_plate_asks_only_for_what_it_gives)
{
    static const struct {
        const char *keys;
        bool on;
    } plates[] = {{"", true},
                  {", 'angle': 90", true},
                  {", 'angle': 0", false},
                  {", 'hand': -1", true},
                  {", 'hand': 1", false},
                  {", 'angle': -270, 'hand': -1", true},
                  {", 'angle': 270, 'hand': -1", false}};
    for (int i = 0; i < AZ_COUNT(plates); i++) {
        AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@bA'], 'legend': {"
                                 "'b': {'objectType': 'Block', 'angle': 90, 'hand': -1},"
                                 "'A': {'objectType': 'Plate'%s}}}]}",
                                 plates[i].keys);
        play_moves(game, "E");
        if (game->stage.state.won != plates[i].on) {
            fail_msg("the plate with {%s} is wrong", plates[i].keys);
        }
        az_game_destroy(game);
    }
}

TEST(a_goal_waits_for_the_plates)
{
    AzGame *game = BOARD("'rows': ['G@$.'], 'legend': {'G': {'objectType': 'Goal'}}");
    play_moves(game, "WEE");
    assert_false(game->stage.state.won);
    play_moves(game, "WW");
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(a_block_is_pushed_from_ordinary_floor_but_never_onto_it)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'name': 'f', 'kind': 'floor', 'size': [2, 1]},"
                             "{'name': 'b', 'kind': 'board', 'rows': ['$-.', '###']}],"
                             "'seams': [{'join': ['f.east', 'b.west'], 'resize': true},"
                             "{'join': ['f.west', 'b.east'], 'resize': true}],"
                             "'objects': [{'objectType': 'Player', 'at': [0, 0.25], 'radius': 0.1},"
                             "{'objectType': 'Goal', 'at': [-0.6, 0]}]}");
    hold(game, EAST, 400);
    assert_int_equal(first_block(game)->cell.tile, 2);
    assert_int_equal(player_tile(game), 1);
    az_game_destroy(game);
}

TEST(a_closed_door_stops_a_block_until_a_plate_opens_it)
{
    AzGame *game =
        MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@$-.', '-$p#'],"
                  "'legend': {'p': {'name': 'p', 'objectType': 'Plate'}}}],"
                  "'lines': [{'start': [1, 0], 'go': [[90, 1]], 'open': {'all': ['p']}}]}");
    play_moves(game, "EE");
    assert_int_equal(first_block(game)->cell.tile, 2);
    play_moves(game, "WSENE");
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(undo_takes_back_one_act_at_a_time_and_then_a_restart)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@$--.']}],"
                             "'objects': [{'objectType': 'Switch', 'at': [-1, 0.3]}]}");
    assert_false(az_game_undo(game));
    play_moves(game, "E");
    press(game, AZ_PRESS_USE);
    play_moves(game, "EW");
    az_game_restart(game);
    hold(game, EAST, 5);
    static const struct {
        int tile;
        bool on;
    } before[] = {{3, true}, {2, true}, {2, false}, {1, false}};
    for (int i = 0; i < AZ_COUNT(before); i++) {
        assert_true(az_game_undo(game));
        hold(game, (AzVec2){0, 0}, 30);
        assert_int_equal(first_block(game)->cell.tile, before[i].tile);
        assert_int_equal(object_of(game, 0)->on, before[i].on);
    }
    assert_false(az_game_undo(game));
    az_game_destroy(game);
}

TEST(one_arrangement_is_one_position_however_it_was_reached)
{
    AzGame *first = BOARD("'wrap': 'torus', 'rows': ['@$-', '--.']");
    AzGame *second = BOARD("'wrap': 'torus', 'rows': ['@$-', '--.']");
    play_moves(first, "E");
    hold(second, az_bearing(17), 9);
    play_moves(second, "SEEENEEEE");
    assert_int_equal(az_state_position_key(&first->stage.state),
                     az_state_position_key(&second->stage.state));
    az_game_destroy(first);
    az_game_destroy(second);
}

TEST(a_reload_does_not_leave_the_player_inside_a_block)
{
    AzGame *old = BOARD("'rows': ['@$-.']");
    AzGame *fresh = BOARD("'rows': ['@$-.']");
    play_moves(old, "E");
    assert_false(az_reload_player(fresh, old));
    az_game_destroy(old);
    az_game_destroy(fresh);
}

TEST(a_ball_bounces_off_a_block_and_a_lamp_rides_one)
{
    AzGame *game =
        MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@l-', '--$'], 'legend': {'l': ["
                  "{'objectType': 'Block', 'carries': 'lamp', 'angle': 90},"
                  "{'name': 'lamp', 'objectType': 'Key', 'beam': true}]}}],"
                  "'objects': [{'objectType': 'Ball', 'at': [0, -0.5], 'velocity': [1, 0]}]}");
    play_moves(game, "E");
    EXPECT_NEAR(object_of(game, 0)->velocity.x, -1, 1e-9);
    EXPECT_FRAME(first_of(game, &az_key_type)->pose.frame,
                 az_cell_pose(&game->level->world, (AzCell){2, AZ_SIDE_NORTH, 1}).frame, 1e-9);
    az_game_destroy(game);
}

// Makes a move by the pure rule.
static void move_on_paper(AzBoard *board, int side)
{
    AzSide way = board->tiles.items[board->player].sides[side];
    if (way.tile == AZ_NONE || board->tiles.items[way.tile].wall) {
        return;
    }
    int *occupants = az_allocate((size_t)board->tiles.count, sizeof *occupants);
    for (int tile = 0; tile < board->tiles.count; tile++) {
        occupants[tile] = AZ_NONE;
    }
    AzBoardPiece *pushed = NULL;
    AZ_EACH (AzBoardPiece, piece, board->pieces) {
        for (int i = 0; i < piece->shape.count; i++) {
            occupants[piece->cells[i].tile] = i;
            if (piece->cells[i].tile == way.tile) {
                pushed = piece;
            }
        }
    }
    AzCell moved[AZ_MAX_CELLS];
    AzPushFloor floor = {.tiles = board->tiles.items, .occupants = occupants};
    if (pushed &&
        az_push(&floor, &pushed->shape, pushed->cells, occupants[way.tile], way.side, moved)
                .outcome == AZ_PUSH_MOVES) {
        memcpy(pushed->cells, moved, (size_t)pushed->shape.count * sizeof *moved);
    }
    bool vacant = true;
    for (int i = 0; pushed && i < pushed->shape.count; i++) {
        vacant &= pushed->cells[i].tile != way.tile;
    }
    if (vacant) {
        board->player = way.tile;
    }
    free(occupants);
}

static bool have_same_pieces(const AzBoard *a, const AzBoard *b)
{
    for (int i = 0; i < a->pieces.count; i++) {
        const AzBoardPiece *piece = &a->pieces.items[i];
        if (memcmp(piece->cells, b->pieces.items[i].cells,
                   (size_t)piece->shape.count * sizeof(AzCell)) != 0) {
            return false;
        }
    }
    return true;
}

TEST(the_game_makes_each_move_as_the_rule_does)
{
    int pushes = 0;
    for (int seed = 0; seed < cases(30); seed++) {
        Random random = {(uint64_t)seed};
        AzGame *game = az_game_create(random_board(seed));
        AzBoard paper = {0};
        AzBoard played = {0};
        az_board_read(&paper, &game->stage);
        assert_true(paper.pure);
        for (int move = 0; move < 40; move++) {
            int side = random_index(&random, AZ_SIDES);
            int last_act = game->stage.state.last_act;
            move_on_paper(&paper, side);
            play_move(game, side);
            az_board_read(&played, &game->stage);
            if (played.player != paper.player || !have_same_pieces(&paper, &played)) {
                fail_msg("seed %d differs at move %d", seed, move);
            }
            pushes += game->stage.state.last_act != last_act ? 1 : 0;
        }
        expect_valid(game);
        az_board_release(&paper);
        az_board_release(&played);
        az_game_destroy(game);
    }
    EXPECT_AT_MOST(cases(30), pushes);
}

// Whether free tiles lead from one tile to another in that many steps, or fewer.
static bool is_within(const AzWorld *world, int from, int to, int steps)
{
    bool found = from == to;
    for (int side = 0; side < AZ_SIDES && steps > 0 && !found; side++) {
        int next = az_tile_side(world, from, side).tile;
        found = next != AZ_NONE && az_tile_occupant(world, next) == AZ_NONE &&
                is_within(world, next, to, steps - 1);
    }
    return found;
}

// Whether the board, with one of the moves that the rule allows, is as the game now is.
static bool follows_by_one_push(const AzGame *game, const AzBoard *before, int from)
{
    AzBoard now = {0};
    AzBoard tried = {.tiles = before->tiles};
    az_board_read(&now, &game->stage);
    bool found = false;
    for (int side = 0; side < AZ_SIDES && !found; side++) {
        AZ_ASSIGN(tried.pieces, before->pieces);
        tried.player = from;
        move_on_paper(&tried, side);
        found = have_same_pieces(&tried, &now);
    }
    AZ_RELEASE(tried.pieces);
    az_board_release(&now);
    return found;
}

TEST(a_wanderer_never_slips_between_blocks_or_into_one_and_pushes_only_by_the_rule)
{
    int pushes = 0;
    for (int seed = 0; seed < cases(30); seed++) {
        Random random = {(uint64_t)seed};
        AzGame *game = az_game_create(random_board(seed));
        const AzWorld *world = &game->level->world;
        AzBoard board = {0};
        az_board_read(&board, &game->stage);
        AzInput input = {0};
        for (int tick = 0; tick < 2000; tick++) {
            if (tick % 50 == 0) { // Diagonals head straight for the corners.
                input.move = tick % 100 == 0 ? random_direction(&random)
                                             : az_bearing(45 * random_index(&random, 8));
            }
            int from = player_tile(game);
            int last_act = game->stage.state.last_act;
            az_game_tick(game, input);
            if (az_tile_occupant(world, player_tile(game)) != AZ_NONE ||
                !is_within(world, from, player_tile(game), 3) ||
                overlap_of(game, game->level->player) > 0.1) {
                fail_msg("seed %d slips at tick %d", seed, tick);
            }
            if (game->stage.state.last_act != last_act) {
                if (!follows_by_one_push(game, &board, from)) {
                    fail_msg("seed %d pushes against the rule at tick %d", seed, tick);
                }
                az_board_read(&board, &game->stage);
                pushes++;
            }
        }
        az_board_release(&board);
        az_game_destroy(game);
    }
    EXPECT_AT_MOST(cases(30), pushes);
}

TEST(pushes_rewind_to_any_tick_and_play_again_alike)
{
    enum {
        TICKS = 600
    };
    for (int seed = 0; seed < cases(20); seed++) {
        Random random = {(uint64_t)seed};
        AzGame *game = az_game_create(random_board(seed));
        AzInput inputs[TICKS];
        uint64_t hashes[TICKS + 1] = {az_state_hash(&game->stage.state)};
        for (int tick = 0; tick < TICKS; tick++) {
            inputs[tick] = tick % 60 == 0
                               ? (AzInput){.move = az_bearing(90 * random_index(&random, 4))}
                               : inputs[tick - 1];
            az_game_tick(game, inputs[tick]);
            hashes[tick + 1] = az_state_hash(&game->stage.state);
        }
        int back = 1 + random_index(&random, TICKS);
        az_game_rewind(game, back);
        for (int tick = TICKS - back; tick < TICKS; tick++) {
            if (az_state_hash(&game->stage.state) != hashes[tick]) {
                fail_msg("seed %d differs at tick %d", seed, tick);
            }
            az_game_tick(game, inputs[tick]);
        }
        az_game_destroy(game);
    }
}

TEST(a_board_is_pure_only_if_nothing_else_can_matter)
{
    static const struct {
        const char *more;
        bool pure;
    } maps[] = {
        {"'objects': []", true},
        {"'objects': [{'objectType': 'Goal', 'at': [-1, -0.5]}, {'objectType': 'Decal'}]", true},
        {"'objects': [{'objectType': 'Goal', 'at': [-0.6, -0.5]}]", false},
        {"'objects': [{'objectType': 'Ball', 'at': [-1, -0.5]}]", false},
        {"'lines': [{'start': [-0.5, -1], 'go': [[90, 0.3]]}]", false},
        {"'seams': [{'join': ['b.east', 'b.west']}]", true},
        {"'seams': [{'join': ['b.east', 'b.west'], 'past': true}]", false},
        {"'seams': [{'join': ['b.east', 'b.north'], 'resize': true}]", false},
    };
    for (int i = 0; i < AZ_COUNT(maps); i++) {
        AzGame *game =
            MAKE_GAME("{'spaces': [{'name': 'b', 'kind': 'board', 'rows': ['@$.', '---']}], %s}",
                      maps[i].more);
        AzBoard board = {0};
        az_board_read(&board, &game->stage);
        if (board.pure != maps[i].pure) {
            fail_msg("wrong with %s", maps[i].more);
        }
        az_board_release(&board);
        az_game_destroy(game);
    }
}
