// What blocks and plates add to a frame.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/parts.h"

/// How many dots of each sort a board has.
typedef struct Dots {
    int plates, wrong_angles, wrong_hands, plain;
} Dots;

static bool is_part(const AzGame *game, const AzDot *dot, AzPart part)
{
    AzGui gui = {.parts_texture = game->level->parts_texture};
    az_gui_part(&gui, part, (AzDot){.radius = 1});
    bool same = dot->textured && dot->texture == gui.parts_texture &&
                az_length2(az_subtract2(dot->crop.offset, gui.dots.items[0].crop.offset)) == 0;
    az_gui_release(&gui);
    return same;
}

static Dots dots_of(const char *rows, const char *legend)
{
    AzGame *game =
        MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': [%s], 'legend': {%s}}]}", rows, legend);
    AzGui gui = {0};
    Dots dots = {0};
    az_stage_draw(&game->stage, &gui);
    AZ_EACH (const AzDot, dot, gui.dots) {
        dots.plates += dot->tile != NULL;
        dots.wrong_angles += is_part(game, dot, AZ_PART_WRONG_ANGLE);
        dots.wrong_hands += is_part(game, dot, AZ_PART_WRONG_HAND);
        dots.plain += !dot->textured;
    }
    az_gui_release(&gui);
    az_game_destroy(game);
    return dots;
}

TEST(a_covered_plate_shows_over_its_block_with_a_badge_for_each_fault)
{
    const struct {
        const char *keys;
        int wrong_angles, wrong_hands;
    } table[] = {{"'angle': 0, 'hand': 1", 0, 0},
                 {"'angle': 90", 1, 0},
                 {"'hand': -1", 0, 1},
                 {"'angle': 180, 'hand': -1", 1, 1}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *legend = az_text_format("'A': [{'objectType': 'Block'}, {'objectType': 'Plate', %s}]",
                                      table[i].keys);
        Dots dots = dots_of("'@A$.'", legend);
        assert_int_equal(dots.plates, 1);
        assert_int_equal(dots.wrong_angles, table[i].wrong_angles);
        assert_int_equal(dots.wrong_hands, table[i].wrong_hands);
        free(legend);
    }
}

TEST(a_piece_has_a_dot_only_where_its_outline_turns_inwards)
{
    const char *legend = "'A': {'objectType': 'Block', 'joined': true}";
    assert_int_equal(dots_of("'@AA.', '-AA-'", legend).plain, 0);
    assert_int_equal(dots_of("'@AA.', '-A--'", legend).plain, 1);
    assert_int_equal(dots_of("'AAA.', '-A@-'", legend).plain, 2);
}
