#include "solve/generate/layout.h"

/// On the tiling: the middle tile and the first ring. A block that leaves them seldom comes back.
#define INNER_TILES 13

/// The farthest that a target is first put from its piece.
#define MOST_TARGET_STEPS 8

/// One tile in this many is a wall at first.
#define WALL_RARITY 5

/// A shape, as the directions of the steps from each of its cells to the next.
typedef struct Shape {
    int step_count;
    int steps[3];
} Shape;

static const Shape SHAPES[] = {
    {0},            // A lone block.
    {1, {0}},       // A domino.
    {2, {0, 1}},    // A corner.
    {2, {0, 0}},    // A bar.
    {3, {0, 0, 1}}, // An L, which a mirror makes a J.
};

// Returns false, and leaves the cell, at the edge of the space.
static bool step(const AzSketch *sketch, AzCell *cell, int direction)
{
    AzSide way = sketch->board.tiles.items[cell->tile].sides[az_cell_side(*cell, direction)];
    if (way.beyond != AZ_BEYOND_TILE) {
        return false;
    }
    *cell = az_cell_step(*cell, direction, way);
    return true;
}

static AzCell walk_randomly(const AzSketch *sketch, AzCell cell, int steps, AzRandom *random)
{
    for (int i = 0; i < steps; i++) {
        step(sketch, &cell, az_random_below(random, AZ_SIDES));
    }
    return cell;
}

static int random_tile(const AzSketch *sketch, AzRandom *random)
{
    bool is_tiling = az_puzzle_space_is_tiling(sketch->space);
    return az_random_below(random, is_tiling ? INNER_TILES : sketch->board.tiles.count);
}

static AzCell random_cell(const AzSketch *sketch, AzRandom *random)
{
    AzCell cell = {.tile = random_tile(sketch, random)};
    cell.turns = az_random_below(random, AZ_SIDES);
    cell.hand = az_random_below(random, 2) == 0 ? 1 : -1;
    return cell;
}

// The first piece is a lone block, which shows off the space's twist. The second is joined, if the
// space is made of boards.
static AzLayoutPiece random_piece(const AzSketch *sketch, int index, AzRandom *random)
{
    bool is_tiling = az_puzzle_space_is_tiling(sketch->space);
    AzLayoutPiece piece = {.demanded =
                               sketch->space->twist != AZ_TWIST_NONE && (index == 0 || is_tiling)};
    if (index == 1 && !is_tiling) {
        piece.shape = 1 + az_random_below(random, AZ_COUNT(SHAPES) - 1);
    }
    piece.start = random_cell(sketch, random);
    int steps = 1 + az_random_below(random, MOST_TARGET_STEPS);
    piece.target = walk_randomly(sketch, piece.start, steps, random);
    if (piece.demanded) {
        piece.target = random_cell(sketch, random);
    }
    return piece;
}

AzLayout az_layout_random(const AzSketch *sketch, int piece_count, AzRandom *random)
{
    AzLayout layout = {.player = random_tile(sketch, random), .piece_count = piece_count};
    for (int i = 0; i < piece_count; i++) {
        layout.pieces[i] = random_piece(sketch, i, random);
    }
    for (int i = 0; i < sketch->board.tiles.count / WALL_RARITY; i++) {
        layout.walls[az_random_below(random, sketch->board.tiles.count)] = true;
    }
    return layout;
}

static void change_walls(AzLayout *layout, const AzSketch *sketch, AzRandom *random)
{
    AzCell cell = {.tile = az_random_below(random, sketch->board.tiles.count), .hand = 1};
    int beside = walk_randomly(sketch, cell, 1, random).tile;
    bool was_wall = layout->walls[cell.tile];
    layout->walls[cell.tile] = !was_wall;
    if (was_wall && az_random_below(random, 2) == 0) {
        layout->walls[beside] = true;
    }
}

void az_layout_change(AzLayout *layout, const AzSketch *sketch, AzRandom *random)
{
    int index = az_random_below(random, layout->piece_count);
    AzLayoutPiece *piece = &layout->pieces[index];
    int steps = 1 + az_random_below(random, 3);
    switch (az_random_below(random, 10)) {
    case 0:
        *piece = random_piece(sketch, index, random);
        break;
    case 1:
        layout->player = random_tile(sketch, random);
        break;
    case 2:
    case 3:
        piece->start = walk_randomly(sketch, piece->start, steps, random);
        break;
    case 4:
    case 5:
        piece->target = walk_randomly(sketch, piece->target, steps, random);
        break;
    case 6:
        piece->target = random_cell(sketch, random);
        break;
    default:
        change_walls(layout, sketch, random);
        break;
    }
}

/// What is on a tile, as bits.
enum {
    HAS_WALL = 1,
    HAS_BODY = 2, ///< The player or a block.
    HAS_PLATE = 4,
    HAS_ANYTHING = 7,
};

// Claims a tile for something, unless it has any of `conflicts`. What is claimed against anything
// is marked as everything, so that it stays alone.
static bool claim(unsigned *taken, int tile, unsigned what, unsigned conflicts)
{
    bool is_free = (taken[tile] & conflicts) == 0;
    taken[tile] |= conflicts == HAS_ANYTHING ? HAS_ANYTHING : what;
    return is_free;
}

// A map can join cells only within one board's rows.
static bool add_piece(AzSketch *sketch, const AzLayoutPiece *piece, unsigned *taken)
{
    const Shape *shape = &SHAPES[piece->shape];
    AzBoardPiece *added = AZ_APPEND(sketch->board.pieces);
    added->shape.count = 1 + shape->step_count;
    AzCell cell = piece->start;
    for (int i = 0; i < added->shape.count; i++) {
        added->blocks[i] = AZ_NONE;
        for (int side = 0; side < AZ_SIDES; side++) {
            added->shape.joined[i][side] = AZ_NONE;
        }
        if (i > 0) {
            int side = az_cell_side(cell, shape->steps[i - 1]);
            if (sketch->board.tiles.items[cell.tile].sides[side].link != AZ_NONE ||
                !step(sketch, &cell, shape->steps[i - 1])) {
                return false;
            }
            added->shape.joined[i - 1][side] = i;
            added->shape.joined[i][az_side_opposite(side)] = i - 1;
        }
        added->cells[i] = sketch->addresses.items[cell.tile].frame;
        unsigned conflicts = shape->step_count > 0 ? HAS_ANYTHING : HAS_WALL | HAS_BODY;
        if (!claim(taken, cell.tile, HAS_BODY, conflicts)) {
            return false;
        }
    }
    return true;
}

// On the tiling the angle is one that no block has in the map, so that on flat floor none would do.
static bool make_demand(const AzSketch *sketch, AzDemand *plate, int turns)
{
    if (sketch->space->twist == AZ_TWIST_HAND) {
        plate->hand = -1;
        return true;
    }
    plate->turns = turns;
    return !az_puzzle_space_is_tiling(sketch->space) ||
           turns != sketch->addresses.items[plate->tile].frame.turns;
}

static bool add_plates(AzSketch *sketch, const AzLayoutPiece *piece, unsigned *taken)
{
    const Shape *shape = &SHAPES[piece->shape];
    unsigned conflicts = piece->demanded ? HAS_ANYTHING : HAS_WALL | HAS_PLATE;
    AzCell cell = piece->target;
    for (int i = 0; i <= shape->step_count; i++) {
        if (i > 0 && !step(sketch, &cell, shape->steps[i - 1])) {
            return false;
        }
        AzDemand plate = {.tile = cell.tile, .turns = AZ_NONE};
        if (!claim(taken, cell.tile, HAS_PLATE, conflicts) ||
            (piece->demanded && !make_demand(sketch, &plate, cell.turns))) {
            return false;
        }
        AZ_PUSH(sketch->board.plates, plate);
    }
    return true;
}

bool az_layout_apply(const AzLayout *layout, AzSketch *sketch)
{
    AzBoard *board = &sketch->board;
    unsigned taken[AZ_MOST_LAYOUT_TILES] = {0};
    for (int tile = 0; tile < board->tiles.count; tile++) {
        board->tiles.items[tile].wall = layout->walls[tile];
        taken[tile] = layout->walls[tile] ? HAS_WALL : 0;
    }
    board->player = layout->player;
    board->pieces.count = 0;
    board->plates.count = 0;
    bool fits = claim(taken, layout->player, HAS_BODY, HAS_WALL);
    for (int i = 0; fits && i < layout->piece_count; i++) {
        fits = add_piece(sketch, &layout->pieces[i], taken) &&
               add_plates(sketch, &layout->pieces[i], taken);
    }
    return fits;
}
