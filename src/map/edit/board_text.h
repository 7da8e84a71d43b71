// A board's `rows` and `legend`, read and written a tile at a time.
#pragma once

#include "map/edit/edit.h"

static inline bool az_is_board(const cJSON *space)
{
    return cJSON_IsArray(az_member(space, "rows"));
}

typedef struct AzBoardSize {
    int columns, rows;
} AzBoardSize;

AzBoardSize az_board_size(const cJSON *board);

typedef struct AzRowsPlace {
    cJSON *board; ///< NULL if the tile is on a tiling or a written patch.
    int column, row;
} AzRowsPlace;

AzRowsPlace az_rows_place(const AzDocument *document, const AzLevel *level, int tile);

/// What the board's own legend has for the tile's character, or NULL.
cJSON *az_rows_legend_entry(AzRowsPlace tile);

/// A list of the objects that the tile's character stands for, for the caller to cJSON_Delete.
cJSON *az_rows_read(AzRowsPlace tile);

/// Gives the tile a character that stands for just those objects, and adds it to the legend if
/// there is none. The old character leaves the legend with its last tile.
bool az_rows_write(AzEdit *edit, AzRowsPlace tile, const cJSON *objects);

/// Adds a line of floor on one side (AZ_SOUTH to AZ_WEST), or takes the outermost line away.
bool az_board_change_side(AzEdit *edit, cJSON *board, int side, bool grows);

/// For a board that has just been added as a copy: leaves out its player, and those names in its
/// legend that the map had already. It does nothing to any other space.
void az_board_fit_copy(AzEdit *edit, cJSON *board);
