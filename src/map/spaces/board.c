// A board: a rectangle of square tiles, written as rows of characters. It is one patch.
#include "map/spaces/board.h"

#include "base/text.h"
#include "map/format.h"
#include "map/spaces/registry.h"

/// Each character of a legend numbers its pieces from here, clear of the numbers that people write.
#define FIRST_PIECE 1000
#define MOST_CHARACTERS 256

/// A Player has this radius on tiles of 1 or more, and is scaled down with smaller ones.
#define PLAYER_RADIUS 0.15

typedef struct Params {
    const cJSON *rows, *legend;
    int wrap;
    double edge;
} Params;

static const char *const WRAP_NAMES[] = {"none",  "cylinder",   "mobius", "torus",
                                         "klein", "projective", NULL};

/// In the same order.
static const struct {
    AzWrap east_west, south_north;
} WRAPS[] = {
    {AZ_WRAP_NONE, AZ_WRAP_NONE},         {AZ_WRAP_STRAIGHT, AZ_WRAP_NONE},
    {AZ_WRAP_MIRRORED, AZ_WRAP_NONE},     {AZ_WRAP_STRAIGHT, AZ_WRAP_STRAIGHT},
    {AZ_WRAP_MIRRORED, AZ_WRAP_STRAIGHT}, {AZ_WRAP_MIRRORED, AZ_WRAP_MIRRORED},
};

static const AzMapKey KEYS[] = {
    {"rows", AZ_DEFERRED_LIST(TEXT, Params, rows), .required = true, .fewest = 1,
     .most = AZ_MAX_BOARD_SIDE, .about = "North first, with a character for each tile."},
    {"wrap", AZ_PLAIN(CHOICE, Params, wrap), .choices = WRAP_NAMES,
     .about = "How its opposite edges are joined."},
    {"legend", AZ_DEFERRED(RECORD, Params, legend), .arity = AZ_LISTS_BY_NAME,
     .table = &az_object_keys, .show = AZ_SHOW_NEVER,
     .about = "The object, or the list of them, that a character stands for."},
    {"edge", AZ_LENGTH(Params, edge), .fallback = 1, .about = "Of a tile."},
};

/// Each %s stands for more keys of a Player.
#define SOKOBAN_LEGEND                                                                             \
    "{\"-\": [], \" \": [], \"_\": [], \"#\": {\"objectType\": \"Wall\"},"                         \
    " \"$\": {\"objectType\": \"Block\"}, \".\": {\"objectType\": \"Plate\"},"                     \
    " \"*\": [{\"objectType\": \"Block\"}, {\"objectType\": \"Plate\"}],"                          \
    " \"@\": {\"objectType\": \"Player\"%s},"                                                      \
    " \"+\": [{\"objectType\": \"Player\"%s}, {\"objectType\": \"Plate\"}]}"

typedef struct Board {
    AzSpaceBuilder *builder;
    const Params *params;
    const cJSON *sokoban_legend;
    int columns, rows;
} Board;

// The bytes of the character that UTF-8 text begins with.
static int character_size(const char *text)
{
    int size = *text != '\0' ? 1 : 0;
    while ((text[size] & 0xC0) == 0x80) {
        size++;
    }
    return size;
}

int az_row_length(const char *row)
{
    int count = 0;
    for (; *row != '\0'; row += character_size(row)) {
        count++;
    }
    return count;
}

static void measure(Board *board)
{
    AzSpaceBuilder *builder = board->builder;
    const cJSON *rows = board->params->rows;
    if (!cJSON_IsArray(rows)) {
        az_space_error(builder, "rows", "\"rows\" is a list of strings, as in [\"@$.\"]");
        return;
    }
    board->rows = cJSON_GetArraySize(rows);
    if (board->rows > AZ_MAX_BOARD_SIDE) {
        az_space_error(builder, "rows", "a board has at most the limit of %d rows, not %d",
                       AZ_MAX_BOARD_SIDE, board->rows);
        return;
    }
    for (const cJSON *row = rows->child; row; row = row->next) {
        int length = cJSON_IsString(row) ? az_row_length(row->valuestring) : 0;
        if (!cJSON_IsString(row)) {
            az_space_error_at(builder, row, 0, "a row is a string, with a character for each tile");
        } else if (length > AZ_MAX_BOARD_SIDE) {
            az_space_error_at(builder, row, 0, "a row has at most the limit of %d tiles, not %d",
                              AZ_MAX_BOARD_SIDE, length);
        }
        if (length > board->columns) {
            board->columns = length;
        }
    }
    if (board->columns == 0 && !az_space_has_failed(builder)) {
        az_space_error(builder, "rows", "this board has no tiles; add a row such as \"@$.\"");
    }
}

// The entry for the character that `text` begins with, or NULL. Unlike other keys, these have case.
static const cJSON *find_entry(const cJSON *legend, const char *text, int *index)
{
    int size = character_size(text);
    *index = 0;
    for (const cJSON *entry = legend ? legend->child : NULL; entry; entry = entry->next, ++*index) {
        if (strncmp(entry->string, text, (size_t)size) == 0 && entry->string[size] == '\0') {
            return entry;
        }
    }
    return NULL;
}

static void check_legend(AzSpaceBuilder *builder, const cJSON *legend)
{
    if (!cJSON_IsObject(legend)) {
        az_space_error(builder, "legend",
                       "a legend is an object, as in {\"a\": {\"objectType\": \"Block\"}}");
        return;
    }
    if (cJSON_GetArraySize(legend) > MOST_CHARACTERS) {
        az_space_error(builder, "legend", "a legend has at most the limit of %d characters",
                       MOST_CHARACTERS);
        return;
    }
    for (const cJSON *entry = legend->child; entry; entry = entry->next) {
        int index = 0;
        if (az_row_length(entry->string) != 1) {
            az_space_error_at(builder, entry, 0, "a legend's key is one character, not \"%.20s\"",
                              entry->string);
        } else if (find_entry(legend, entry->string, &index) != entry) {
            az_space_error_at(builder, entry, 0, "\"%s\" is in the legend twice; remove one",
                              entry->string);
        } else if (!cJSON_IsObject(entry) && !cJSON_IsArray(entry)) {
            az_space_error_at(builder, entry, 0,
                              "a character stands for an object, or a list of them");
        }
    }
}

// Returns false if the character that `text` begins with means nothing.
static bool fill_tile(const Board *board, const char *text, int column, int row)
{
    int index = 0;
    const cJSON *entry = find_entry(board->params->legend, text, &index);
    AzBoardObject object = {
        .at =
            az_scale2((AzVec2){column - (board->columns - 1) / 2.0, (board->rows - 1) / 2.0 - row},
                      board->params->edge),
        .piece = FIRST_PIECE + az_space_index(board->builder) * MOST_CHARACTERS + index,
    };
    if (!entry) {
        entry = find_entry(board->sokoban_legend, text, &index);
    }
    bool several = cJSON_IsArray(entry);
    for (object.source = several ? entry->child : entry;
         object.source && !az_space_has_failed(board->builder);
         object.source = several ? object.source->next : NULL) {
        az_space_add_object(board->builder, object);
    }
    return entry != NULL;
}

static void fill_row(const Board *board, const cJSON *value, int row)
{
    const char *text = value->valuestring;
    for (int column = 0; column < board->columns; column++, text += character_size(text)) {
        if (!fill_tile(board, *text != '\0' ? text : "#", column, row)) {
            az_space_error_at(board->builder, value, (size_t)(text - value->valuestring) + 1,
                              "unknown character \"%.*s\"; add it to \"legend\", or use one of "
                              "# - @ $ . * +",
                              character_size(text), text);
            return;
        }
    }
}

char *az_sokoban_legend(double edge)
{
    char *radius = edge < 1
                       ? az_text_format(", \"radius\": %de-4", (int)(PLAYER_RADIUS * edge * 1e4))
                       : az_text_copy("");
    char *text = az_text_format(SOKOBAN_LEGEND, radius, radius);
    free(radius);
    return text;
}

static void join_or_leave(AzSpaceBuilder *builder, AzWrap wrap, int first, int second)
{
    if (wrap != AZ_WRAP_NONE) {
        az_space_join(builder, (AzEdge){0, first}, (AzEdge){0, second}, wrap == AZ_WRAP_MIRRORED);
        return;
    }
    az_space_leave_open(builder, az_compass_name(first), (AzEdge){0, first});
    az_space_leave_open(builder, az_compass_name(second), (AzEdge){0, second});
}

static void generate(AzSpaceBuilder *builder, const void *data)
{
    const Params *params = data;
    Board board = {.builder = builder, .params = params};
    measure(&board);
    if (params->legend) {
        check_legend(builder, params->legend);
    }
    if (params->edge < AZ_SHORTEST_TILE) {
        az_space_error(builder, "edge", "a tile's edge must be at least the limit of %g",
                       AZ_SHORTEST_TILE);
    }
    if (az_space_has_failed(builder)) {
        return;
    }
    AzVec3 corners[4];
    az_polygon_rect(0, board.columns * params->edge, board.rows * params->edge, corners);
    AzPatchId patch = az_space_add_patch(builder, 0, corners, 4);
    az_space_set_tiles(builder, patch, board.columns, board.rows);
    join_or_leave(builder, WRAPS[params->wrap].east_west, AZ_EAST, AZ_WEST);
    join_or_leave(builder, WRAPS[params->wrap].south_north, AZ_SOUTH, AZ_NORTH);

    char *legend = az_sokoban_legend(params->edge);
    board.sokoban_legend = az_space_imply(builder, "rows", legend);
    free(legend);
    int row = 0;
    for (const cJSON *value = params->rows->child; value && !az_space_has_failed(builder);
         value = value->next) {
        fill_row(&board, value, row++);
    }
}

const AzSpaceKind az_board_space = {
    .name = "board",
    .keys = {AZ_ROWS(Params, KEYS)},
    .generate = generate,
    .starter = {.keys = "\"rows\": [\"-----\", \"-----\", \"-----\"]",
                .view_radius = 5,
                .playable = "\"wrap\": \"cylinder\",\n"
                            "     \"rows\": [\"--#---\",\n"
                            "              \"-.#---\",\n"
                            "              \"--#@$-\",\n"
                            "              \"--#---\"]"},
};
