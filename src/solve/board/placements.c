#include "solve/board/placements.h"

#include "solve/board/key_set.h"

/// The work of trying one push, for each cell of the piece.
#define PUSH_WORK 8

/// All that can be told about one cell. Since joined cells keep their frames in step, the sides of
/// the tiles that they are joined across say all that a push can depend on.
typedef struct CellKey {
    int32_t tile;
    uint8_t joined_sides;
    uint8_t turns, mirrored; ///< 0 unless some plate asks about them.
    uint8_t may_move;
} CellKey;

typedef struct Builder {
    AzPlacements *placements;
    const AzPuzzle *puzzle;
    AzKeySet keys; ///< Each is its cells by tile, and then zeroes.
    /// The first way that each placement was come by: a piece, and its cells in that piece's order.
    AzInts pieces;
    AZ_ARRAY(AzCell) cells; ///< In step with the table's `tiles`.
} Builder;

static const AzPieceShape *shape_of(const Builder *builder, int piece)
{
    return &builder->puzzle->board->pieces.items[piece].shape;
}

static CellKey key_of(const AzPuzzle *puzzle, const int joined[AZ_SIDES], AzCell cell)
{
    CellKey key = {.tile = cell.tile};
    for (int direction = 0; direction < AZ_SIDES; direction++) {
        if (joined[direction] != AZ_NONE) {
            key.joined_sides |= (uint8_t)(1 << az_cell_side(cell, direction));
        }
    }
    if (puzzle->turns_matter) {
        key.turns = (uint8_t)cell.turns;
    }
    if (puzzle->hand_matters && cell.hand < 0) {
        key.mirrored = 1;
    }
    return key;
}

static void add_placement(Builder *builder, int piece, const AzCell *cells)
{
    AzPlacements *placements = builder->placements;
    AzPiecePlacement placement = {.first_tile = placements->tiles.count,
                                  .tile_count = shape_of(builder, piece)->count};
    for (int i = 0; i < placement.tile_count; i++) {
        AZ_PUSH(placements->tiles, cells[i].tile);
        AZ_PUSH(builder->cells, cells[i]);
        if (az_puzzle_accepts(builder->puzzle, cells[i])) {
            placement.plates_on++;
        } else if (builder->puzzle->tiles.items[cells[i].tile].has_plate) {
            placement.plates_off++;
        }
    }
    AZ_PUSH(placements->all, placement);
    AZ_PUSH(builder->pieces, piece);
}

// The number of the placement that a piece has with these cells, which is added if it is new.
static int find_placement(Builder *builder, int piece, const AzCell *cells)
{
    const AzPieceShape *shape = shape_of(builder, piece);
    CellKey key[AZ_MAX_CELLS];
    memset(key, 0, builder->keys.key_size);
    for (int i = 0; i < shape->count; i++) {
        int at = i;
        for (; at > 0 && key[at - 1].tile > cells[i].tile; at--) {
            key[at] = key[at - 1];
        }
        key[at] = key_of(builder->puzzle, shape->joined[i], cells[i]);
    }
    key[0].may_move = az_puzzle_may_push(builder->puzzle, piece) ? 1 : 0;
    int id = az_key_set_add(&builder->keys, key);
    if (id == builder->placements->all.count) {
        add_placement(builder, piece, cells);
    }
    return id;
}

static bool is_among(const AzCell *cells, int count, int tile)
{
    for (int i = 0; i < count; i++) {
        if (cells[i].tile == tile) {
            return true;
        }
    }
    return false;
}

static void try_push(Builder *builder, int piece, const AzCell *cells, int cell, int side)
{
    const AzPieceShape *shape = shape_of(builder, piece);
    const AzPushFloor floor = {.tiles = builder->puzzle->board->tiles.items};
    int tile = cells[cell].tile;
    int from = builder->puzzle->tiles.items[tile].walk[side];
    AzCell moved[AZ_MAX_CELLS];
    if (from == AZ_NONE || is_among(cells, shape->count, from) ||
        az_push(&floor, shape, cells, cell, side, moved).outcome != AZ_PUSH_MOVES) {
        return;
    }
    AzPieceMove move = {.push = {.tile = from, .side = floor.tiles[tile].sides[side].side},
                        .pushed_tile = tile,
                        .ahead = moved[cell].tile,
                        .to = find_placement(builder, piece, moved)};
    AZ_PUSH(builder->placements->moves, move);
}

static void add_moves(Builder *builder, int id)
{
    AzPlacements *placements = builder->placements;
    int piece = builder->pieces.items[id];
    int count = shape_of(builder, piece)->count;
    AzCell cells[AZ_MAX_CELLS]; // A copy, since the array will grow.
    memcpy(cells, builder->cells.items + az_placement(placements, id)->first_tile,
           (size_t)count * sizeof *cells);
    int first = placements->moves.count;
    for (int cell = 0; cell < count && az_puzzle_may_push(builder->puzzle, piece); cell++) {
        for (int side = 0; side < AZ_SIDES; side++) {
            try_push(builder, piece, cells, cell, side);
        }
    }
    placements->all.items[id].first_move = first;
    placements->all.items[id].move_count = placements->moves.count - first;
}

static size_t table_bytes(const AzPlacements *placements)
{
    return AZ_BYTES(placements->all) + AZ_BYTES(placements->tiles) + AZ_BYTES(placements->moves);
}

bool az_placements_build(AzPlacements *placements, const AzPuzzle *puzzle, AzBudget *budget)
{
    const AzBoard *board = puzzle->board;
    int most_cells = 1;
    placements->spare_cells = -puzzle->plate_count;
    for (int piece = 0; piece < board->pieces.count; piece++) {
        int cells = board->pieces.items[piece].shape.count;
        placements->spare_cells += cells;
        if (cells > most_cells) {
            most_cells = cells;
        }
    }
    Builder builder = {.placements = placements,
                       .puzzle = puzzle,
                       .keys = {.key_size = (size_t)most_cells * sizeof(CellKey)}};
    AZ_RESERVE(placements->moves, puzzle->tiles.count);
    AZ_RESERVE(builder.pieces, puzzle->tiles.count);
    for (int piece = 0; piece < board->pieces.count; piece++) {
        int id = find_placement(&builder, piece, board->pieces.items[piece].cells);
        AZ_PUSH(placements->start, id);
    }
    for (int id = 0; id < placements->all.count && !budget->spent; id++) {
        add_moves(&builder, id);
        int64_t cells = az_placement(placements, id)->tile_count;
        az_budget_spend(budget, cells * AZ_SIDES * cells * PUSH_WORK);
        az_budget_has_room(budget, table_bytes(placements) + az_key_set_bytes(&builder.keys) +
                                       AZ_BYTES(builder.cells));
    }
    budget->fixed_bytes += table_bytes(placements);
    az_key_set_release(&builder.keys);
    AZ_RELEASE(builder.pieces);
    AZ_RELEASE(builder.cells);
    return !budget->spent;
}

void az_placements_release(AzPlacements *placements)
{
    AZ_RELEASE(placements->all);
    AZ_RELEASE(placements->tiles);
    AZ_RELEASE(placements->moves);
    AZ_RELEASE(placements->start);
}
