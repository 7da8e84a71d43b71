// What is drawn of wires, letters, timers and movement.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/types/plate.h"
#include "objects/wiring.h"

#define ROOM "{'patches': [{'rect': [6, 4]}], 'objects': [{'objectType': 'Player'}, %s]}"

#define TUBE                                                                                       \
    "{'patches': [{'name': 'a', 'rect': [6, 4]}], 'seams': [%s], 'objects': ["                     \
    "{'objectType': 'Player'}, {'name': 's', 'objectType': 'Switch', 'at': [0.4, 0]}, %s]}"
#define SEAM "{'join': ['a.east', 'a.west'], 'shunt': 's'"
#define LANDMARK "{'objectType': 'Decal'}"

static AzGui draw(const AzGame *game, bool reduced_motion)
{
    AzGui gui = {.reduced_motion = reduced_motion};
    az_stage_draw(&game->stage, &gui);
    return gui;
}

// Returns how many are drawn, and puts the last of them in `last`.
static int find_parts(const AzGame *game, AzPart part, AzDot *last)
{
    AzGui gui = draw(game, true);
    AzGui sample = {.parts_texture = gui.parts_texture};
    az_gui_part(&sample, part, (AzDot){.radius = 1});
    AzVec2 cell = sample.dots.items[0].crop.offset;
    int count = 0;
    AZ_EACH (const AzDot, dot, gui.dots) {
        if (dot->textured && dot->texture == gui.parts_texture &&
            az_length2(az_subtract2(dot->crop.offset, cell)) < 1e-9) {
            *last = *dot;
            count++;
        }
    }
    az_gui_release(&sample);
    az_gui_release(&gui);
    return count;
}

static int count_parts(const AzGame *game, AzPart part)
{
    return find_parts(game, part, &(AzDot){0});
}

static double length_of_lines(const AzGame *game, AzLineStyle style, bool reduced_motion)
{
    AzGui gui = draw(game, reduced_motion);
    double length = 0;
    AZ_EACH (const AzLine, line, gui.lines) {
        length += line->nib.style == style ? az_distance(0, line->from, line->to) : 0;
    }
    az_gui_release(&gui);
    return length;
}

static const char *picture_of(const AzGame *game, int id)
{
    return game->level->textures.items[object_of(game, id)->look.texture].name;
}

TEST(a_shunt_is_wired_to_the_nearer_side_of_its_seam_and_both_sides_have_its_letter)
{
    const char *seams[] = {SEAM "}", SEAM ", 'state': 0}, " SEAM ", 'mirror': true}"};
    for (int i = 0; i < AZ_COUNT(seams); i++) {
        AzGame *game = MAKE_GAME(TUBE, seams[i], LANDMARK);
        EXPECT_NEAR(length_of_lines(game, AZ_LINE_WIRE, true), 2.4, 0.01);
        assert_int_equal(count_parts(game, AZ_PART_LETTER), 3);
        az_game_destroy(game);
    }
}

TEST(a_wire_keeps_off_a_seam_that_can_come_apart)
{
    AzGame *game = MAKE_GAME(TUBE, SEAM ", 'state': 0}",
                             "{'objectType': 'Goal', 'at': [-2.8, 0], 'when': {'all': ['s']}}");
    AzSlice wire = game->level->terms.items[0].wire;
    assert_int_equal(wire.count, 1);
    EXPECT_NEAR(game->level->wire_tracks.items[wire.first].travelled, 3.2, 1e-6);
    expect_valid(game);
    az_game_destroy(game);
}

TEST(a_shunt_that_waits_to_be_unseen_shows_that_and_the_line_of_sight)
{
    AzGame *game = MAKE_GAME(TUBE, SEAM ", 'unseen': true}", LANDMARK);
    assert_int_equal(count_parts(game, AZ_PART_HOURGLASS), 0);
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 2);
    assert_int_equal(count_parts(game, AZ_PART_HOURGLASS), 3);
    AzGui gui = draw(game, true);
    assert_int_equal(gui.gazes.count, 1);
    EXPECT_NEAR(fabs(gui.gazes.items[0].offset.x), 3, 1e-3);
    az_gui_release(&gui);
    az_game_destroy(game);
}

TEST(what_can_move_has_a_letter_in_place_of_a_wire)
{
    AzGame *game = MAKE_GAME(ROOM, "{'objectType': 'Key', 'at': [1, 1]},"
                                   "{'objectType': 'Goal', 'at': [2, 0], 'when': {'all': [1]}}");
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_WIRE, true), 0, 0);
    assert_int_equal(count_parts(game, AZ_PART_LETTER), 2);
    az_game_destroy(game);
}

TEST(a_term_of_any_that_has_no_wire_has_a_letter_beside_its_diamond)
{
    AzGame *game = MAKE_GAME(ROOM, "{'objectType': 'Key', 'at': [1, 1]},"
                                   "{'objectType': 'Switch', 'at': [1, -1]},"
                                   "{'objectType': 'Goal', 'at': [2, 0], 'when': {'any': [1, 2]}}");
    assert_int_equal(count_parts(game, AZ_PART_DIAMOND_OFF), 2);
    assert_int_equal(count_parts(game, AZ_PART_LETTER), 2);
    assert_int_equal(count_parts(game, AZ_PART_LETTER + 1), 0);
    az_game_destroy(game);
}

TEST(a_barred_bead_is_near_its_object_and_nothing_fixed_covers_it)
{
    AzGame *game = MAKE_GAME(ROOM, "{'name': 's', 'objectType': 'Switch', 'at': [-2, 1]},"
                                   "{'objectType': 'Goal', 'at': [2, 1], 'when': {'all': ['!s']}}");
    AzDot bead = {0};
    assert_int_equal(find_parts(game, AZ_PART_NOT, &bead), 1);
    EXPECT_NEAR(bead.pose.frame.p.x, -1.15, 1e-6);
    assert_false(bead.under);
    az_game_destroy(game);
}

TEST(a_badge_keeps_clear_of_a_wall)
{
    AzGame *game = MAKE_GAME(ROOM, "{'objectType': 'Key', 'at': [-2.8, 1]},"
                                   "{'objectType': 'Goal', 'at': [2, 0], 'when': {'all': [1]}}");
    AzDot letter = {0};
    assert_int_equal(find_parts(game, AZ_PART_LETTER, &letter), 2);
    EXPECT_NEAR(letter.pose.frame.p.x, -3 + letter.radius, 0.01);
    az_game_destroy(game);
}

TEST(a_bent_door_has_its_badges_and_its_wire_on_its_longest_piece)
{
    AzGame *game = MAKE_GAME(
        ROOM, "{'objectType': 'Switch', 'at': [-1, 0]}, {'objectType': 'Door', 'start': [1.9, 1],"
              "'go': [[0, 0.1], [270, 2], [180, 0.1]], 'open': {'all': [1], 'latch': true}}");
    AzDot lock = {0};
    assert_int_equal(find_parts(game, AZ_PART_LOCK_OPEN, &lock), 2);
    EXPECT_NEAR(lock.pose.frame.p.y, 0, 0.2);
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_WIRE, true), 3, 0.01);
    az_game_destroy(game);
}

TEST(a_door_on_a_seam_has_a_badge_on_each_side_of_the_seam)
{
    const char *ends[] = {"'from': [3, -1], 'to': [3, 1]", "'from': [3, 1], 'to': [3, -1]"};
    for (int i = 0; i < AZ_COUNT(ends); i++) {
        char *door = az_text_format("{'objectType': 'Door', %s, 'open': {'all': ['s']}}", ends[i]);
        AzGame *game = MAKE_GAME(TUBE, "{'join': ['a.east', 'a.west']}", door);
        AzGui gui = draw(game, true);
        assert_int_equal(gui.dots.count, 2);
        EXPECT_NEAR(fabs(gui.dots.items[0].pose.frame.p.x), 2.78, 0.01);
        EXPECT_NEAR(gui.dots.items[1].pose.frame.p.x, -gui.dots.items[0].pose.frame.p.x, 0.01);
        az_gui_release(&gui);
        az_game_destroy(game);
        free(door);
    }
}

TEST(an_attractor_has_a_ring_where_its_range_ends)
{
    AzGame *game = MAKE_GAME(ROOM, "{'objectType': 'Attractor', 'at': [1, 0], 'range': 1.5}");
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_DASHED, true), 2 * AZ_PI * 1.5, 0.05);
    az_game_destroy(game);

    game = MAKE_GAME("{'view': {'radius': 6}, 'spaces': [{'kind': 'sphere', 'radius': 1}],"
                     "'objects': [{'objectType': 'Player', 'script': 'Attract', 'range': 4}]}");
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_DASHED, true), 0, 0);
    az_game_destroy(game);
}

TEST(a_dwell_a_hold_and_a_latch_show_before_they_begin)
{
    const struct {
        const char *keys;
        AzPart part;
    } table[] = {{"'dwell': 2", AZ_PART_HOURGLASS},
                 {"'hold': 2", AZ_PART_CLOCK},
                 {"'latch': true", AZ_PART_LOCK_OPEN}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *objects =
            az_text_format("{'objectType': 'Switch', 'at': [1, 1]},"
                           "{'objectType': 'Goal', 'at': [2, 0], 'when': {'all': [1], %s}}",
                           table[i].keys);
        AzGame *game = MAKE_GAME(ROOM, objects);
        for (int j = 0; j < AZ_COUNT(table); j++) {
            assert_int_equal(count_parts(game, table[j].part), i == j);
        }
        az_game_destroy(game);
        free(objects);
    }
}

TEST(a_door_slides_open_unless_motion_is_reduced)
{
    AzGame *game =
        MAKE_GAME(ROOM, "{'objectType': 'Switch', 'at': [0.4, 0]}, {'objectType': 'Door',"
                        "'from': [2, -1], 'to': [2, 1], 'open': {'all': [1]}}");
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_EDGED, false), 2, 1e-6);
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 6);
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_EDGED, false), 1.1, 0.5);
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_EDGED, true), 0.2, 1e-6);
    hold(game, (AzVec2){0, 0}, 60);
    EXPECT_NEAR(length_of_lines(game, AZ_LINE_EDGED, false), 0.2, 1e-6);
    az_game_destroy(game);
}

TEST(a_key_moves_for_a_moment_when_it_is_taken_refused_or_fixed)
{
    const struct {
        const char *objects;
        int presses;
    } table[] = {
        {"{'objectType': 'Key', 'at': [0.4, 0]}", 1},
        {"{'objectType': 'Key', 'at': [0.4, 0], 'fixed': true}", 1},
        {"{'objectType': 'Key', 'at': [0.4, 0]}, {'objectType': 'Socket', 'at': [0, 0.4], "
         "'hand': -1}",
         2},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = MAKE_GAME(ROOM, table[i].objects);
        for (int j = 0; j < table[i].presses; j++) {
            hold(game, (AzVec2){0, 0}, 120);
            press(game, AZ_PRESS_USE);
        }
        hold(game, (AzVec2){0, 0}, 3);
        AzGui moving = draw(game, false);
        AzGui reduced = draw(game, true);
        hold(game, (AzVec2){0, 0}, 120);
        AzGui later = draw(game, false);
        assert_int_equal(moving.motions.count, 1);
        assert_int_equal(moving.motions.items[0].object, 1);
        assert_int_equal(moving.motions.items[0].degrees != 0, i > 0);
        assert_int_equal(reduced.motions.count + later.motions.count, 0);
        az_gui_release(&moving);
        az_gui_release(&reduced);
        az_gui_release(&later);
        az_game_destroy(game);
    }
}

TEST(a_socket_says_what_is_wrong_with_its_key)
{
    const char *keys[] = {"'tag': 'red'", "'angle': 90", "'hand': -1", "'keySize': 2"};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        char *objects = az_text_format(
            "{'objectType': 'Key', 'at': [1, 1]}, {'objectType': 'Socket', 'at': [1, 1], %s}",
            keys[i]);
        AzGame *game = MAKE_GAME(ROOM, objects);
        hold(game, (AzVec2){0, 0}, 1);
        for (int j = 0; j < AZ_COUNT(keys); j++) {
            assert_int_equal(count_parts(game, (AzPart)(AZ_PART_CROSS + j)), i == j);
        }
        az_game_destroy(game);
        free(objects);
    }
}

TEST(each_kind_of_piece_has_a_picture_of_its_own)
{
    AzGame *game = MAKE_GAME(
        ROOM,
        "{'objectType': 'Eye', 'sees': 'beam'},"
        "{'name': 'alarm', 'objectType': 'Eye', 'sees': 'beam'},"
        "{'objectType': 'Goal', 'at': [2, 0], 'when': {'all': ['!alarm']}},"
        "{'objectType': 'Key'}, {'objectType': 'Key', 'beam': true},"
        "{'objectType': 'Key', 'shade': 1}, {'objectType': 'Key', 'cord': 1},"
        "{'objectType': 'Key', 'mirror': true}, {'objectType': 'Socket'},"
        "{'objectType': 'Socket', 'hand': null}, {'objectType': 'Socket', 'tolerance': null},"
        "{'objectType': 'Switch'}, {'objectType': 'Switch', 'states': 3},"
        "{'objectType': 'Switch', 'trigger': 'step'},"
        "{'objectType': 'Switch', 'trigger': 'cross'}, {'objectType': 'Decal', 'color': 'red'}");
    for (int i = 0; i < game->level->objects.count; i++) {
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(picture_of(game, i), picture_of(game, j));
        }
    }
    az_game_destroy(game);
}

TEST(from_the_start_a_block_is_gold_on_its_plate_and_each_shows_the_plate_under_it)
{
    AzGame *game =
        MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['RW@'], 'legend': {"
                  "'R': [{'objectType': 'Plate'}, {'objectType': 'Block'}],"
                  "'W': [{'objectType': 'Plate', 'hand': -1}, {'objectType': 'Block'}]}}]}");
    assert_memory_equal(&object_of(game, 1)->look.color, &AZ_GOLD, sizeof(AzColor));
    assert_memory_not_equal(&object_of(game, 3)->look.color, &AZ_GOLD, sizeof(AzColor));
    AzGui gui = draw(game, true);
    int copies = 0;
    AZ_EACH (const AzDot, dot, gui.dots) {
        copies += dot->tile && dot->texture == az_plate(object_of(game, 2))->covered_texture;
    }
    assert_int_equal(copies, 2);
    az_gui_release(&gui);
    az_game_destroy(game);
}

TEST(a_corded_key_shows_how_much_cord_is_left_while_it_lies)
{
    AzGame *game = MAKE_GAME(ROOM, "{'objectType': 'Key', 'cord': 10.2}");
    assert_int_equal(count_parts(game, AZ_PART_DIGIT), 1);
    assert_int_equal(count_parts(game, AZ_PART_ZERO), 1);
    press(game, AZ_PRESS_USE);
    assert_int_equal(count_parts(game, AZ_PART_ZERO), 0);
    hold(game, (AzVec2){1, 0}, 60);
    press(game, AZ_PRESS_USE);
    assert_int_equal(count_parts(game, AZ_PART_NINE), 1);
    assert_int_equal(count_parts(game, AZ_PART_ZERO), 0);
    az_game_destroy(game);
}
