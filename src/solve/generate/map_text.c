#include "solve/generate/map_text.h"

#include "document/writer.h"
#include "map/limits.h"

/// Five squares to a corner have their centres 1 apart at this curvature, so that a walk from one
/// to the next is a leg of that length.
#define TILING_CURVATURE (-1.12631)
#define TILING_RINGS 2

/// The characters of the first joined piece and of the first plate that makes a demand.
#define FIRST_JOINED 'L'
#define FIRST_DEMAND 'A'

static const char *const EDGE_NAMES[AZ_SIDES] = {"east", "north", "west", "south"};

static bool makes_demand(const AzDemand *plate)
{
    return plate->turns != AZ_NONE || plate->hand != 0;
}

// Begins the object of a plate.
static void write_plate(AzJsonWriter *json, const char *key, const AzSketch *sketch,
                        const AzDemand *plate)
{
    AzCell frame = sketch->addresses.items[plate->tile].frame;
    az_write_object(json, key, AZ_JSON_INLINE);
    az_write_string(json, "objectType", "Plate");
    if (plate->turns != AZ_NONE) {
        az_write_number(json, "angle", 90 * az_cell_direction(frame, plate->turns));
    }
    if (plate->hand != 0) {
        az_write_number(json, "hand", plate->hand * frame.hand);
    }
}

// A character for each tile, for the caller to free.
static char *draw_tiles(const AzSketch *sketch)
{
    const AzBoard *board = &sketch->board;
    int count = sketch->space->board_count * sketch->size.columns * sketch->size.rows;
    char *tiles = az_allocate((size_t)count, 1);
    for (int i = 0; i < count; i++) {
        tiles[i] = i < board->tiles.count && board->tiles.items[i].wall ? '#' : '-';
    }
    char demand = FIRST_DEMAND;
    AZ_EACH (const AzDemand, plate, board->plates) {
        tiles[plate->tile] = '.';
        if (makes_demand(plate)) {
            tiles[plate->tile] = demand++;
        }
    }
    char joined = FIRST_JOINED;
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        if (piece->shape.count == 1) {
            char *tile = &tiles[piece->cells[0].tile];
            *tile = *tile == '.' ? '*' : '$';
            continue;
        }
        for (int i = 0; i < piece->shape.count; i++) {
            tiles[piece->cells[i].tile] = joined;
        }
        joined++;
    }
    tiles[board->player] = tiles[board->player] == '.' ? '+' : '@';
    return tiles;
}

static void begin_legend(AzJsonWriter *json, bool *begun)
{
    if (!*begun) {
        az_write_object(json, "legend", AZ_JSON_LINES);
        *begun = true;
    }
}

static void write_legend(AzJsonWriter *json, const AzSketch *sketch, int index, const char *tiles)
{
    bool begun = false;
    AZ_EACH (const AzDemand, plate, sketch->board.plates) {
        if (makes_demand(plate) && az_sketch_board_of(sketch, plate->tile) == index) {
            begin_legend(json, &begun);
            write_plate(json, (char[]){tiles[plate->tile], '\0'}, sketch, plate);
            az_write_end(json);
        }
    }
    AZ_EACH (const AzBoardPiece, piece, sketch->board.pieces) {
        int tile = piece->cells[0].tile;
        if (piece->shape.count > 1 && az_sketch_board_of(sketch, tile) == index) {
            begin_legend(json, &begun);
            az_write_object(json, (char[]){tiles[tile], '\0'}, AZ_JSON_INLINE);
            az_write_string(json, "objectType", "Block");
            az_write_bool(json, "joined", true);
            az_write_end(json);
        }
    }
    if (begun) {
        az_write_end(json);
    }
}

static void write_board(AzJsonWriter *json, const AzSketch *sketch, int index, const char *tiles)
{
    AzPuzzleSize size = sketch->size;
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_string(json, "name", sketch->space->board_names[index]);
    az_write_string(json, "kind", "board");
    if (sketch->space->wrap) {
        az_write_string(json, "wrap", sketch->space->wrap);
    }
    az_write_list(json, "rows", AZ_JSON_LINES);
    for (int row = 0; row < size.rows; row++) {
        int first = (index * size.rows + row) * size.columns;
        char *text = az_text_format("%.*s", size.columns, tiles + first);
        az_write_string(json, NULL, text);
        free(text);
    }
    az_write_end(json);
    write_legend(json, sketch, index, tiles);
    az_write_end(json);
}

static void write_edge(AzJsonWriter *json, const AzPuzzleSpace *space, int board, int edge)
{
    char *name = az_text_format("%s.%s", space->board_names[board], EDGE_NAMES[edge]);
    az_write_string(json, NULL, name);
    free(name);
}

static void write_seams(AzJsonWriter *json, const AzPuzzleSpace *space)
{
    az_write_list(json, "seams", AZ_JSON_LINES);
    for (const AzPuzzleSeam *seam = space->seams; seam < space->seams + space->seam_count; seam++) {
        char *name = az_text_format("%s-%s", space->board_names[seam->board],
                                    space->board_names[seam->other_board]);
        az_write_object(json, NULL, AZ_JSON_INLINE);
        az_write_string(json, "name", name);
        az_write_list(json, "join", AZ_JSON_INLINE);
        write_edge(json, space, seam->board, seam->edge);
        write_edge(json, space, seam->other_board, seam->other_edge);
        az_write_end(json);
        az_write_end(json);
        free(name);
    }
    az_write_end(json);
}

static void write_boards(AzJsonWriter *json, const AzSketch *sketch)
{
    char *tiles = draw_tiles(sketch);
    az_write_list(json, "spaces", AZ_JSON_LINES);
    for (int i = 0; i < sketch->space->board_count; i++) {
        write_board(json, sketch, i, tiles);
    }
    az_write_end(json);
    if (sketch->space->seam_count > 0) {
        write_seams(json, sketch->space);
    }
    free(tiles);
}

static void write_legs(AzJsonWriter *json, const AzSketch *sketch, int tile)
{
    if (tile != 0) {
        const AzTileAddress *address = &sketch->addresses.items[tile];
        write_legs(json, sketch, address->previous);
        az_write_numbers(json, NULL, (double[]){90 * address->direction, 1}, 2);
    }
}

// Ends an object with its place on the tiling.
static void end_at(AzJsonWriter *json, const AzSketch *sketch, int tile)
{
    if (tile != 0) {
        az_write_object(json, "at", AZ_JSON_INLINE);
        az_write_list(json, "go", AZ_JSON_INLINE);
        write_legs(json, sketch, tile);
        az_write_end(json);
        az_write_end(json);
    }
    az_write_end(json);
}

static void write_plain_object(AzJsonWriter *json, const AzSketch *sketch, const char *type,
                               int tile)
{
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_string(json, "objectType", type);
    end_at(json, sketch, tile);
}

static void write_tiling(AzJsonWriter *json, const AzSketch *sketch)
{
    const AzBoard *board = &sketch->board;
    az_write_list(json, "spaces", AZ_JSON_LINES);
    az_write_object(json, NULL, AZ_JSON_INLINE);
    az_write_string(json, "kind", "tiling");
    az_write_number(json, "p", 4);
    az_write_number(json, "q", 5);
    az_write_number(json, "rings", TILING_RINGS);
    az_write_number(json, "curvature", TILING_CURVATURE);
    az_write_end(json);
    az_write_end(json);

    az_write_list(json, "objects", AZ_JSON_LINES);
    write_plain_object(json, sketch, "Player", board->player);
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        write_plain_object(json, sketch, "Block", piece->cells[0].tile);
    }
    AZ_EACH (const AzDemand, plate, board->plates) {
        write_plate(json, NULL, sketch, plate);
        end_at(json, sketch, plate->tile);
    }
    for (int tile = 0; tile < board->tiles.count; tile++) {
        if (board->tiles.items[tile].wall) {
            write_plain_object(json, sketch, "Wall", tile);
        }
    }
    az_write_end(json);
}

char *az_sketch_map_text(const AzSketch *sketch, const char *title)
{
    double radius = sketch->space->view_radius;
    if (radius == 0) {
        radius = sketch->size.columns + 1;
    }
    AzJsonWriter json = {0};
    az_write_object(&json, NULL, AZ_JSON_LINES);
    az_write_number(&json, "format", AZ_MAP_FORMAT);
    az_write_string(&json, "title", title);
    az_write_object(&json, "view", AZ_JSON_INLINE);
    az_write_number(&json, "radius", radius);
    az_write_end(&json);
    if (az_puzzle_space_is_tiling(sketch->space)) {
        write_tiling(&json, sketch);
    } else {
        write_boards(&json, sketch);
    }
    az_write_end(&json);
    return az_write_finish(&json, "\n");
}
